//! Holds, turns and shifts the piece in the order pressed, repeats a held direction, and hard-drops.

use bevy::prelude::*;
use stackwell_engine::steps;

use crate::{
    board::Board,
    tick::{TickSchedule, TickSystems},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(TickSchedule, move_and_rotate.in_set(TickSystems::Movement));
}

fn move_and_rotate(mut board: ResMut<Board>) {
    board.ticking().for_each(steps::movement::step);
}
