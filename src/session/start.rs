//! The ways that a game gets onto the board.

use bevy::prelude::*;
use stackwell_engine::{
    Play, StartError,
    mode::Mode,
    timeline::{self, Ending, ReadError, Record, Replay, Setup, Terms},
};
use stackwell_store::{Error, unfinished};

use super::{Countdown, FixedSeed, Opening, Recording, Session, Viewer, allows_undo, recording::Recorder};
use crate::{
    board::{Script, Seats},
    platform,
    screen::{Navigate, Screen},
    settings::Settings,
    storage::{Jobs, Library, reply},
    ui::Notice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_new_game)
        .add_observer(restart)
        .add_observer(claim_unfinished)
        .add_observer(seat_game)
        .add_observer(undo);
}

#[derive(Event)]
pub(crate) struct NewGame {
    pub mode: Mode,
    pub opening: Opening,
}

impl NewGame {
    pub fn fresh(mode: Mode) -> Self {
        Self { mode, opening: Opening::Fresh }
    }
}

#[derive(Event)]
pub(crate) struct Restart;

/// Opens the unfinished game under this key, paused.
#[derive(Event)]
pub(crate) struct Continue(pub String);

/// Takes back the last piece.
#[derive(Event)]
pub(crate) struct Undo;

/// Where every opening ends up.
#[derive(Event)]
struct SeatGame {
    session: Session,
    play: Play,
    record: Record,
    /// The journal that it was saved in, if it is being continued.
    continues: Option<String>,
}

fn start_new_game(event: On<NewGame>, settings: Res<Settings>, seed: Res<FixedSeed>, mut commands: Commands) {
    match open(&event, &settings, seed.0.unwrap_or_else(rand::random)) {
        Ok((mode, play, record)) => {
            let session = Session { mode, opening: event.opening.clone(), terms: record.setup.terms };
            commands.trigger(SeatGame { session, play, record, continues: None });
        }
        Err(error) => commands.trigger(Notice::problem("notice-cannot-open", error)),
    }
}

fn open(game: &NewGame, settings: &Settings, seed: u64) -> Result<(Mode, Play, Record), StartError> {
    let now_ms = platform::now_ms();
    let slowed_to = settings.slowed_to();
    let (mut mode, mut setup) = (&game.mode, Setup::new(&game.mode, seed));
    match &game.opening {
        Opening::Fresh => {}
        Opening::Daily => (mode, setup) = timeline::daily(now_ms).unwrap_or((mode, setup)),
        Opening::Race(replay) => {
            let theirs = &replay.record.setup;
            // Only today's challenge can still be entered.
            let today = timeline::daily(now_ms).and_then(|(_, setup)| setup.terms.daily);
            let played_on = theirs.start.has_chosen_pieces();
            let terms = Terms { daily: theirs.terms.daily.filter(|&day| Some(day) == today), played_on, ..default() };
            setup = Setup { start: replay.start_for_rival(), terms, ..theirs.clone() };
        }
        Opening::PlayOn(replay, tick) => {
            let (play, mut record) = replay.rewind(*tick);
            record.setup.terms = Terms { slowed_to, played_on: true, daily: None };
            record.setup.started_at_ms = now_ms;
            return Ok((mode.clone(), play, record));
        }
    }
    (setup.handling, setup.terms.slowed_to, setup.started_at_ms) = (settings.handling, slowed_to, now_ms);
    Ok((mode.clone(), setup.begin(mode)?, Record::new(setup)))
}

fn with_rival(play: Play, session: &Session) -> impl Iterator<Item = (Play, Option<Script>)> + use<> {
    let rival = session.rival().map(|replay| Script::seated(replay, play.tick()));
    [(play, None)].into_iter().chain(rival)
}

fn seat_game(
    event: On<SeatGame>,
    mut recorder: Recorder,
    library: Res<Library>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    recorder.put_away();
    let SeatGame { session, play, record, continues } = event.event();
    recorder.seats.replace(with_rival(play.clone(), session));
    commands.remove_resource::<Viewer>();
    commands.insert_resource(Recording::new(record.clone(), continues.clone(), session.rival().cloned()));
    commands.insert_resource(Session { mode: library.with_its_look(&session.mode), ..session.clone() });
    commands.insert_resource(Countdown::for_new_game(session.mode.rules().is_none() && !settings.has_played_conveyor));
    commands.trigger(Navigate::Jump(if continues.is_some() { Screen::Paused } else { Screen::Countdown }));
}

fn restart(_: On<Restart>, session: Option<Res<Session>>, mut recorder: Recorder, mut commands: Commands) {
    if let Some(session) = session {
        recorder.resign();
        commands.trigger(NewGame { mode: session.mode.clone(), opening: session.opening.clone() });
    }
}

fn claim_unfinished(event: On<Continue>, jobs: Res<Jobs>) {
    let key = event.0.clone();
    jobs.store(async move |disk| {
        let record = unfinished::claim(disk, &key)
            .await
            .and_then(|record| record.ok_or_else(|| Error::refused(&key, "another window has this game")));
        let rival = unfinished::rival(disk, &key).await;
        let seated = record
            .and_then(|record| play_through(record, rival, &key).map_err(|source| Error::Unreadable { key, source }));
        reply(|world| match seated {
            Ok(seated) => world.trigger(seated),
            Err(error) => world.trigger(Notice::problem("notice-cannot-open", error)),
        })
    });
}

fn play_through(record: Record, rival: Option<Record>, key: &str) -> Result<SeatGame, ReadError> {
    let mode = record.setup.mode.resolve()?;
    let opening = match rival.and_then(|rival| Replay::new(rival).ok()) {
        Some(rival) => Opening::Race(rival.into()),
        None if record.setup.terms.daily.is_some() => Opening::Daily,
        None => Opening::Fresh,
    };
    let play = record.play(&mode)?;
    Ok(SeatGame {
        session: Session { mode, opening, terms: record.setup.terms },
        play,
        record,
        continues: Some(key.into()),
    })
}

fn undo(
    _: On<Undo>,
    session: If<Res<Session>>,
    mut recording: If<ResMut<Recording>>,
    mut seats: Seats,
    settings: Res<Settings>,
) {
    let Some(game) = seats.first().filter(|_| allows_undo(&session.mode)) else { return };
    let (pieces, so_far) = (game.summary().pieces, Record { ending: Ending::of(game), ..recording.record.clone() });
    let Ok(replay) = Replay::new(so_far) else { return };
    // The last piece appeared just after the one before it locked.
    let before = replay.marks.iter().rfind(|mark| mark.summary.pieces < pieces).map_or(0, |mark| mark.tick);
    let (play, record) = replay.rewind(before);
    seats.replace(with_rival(play, &session));
    recording.rewrite(record);
    recording.take_over(&mut seats, &settings);
}
