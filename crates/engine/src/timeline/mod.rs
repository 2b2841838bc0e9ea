//! One record of a game: its setup and its commands. Resuming, replays, ghosts and links are all views of it.
//!
//! `docs/formats.md` describes the bytes. Stored structs keep their field order, and change only with a new version.

mod daily;
mod entries;
pub mod envelope;
pub mod journal;
pub mod link;
mod playback;

pub use daily::daily;
pub use envelope::ReadError;
pub use playback::{Cursor, Mark, Replay};
use serde::{Deserialize, Serialize};

use crate::{
    Command, Game, Handling, Model, Play, Start, StartError, Summary, Tick,
    conveyor::Conveyor,
    mode::{Mode, ModeRef, Ruleset},
};

/// A game ends by itself after a day.
pub const MAX_GAME_MS: u64 = 24 * 60 * 60 * 1000;

/// Everything that is settled before the first tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: ModeRef,
    pub seed: u64,
    pub handling: Handling,
    pub start: Start,
    pub terms: Terms,
    /// Unix time in milliseconds. No rule reads it.
    pub started_at_ms: u64,
}

/// What sets a game apart from others of its mode in the records. No rule reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The slow-down assist's speed, in percent.
    pub slowed_to: Option<u8>,
    /// It was taken over from a replay.
    pub played_on: bool,
    /// The daily challenge of this many days after 1970-01-01.
    pub daily: Option<u32>,
}

impl Setup {
    pub fn new(mode: &Mode, seed: u64) -> Self {
        let (handling, start, terms) = Default::default();
        Self { mode: mode.reference(), seed, handling, start, terms, started_at_ms: 0 }
    }

    /// The game at tick 0. `mode` is the one that `self.mode` names.
    pub fn begin(&self, mode: &Mode) -> Result<Play, StartError> {
        Ok(match &mode.ruleset {
            Ruleset::Blocks(rules) => {
                Play::Blocks(Game::new(rules.clone(), self.seed, self.handling, &self.start)?.into())
            }
            Ruleset::Conveyor(rules) => Play::Conveyor(Conveyor::new(*rules, self.seed, &self.start)?.into()),
        })
    }

    /// Names the game in a store. Names sort by when their games began.
    pub fn id(&self) -> String {
        format!("{:012x}{:08x}", self.started_at_ms, crc32fast::hash(&envelope::encode(self)))
    }
}

/// A command, given after `tick` ticks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub tick: Tick,
    pub command: Command,
}

/// Where a record stops, and how the game stood there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub tick: Tick,
    pub summary: Summary,
    pub fingerprint: u32,
}

impl Ending {
    pub fn of(game: &dyn Model) -> Self {
        Self { tick: game.tick(), summary: game.summary(), fingerprint: game.fingerprint() }
    }
}

/// One seat's game. A race is two of these side by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub setup: Setup,
    pub entries: Vec<Entry>,
    pub ending: Ending,
}

impl Record {
    pub fn new(setup: Setup) -> Self {
        Self { setup, entries: Vec::new(), ending: Ending::default() }
    }

    /// Gives the game a command and notes it.
    pub fn give(&mut self, game: &mut dyn Model, command: Command) {
        if !game.is_over() {
            game.apply(&command);
            self.entries.push(Entry { tick: game.tick(), command });
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = envelope::encode(&(&self.setup, &self.ending));
        entries::write(&self.entries, &mut body);
        envelope::seal(envelope::Kind::Replay, &body)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReadError> {
        let body = envelope::open(envelope::Kind::Replay, bytes)?;
        let ((setup, ending), rest) = envelope::decode_first(&body)?;
        Ok(Self { setup, ending, entries: entries::read(rest)? })
    }
}
