//! The rules of one falling-block mode, as read from its file. `docs/modes.md` describes each field.

mod check;
mod read;
mod shapes;
mod variants;

pub use variants::*;

use crate::{Button, Cell, Dealt, Shape};

/// Only [`crate::mode`] builds these, so a game may rely on their being playable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    pub tick: TickRate,
    pub width: u8,
    /// Visible rows. The skyline is their top edge.
    pub height: u8,
    pub hidden_rows: u8,
    pub shapes: Vec<Shape>,
    /// A new piece falls one row at once.
    pub step_down: bool,
    pub randomizer: Randomizer,
    pub previews: u8,
    pub hold: bool,
    pub ghost: Ghost,
    pub kicks: Kicks,
    pub kick_list: Vec<Cell>,
    pub half_turn: bool,
    pub initial_rotation: bool,
    pub spins: bool,
    pub hard_drop: HardDrop,
    pub soft_drop: SoftDrop,
    pub scoring: Scoring,
    /// Points for one line, two lines and so on, under [`Scoring::Table`].
    pub line_points: Vec<u32>,
    pub gravity: Gravity,
    pub locking: Locking,
    pub delays: Delays,
    pub repeat: Repeat,
    pub levels: Levels,
    pub garbage: Garbage,
    pub goal: Goal,
    pub end: End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gravity {
    pub curve: Curve,
    pub row_ticks: u32,
    /// Ticks a row, from level 0 on.
    pub table: Vec<u32>,
    /// The timer starts afresh with each piece.
    pub restart: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locking {
    pub rule: LockRule,
    pub delay_ticks: u32,
    pub resets: u32,
    /// Soft drop locks a resting piece.
    pub down_locks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delays {
    pub rule: DelayRule,
    pub entry_ticks: u32,
    pub clear_ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    pub rule: RepeatRule,
    pub das_ticks: u32,
    pub arr_ticks: u32,
    /// Between the steps of [`SoftDrop::Step`]. 0 follows the player's soft-drop factor.
    pub down_ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    pub rule: LevelRule,
    pub start: u32,
    pub lines: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Garbage {
    pub rows: u32,
    pub showing: u32,
}

/// Meeting any part wins, except that a race loses when its time runs out. 0 turns a part off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub lines: u32,
    pub seconds: u32,
    pub level: u32,
    /// Clear all the starting garbage.
    pub garbage: bool,
    pub rank: Rank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub block_out: BlockOut,
    pub lock_out: LockOut,
    pub top_out: TopOut,
}

impl Rules {
    pub fn shape(&self, dealt: Dealt) -> &Shape {
        &self.shapes[usize::from(dealt.shape)]
    }

    pub(crate) fn shape_index(&self, letter: u8) -> Option<u8> {
        self.shapes.iter().position(|shape| shape.letter == letter).map(|index| index as u8)
    }

    /// Whether the button does anything in this mode.
    pub fn uses(&self, button: Button) -> bool {
        match button {
            Button::HardDrop => self.hard_drop != HardDrop::None,
            Button::HalfTurn => self.half_turn,
            Button::Hold => self.hold,
            _ => true,
        }
    }

    /// Whether the player's [`crate::Handling`] governs the keys.
    pub fn follows_handling(&self) -> bool {
        self.repeat.rule == RepeatRule::Player
    }
}
