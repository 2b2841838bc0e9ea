//! Raises the level, and with it the speed, and ends the game at its goal.

use bevy::prelude::*;
use stackwell_engine::steps;

use crate::{
    board::Board,
    tick::{TickSchedule, TickSystems},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(TickSchedule, speed_up_and_judge.in_set(TickSystems::Level));
}

fn speed_up_and_judge(mut board: ResMut<Board>) {
    board.ticking().for_each(steps::level::step);
}
