//! Watching a replay.

use std::sync::Arc;

use bevy::prelude::*;
use stackwell_engine::{
    Play, Tick, mode,
    timeline::{Replay, Terms},
};

use super::{GameResult, Leave, Opening, PlayerLibrary, Session, journal::JournalWriter};
use crate::{
    base::{
        frame::FrameSystems,
        screen::{Navigate, Playback, Screen},
    },
    board::{Controller, Recording, Seats},
};

pub(crate) const SPEEDS_PERCENT: [u32; 8] = [10, 25, 50, 100, 200, 400, 800, 1600];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(watch)
        .add_observer(seek)
        .add_observer(stop_watching)
        .add_systems(OnEnter(Playback::Running), rewind_if_at_the_end)
        .add_systems(Update, stop_at_the_end.in_set(FrameSystems::Flow).run_if(in_state(Screen::Replay)));
}

#[derive(Event)]
pub(crate) struct Watch(pub Arc<Replay>);

/// Goes back to where the replay was opened from.
#[derive(Event)]
pub(crate) struct StopWatching;

#[derive(Event)]
pub(crate) struct Seek(pub Tick);

/// Present while the seats are those of a replay.
#[derive(Resource, Clone)]
pub(crate) struct Viewer {
    pub replay: Arc<Replay>,
    pub speed_percent: u32,
    pub(super) is_at_the_end: bool,
    came_from: CameFrom,
}

#[derive(Clone)]
enum CameFrom {
    /// A page with no game behind it.
    Page,
    Import,
    /// The result of this very game.
    Result(Box<Session>),
    Elsewhere,
}

impl Viewer {
    /// The tick at which the last of the replay's sides ends.
    pub fn last_tick(&self) -> Tick {
        self.replay.record.sides().map(|side| side.ending.tick).max().unwrap_or(0)
    }
}

pub(super) fn seats_at(replay: &Arc<Replay>, tick: Tick) -> impl Iterator<Item = (Play, Controller)> {
    replay.sides().map(move |side| Controller::replaying(side, tick))
}

fn watch(
    event: On<Watch>,
    mut journal: JournalWriter,
    library: Res<PlayerLibrary>,
    screen: Res<State<Screen>>,
    mut playback: ResMut<NextState<Playback>>,
    session: Option<Res<Session>>,
    result: Option<Res<GameResult>>,
    mut commands: Commands,
) {
    let replay = &event.0;
    let is_last_run = result.is_some_and(|result| result.run.as_ref().is_some_and(|run| Arc::ptr_eq(run, replay)));
    let came_from = match (screen.get(), session) {
        (Screen::History | Screen::Progress | Screen::Leaderboards | Screen::Rounds | Screen::Stage, _) => {
            CameFrom::Page
        }
        (Screen::Imported, _) => CameFrom::Import,
        (Screen::Over | Screen::Review | Screen::ReviewPiece, Some(session)) if is_last_run => {
            CameFrom::Result(session.clone().into())
        }
        _ => CameFrom::Elsewhere,
    };
    journal.archive();
    journal.game.seats.begin(seats_at(replay, 0));
    commands.remove_resource::<Recording>();
    commands.insert_resource(Viewer { replay: replay.clone(), speed_percent: 100, is_at_the_end: false, came_from });
    let terms = Terms { versus: replay.record.setup.terms.versus, ..default() };
    let names = replay.record.sides().filter_map(|side| Some(side.origin()?.player.into())).collect();
    let mut mode = library.with_its_look(&replay.mode);
    // A replay holds no look, and the usual figures say nothing of an imported round.
    let is_imported_round = replay.record.origin().is_some() && replay.opponent.is_some();
    if is_imported_round && let Ok(league) = mode::built_in("league") {
        mode.look.figures = league.look.figures;
    }
    Session { names, ..Session::new(mode, Opening::Fresh, terms) }.announce(&mut commands);
    commands.trigger(Navigate::Open(Screen::Replay));
    playback.set(Playback::Running);
}

fn stop_watching(_: On<StopWatching>, viewer: If<Res<Viewer>>, mut seats: Seats, mut commands: Commands) {
    match &viewer.came_from {
        CameFrom::Page => {
            Session::close(&mut seats, &mut commands);
            commands.trigger(Navigate::Back);
        }
        CameFrom::Import => {
            Session::close(&mut seats, &mut commands);
            // The file may have been dropped on a game, which is no longer there to go back to.
            commands.trigger(Navigate::Jump(Screen::Imported));
        }
        CameFrom::Result(session) => {
            seats.begin(seats_at(&viewer.replay, viewer.last_tick()));
            commands.remove_resource::<Viewer>();
            Session::clone(session).announce(&mut commands);
            commands.trigger(Navigate::Jump(Screen::Over));
        }
        CameFrom::Elsewhere => commands.trigger(Leave),
    }
}

fn seek(event: On<Seek>, mut viewer: If<ResMut<Viewer>>, mut seats: Seats) {
    seats.replace(seats_at(&viewer.replay, event.0));
    viewer.is_at_the_end = false;
}

fn rewind_if_at_the_end(viewer: If<Res<Viewer>>, mut commands: Commands) {
    if viewer.is_at_the_end {
        commands.trigger(Seek(0));
    }
}

fn stop_at_the_end(mut viewer: If<ResMut<Viewer>>, seats: Seats, mut playback: ResMut<NextState<Playback>>) {
    if !viewer.is_at_the_end && seats.shared_tick() >= viewer.last_tick() {
        viewer.is_at_the_end = true;
        playback.set(Playback::Stopped);
    }
}
