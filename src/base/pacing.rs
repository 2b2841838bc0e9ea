//! Drawing only as often as something changes.

use std::time::Duration;

use bevy::{
    a11y::AccessibilityRequested,
    prelude::*,
    time::TimeReceiver,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    base::{
        device::Device,
        screen::{Playback, Screen},
    },
    platform::PageNeeds,
};

/// egui settles a layout over a few frames, and a held Restart key has to be timed.
const AWAKE_AFTER_ACTIVITY: Duration = Duration::from_millis(700);
pub(super) const AWAKE_FRAME: Duration = Duration::from_millis(16);
/// Notices time out, and pads are found, without any event.
const RESTING_FRAME: Duration = Duration::from_millis(1250);
/// A screen reader's requests raise no event to wake for.
const LISTENING_FRAME: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    // With this resource Bevy dates a frame by the end of the one before. A key that ends a rest would seem as old as
    // the rest, and the next frame like a stall, which pauses the game: https://github.com/bevyengine/bevy/issues/20412
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<WinitSettings>()
        .add_message::<KeepAwake>()
        .add_systems(Last, choose_frame_rate)
        .add_systems(PostUpdate, keep_screen_lit);
}

/// Something is changing without any input, so the app must not rest for a moment.
#[derive(Message)]
pub(crate) struct KeepAwake;

/// A device dims its screen unless its own keys or glass are touched.
fn keep_screen_lit(
    needs: ResMut<PageNeeds>,
    screen: Res<State<Screen>>,
    playback: Option<Res<State<Playback>>>,
    device: Res<Device>,
) {
    let is_replay_running = playback.is_some_and(|playback| *playback == Playback::Running);
    let is_needed = is_replay_running || (screen.is_live() && *device == Device::Pad);
    needs.map_unchanged(|needs| &mut needs.lit_screen).set_if_neq(is_needed);
}

fn choose_frame_rate(
    mut winit: ResMut<WinitSettings>,
    mut input: MessageReader<WindowEvent>,
    mut requests: MessageReader<KeepAwake>,
    mut active_at: Local<Duration>,
    screen: Res<State<Screen>>,
    playback: Option<Res<State<Playback>>>,
    screen_reader: Res<AccessibilityRequested>,
    pads: Query<(), With<Gamepad>>,
    time: Res<Time<Real>>,
) {
    let inputs = input.read().filter(|event| !matches!(event, WindowEvent::RequestRedraw(_))).count();
    let requests = requests.read().count();
    if inputs > 0 || requests > 0 || screen.is_changed() {
        *active_at = time.elapsed();
    }
    let is_replay_running = playback.is_some_and(|playback| *playback == Playback::Running);
    // The handling screen has a board to try settings on.
    let is_game_moving = screen.is_live() || is_replay_running || *screen == Screen::Handling;
    // Pads raise no event to wake for.
    let must_stay_awake = time.elapsed() < *active_at + AWAKE_AFTER_ACTIVITY || !pads.is_empty();
    let mode = if is_game_moving {
        UpdateMode::Continuous
    } else if must_stay_awake {
        UpdateMode::reactive_low_power(AWAKE_FRAME)
    } else if screen_reader.get() {
        UpdateMode::reactive_low_power(LISTENING_FRAME)
    } else {
        UpdateMode::reactive_low_power(RESTING_FRAME)
    };
    winit.focused_mode = mode;
    winit.unfocused_mode = mode;
}
