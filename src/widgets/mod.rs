//! The game's own look for egui: one set of controls, which mouse, finger, keys and pad all work.

mod accessibility;
mod callouts;
mod chart;
mod containers;
mod controls;
mod fallback_fonts;
mod form;
mod icons;
mod inspector;
mod kit;
mod motion;
mod numbers;
mod overlays;
mod right_to_left;
mod style;
mod text;

pub(crate) use accessibility::node;
use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};
pub(crate) use callouts::{Callout, Callouts, Emphasis};
pub(crate) use chart::Series;
pub(crate) use controls::Controls;
pub(crate) use fallback_fonts::FallbackFonts;
pub(crate) use form::Form;
pub(crate) use icons::{Icon, arc, outline};
pub(crate) use inspector::Inspector;
pub(crate) use kit::{Button, ButtonStyle, Kit};
pub(crate) use motion::{pop, scaled};
pub(crate) use numbers::Scale;
pub(crate) use overlays::Overlays;
pub(crate) use style::{heading, plain};

use crate::{base::screen::GameInView, session::Session};

pub(crate) fn plugin(app: &mut App) {
    use UiSystems::*;
    let has_game_in_view = in_state(GameInView).and_then(resource_exists::<Session>);
    // WebGL2 has no bindless textures, and two textures do not need them.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .configure_sets(EguiPrimaryContextPass, (Begin, Hud, OverHud, Screens, Notices, End, Motion).chain())
        .configure_sets(EguiPrimaryContextPass, Hud.run_if(has_game_in_view))
        .add_plugins((style::plugin, controls::plugin, overlays::plugin, callouts::plugin, inspector::plugin))
        .add_plugins((fallback_fonts::plugin, right_to_left::plugin, motion::plugin, accessibility::plugin));
}

/// From back to front, within egui's pass. The pass may run twice in a frame, so no timer runs in it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum UiSystems {
    Begin,
    /// It runs only while a game is in view.
    Hud,
    OverHud,
    Screens,
    Notices,
    End,
    /// What was drawn is moved and faded, once nothing else will read it.
    Motion,
}
