//! The coach. One binary, so that it links once.

mod exercises;
mod fumen;
mod review;
mod room;
mod solver;
