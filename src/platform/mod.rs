//! The desktop and the browser behind the same names. Nothing here knows the game.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub(crate) mod drops;
mod page;
#[cfg(target_arch = "wasm32")]
mod web;

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::*;
pub(crate) use page::*;
#[cfg(target_arch = "wasm32")]
pub(crate) use web::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .init_resource::<PageNeeds>()
        .init_resource::<InputTimes>()
        .add_message::<PlatformEvent>()
        .add_plugins(native_plugin);
}

/// Something that happened outside the window. It is written in `PreUpdate`.
#[derive(Message)]
#[allow(dead_code, reason = "the desktop and the browser each report only some of these")]
pub(crate) enum PlatformEvent {
    /// The tab went to the background.
    Hidden,
    /// The browser's or the phone's Back was pressed.
    Back,
    FullscreenChanged(bool),
    /// A file was picked or dropped, or text was pasted. Text has an empty name.
    FileOffered {
        name: String,
        bytes: Vec<u8>,
    },
    /// Something that the player offered could not be read, for this reason.
    Refused(String),
    /// The browser will not promise to keep the store.
    StoreMayBeEvicted,
    /// The clipboard has taken the text of the last [`CopyText`].
    Copied,
    /// The desktop's clipboard has not. A browser that refuses shows the text instead, for the player to copy.
    NotCopied,
}

/// Asks for this text to be put on the clipboard.
#[derive(Event)]
pub(crate) struct CopyText(pub String);

/// Asks a pad to rumble, or with none the phone itself to vibrate.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Vibrate {
    pub pad: Option<Entity>,
    /// From 0 to 1.
    pub strength: f32,
    pub milliseconds: u16,
}

/// What the system says about its player.
#[derive(Resource, Clone, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Preferences {
    pub reduced_motion: bool,
    pub has_touch_screen: bool,
    /// Left, top, right and bottom, in logical pixels: what a notch or a rounded corner may hide.
    pub safe_area: [f32; 4],
    /// The width that the canvas is stretched to, in logical pixels. On the desktop it is 0.
    pub page_width: f32,
    /// Key positions, with what is printed on each.
    pub key_caps: Vec<(String, String)>,
}

/// The system's dialogs for opening and saving a file.
#[derive(Resource, Clone, Copy)]
pub(crate) struct FileDialogs {
    /// Without them, every dialog counts as cancelled.
    pub are_enabled: bool,
}

/// How far sockets may reach.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Network {
    pub is_loopback_only: bool,
}

/// What a [`Socket`] reports. After `Closed` there is nothing more.
pub(crate) enum SocketEvent {
    Opened,
    Message(Vec<u8>),
    Closed,
}

/// Makes a resting app run a frame, from any thread.
#[derive(Clone)]
pub(crate) struct FrameWaker(Option<EventLoopProxy<WinitUserEvent>>);

impl FrameWaker {
    /// An app without a window has no event loop, and never rests.
    pub fn of(world: &World) -> Self {
        Self(world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone()))
    }

    /// Returns whether there is still an event loop to wake.
    pub fn wake(&self) -> bool {
        self.0.as_ref().is_some_and(|proxy| proxy.send_event(WinitUserEvent::WakeUp).is_ok())
    }
}

/// Unix time in milliseconds.
pub(crate) fn now_ms() -> u64 {
    chrono::Utc::now().timestamp_millis().try_into().unwrap_or(0)
}

/// The W3C name of a key's position, which Bevy also uses for the variant.
pub(crate) fn key_name(key: &KeyCode) -> &str {
    bevy::reflect::enums::Enum::variant_name(key)
}
