//! What is drawn around and over the well while a game is on the board.

mod buttons;
mod coaching;
mod details;
mod figures;
mod marks;
mod miniatures;
mod online;
mod painting;
mod previews;
mod puzzles;
mod tools;
mod versus;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub(super) use buttons::draw_touch_button;
pub(super) use details::split_times;
pub(super) use figures::{HudValues, time_limit_ms};
pub(super) use versus::{match_after, team_color, two_games};

use crate::{features::practice::PracticeRoom, widgets::UiSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(marks::plugin).add_systems(
        EguiPrimaryContextPass,
        (
            previews::draw,
            figures::draw,
            details::draw,
            details::draw_race,
            miniatures::draw,
            versus::draw_meters,
            versus::draw_names,
            (online::draw_absences, online::draw_target, online::draw_banner).chain_ignore_deferred(),
            coaching::draw_outlines,
            (coaching::draw_banner, tools::draw, painting::paint)
                .chain_ignore_deferred()
                .run_if(resource_exists::<PracticeRoom>),
            buttons::draw_pause_and_play,
            buttons::draw_touch_buttons,
        )
            .chain_ignore_deferred()
            .in_set(UiSystems::Hud),
    );
}
