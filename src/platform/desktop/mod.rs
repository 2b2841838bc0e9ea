//! The desktop: files, threads and dialogs.

mod clipboard;
mod dialogs;
mod fonts;
mod icon;
mod preferences;
mod rumble;
mod socket;
mod sound;
mod threads;

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowCreated, WindowMode},
};
pub(crate) use fonts::FontFinder;
use futures_lite::future::block_on;
pub(crate) use preferences::read_preferences;
pub(crate) use socket::{Socket, local_network_address};
pub(crate) use sound::SoundOutput;
pub(crate) use stackwell_store::Files as Disk;
use stackwell_store::{SETTINGS_KEY, Store};
pub(crate) use threads::{Worker, cores, run_task, spawn};

pub(crate) const IS_DESKTOP: bool = true;

pub(super) fn native_plugin(app: &mut App) {
    app.add_plugins((clipboard::plugin, rumble::plugin))
        .add_systems(PreUpdate, icon::set.run_if(on_message::<WindowCreated>));
}

pub(crate) fn read_settings_now(disk: &Disk) -> stackwell_store::Result<Option<Vec<u8>>> {
    block_on(disk.read(SETTINGS_KEY))
}

pub(crate) fn languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

pub(crate) fn default_link_base() -> String {
    String::new()
}

pub(crate) fn page_has_server() -> bool {
    false
}

pub(crate) async fn download_asset(path: &str) -> Result<Vec<u8>, String> {
    Err(format!("{path} was not built in"))
}

pub(crate) fn first_window_size(remembered: UVec2) -> UVec2 {
    remembered
}

pub(crate) fn set_fullscreen(window: &mut Window, is_wanted: bool) {
    window.mode =
        if is_wanted { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
}

/// With `RUST_LOG=stackwell::status=debug`, a debug build tells the end-to-end test what the page tells a browser.
pub(crate) fn publish_status(json: &str) {
    debug!(target: "stackwell::status", "{json}");
}
