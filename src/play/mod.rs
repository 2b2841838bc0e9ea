//! The game's rules as Bevy plugins: each runs one step of the engine for every seat, in this order.
//!
//! The steps themselves are in `stackwell_engine::steps`, where replays and the headless commands use them too.

pub(crate) mod clearing;
pub(crate) mod gravity;
pub(crate) mod input;
pub(crate) mod level;
pub(crate) mod locking;
pub(crate) mod movement;
