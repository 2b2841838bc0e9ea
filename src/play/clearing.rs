//! Removes full rows, scores the lock, and raises garbage.

use bevy::prelude::*;
use stackwell_engine::steps;

use crate::{
    board::Board,
    tick::{TickSchedule, TickSystems},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(TickSchedule, clear_full_rows.in_set(TickSystems::Clearing));
}

fn clear_full_rows(mut board: ResMut<Board>) {
    board.ticking().for_each(steps::clearing::step);
}
