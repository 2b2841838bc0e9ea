//! What the desktop says about motion and the keyboard. Whatever it will not say keeps its default.

use std::process::{Command, Stdio};

use crate::platform::Preferences;

pub(super) fn read() -> Preferences {
    Preferences {
        reduced_motion: prefers_reduced_motion(),
        key_caps: key_caps().unwrap_or_default(),
        ..Default::default()
    }
}

fn prefers_reduced_motion() -> bool {
    let (program, arguments, answer) = match std::env::consts::OS {
        "macos" => ("defaults", ["read", "com.apple.universalaccess", "reduceMotion"], "1"),
        "windows" => ("reg", ["query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/s"], "MinAnimate REG_SZ 0"),
        _ => ("gsettings", ["get", "org.gnome.desktop.interface", "enable-animations"], "false"),
    };
    let output = Command::new(program).args(arguments).stderr(Stdio::null()).output();
    output.is_ok_and(|output| {
        String::from_utf8_lossy(&output.stdout).lines().any(|line| line.split_whitespace().eq(answer.split(' ')))
    })
}

/// Asks the X server, which on Wayland is Xwayland. Elsewhere key caps are learnt as they are pressed.
#[cfg(target_os = "linux")]
fn key_caps() -> Option<Vec<(String, String)>> {
    use x11rb::protocol::xproto::ConnectionExt;

    // The rows that differ between layouts, each with the X key code of its first key.
    const ROWS: [(u8, &str); 4] = [
        (20, "Minus Equal"),
        (24, "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight"),
        (38, "KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backquote"),
        (51, "Backslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash"),
    ];
    let (connection, _) = x11rb::connect(None).ok()?;
    let mapping = connection.get_keyboard_mapping(8, 56).ok()?.reply().ok()?;
    let keys = ROWS.iter().flat_map(|&(first, codes)| (first..).zip(codes.split(' ')));
    let caps = keys.filter_map(|(key_code, code)| {
        let symbol = *mapping.keysyms.get(usize::from(key_code - 8) * usize::from(mapping.keysyms_per_keycode))?;
        // Symbols below 256 are Latin-1.
        let cap = u8::try_from(symbol).ok().filter(|&cap| cap > b' ')?;
        Some((code.to_owned(), char::from(cap).to_string()))
    });
    Some(caps.collect())
}

#[cfg(not(target_os = "linux"))]
fn key_caps() -> Option<Vec<(String, String)>> {
    None
}
