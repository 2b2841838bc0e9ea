//! The bevy_egui overlay: the HUD with its Pause and Play buttons, and every menu.

mod hud;
mod kit;
mod menu_keys;
mod notices;
mod screens;
mod wording;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};
pub(crate) use hud::{Callouts, Inspector};
pub(crate) use kit::{Controls, Icon, Kit, arc, heading, plain};
pub(crate) use notices::Notice;
pub(crate) use screens::{Attract, ShowFumen};

/// From back to front, within egui's pass. The pass may run twice in a frame, so no timer runs in it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum UiSystems {
    Begin,
    Hud,
    Screens,
    Notices,
    End,
}

pub(crate) fn plugin(app: &mut App) {
    use UiSystems::*;
    // WebGL2 has no bindless textures, and two textures do not need them.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .configure_sets(EguiPrimaryContextPass, (Begin, Hud, Screens, Notices, End).chain())
        .add_plugins((kit::plugin, menu_keys::plugin, hud::plugin, screens::plugin, notices::plugin));
}
