//! Sprites. They only ever read the [`crate::board::Board`].

mod backdrop;
mod blocks;
mod effects;
mod sheet;
mod tiles;
mod well;

use bevy::{camera::ScalingMode, core_pipeline::tonemapping::Tonemapping, prelude::*};
use bevy_egui::egui;
pub(crate) use effects::Fade;
pub(crate) use sheet::{Sheet, Tile};
use stackwell_engine::Game;
#[cfg(test)]
pub(crate) use {blocks::BlockSprite, effects::Flash};

use crate::{FrameSystems, layout::Layout};

/// From back to front.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    Backdrop,
    Frame,
    Well,
    Grid,
    Ghost,
    Block,
    Effect,
}

/// The sheet is painted before anything that draws from it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SpriteSystems;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((backdrop::plugin, sheet::plugin, well::plugin, blocks::plugin, effects::plugin))
        .configure_sets(Update, SpriteSystems.in_set(FrameSystems::Present))
        .add_systems(Startup, spawn_camera)
        .add_systems(Update, fit_camera.in_set(FrameSystems::Present).run_if(resource_changed::<Layout>));
}

fn spawn_camera(mut commands: Commands) {
    // Everything sits on whole pixels, so multisampling would only cost time.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off, Tonemapping::None));
}

/// One unit to a physical pixel, from the top-left corner.
fn fit_camera(mut projection: Single<&mut Projection>, layout: Res<Layout>) {
    let size = (layout.screen.size() * layout.pixels_per_point).round().max(egui::Vec2::splat(1.0));
    **projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed { width: size.x, height: size.y },
        viewport_origin: Vec2::new(0.0, 1.0),
        ..OrthographicProjection::default_2d()
    });
}

/// Where a sprite goes to cover `rect`.
pub(crate) fn covering(layout: &Layout, rect: egui::Rect, depth: Depth) -> Transform {
    let size = rect.size() * layout.pixels_per_point;
    Transform::from_translation(layout.to_world(rect.center()).extend(depth as u8 as f32))
        .with_scale(Vec3::new(size.x, size.y, 1.0))
}

/// A rectangle of one colour.
pub(crate) fn slab(layout: &Layout, rect: egui::Rect, depth: Depth, color: Color) -> (Sprite, Transform) {
    (Sprite::from_color(color, Vec2::ONE), covering(layout, rect, depth))
}

/// 0 while the stack has room, rising to 1 as it reaches the skyline.
pub(crate) fn danger(game: &Game) -> f32 {
    let height = f32::from(game.rules().height);
    ((game.grid().stack_height() as f32 - 0.75 * height) / (0.25 * height)).clamp(0.0, 1.0)
}
