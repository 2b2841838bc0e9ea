//! What the game and the page around its canvas tell each other. On the desktop, nothing is at the other end.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// What the game needs from the browser just now.
#[derive(Resource, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PageNeeds {
    /// Ctrl is a game key, so a letter pressed with it is not one of the browser's shortcuts.
    pub control_key: bool,
    /// Something is moving while nobody touches a key or the glass.
    pub lit_screen: bool,
    /// The canvas should have this many times fewer pixels each way, to be drawn faster.
    pub stretch: Option<f32>,
    /// The browser's Back has a screen to go back to, and so must not leave the page.
    pub back_button: bool,
}

/// The link that a reload should open. This resource exists only in a browser.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct LinkForReload(pub Option<String>);

/// When this frame's keys and fingers went down and up, in order. winit's own events carry no time.
#[derive(Resource, Default)]
pub(crate) struct InputTimes(pub Vec<InputTime>);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct InputTime {
    pub input: TimedInput,
    pub pressed: bool,
    /// How long before this frame it happened.
    pub age_ms: f64,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum TimedInput {
    /// A W3C key code.
    Key(String),
    /// The page's `pointerId`, which in Safari can be below zero. winit casts it to a `u64`.
    Finger(i64),
}

impl InputTimes {
    /// How long before this frame an input went down or up, or zero if that is not known. Ask in the order of the
    /// events: the input's earlier times are dropped, so that a second tap finds its own.
    pub fn age_of(&mut self, input: &TimedInput, pressed: bool) -> Duration {
        let is_wanted = |time: &InputTime| time.input == *input && time.pressed == pressed;
        let Some(place) = self.0.iter().position(is_wanted) else { return Duration::ZERO };
        let age = Duration::try_from_secs_f64(self.0[place].age_ms / 1000.0).unwrap_or_default();
        self.0.extract_if(..place, |time| time.input == *input).for_each(drop);
        age
    }

    pub fn forget_fingers(&mut self) {
        self.0.retain(|time| !matches!(time.input, TimedInput::Finger(_)));
    }
}

/// The page's own inputs, which lie over the game's text fields. Only these take text from an IME, an on-screen
/// keyboard or a phone's Paste. This resource exists only in a browser.
#[derive(Resource, Default)]
pub(crate) struct TextInputs {
    /// The fields in view.
    pub shown: Vec<TextInput>,
    /// What the player has done in them since the last frame.
    pub edits: Vec<TextEdit>,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TextInput {
    pub name: String,
    pub label: String,
    pub text: String,
    pub most_chars: usize,
    pub is_number: bool,
    pub has_focus: bool,
    /// Left, top, right and bottom, in logical pixels.
    pub place: [f32; 4],
    /// The same for the area that it scrolls in.
    pub clip: [f32; 4],
    pub font_size: f32,
    /// As CSS writes it.
    pub color: String,
}

/// The player went into a field, or changed its text.
#[derive(Clone, Deserialize)]
pub(crate) struct TextEdit {
    pub name: String,
    /// All that the field now holds, if that changed.
    pub text: Option<String>,
}
