//! Keys: bound by position, and shown by what is printed on them.

use bevy::{
    ecs::system::SystemParam,
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};
use stackwell_engine::fields::KEY_CODES;

use super::{Device, DeviceSystems, RawEdge, Source};
use crate::{platform::Preferences, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(DeviceSystems));
}

fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    modifiers: Res<ButtonInput<KeyCode>>,
    mut edges: MessageWriter<RawEdge>,
    mut device: ResMut<Device>,
    mut settings: ResMut<Settings>,
) {
    // The system's key repeat is not ours: the engine runs DAS and ARR.
    for key in keys.read().filter(|key| !key.repeat) {
        // `KeyCode`'s variants carry the W3C names.
        let name = format!("{:?}", key.key_code);
        let Some(code) = KEY_CODES.split(' ').find(|&code| code == name) else { continue };
        edges.write(RawEdge { source: Source::Key(code), pressed: key.state.is_pressed() });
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
