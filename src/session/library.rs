//! What the game has read from the player's store: the records, the unfinished games and their own modes.

use std::{sync::Arc, time::Duration};

use bevy::{prelude::*, window::WindowFocused};
use stackwell_engine::{
    mode::Mode,
    timeline::{Position, Replay},
};
use stackwell_store::{Error, Honours, Index, Tallies, modes, positions, records, unfinished};

use super::backlog::Backlog;
use crate::{
    base::{
        frame::FrameSystems,
        jobs::{Jobs, Reply, complain_if_unsaved, reply},
        notice::{Notice, in_plain_words},
        screen::Screen,
    },
    platform::{self, Disk, PlatformEvent},
};

/// A store that never answers must not keep the player from playing.
const LONGEST_WAIT_AT_START: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayerLibrary>()
        .add_observer(refresh)
        .add_observer(keep_position)
        .add_systems(Update, (suggest_a_backup, refresh_on_return, stop_waiting).in_set(FrameSystems::Listen));
    // Another window may have changed the store since these were last in view.
    for screen in [Screen::Title, Screen::Modes, Screen::MoreModes, Screen::Records, Screen::Journey, Screen::Daily] {
        app.add_systems(OnEnter(screen), |mut commands: Commands| commands.trigger(RefreshLibrary));
    }
}

#[derive(Resource, Default)]
pub(crate) struct PlayerLibrary {
    /// False at start-up, until it is known whether there is a game to continue.
    pub is_ready: bool,
    pub index: Index,
    pub tallies: Tallies,
    pub honours: Honours,
    /// The last played first.
    pub unfinished: Vec<unfinished::Unfinished>,
    pub modes: Vec<modes::Saved>,
    /// Each fault of a stored file is told only once a run.
    already_told: Vec<Notice>,
}

impl PlayerLibrary {
    pub fn mode_named(&self, name: &str) -> Option<&modes::Saved> {
        self.modes.iter().find(|saved| saved.mode.name == name)
    }

    /// A replay carries a custom mode's rules but not its look and keys, which the saved file may still have.
    pub fn with_its_look(&self, mode: &Mode) -> Mode {
        let mut saved = self.modes.iter().map(|saved| &saved.mode);
        saved.find(|saved| mode.id.is_none() && saved.reference() == mode.reference()).unwrap_or(mode).clone()
    }

    /// Whether this is the mode that Play starts, for someone who has never cleared a row.
    pub fn needs_the_goal_told(&self, mode: &Mode) -> bool {
        mode.id == Some("marathon") && self.index.totals.lines == 0
    }
}

/// Reads the [`PlayerLibrary`] again.
#[derive(Event)]
pub(crate) struct RefreshLibrary;

/// Stores a position among the player's own.
#[derive(Event)]
pub(crate) struct KeepPosition(pub Position);

/// The error is for the player to read.
pub(crate) async fn load_replay(disk: &Disk, key: &str) -> Result<Arc<Replay>, String> {
    let record = records::replay(disk, key).await.map_err(|error| in_plain_words(&error))?;
    Replay::new(record).map(Arc::new).map_err(|error| error.to_string())
}

/// The title waits for the unfinished games, so they have a job of their own, and it comes first.
fn refresh(_: On<RefreshLibrary>, jobs: Res<Jobs>, backlog: Res<Backlog>) {
    backlog.retry(&jobs);
    let (for_unfinished, for_records) = (backlog.clone(), backlog.clone());
    jobs.store(async move |disk| read_unfinished(disk, for_unfinished).await);
    jobs.store(async move |disk| read_records(disk, &for_records).await);
    jobs.store(async |disk| read_modes(disk).await);
}

async fn read_unfinished(disk: &Disk, backlog: Backlog) -> Reply {
    let mut notices = Vec::new();
    let mut stored = readable_part(unfinished::list(disk).await, &mut notices);
    stored.retain(|game| !backlog.has(&game.key));
    let games = [backlog.unfinished(), stored].concat();
    update_library(notices, |library| {
        library.unfinished = games;
        library.is_ready = true;
    })
}

pub(super) async fn read_records(disk: &Disk, backlog: &Backlog) -> Reply {
    let mut notices = Vec::new();
    let mut overview = readable_part(records::overview(disk).await, &mut notices);
    // A stage that was cleared opens the next, even while the store refuses its game.
    for replay in backlog.finished().into_iter().filter_map(|record| Replay::new(record).ok()) {
        overview.honours.add(&replay);
    }
    update_library(notices, |library| {
        library.index = overview.index;
        library.tallies = overview.tallies;
        library.honours = overview.honours;
    })
}

async fn read_modes(disk: &Disk) -> Reply {
    let mut notices = Vec::new();
    let modes = readable_part(modes::list(disk).await, &mut notices);
    notices.extend(modes.iter().flat_map(|saved| saved.mode.warnings()).map(Notice::warning));
    update_library(notices, |library| library.modes = modes)
}

/// What could be read of a listing. A notice is added for each file that could not.
fn readable_part<T: Default>(listing: Result<(T, Vec<Error>), Error>, notices: &mut Vec<Notice>) -> T {
    let (value, errors) = listing.unwrap_or_else(|error| (T::default(), vec![error]));
    notices.extend(errors.iter().map(Notice::cannot_read));
    value
}

fn update_library(mut notices: Vec<Notice>, update: impl FnOnce(&mut PlayerLibrary) + Send + 'static) -> Reply {
    reply(move |world| {
        let mut library = world.resource_mut::<PlayerLibrary>();
        update(&mut library);
        notices.retain(|notice| !library.already_told.contains(notice));
        library.already_told.extend(notices.clone());
        for notice in notices {
            world.trigger(notice);
        }
    })
}

/// While the player was away, another window may have finished a game, or the disk may have been given room.
fn refresh_on_return(mut focus: MessageReader<WindowFocused>, screen: Res<State<Screen>>, mut commands: Commands) {
    let has_returned = focus.read().last().is_some_and(|change| change.focused);
    if has_returned && !screen.is_live() {
        commands.trigger(RefreshLibrary);
    }
}

fn stop_waiting(mut library: ResMut<PlayerLibrary>, mut waited: Local<Duration>, time: Res<Time<Real>>) {
    if !library.is_ready {
        *waited += time.delta();
        library.is_ready = *waited > LONGEST_WAIT_AT_START;
    }
}

fn keep_position(event: On<KeepPosition>, jobs: Res<Jobs>) {
    let position = event.0.clone();
    jobs.store(async move |disk| match positions::keep(disk, &position, platform::now_ms()).await {
        Ok(()) => reply(|world| world.trigger(Notice::news("notice-position-kept", ""))),
        refused => complain_if_unsaved(refused),
    });
}

fn suggest_a_backup(mut events: MessageReader<PlatformEvent>, mut commands: Commands) {
    for event in events.read() {
        if matches!(event, PlatformEvent::StoreMayBeEvicted) {
            commands.trigger(Notice::news("notice-make-a-backup", ""));
        }
    }
}
