//! The bevy_egui overlay: the HUD with its Pause and Play buttons, and every menu.

mod copying;
mod double_taps;
mod hud;
mod key_guide;
mod menu_keys;
mod notices;
mod rule_sheet;
mod screens;
pub(crate) mod status;
mod stray_presses;
mod wording;

use bevy::prelude::*;
#[cfg(test)]
pub(crate) use screens::Attract;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        copying::plugin,
        menu_keys::plugin,
        double_taps::plugin,
        stray_presses::plugin,
        hud::plugin,
        screens::plugin,
        notices::plugin,
    ));
}
