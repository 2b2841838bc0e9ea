//! The world behind every screen.
//!
//! A second camera paints it into an image, which a sprite stretches over the window. So it can be painted at a lower
//! resolution than the blocks, and not at all while it stands still.

mod material;
mod weather;

use bevy::{
    camera::{RenderTarget, ScalingMode, visibility::RenderLayers},
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    render::render_resource::TextureFormat,
};
use material::{SceneryMaterial, Weather};
use stackwell_engine::fields::Word;
pub(crate) use weather::AnimateBackdrop;
use weather::Sky;

use super::{Depth, SpriteSystems, covering};
use crate::{
    base::{
        pacing::KeepAwake,
        scenery::Scenery,
        theme::{Theme, to_bevy},
    },
    layout::Layout,
    session::Session,
};

const LAYER: RenderLayers = RenderLayers::layer(1);
/// The title can be used before any scenery's shader is compiled.
const FRAMES_BEFORE_THE_FIRST: u8 = 6;
/// A new pipeline or a new image takes a frame or two to reach the screen.
const FRAMES_TO_SETTLE: u8 = 3;
const FADE_IN_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((material::plugin, weather::plugin)).add_systems(Startup, spawn).add_systems(
        Update,
        (weather::follow_the_game, fit_image, paint, show_image).chain().in_set(SpriteSystems::Finish),
    );
}

#[derive(Component)]
pub(crate) struct BackdropCamera {
    /// Counts down to the first painting.
    frames_to_wait: u8,
    /// Counts down to resting, after the last change.
    frames_to_paint: u8,
}

/// The sprite that shows the camera's image.
#[derive(Component)]
struct Backdrop;

/// A square that fills the camera's view with one scenery.
#[derive(Component)]
struct Canvas {
    scenery: Scenery,
    is_compiled: bool,
}

fn spawn(mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<SceneryMaterial>>, mut commands: Commands) {
    commands.spawn((Name::new("Backdrop"), Backdrop, Sprite::from_color(Color::NONE, Vec2::ONE), Visibility::Hidden));
    commands.spawn((
        Name::new("Backdrop's camera"),
        BackdropCamera { frames_to_wait: FRAMES_BEFORE_THE_FIRST, frames_to_paint: 0 },
        Camera2d,
        Camera { order: -1, is_active: false, ..default() },
        Projection::Orthographic(OrthographicProjection {
            scaling_mode: ScalingMode::Fixed { width: 1.0, height: 1.0 },
            ..OrthographicProjection::default_2d()
        }),
        (LAYER, Msaa::Off, Tonemapping::None),
    ));
    let square = meshes.add(Rectangle::default());
    for &scenery in Scenery::ALL {
        commands.spawn((
            Name::new(scenery.word()),
            Canvas { scenery, is_compiled: false },
            Mesh2d(square.clone()),
            MeshMaterial2d(materials.add(SceneryMaterial { scenery, weather: default() })),
            (LAYER, Visibility::Hidden),
        ));
    }
}

fn fit_image(
    camera: Single<(&mut RenderTarget, &mut BackdropCamera)>,
    mut sprite: Single<&mut Sprite, With<Backdrop>>,
    sky: Res<Sky>,
    mut images: ResMut<Assets<Image>>,
    mut size: Local<UVec2>,
) {
    if *size == sky.size {
        return;
    }
    *size = sky.size;
    let mut image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
    // Only the GPU ever holds its pixels.
    image.data = None;
    image.copy_on_resize = false;
    sprite.image = images.add(image);
    let (mut target, mut camera) = camera.into_inner();
    *target = sprite.image.clone().into();
    camera.frames_to_paint = FRAMES_TO_SETTLE;
}

fn paint(
    camera: Single<(&mut Camera, &mut BackdropCamera)>,
    mut canvases: Query<(&mut Canvas, &MeshMaterial2d<SceneryMaterial>, &mut Transform, &mut Visibility)>,
    mut materials: ResMut<Assets<SceneryMaterial>>,
    sky: Res<Sky>,
    session: Option<Res<Session>>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let (mut camera, mut state) = camera.into_inner();
    state.frames_to_wait = if session.is_some() { 0 } else { state.frames_to_wait.saturating_sub(1) };
    if state.frames_to_wait > 0 {
        awake.write(KeepAwake);
        return;
    }
    // No shader may be compiled during play. So a menu compiles the worlds one by one, and a game any that are left.
    let mut may_compile_more = session.is_some() || state.frames_to_paint == 0;
    for (mut canvas, material, mut transform, mut visibility) in &mut canvases {
        let reveal = sky.reveal_of(canvas.scenery);
        let may_be_visited = sky.shows_worlds && Scenery::WORLDS.contains(&canvas.scenery);
        let is_new = !canvas.is_compiled && (reveal.is_some() || (may_be_visited && may_compile_more));
        if is_new {
            canvas.is_compiled = true;
            may_compile_more = session.is_some();
            state.frames_to_paint = FRAMES_TO_SETTLE;
        }
        let Some(reveal) = reveal else {
            // Bevy compiles only for what is in view, which a speck is.
            transform.set_if_neq(Transform::from_scale(Vec3::splat(1e-6)));
            if is_new || state.frames_to_paint == 0 {
                visibility.set_if_neq(if is_new { Visibility::Visible } else { Visibility::Hidden });
            }
            continue;
        };
        let is_in_front = canvas.scenery == sky.scenery;
        let has_moved = transform.set_if_neq(Transform::from_xyz(0.0, 0.0, if is_in_front { 1.0 } else { 0.0 }));
        visibility.set_if_neq(Visibility::Visible);
        let weather = Weather { reveal, ..sky.weather };
        if let Some(mut material) = materials.get_mut(material)
            && (has_moved || material.weather != weather)
        {
            material.weather = weather;
            state.frames_to_paint = state.frames_to_paint.max(1);
        }
    }
    camera.is_active = state.frames_to_paint > 0;
    if camera.is_active {
        state.frames_to_paint -= 1;
        awake.write(KeepAwake);
    }
}

fn show_image(
    backdrop: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Backdrop>>,
    camera: Single<&BackdropCamera>,
    layout: Res<Layout>,
    theme: Res<Theme>,
    time: Res<Time<Real>>,
    mut clear: ResMut<ClearColor>,
) {
    let (mut sprite, mut transform, mut visibility) = backdrop.into_inner();
    let screen = Rect::from_corners(layout.to_world(layout.screen.min), layout.to_world(layout.screen.max));
    transform.set_if_neq(covering(screen, Depth::Backdrop));
    if theme.is_changed() {
        clear.0 = to_bevy(theme.night);
    }
    let alpha = sprite.color.alpha();
    if camera.frames_to_wait == 0 && alpha < 1.0 {
        let step = if theme.is_still { 1.0 } else { time.delta_secs() / FADE_IN_SECONDS };
        sprite.color = Color::WHITE.with_alpha((alpha + step).min(1.0));
        // Until now it was hidden, as even a clear sprite costs a blend of every pixel in the window.
        *visibility = Visibility::Inherited;
    }
}
