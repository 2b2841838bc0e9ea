//! The game's side of the store: what it has read from it, and the jobs that keep the disk off the main thread.

mod export;
mod jobs;
mod open;

use bevy::prelude::*;
pub(crate) use export::Export;
pub(crate) use jobs::{Job, Jobs, Reply, Thinking, reply};
pub(crate) use open::{Open, OpenAtLaunch, load_replay, trigger_or_complain};
use stackwell_engine::mode::Mode;
use stackwell_store::{Error, Index, modes, records, unfinished};

use crate::{screen::Screen, ui::Notice};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((jobs::plugin, open::plugin, export::plugin)).init_resource::<Library>().add_observer(refresh);
    // Another window may have changed the store since these were last in view.
    for screen in [Screen::Title, Screen::Modes, Screen::Records] {
        app.add_systems(OnEnter(screen), |mut commands: Commands| commands.trigger(Refresh));
    }
}

#[derive(Resource, Default)]
pub(crate) struct Library {
    pub index: Index,
    /// Newest first.
    pub unfinished: Vec<unfinished::Unfinished>,
    pub modes: Vec<modes::Saved>,
    /// Complaints about stored files are made once a run.
    complained_of: Vec<Error>,
}

impl Library {
    /// A replay carries a custom mode's rules but not its look and keys, which the saved file may still have.
    pub fn with_its_look(&self, mode: &Mode) -> Mode {
        let saved = self
            .modes
            .iter()
            .map(|saved| &saved.mode)
            .find(|saved| mode.id.is_none() && saved.reference() == mode.reference());
        saved.unwrap_or(mode).clone()
    }
}

/// Reads the [`Library`] again.
#[derive(Event)]
pub(crate) struct Refresh;

fn refresh(_: On<Refresh>, jobs: Res<Jobs>) {
    jobs.store(async |disk| {
        let mut complaints = Vec::new();
        // Listing files any game that ended just before a crash, so it comes before the index.
        let unfinished = noting(&mut complaints, unfinished::list(disk).await);
        let index = noting(&mut complaints, records::index(disk).await);
        let modes = noting(&mut complaints, modes::list(disk).await);
        reply(move |world| {
            let mut library = world.resource_mut::<Library>();
            complaints.retain(|complaint| !library.complained_of.contains(complaint));
            library.complained_of.extend(complaints.clone());
            (library.index, library.unfinished, library.modes) = (index, unfinished, modes);
            complaints
                .into_iter()
                .for_each(|complaint| world.trigger(Notice::problem("notice-cannot-read", complaint)));
        })
    });
}

fn noting<T: Default>(complaints: &mut Vec<Error>, read: Result<(T, Vec<Error>), Error>) -> T {
    let (value, more) = read.unwrap_or_else(|error| (T::default(), vec![error]));
    complaints.extend(more);
    value
}

/// Says on screen that a write failed. Play goes on.
pub(crate) fn complain_if_unsaved(written: Result<(), Error>) -> Reply {
    reply(|world| written.unwrap_or_else(|error| world.trigger(Notice::problem("notice-cannot-save", error))))
}
