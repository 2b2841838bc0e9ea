//! Switches off the parts of Bevy's frame that this game has no use for. Each system costs time even when idle.

use bevy::{
    app::MainScheduleOrder,
    asset::{AssetEventSystems, AssetTrackingSystems},
    camera::visibility::VisibilitySystems,
    ecs::{
        message::{MessageRegistry, ShouldUpdateMessages},
        schedule::ScheduleLabel,
    },
    gilrs::RumbleSystems,
    prelude::*,
    sprite_render::SpriteSystems,
    window::WindowEvent,
};
use bevy_egui::EguiInputSet;

use crate::screen::Screen;

pub(crate) fn plugin(app: &mut App) {
    // `tick` has its own loop, `screen` runs a transition only when there is one, and there are no scenes.
    let unused = [RunFixedMainLoop.intern(), StateTransition.intern(), SpawnScene.intern()];
    app.world_mut().resource_mut::<MainScheduleOrder>().labels.retain(|label| !unused.contains(label));
    // Messages would otherwise be kept for a fixed update that never comes.
    app.world_mut().resource_mut::<MessageRegistry>().should_update = ShouldUpdateMessages::Always;

    // Every sprite is in view, so none needs bounds. None is sliced, and no pad rumbles.
    let unused = (VisibilitySystems::CalculateBounds, SpriteSystems::ComputeSlices, RumbleSystems);
    app.configure_sets(PostUpdate, (unused.in_set(UnusedSystems), UnusedSystems.run_if(|| false)))
        .configure_sets(PreUpdate, AssetTrackingSystems.run_if(have_assets_changed))
        .configure_sets(PostUpdate, AssetEventSystems.run_if(have_assets_changed));

    let egui_readers = (EguiInputSet::FocusContext, EguiInputSet::ReadBevyMessages);
    app.configure_sets(PreUpdate, (egui_readers.in_set(ReaderSystems), ReaderSystems.run_if(may_have_input)));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct UnusedSystems;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ReaderSystems;

/// A browser's typing and pasting raise no window event, but in play there is no field to take them.
fn may_have_input(mut events: MessageReader<WindowEvent>, screen: Res<State<Screen>>) -> bool {
    events.read().count() > 0 || *screen != Screen::Playing
}

/// Bevy keeps books on over a dozen kinds of asset. After the first frame only these two change: list any other here.
fn have_assets_changed(images: Res<Assets<Image>>, shaders: Res<Assets<Shader>>) -> bool {
    images.is_changed() || shaders.is_changed()
}
