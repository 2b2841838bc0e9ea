//! The only split between the desktop and the browser. Both modules offer the same names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::*;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::*;

use crate::storage::Open;

/// What the arguments, or the page's address, ask for.
pub(crate) struct Launch {
    pub disk: Disk,
    pub seed: Option<u64>,
    pub open: Option<Open>,
}

/// What the system says about its player.
#[derive(bevy::prelude::Resource, Clone, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Preferences {
    pub reduced_motion: bool,
    pub has_touch_screen: bool,
    /// Left, top, right and bottom, in logical pixels: what a notch or a rounded corner may hide.
    pub safe_area: [f32; 4],
    /// Key positions, with what is printed on each.
    pub key_caps: Vec<(String, String)>,
}
