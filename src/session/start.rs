//! The ways that a game gets onto the board.

use bevy::prelude::*;
use stackwell_bot::BOT_HANDLING;
use stackwell_engine::{
    Command, Play,
    mode::Mode,
    timeline::{self, ReadError, Record, Replay, Setup, Terms},
    versus::{Match, Opponent},
};
use stackwell_store::{Error, unfinished};

use super::{Countdown, FixedSeed, Opening, Recording, Session, Viewer, recording::Recorder};
use crate::{
    board::Script,
    platform,
    screen::{Navigate, Screen},
    settings::Settings,
    storage::{Jobs, Library, reply},
    ui::Notice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_new_game).add_observer(restart).add_observer(claim_unfinished).add_observer(seat_game);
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

/// Where every opening ends up.
#[derive(Event)]
struct SeatGame {
    session: Session,
    /// With the opponent's, in versus.
    plays: Vec<Play>,
    record: Record,
    /// The journal that it was saved in, if it is being continued.
    continues: Option<String>,
}

fn start_new_game(event: On<NewGame>, settings: Res<Settings>, seed: Res<FixedSeed>, mut commands: Commands) {
    match open(&event, &settings, seed.0.unwrap_or_else(rand::random)) {
        Ok((mode, plays, record)) => {
            let session = Session { mode, opening: event.opening.clone(), terms: record.setup.terms };
            commands.trigger(SeatGame { session, plays, record, continues: None });
        }
        Err(error) => commands.trigger(Notice::problem("notice-cannot-open", error)),
    }
}

fn open(
    game: &NewGame,
    settings: &Settings,
    seed: u64,
) -> Result<(Mode, Vec<Play>, Record), Box<dyn std::error::Error>> {
    let now_ms = platform::now_ms();
    let slowed_to = settings.slowed_to();
    let (mut mode, mut setup) = (&game.mode, Setup::new(&game.mode, seed));
    let practised;
    match &game.opening {
        Opening::Fresh => {
            setup.terms.versus = mode.rules().filter(|rules| rules.versus).map(|_| settings.versus.new_match())
        }
        Opening::Round(versus) => {
            // With a fixed seed too, each round has pieces of its own.
            setup.seed = seed.wrapping_add(versus.wins.iter().map(|&wins| u64::from(wins)).sum());
            setup.terms.versus = Some(*versus);
        }
        Opening::Practice(practice) => {
            (practised, setup) = practice.position.setup(seed)?;
            mode = &practised;
        }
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
            record.setup.terms = Terms { slowed_to, played_on: true, ..default() };
            record.setup.started_at_ms = now_ms;
            return Ok((mode.clone(), vec![play], record));
        }
    }
    (setup.handling, setup.terms.slowed_to, setup.started_at_ms) = (settings.handling, slowed_to, now_ms);
    setup.start.untimed_pieces |= setup.terms.versus.is_some();
    let (play, mut record) = (setup.begin(mode)?, Record::new(setup));
    Ok((mode.clone(), with_opponent(play, &mut record), record))
}

fn with_opponent(play: Play, record: &mut Record) -> Vec<Play> {
    let (Play::Blocks(game), Some(versus)) = (&play, record.setup.terms.versus) else { return vec![play] };
    let (mut first, mut second) = (game.clone(), game.clone());
    let handling = if versus.opponent == Opponent::Friend { game.handling() } else { BOT_HANDLING };
    record.side_mut(1).give(&mut *second, Command::SetHandling(handling));
    versus.prepare(record, [&mut first, &mut second]);
    vec![Play::Blocks(first), Play::Blocks(second)]
}

pub(super) fn with_rival(play: Play, session: &Session) -> impl Iterator<Item = (Play, Option<Script>)> + use<> {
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
    let SeatGame { session, plays, record, continues } = event.event();
    recorder.seats.replace(plays.iter().flat_map(|play| with_rival(play.clone(), session)));
    commands.remove_resource::<Viewer>();
    commands.insert_resource(Recording::new(record.clone(), continues.clone(), session));
    let is_from_a_record = continues.is_some() || matches!(session.opening, Opening::Race(_) | Opening::PlayOn(..));
    let mode = if is_from_a_record { library.with_its_look(&session.mode) } else { session.mode.clone() };
    commands.insert_resource(Session { mode, ..session.clone() });
    let is_first_round = session.terms.versus.is_some_and(|versus| versus.wins == [0; 2]);
    let has_more_to_read = session.mode.rules().is_none() && !settings.has_played_conveyor
        || session.is_between_friends() && is_first_round;
    commands.insert_resource(Countdown::for_new_game(has_more_to_read));
    commands.trigger(Navigate::Jump(match session.practice() {
        Some(_) => Screen::Playing,
        None if continues.is_some() => Screen::Paused,
        None => Screen::Countdown,
    }));
}

fn restart(_: On<Restart>, session: Option<Res<Session>>, mut recorder: Recorder, mut commands: Commands) {
    if let Some(session) = session {
        recorder.resign();
        let rematch = session.terms.versus.map(|versus| Opening::Round(Match { wins: [0; 2], ..versus }));
        commands.trigger(NewGame { mode: session.mode.clone(), opening: rematch.unwrap_or(session.opening.clone()) });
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
    let opening = match rival.filter(|_| record.opponent.is_none()).and_then(|rival| Replay::new(rival).ok()) {
        Some(rival) => Opening::Race(rival.into()),
        None if record.setup.terms.daily.is_some() => Opening::Daily,
        None => Opening::Fresh,
    };
    let plays = record.sides().map(|side| side.play(&mode)).collect::<Result<_, _>>()?;
    Ok(SeatGame {
        session: Session { mode, opening, terms: record.setup.terms },
        plays,
        record,
        continues: Some(key.into()),
    })
}
