//! What the readers are fuzzed with, and the game that the benchmarks play. None of it is part of the product.

mod memory;
mod online;
mod readers;
mod seeds;
mod taps;

pub use readers::{READERS, Reader};
pub use taps::taps;
