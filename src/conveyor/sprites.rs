//! The belts, and one sprite entity for each unit.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use stackwell_engine::{
    Model,
    conveyor::{CELL, COLUMNS, LANES, UnitId},
};

use super::{BeltSystems, Belts, slot_rect, unit_rect};
use crate::{
    board::Reseated,
    layout::Layout,
    render::{Depth, Fade, Sheet, SpriteSystems, Tile, covering, slab},
    theme::{Theme, to_bevy},
    tick::Clock,
};

/// How fast a sprite catches up with a unit that has jumped, as the rate of an exponential.
const CATCH_UP: f32 = 38.0;

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Layout>.or_else(resource_changed::<Sheet>);
    let moving = (roll_belts, sync_units).in_set(BeltSystems);
    app.add_systems(Update, (lay_belts.run_if(has_changed), moving).chain().in_set(SpriteSystems));
}

#[derive(Component)]
pub(crate) struct UnitSprite;

#[derive(Component)]
struct BeltPart;

/// One cell of belt. A lane has one more than it has columns, and the two at its ends are cut to fit.
#[derive(Component)]
struct Tread {
    seat: usize,
    lane: u8,
    column: u8,
}

fn lay_belts(
    old: Query<Entity, With<BeltPart>>,
    (belts, layout, theme): (Res<Belts>, Res<Layout>, Res<Theme>),
    mut commands: Commands,
) {
    old.iter().for_each(|part| commands.entity(part).despawn());
    for (seat, well) in layout.wells.iter().enumerate().take(belts.seats.len()) {
        commands.spawn((BeltPart, slab(&layout, well.rect.expand(2.0), Depth::Frame, to_bevy(theme.outline))));
        commands.spawn((BeltPart, slab(&layout, well.rect, Depth::Well, to_bevy(theme.well))));
        for (lane, column) in (0..LANES).flat_map(|lane| (0..=COLUMNS).map(move |column| (lane, column))) {
            commands.spawn((BeltPart, Tread { seat, lane, column }, Sprite::default()));
        }
    }
}

fn roll_belts(
    mut treads: Query<(&Tread, &mut Sprite, &mut Transform)>,
    (belts, layout, sheet, theme): (Res<Belts>, Res<Layout>, Res<Sheet>, Res<Theme>),
) {
    for (tread, mut sprite, mut transform) in &mut treads {
        let Some((seat, well)) = belts.seats.get(tread.seat).zip(layout.wells.get(tread.seat)) else { continue };
        let travelled = if theme.is_still { 0 } else { seat.game.tick() * seat.game.rules().belt_speed % CELL };
        let shift =
            (travelled as f32 / CELL as f32 * well.cell * layout.pixels_per_point).round() / layout.pixels_per_point;
        let whole = slot_rect(well, (tread.column, tread.lane)).translate(vec2(shift - well.cell, 0.0));
        let shown = whole.intersect(well.rect);
        *sprite = sheet.sprite(Tile::Belt, &layout, well.cell);
        if let Some(tile) = &mut sprite.rect {
            let along = |x: f32| tile.min.x + (x - whole.left()) / well.cell * tile.width();
            (tile.min.x, tile.max.x) = (along(shown.left()), along(shown.right()));
        }
        *transform = covering(&layout, shown, Depth::Grid);
    }
}

fn sync_units(
    mut sprites: Query<(&mut Sprite, &mut Transform), With<UnitSprite>>,
    mut entities: Local<HashMap<(usize, UnitId), Entity>>,
    mut reseated: MessageReader<Reseated>,
    (belts, layout, sheet, theme, clock): (Res<Belts>, Res<Layout>, Res<Sheet>, Res<Theme>, Res<Clock>),
    mut commands: Commands,
) {
    let jumped = reseated.read().count() > 0 || layout.is_changed();
    let catch_up = if jumped || theme.is_still { 1.0 } else { 1.0 - (-CATCH_UP * clock.delta.as_secs_f32()).exp() };
    let mut missing = std::mem::take(&mut *entities);
    for (index, (seat, well)) in belts.seats.iter().zip(&layout.wells).enumerate() {
        for unit in seat.game.units() {
            let is_held = seat.game.dragged().is_some_and(|held| held.id == unit.id);
            let rect = unit_rect(well, unit.position, unit.lane).expand(if is_held { 0.08 * well.cell } else { 0.0 });
            let (tile, wanted) =
                (Tile::Unit(unit.kind), covering(&layout, rect, if is_held { Depth::Effect } else { Depth::Block }));
            let known = missing.remove(&(index, unit.id));
            let entity = known
                .unwrap_or_else(|| commands.spawn((UnitSprite, sheet.sprite(tile, &layout, well.cell), wanted)).id());
            entities.insert((index, unit.id), entity);
            if let Ok((mut sprite, mut transform)) = sprites.get_mut(entity) {
                sheet.show(&mut sprite, tile, &layout, well.cell);
                transform.translation =
                    transform.translation.lerp(wanted.translation, catch_up).with_z(wanted.translation.z);
                transform.scale = transform.scale.lerp(wanted.scale, catch_up);
            }
        }
    }
    for entity in missing.into_values() {
        if jumped {
            commands.entity(entity).despawn();
        } else {
            commands.entity(entity).remove::<UnitSprite>().insert(Fade::new(0.18, 1.0).shrinking(!theme.is_still));
        }
    }
}
