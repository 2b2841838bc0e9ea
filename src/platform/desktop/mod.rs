//! The desktop: files, threads and dialogs.

mod dialogs;
mod icon;
mod other_bot;
mod preferences;
mod start_up;
mod worker;

use std::time::SystemTime;

use bevy::{
    prelude::*,
    window::{FileDragAndDrop, MonitorSelection, WindowCreated, WindowMode},
};
pub(crate) use dialogs::{pick_file, save_file};
use futures_lite::future::block_on;
pub(crate) use other_bot::OtherBot;
pub(crate) use stackwell_store::Files as Disk;
use stackwell_store::{SETTINGS_KEY, Store};
pub(crate) use start_up::launch;
pub(crate) use worker::{TimeSlice, Worker, spawn};

use super::Preferences;
use crate::{
    FrameSystems,
    settings::DisplaySettings,
    status::Status,
    storage::{Jobs, reply},
    ui::Notice,
};

pub(crate) const IS_DESKTOP: bool = true;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>().add_systems(Startup, read_preferences).add_systems(
        Update,
        (open_dropped_files, icon::set.run_if(on_message::<WindowCreated>)).in_set(FrameSystems::Listen),
    );
}

/// Asking the system can mean starting a program, so the first frame does not wait for it.
fn read_preferences(jobs: Res<Jobs>) {
    jobs.aside(async || {
        let preferences = if cfg!(test) { default() } else { preferences::read() };
        reply(|world| world.insert_resource(preferences))
    });
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            match dialogs::read_to_open(path_buf) {
                Ok(open) => commands.trigger(open),
                Err(reason) => commands.trigger(Notice::problem("notice-cannot-open", reason)),
            }
        }
    }
}

pub(crate) fn now_ms() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

pub(crate) fn read_settings_now(disk: &Disk) -> stackwell_store::Result<Option<Vec<u8>>> {
    block_on(disk.read(SETTINGS_KEY))
}

pub(crate) fn languages() -> Vec<String> {
    if cfg!(test) { Vec::new() } else { sys_locale::get_locales().collect() }
}

pub(crate) fn default_link_base() -> String {
    String::new()
}

pub(crate) async fn download_font(tag: &str) -> Result<Vec<u8>, String> {
    Err(format!("the font for {tag} was not built in"))
}

pub(crate) fn can_be_heard() -> bool {
    true
}

pub(crate) fn first_window_size(display: &DisplaySettings) -> UVec2 {
    UVec2::new(display.width.into(), display.height.into())
}

pub(crate) fn set_fullscreen(window: &mut Window, is_wanted: bool) {
    let mode =
        if is_wanted { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
    window.mode = mode;
}

/// With `RUST_LOG=stackwell::status=debug`, a debug build tells the end-to-end test what the page tells a browser.
pub(crate) fn publish(status: &Status) {
    debug!(target: "stackwell::status", "{}", serde_json::to_string(status).unwrap_or_default());
}
