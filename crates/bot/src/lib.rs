//! Every place where a piece can come to rest, tucks and kicks included, for many boards at once.
//!
//! A board is one word a column. A [`Batch`] holds the same column of 64 boards side by side, so that each step of the
//! search is one plain loop that the compiler turns into vector instructions, with nothing to shuffle between lanes.
//!
//! This is the one second view of movement. It takes its shapes and kicks from the engine, and a property test holds
//! it to a plain search over the engine's own moves.

mod batch;
mod lanes;
mod moves;
mod perft;
mod stack;
mod vectors;

pub use batch::{Batch, Placement};
pub use moves::Moves;
pub use perft::{MAX_DEPTH, perft};
pub use stack::Stack;
