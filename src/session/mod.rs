//! One game from its countdown to its result, or one replay being watched.

mod finish;
mod pause;
mod recording;
mod start;
mod undo;
mod viewer;

use std::sync::Arc;

use bevy::prelude::*;
pub(crate) use finish::{EndGame, Leave, Verdict};
pub(crate) use pause::{Countdown, Pause, Resume};
pub(crate) use recording::{Recorder, Recording};
use stackwell_engine::{
    Tick,
    mode::Mode,
    rules::TopOut,
    timeline::{Replay, Terms},
    versus::{Match, Opponent},
};
pub(crate) use start::{Continue, NewGame, Restart};
pub(crate) use undo::{Redo, Undo};
pub(crate) use viewer::{SPEEDS_PERCENT, Seek, StopWatching, Viewer, Watch};

use crate::practice::Practice;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((start::plugin, pause::plugin, recording::plugin, finish::plugin, undo::plugin, viewer::plugin));
}

/// From `--seed` or `?seed=`.
#[derive(Resource)]
pub(crate) struct FixedSeed(pub Option<u64>);

/// Present while there is a game on the board.
#[derive(Resource, Clone)]
pub(crate) struct Session {
    pub mode: Mode,
    /// How it began, and so how Retry begins it again.
    pub opening: Opening,
    pub terms: Terms,
}

#[derive(Clone)]
pub(crate) enum Opening {
    Fresh,
    Daily,
    /// Beside this replay, on its pieces.
    Race(Arc<Replay>),
    /// Taking over from a replay at this tick.
    PlayOn(Arc<Replay>, Tick),
    /// The next round of this match.
    Round(Match),
    Practice(Arc<Practice>),
}

impl Session {
    pub fn speed_percent(&self) -> u32 {
        self.terms.slowed_to.map_or(100, |percent| percent.clamp(1, 100).into())
    }

    pub fn practice(&self) -> Option<&Arc<Practice>> {
        if let Opening::Practice(practice) = &self.opening { Some(practice) } else { None }
    }

    pub fn is_between_friends(&self) -> bool {
        self.terms.versus.is_some_and(|versus| versus.opponent == Opponent::Friend)
    }

    pub fn rival(&self) -> Option<&Arc<Replay>> {
        if let Opening::Race(replay) = &self.opening { Some(replay) } else { None }
    }
}

/// Only where nothing is at stake: a mode in which topping out does not end the game.
pub(crate) fn allows_undo(mode: &Mode) -> bool {
    mode.rules().is_some_and(|rules| rules.end.top_out == TopOut::Clear)
}
