//! The end of a game, and leaving one.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use stackwell_engine::{Outcome, Summary, timeline::Replay};
use stackwell_store::Row;
use stackwell_synth::Effect;

use super::{Recording, Session, Viewer, recording::Recorder};
use crate::{
    FrameSystems,
    audio::Sound,
    screen::{Navigate, Screen},
    storage::{Jobs, Library, load_replay, reply},
    ui::Notice,
};

/// So that one last hard drop does not dismiss the result.
const DEAF_FOR: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let is_on_board = in_state(Screen::Playing).or_else(in_state(Screen::Paused));
    app.add_observer(end_game)
        .add_observer(leave)
        .add_systems(Update, conclude.in_set(FrameSystems::Flow).run_if(is_on_board));
}

/// Ends the game where it stands, and shows its result.
#[derive(Event)]
pub(crate) struct EndGame;

/// Goes to the title. An unfinished game is kept to be continued.
#[derive(Event)]
pub(crate) struct Leave;

/// What the result screen shows.
#[derive(Resource)]
pub(crate) struct Verdict {
    pub summary: Summary,
    pub previous_best: Option<Row>,
    pub is_best: bool,
    /// These two arrive a moment later, as each has to be played through.
    pub run: Option<Arc<Replay>>,
    pub best_run: Option<Arc<Replay>>,
    ended_at: Duration,
}

impl Verdict {
    pub fn is_deaf(&self, time: &Time<Real>) -> bool {
        time.elapsed() < self.ended_at + DEAF_FOR
    }
}

fn end_game(_: On<EndGame>, mut recorder: Recorder) {
    recorder.give_up();
}

fn conclude(
    mut recorder: Recorder,
    session: If<Res<Session>>,
    library: Res<Library>,
    jobs: Res<Jobs>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let Some(summary) = recorder.seats.first().filter(|game| game.is_over()).map(|game| game.summary()) else { return };
    recorder.put_away();
    // Practice is never saved, so putting it away noted nothing.
    recorder.note_endings();
    let Some(record) = recorder.recording.map(|recording| recording.record.clone()) else { return };
    let previous_best = library.index.best_for(&record.setup).cloned();
    // Only the latest day's challenge has a best on record, and a round of versus is won or lost.
    let latest_day = library.index.categories.get("daily").and_then(|daily| daily.latest.terms.daily);
    let competes = session.terms.versus.is_none() && session.terms.daily.is_none_or(|day| Some(day) >= latest_day);
    let is_best = competes && Row::is_beaten(previous_best.as_ref(), session.mode.rank(), &summary);
    let (ended_at, best_key) = (time.elapsed(), previous_best.as_ref().map(|best| best.key.clone()));
    jobs.store(async move |disk| {
        let run = Replay::new(record).map(Arc::new);
        let best_run = match best_key {
            Some(key) => load_replay(disk, &key).await.ok(),
            None => None,
        };
        reply(move |world| {
            let run = run.map_err(|fault| world.trigger(Notice::problem("notice-cannot-open", fault))).ok();
            if let Some(mut verdict) =
                world.get_resource_mut::<Verdict>().filter(|verdict| verdict.ended_at == ended_at)
            {
                (verdict.run, verdict.best_run) = (run, best_run);
            }
        })
    });
    commands.write_message(Sound(match summary.outcome {
        _ if is_best && previous_best.is_some() => Effect::Best,
        Some(Outcome::Lost) => Effect::GameOver,
        _ => Effect::Victory,
    }));
    commands.insert_resource(Verdict { summary, previous_best, is_best, run: None, best_run: None, ended_at });
    commands.trigger(Navigate::Jump(Screen::Over));
}

fn leave(_: On<Leave>, mut recorder: Recorder, mut commands: Commands) {
    recorder.put_away();
    recorder.seats.replace([]);
    commands.remove_resource::<Recording>();
    commands.remove_resource::<Viewer>();
    commands.remove_resource::<Session>();
    commands.trigger(Navigate::Jump(Screen::Title));
}
