//! The window, and remembering how the player left it.

use std::num::NonZero;

use bevy::{
    prelude::*,
    window::{PresentMode, WindowResizeConstraints, WindowResized, WindowResolution},
};

use crate::{
    FrameSystems, platform,
    settings::{DisplaySettings, Settings},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_settings.run_if(resource_changed::<Settings>), remember_size).in_set(FrameSystems::Present),
    );
}

pub(crate) fn primary(settings: &Settings) -> WindowPlugin {
    let display = &settings.display;
    let least_side = if platform::IS_DESKTOP { 320.0 } else { 1.0 };
    let mut window = Window {
        title: "Stackwell".into(),
        name: Some("stackwell".into()),
        resolution: WindowResolution::from(platform::first_window_size(display)),
        resize_constraints: WindowResizeConstraints { min_width: least_side, min_height: least_side, ..default() },
        present_mode: present_mode(display),
        // Each frame queued for the screen is a frame of delay.
        desired_maximum_frame_latency: NonZero::new(1),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    platform::set_fullscreen(&mut window, display.fullscreen);
    WindowPlugin { primary_window: Some(window), ..default() }
}

fn present_mode(display: &DisplaySettings) -> PresentMode {
    if display.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync }
}

fn follow_settings(settings: Res<Settings>, mut window: Single<&mut Window>) {
    window.present_mode = present_mode(&settings.display);
    platform::set_fullscreen(&mut window, settings.display.fullscreen);
}

fn remember_size(mut resizes: MessageReader<WindowResized>, mut settings: ResMut<Settings>) {
    if let Some(resize) = resizes.read().last().filter(|_| platform::IS_DESKTOP && !settings.display.fullscreen)
        && resize.width.min(resize.height) >= 320.0
    {
        (settings.display.width, settings.display.height) =
            (resize.width.min(8192.0) as u16, resize.height.min(8192.0) as u16);
    }
}
