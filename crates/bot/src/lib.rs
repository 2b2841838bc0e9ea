//! Stackwell's bot: where a piece can go, which place is best, and the keys that get it there.
//!
//! A [`Bot`] is shown a [`View`], which holds only what a player sees, and chooses a [`Move`]. [`Hands`] turn that into
//! presses and releases. Its search is counted in nodes and uses no floats, so it chooses the same on every machine.

pub mod arena;
mod brain;
mod hands;
mod level;
pub mod movegen;
pub mod task;
mod view;

pub use brain::{Aim, Brain, Feature, Surface, Thought, Weights, slot_rows};
pub use hands::{BOT_HANDLING, Hands};
pub use level::{Bot, LEVELS, Level};
pub use view::{Move, View};
