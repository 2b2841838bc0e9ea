//! Counts down the lock delay, tests for a spin, and writes the piece into the grid.

use bevy::prelude::*;
use stackwell_engine::steps;

use crate::{
    board::Board,
    tick::{TickSchedule, TickSystems},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(TickSchedule, lock_resting_pieces.in_set(TickSystems::Locking));
}

fn lock_resting_pieces(mut board: ResMut<Board>) {
    board.ticking().for_each(steps::locking::step);
}
