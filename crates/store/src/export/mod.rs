//! Games in forms that other programs read.

mod canvas;
mod csv;
mod gif;
mod scene;

pub use self::{
    csv::{csv, utc},
    gif::{MAX_GIF_MS, gif},
};
