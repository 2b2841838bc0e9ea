//! TETR.IO's settings file, a `.ttc`, as the fields of ours that feel the same.

use serde_json::Value as Json;
use stackwell_engine::fields::{self, Fields, MAX_FILE_BYTES, Value, Word, key_code};

use super::{Action, HandlingUnits};

const MS_A_FRAME: f64 = 1000.0 / 60.0;
/// From this factor on, its soft drop is instant.
const INSTANT_FACTOR: f64 = 41.0;
/// Its guard against a stray hard drop lasts seven frames.
const SAFE_LOCK_MS: i64 = 117;
const TIMES: [(&str, &str); 3] = [("das", "das_ms"), ("arr", "arr_ms"), ("dcd", "das_cut_ms")];
const ACTIONS: [(&str, Action); 9] = [
    ("moveLeft", Action::Left),
    ("moveRight", Action::Right),
    ("softDrop", Action::SoftDrop),
    ("hardDrop", Action::HardDrop),
    ("rotateCW", Action::Clockwise),
    ("rotateCCW", Action::CounterClockwise),
    ("rotate180", Action::HalfTurn),
    ("hold", Action::Hold),
    ("retry", Action::Restart),
];

pub(crate) struct Converted {
    pub fields: Fields,
    /// A file that uses one of TETR.IO's own layouts does not list the keys.
    pub has_keys: bool,
    /// Inputs that are no key here, such as a gamepad's buttons.
    pub unknown_keys: Vec<String>,
}

/// A file is known by its name, and pasted text by its contents.
pub(crate) fn is_its_file(name: &str, bytes: &[u8]) -> bool {
    name.to_lowercase().ends_with(".ttc") || parse(bytes).is_ok_and(|file| file["handling"].is_object())
}

fn parse(bytes: &[u8]) -> Result<Json, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("it is over the limit of {} KiB for settings", MAX_FILE_BYTES / 1024));
    }
    serde_json::from_str(&fields::decode(bytes))
        .map_err(|error| format!("it is not JSON, as a .ttc file is: {}", stackwell_import::why_unreadable(&error)))
}

pub(crate) fn convert(bytes: &[u8]) -> Result<Converted, String> {
    let file = parse(bytes)?;
    if !file["handling"].is_object() {
        return Err("it has no `handling`, as TETR.IO's settings do".into());
    }
    let has_keys = file["controls"]["style"] == "custom";
    let mut converted = Converted { fields: handling(&file["handling"])?, has_keys, unknown_keys: Vec::new() };
    if has_keys {
        add_keys(&file["controls"]["custom"], &mut converted);
    }
    Ok(converted)
}

fn handling(theirs: &Json) -> Result<Fields, String> {
    let number = |name: &str| match &theirs[name] {
        Json::Null => Ok(None),
        stated => stated.as_f64().map(Some).ok_or_else(|| format!("`handling.{name}` must be a number")),
    };
    let mut ours = Fields::default();
    for (name, field) in TIMES {
        if let Some(frames) = number(name)? {
            ours.set(&format!("handling.{field}"), (frames * MS_A_FRAME).round() as i64);
        }
    }
    if let Some(factor) = number("sdf")? {
        ours.set(
            "handling.soft_drop_factor",
            if factor >= INSTANT_FACTOR { 0 } else { factor.round().max(1.0) as i64 },
        );
    }
    if let Some(is_on) = theirs["safelock"].as_bool() {
        ours.set("handling.drop_guard_ms", if is_on { SAFE_LOCK_MS } else { 0 });
    }
    if let Some(cancels_charge) = theirs["cancel"].as_bool() {
        ours.set("handling.keep_charge", !cancels_charge);
    }
    for (name, field) in [("irs", "initial_rotation"), ("ihs", "initial_hold")] {
        // Its other choices, `off` and `tap`, take no notice of a key that is already down.
        if let Some(choice) = theirs[name].as_str() {
            ours.set(&format!("handling.{field}"), choice == "hold");
        }
    }
    for variant in ["soft_drop_floor", "das_cut_at_wall_only", "charge_per_direction"] {
        ours.set(&format!("handling.{variant}"), true);
    }
    ours.set("handling.units", HandlingUnits::Frames.word());
    Ok(ours)
}

fn add_keys(theirs: &Json, converted: &mut Converted) {
    for (name, action) in ACTIONS {
        let Some(slots) = theirs[name].as_array() else { continue };
        let mut keys = Vec::new();
        for written in slots.iter().filter_map(Json::as_str).filter(|written| !written.is_empty()) {
            match key_code(written) {
                Ok(code) => keys.push(Value::from(code)),
                Err(_) => converted.unknown_keys.push(written.into()),
            }
        }
        // An action that would be left with no key keeps the ones that it has.
        if !keys.is_empty() {
            converted.fields.set(&format!("keys.{}", action.word()), Value::List(keys));
        }
    }
}
