//! The browser, by way of the `stackwellHost` object that `web/js/host.js` sets up.

mod accessibility;
mod disk;
mod fonts;
mod page;
mod socket;
mod sound;
mod tasks;

use std::path::PathBuf;

use bevy::prelude::*;
pub(crate) use disk::{Disk, read_settings_now};
pub(crate) use fonts::FontFinder;
use js_sys::Uint8Array;
pub(crate) use socket::Socket;
pub(crate) use sound::SoundOutput;
pub(crate) use tasks::{Worker, cores, run_task, spawn};
use wasm_bindgen::prelude::*;

use super::{FileDialogs, FrameWaker, PlatformEvent, Preferences};

pub(crate) const IS_DESKTOP: bool = false;

#[wasm_bindgen(js_namespace = stackwellHost)]
extern "C" {
    /// Something that happened on the page. `web/js/host.js` lists the kinds.
    type HostEvent;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &HostEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(this: &HostEvent) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &HostEvent) -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = nextEvent)]
    fn next_event() -> Option<HostEvent>;
    /// The reason comes back as a [`PlatformEvent::Refused`], once there is a screen to show it on.
    #[wasm_bindgen(js_name = refuse)]
    pub(crate) fn refuse_later(reason: &str);
    #[wasm_bindgen(js_name = parameter)]
    pub(crate) fn address_parameter(name: &str) -> Option<String>;
    pub(crate) fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = pageAddress)]
    pub(crate) fn default_link_base() -> String;
    /// Whether the page came from `stackwell serve`, and not from a static host.
    #[wasm_bindgen(js_name = hasServer)]
    pub(crate) fn page_has_server() -> bool;
    #[wasm_bindgen(js_name = canvasSize)]
    fn canvas_size() -> Vec<u32>;
    #[wasm_bindgen(js_name = publish)]
    pub(crate) fn publish_status(json: &str);
    #[wasm_bindgen(js_name = setFullscreen)]
    fn host_set_fullscreen(is_wanted: bool);
    #[wasm_bindgen(js_name = pickFile)]
    fn host_pick_file();
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = nextActivity)]
    async fn next_activity();

    #[wasm_bindgen(catch, js_name = fetchAsset)]
    async fn fetch_asset(path: &str) -> Result<JsValue, JsValue>;
}

pub(super) fn native_plugin(app: &mut App) {
    app.add_plugins((page::plugin, accessibility::plugin))
        .add_systems(Startup, wake_on_page_activity)
        .add_systems(PreUpdate, take_host_events);
}

/// A still menu draws no frames, and winit does not hear of what happens outside the canvas.
fn wake_on_page_activity(world: &World) {
    let waker = FrameWaker::of(world);
    wasm_bindgen_futures::spawn_local(async move {
        while waker.wake() {
            next_activity().await;
        }
    });
}

fn take_host_events(mut events: MessageWriter<PlatformEvent>, mut preferences: ResMut<Preferences>) {
    while let Some(event) = next_event() {
        let text = event.text();
        events.write(match event.kind().as_str() {
            "preferences" => {
                *preferences = serde_json::from_str(&text).unwrap_or_default();
                continue;
            }
            "hidden" => PlatformEvent::Hidden,
            "back" => PlatformEvent::Back,
            "open" => PlatformEvent::FileOffered { name: text, bytes: event.bytes().unwrap_or_default() },
            "fullscreen" => PlatformEvent::FullscreenChanged(text == "true"),
            "may-be-evicted" => PlatformEvent::StoreMayBeEvicted,
            "copied" => PlatformEvent::Copied,
            _ => PlatformEvent::Refused(text),
        });
    }
}

/// A file of `assets/` that the page does not start with.
pub(crate) async fn download_asset(path: &str) -> Result<Vec<u8>, String> {
    fetch_asset(path).await.map(|bytes| Uint8Array::new(&bytes).to_vec()).map_err(reason)
}

/// The canvas's own size, or the first frame would be laid out for a window of another.
pub(crate) fn first_window_size(_remembered: UVec2) -> UVec2 {
    UVec2::from_slice(&canvas_size()).max(UVec2::ONE)
}

pub(crate) fn set_fullscreen(_window: &mut Window, is_wanted: bool) {
    host_set_fullscreen(is_wanted);
}

impl FileDialogs {
    /// Always `None`: the file arrives as a [`PlatformEvent::FileOffered`], as a dropped one does.
    pub async fn pick_file(self) -> Option<Result<PathBuf, String>> {
        if self.are_enabled {
            host_pick_file();
        }
        None
    }

    /// Saving is a download. Returns the file's name.
    pub async fn save_file(self, name: &str, bytes: &[u8]) -> Option<Result<String, String>> {
        if !self.are_enabled {
            return None;
        }
        download(name, bytes);
        Some(Ok(name.into()))
    }
}

fn reason(error: JsValue) -> String {
    error.dyn_ref::<js_sys::Object>().map_or_else(|| format!("{error:?}"), |error| error.to_string().into())
}
