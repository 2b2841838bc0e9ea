//! What is drawn around and over the well while a game is on the board.

mod buttons;
mod callouts;
mod coaching;
mod details;
mod figures;
mod marks;
mod painting;
mod previews;
mod tools;
mod versus;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub(super) use buttons::draw_touch_button;
pub(crate) use callouts::Callouts;
pub(super) use figures::Standing;
pub(crate) use marks::Inspector;

use super::UiSystems;
use crate::{practice::Room, screen::Screen, session::Session};

pub(super) fn plugin(app: &mut App) {
    let shows_game = resource_exists::<Session>.and_then(|screen: Res<State<Screen>>| screen.shows_game());
    app.configure_sets(EguiPrimaryContextPass, UiSystems::Hud.run_if(shows_game))
        .add_plugins((callouts::plugin, marks::plugin))
        .add_systems(
            EguiPrimaryContextPass,
            (
                previews::draw,
                figures::draw,
                details::draw,
                details::draw_rival,
                versus::draw_meters,
                versus::draw_names,
                (coaching::draw_outlines, coaching::draw_banner, tools::draw, painting::paint)
                    .chain_ignore_deferred()
                    .run_if(resource_exists::<Room>),
                buttons::draw_pause_and_play,
                buttons::draw_touch_buttons,
            )
                .chain_ignore_deferred()
                .in_set(UiSystems::Hud),
        );
}
