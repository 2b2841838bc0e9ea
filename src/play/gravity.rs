//! Runs the gravity timer, and soft drop.

use bevy::prelude::*;
use stackwell_engine::steps;

use crate::{
    board::Board,
    tick::{TickSchedule, TickSystems},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(TickSchedule, run_gravity_timer.in_set(TickSystems::Gravity));
}

fn run_gravity_timer(mut board: ResMut<Board>) {
    board.ticking().for_each(steps::gravity::step);
}
