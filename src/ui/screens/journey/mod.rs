//! The journey: its map, a stage's page, and a stage's result.

mod map;
mod result;
mod stage;

use bevy::prelude::*;
pub(super) use result::{offer_stage_buttons, show_tip};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((map::plugin, stage::plugin));
}
