//! The browser, by way of the `stackwellHost` object that `web/js/host.js` sets up.

mod disk;

use std::{process::ExitCode, time::Duration};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
pub(crate) use disk::{Disk, Worker, read_settings_now};
use js_sys::Uint8Array;
use stackwell_bot::Move;
use stackwell_engine::{Game, mode, rules::Rules};
use wasm_bindgen::prelude::*;

use super::{Launch, Preferences};
use crate::{
    FrameSystems,
    session::Pause,
    settings::{DisplaySettings, Settings},
    status::Status,
    storage::Open,
    ui::Notice,
};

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
    /// Comes back as an event, once there is a screen to say it on.
    fn refuse(reason: &str);
    fn parameter(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = languages)]
    fn host_languages() -> Vec<String>;
    #[wasm_bindgen(js_name = pageAddress)]
    fn page_address() -> String;
    #[wasm_bindgen(js_name = canvasSize)]
    fn canvas_size() -> Vec<u32>;
    #[wasm_bindgen(js_name = canBeHeard)]
    fn host_can_be_heard() -> bool;
    #[wasm_bindgen(js_name = publish)]
    fn host_publish(status: &str);
    #[wasm_bindgen(js_name = setFullscreen)]
    fn host_set_fullscreen(is_wanted: bool);
    #[wasm_bindgen(js_name = pickFile)]
    fn host_pick_file();
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = nextTurn)]
    async fn next_turn();
    #[wasm_bindgen(js_name = nextStir)]
    async fn next_stir();

    #[wasm_bindgen(catch, js_name = fetchFont)]
    async fn fetch_font(tag: &str) -> Result<JsValue, JsValue>;
}

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .add_systems(Startup, wake_when_stirred)
        .add_systems(Update, take_host_events.in_set(FrameSystems::Listen));
}

/// A still menu draws no frames, and winit does not hear of what happens outside the canvas.
fn wake_when_stirred(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    wasm_bindgen_futures::spawn_local(async move {
        while proxy.send_event(WinitUserEvent::WakeUp).is_ok() {
            next_stir().await;
        }
    });
}

fn take_host_events(mut commands: Commands, mut settings: ResMut<Settings>) {
    while let Some(event) = next_event() {
        let text = event.text();
        match event.kind().as_str() {
            "preferences" => commands.insert_resource(serde_json::from_str::<Preferences>(&text).unwrap_or_default()),
            "hidden" => commands.trigger(Pause),
            "open" => commands.trigger(Open::Bytes { name: text, bytes: event.bytes().unwrap_or_default() }),
            "fullscreen" => settings.display.fullscreen = text == "true",
            "may-be-evicted" => commands.trigger(Notice::news("notice-make-a-backup", "")),
            _ => commands.trigger(Notice::problem("notice-cannot-open", text)),
        }
    }
}

pub(crate) fn launch() -> Result<Launch, ExitCode> {
    let mode =
        parameter("mode").and_then(|name| mode::built_in(&name).map_err(|fault| refuse(&fault.to_string())).ok());
    let seed = parameter("seed").and_then(|seed| {
        seed.trim()
            .parse()
            .map_err(|_| refuse(&format!("seed: must be a whole number from 0, not \"{seed:.40}\"")))
            .ok()
    });
    Ok(Launch { disk: Disk, seed, open: mode.map(|mode| Open::Mode(mode.into())) })
}

pub(crate) fn spawn(job: impl AsyncFnOnce() + Send + 'static) {
    wasm_bindgen_futures::spawn_local(async move { job().await });
}

/// Frames and sound share the page's one thread with any long task.
pub(crate) struct TimeSlice {
    ends_at_ms: u64,
}

impl TimeSlice {
    const MS: u64 = 3;

    /// Already used, so that a task does not start inside the frame that asked for it.
    pub fn begin() -> Self {
        Self { ends_at_ms: 0 }
    }

    pub async fn give_way_if_used(&mut self) {
        if !(1..=Self::MS).contains(&self.ends_at_ms.saturating_sub(now_ms())) {
            next_turn().await;
            self.ends_at_ms = now_ms() + Self::MS;
        }
    }
}

/// A page cannot start a program.
pub(crate) enum OtherBot {}

impl OtherBot {
    pub fn launch(_command: &str, _rules: &Rules, _think: Duration) -> Result<Self, String> {
        Err("another bot can only be played on the desktop".into())
    }

    pub fn choose(&mut self, _game: &Game) -> Result<Move, String> {
        match *self {}
    }
}

pub(crate) fn now_ms() -> u64 {
    js_sys::Date::now() as u64
}

pub(crate) fn languages() -> Vec<String> {
    host_languages()
}

pub(crate) fn default_link_base() -> String {
    page_address()
}

pub(crate) async fn download_font(tag: &str) -> Result<Vec<u8>, String> {
    fetch_font(tag).await.map(|bytes| Uint8Array::new(&bytes).to_vec()).map_err(reason)
}

/// Sounds queued before the first gesture would all play at once after it.
pub(crate) fn can_be_heard() -> bool {
    host_can_be_heard()
}

/// The canvas's own, or the first frame would be laid out for a window of another size.
pub(crate) fn first_window_size(_display: &DisplaySettings) -> UVec2 {
    UVec2::from_slice(&canvas_size()).max(UVec2::ONE)
}

pub(crate) fn set_fullscreen(_window: &mut Window, is_wanted: bool) {
    host_set_fullscreen(is_wanted);
}

pub(crate) fn publish(status: &Status) {
    host_publish(&serde_json::to_string(status).unwrap_or_default());
}

/// The file arrives as an event, as a dropped one does.
pub(crate) async fn pick_file() -> Option<Result<Open, String>> {
    host_pick_file();
    None
}

pub(crate) async fn save_file(name: &str, bytes: &[u8]) -> Option<Result<String, String>> {
    download(name, bytes);
    Some(Ok(name.into()))
}

fn reason(error: JsValue) -> String {
    error.dyn_ref::<js_sys::Object>().map_or_else(|| format!("{error:?}"), |error| error.to_string().into())
}
