//! Watching a replay.

use std::sync::Arc;

use bevy::prelude::*;
use stackwell_engine::{
    Tick,
    timeline::{Replay, Terms},
};

use super::{Leave, Opening, Recording, Session, Verdict, recording::Recorder};
use crate::{
    FrameSystems,
    board::{Script, Seats},
    screen::{Navigate, Screen},
    storage::Library,
};

pub(crate) const SPEEDS_PERCENT: [u32; 8] = [10, 25, 50, 100, 200, 400, 800, 1600];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(seek)
        .add_observer(stop_watching)
        .add_systems(Update, stop_at_the_end.in_set(FrameSystems::Flow).run_if(resource_exists::<Viewer>));
}

#[derive(Event)]
pub(crate) struct Watch(pub Arc<Replay>);

/// Goes back to where the replay was opened from.
#[derive(Event)]
pub(crate) struct StopWatching;

#[derive(Event)]
pub(crate) struct Seek(pub Tick);

/// Present while a replay has the first seat.
#[derive(Resource)]
pub(crate) struct Viewer {
    pub replay: Arc<Replay>,
    pub is_playing: bool,
    pub speed_percent: u32,
    was_at_the_end: bool,
    came_from: CameFrom,
}

enum CameFrom {
    Records,
    /// The result of this very game.
    Result(Box<Session>),
    Elsewhere,
}

impl Viewer {
    /// At the end no tick is left to run, but the last effects still have to fade.
    pub fn speed_percent_now(&self) -> u32 {
        if self.is_playing || self.was_at_the_end { self.speed_percent } else { 0 }
    }
}

fn watch(
    event: On<Watch>,
    mut recorder: Recorder,
    library: Res<Library>,
    screen: Res<State<Screen>>,
    (session, verdict): (Option<Res<Session>>, Option<Res<Verdict>>),
    mut commands: Commands,
) {
    let replay = &event.0;
    let is_last_run = verdict.is_some_and(|verdict| verdict.run.as_ref().is_some_and(|run| Arc::ptr_eq(run, replay)));
    let came_from = match (screen.get(), session) {
        (Screen::History | Screen::Progress, _) => CameFrom::Records,
        (Screen::Over, Some(session)) if is_last_run => CameFrom::Result(session.clone().into()),
        _ => CameFrom::Elsewhere,
    };
    recorder.put_away();
    recorder.seats.replace(Script::both_seated(replay, 0));
    commands.remove_resource::<Recording>();
    commands.insert_resource(Session {
        mode: library.with_its_look(&replay.mode),
        opening: Opening::Fresh,
        terms: Terms { versus: replay.record.setup.terms.versus, ..default() },
    });
    commands.insert_resource(Viewer {
        replay: replay.clone(),
        is_playing: true,
        speed_percent: 100,
        was_at_the_end: false,
        came_from,
    });
    commands.trigger(Navigate::Open(Screen::Replay));
}

fn stop_watching(_: On<StopWatching>, viewer: If<Res<Viewer>>, mut seats: Seats, mut commands: Commands) {
    commands.remove_resource::<Viewer>();
    match &viewer.came_from {
        CameFrom::Records => {
            seats.replace([]);
            commands.remove_resource::<Session>();
            commands.trigger(Navigate::Back);
        }
        CameFrom::Result(session) => {
            let sides = [&viewer.replay].into_iter().chain(&viewer.replay.opponent);
            seats.replace(sides.map(|side| (side.last.clone(), None)));
            commands.insert_resource(Session::clone(session));
            commands.trigger(Navigate::Jump(Screen::Over));
        }
        CameFrom::Elsewhere => commands.trigger(Leave),
    }
}

fn seek(event: On<Seek>, mut viewer: If<ResMut<Viewer>>, mut seats: Seats) {
    seats.replace(Script::both_seated(&viewer.replay, event.0));
    viewer.was_at_the_end = false;
}

/// Play at the end starts again from the top.
fn stop_at_the_end(mut viewer: ResMut<Viewer>, seats: Seats, mut commands: Commands) {
    let is_at_the_end = seats.first().is_some_and(|game| game.tick() >= viewer.replay.record.ending.tick);
    if viewer.is_playing && viewer.was_at_the_end {
        commands.trigger(Seek(0));
    } else if is_at_the_end {
        (viewer.is_playing, viewer.was_at_the_end) = (false, true);
    }
}
