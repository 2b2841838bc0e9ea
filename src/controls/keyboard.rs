//! Keys: bound by position, and shown by what is printed on them.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowFocused,
};
use stackwell_engine::fields::KEY_CODES;

use super::{Action, ActionEdge, Bindings, Device, DeviceSystems, RawEdge, Source};
use crate::{platform::Preferences, screen::Screen, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(DeviceSystems));
}

fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    modifiers: Res<ButtonInput<KeyCode>>,
    mut edges: MessageWriter<RawEdge>,
    mut device: ResMut<Device>,
    mut settings: ResMut<Settings>,
    mut shortcuts: Shortcuts,
) {
    // The system's key repeat is not ours: the engine runs DAS and ARR.
    for key in keys.read().filter(|key| !key.repeat) {
        // `KeyCode`'s variants carry the W3C names.
        let name = format!("{:?}", key.key_code);
        let Some(code) = KEY_CODES.split(' ').find(|&code| code == name) else { continue };
        if !shortcuts.take(key, code) {
            edges.write(RawEdge { source: Source::Key(code), pressed: key.state.is_pressed() });
        }
        if !key.state.is_pressed() {
            continue;
        }
        device.set_if_neq(Device::Keyboard);
        let is_modified =
            modifiers.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight, KeyCode::AltLeft, KeyCode::AltRight]);
        if let (Key::Character(typed), false) = (&key.logical_key, is_modified) {
            learn_cap(&mut settings, code, typed);
        }
    }
}

/// Ctrl+Z and Ctrl+Y, by what is printed on the key. Whatever that key is bound to stays out of it.
#[derive(SystemParam)]
struct Shortcuts<'w, 's> {
    /// In the order of the events, as a whole shortcut can fit inside one frame.
    modifiers: Local<'s, Vec<&'static str>>,
    bindings: Res<'w, Bindings>,
    focus: MessageReader<'w, 's, WindowFocused>,
    screen: Res<'w, State<Screen>>,
    actions: MessageWriter<'w, ActionEdge>,
}

impl Shortcuts<'_, '_> {
    fn take(&mut self, key: &KeyboardInput, code: &'static str) -> bool {
        let is_on = *self.screen == Screen::Playing && self.bindings.keys.contains_key(&Action::Undo);
        // A modifier that the player has bound is a game key like any other.
        let is_modifier = matches!(key.logical_key, Key::Control | Key::Super | Key::Shift)
            && self.bindings.actions_of(Source::Key(code)).is_empty();
        // A release can be missed while another window has the keyboard.
        let was_away = self.focus.read().count() > 0;
        self.modifiers.retain(|&held| held != code && !was_away);
        self.modifiers.extend((is_modifier && key.state.is_pressed()).then_some(code));
        let shifts = self.modifiers.iter().filter(|held| held.starts_with("Shift")).count();
        let action = match &key.logical_key {
            _ if !is_on || !key.state.is_pressed() || self.modifiers.len() == shifts => return false,
            Key::Character(typed) if typed.eq_ignore_ascii_case("z") && shifts == 0 => Action::Undo,
            Key::Character(typed) if typed.eq_ignore_ascii_case("z") || typed.eq_ignore_ascii_case("y") => Action::Redo,
            _ => return false,
        };
        self.actions.write_batch([true, false].map(|pressed| ActionEdge {
            seat: 0,
            source: Source::Key(code),
            action,
            pressed,
        }));
        true
    }
}

fn learn_cap(settings: &mut ResMut<Settings>, code: &'static str, typed: &str) {
    let cap = typed.to_uppercase();
    // A keyboard for another script has the Latin letters printed on it too.
    let is_latin = cap.chars().count() == 1 && cap.chars().all(|letter| ('!'..='\u{17F}').contains(&letter));
    let is_known = settings.key_caps.get(code).map_or(us_cap(code), String::as_str) == cap;
    if is_latin && !is_known && !code.starts_with("Digit") && !code.starts_with("Numpad") {
        settings.key_caps.insert(code, cap);
    }
}

fn us_cap(code: &str) -> &str {
    const CAPS: &str = "ArrowLeft ← ArrowRight → ArrowUp ↑ ArrowDown ↓ Escape Esc Backquote ` Minus - Equal = BracketLeft [ \
        BracketRight ] Backslash \\ Semicolon ; Quote ' Comma , Period . Slash / ShiftLeft L-Shift ShiftRight R-Shift \
        ControlLeft L-Ctrl ControlRight R-Ctrl AltLeft L-Alt AltRight R-Alt";
    let named = CAPS.split(' ').skip_while(|&word| word != code).nth(1);
    named.or(code.strip_prefix("Key")).or(code.strip_prefix("Digit")).unwrap_or(code)
}

#[derive(SystemParam)]
pub(crate) struct KeyNames<'w> {
    preferences: Res<'w, Preferences>,
}

impl KeyNames<'_> {
    /// What the system says is printed on the key, or else what it has been seen to type.
    pub fn name(&self, settings: &Settings, code: &'static str) -> String {
        let told = self.preferences.key_caps.iter().find(|(known, _)| known == code && !code.starts_with("Digit"));
        let told = told.map(|(_, cap)| if cap == "ß" { cap.clone() } else { cap.to_uppercase() });
        told.or_else(|| settings.key_caps.get(code).cloned()).unwrap_or_else(|| us_cap(code).into())
    }
}
