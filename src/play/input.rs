//! Starts the tick, brings in a piece if one is due, and takes this tick's presses and releases.

use bevy::prelude::*;
use stackwell_engine::steps;

use crate::{
    board::Board,
    tick::{TickSchedule, TickSystems},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(TickSchedule, take_presses.in_set(TickSystems::Input));
}

fn take_presses(mut board: ResMut<Board>) {
    board.ticking().for_each(steps::input::step);
}
