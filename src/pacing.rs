//! Drawing only as often as something changes.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeReceiver,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use crate::{screen::Screen, session::Viewer, storage::Jobs, ui::Attract};

/// egui settles a layout over a few frames, and a held Restart key has to be timed.
const AWAKE_AFTER_INPUT: Duration = Duration::from_millis(700);
const POLLING: Duration = Duration::from_millis(16);
/// Notices time out, and pads are found, without any event.
const IDLE: Duration = Duration::from_millis(1250);

pub(crate) fn plugin(app: &mut App) {
    // With this, Bevy dates a frame by the end of the one before, and input that ends a sleep seems as old as the sleep.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<WinitSettings>().add_systems(Last, choose_frame_rate);
}

fn choose_frame_rate(
    mut winit: ResMut<WinitSettings>,
    mut input: MessageReader<WindowEvent>,
    mut stirred_at: Local<Duration>,
    screen: Res<State<Screen>>,
    viewer: Option<Res<Viewer>>,
    jobs: Res<Jobs>,
    attract: Option<Res<Attract>>,
    pads: Query<(), With<Gamepad>>,
    time: Res<Time<Real>>,
) {
    if input.read().any(|event| !matches!(event, WindowEvent::RequestRedraw(_)))
        || screen.is_changed()
        || jobs.is_busy()
        || attract.is_some()
    {
        *stirred_at = time.elapsed();
    }
    let is_watching = *screen == Screen::Replay && viewer.is_some_and(|viewer| viewer.is_playing);
    let mode = if screen.is_live() || is_watching || *screen == Screen::Handling {
        UpdateMode::Continuous
    } else if time.elapsed() < *stirred_at + AWAKE_AFTER_INPUT || !pads.is_empty() {
        // Pads raise no event to wake for.
        UpdateMode::reactive_low_power(POLLING)
    } else {
        UpdateMode::reactive_low_power(IDLE)
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
