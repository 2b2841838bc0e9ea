//! Conveyor, the drag-and-match game. Its rules are in `stackwell_engine::conveyor`.

mod hand;
mod overlay;
mod sprites;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
#[cfg(test)]
pub(crate) use sprites::UnitSprite;
use stackwell_engine::{
    Model,
    conveyor::{CELL, COLUMNS, Conveyor, Event, LANES, MIDDLE_LANE, MOST_WAIT_TICKS, Slot},
};
use stackwell_synth::Effect;

use crate::{
    FrameSystems,
    audio::Sound,
    board::Seat,
    layout::Well,
    screen::Screen,
    settings::Settings,
    tick::{TickSchedule, TickSystems},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Belts>()
        .add_message::<BeltEvent>()
        .add_plugins((hand::plugin, sprites::plugin, overlay::plugin))
        // Drags come between ticks, and a step empties the outbox, so it is read on both sides.
        .add_systems(
            TickSchedule,
            (publish_events, run_belts).chain_ignore_deferred().in_set(TickSystems::Movement).run_if(has_belts),
        )
        .configure_sets(Update, BeltSystems.run_if(has_belts.or_else(any_with_component::<sprites::UnitSprite>)))
        .add_systems(Update, (publish_events, play_sounds).chain().in_set(FrameSystems::Flow).in_set(BeltSystems))
        .add_systems(OnEnter(Screen::Playing), note_lesson_seen);
}

/// These rest during the main game, once the last unit's sprite has gone.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct BeltSystems;

/// Conveyor's grid, as [`crate::board::Board`] is the main game's.
#[derive(Resource, Default)]
pub(crate) struct Belts {
    pub seats: Vec<Seat<Conveyor>>,
}

impl Belts {
    pub fn first(&self) -> Option<&Conveyor> {
        self.seats.first().map(|seat| &seat.game)
    }
}

fn has_belts(belts: Res<Belts>) -> bool {
    !belts.seats.is_empty()
}

/// An event from the first seat.
#[derive(Message)]
struct BeltEvent(Event);

fn run_belts(mut belts: ResMut<Belts>) {
    belts.seats.iter_mut().filter(|seat| seat.is_ticking).for_each(|seat| seat.game.step());
}

fn publish_events(mut belts: ResMut<Belts>, mut events: MessageWriter<BeltEvent>) {
    if let Some(seat) = belts.seats.first_mut() {
        events.write_batch(seat.game.take_events().map(BeltEvent));
    }
}

fn play_sounds(
    mut events: MessageReader<BeltEvent>,
    belts: Res<Belts>,
    mut was_pressed: Local<bool>,
    mut sounds: MessageWriter<Sound>,
) {
    let effects = events.read().filter_map(|event| match &event.0 {
        Event::Grabbed => Some(Effect::Grab),
        Event::Dragged => Some(Effect::Drag),
        Event::LetGo => Some(Effect::Release),
        Event::Linked => Some(Effect::Link),
        Event::Matched { slots, .. } => Some(Effect::Clear { lines: (slots.len() - 3) as u8, combo: 0 }),
        Event::LaneOpened(_) => Some(Effect::LaneOpens),
        Event::Ended(_) => None,
    });
    let is_pressed = belts.first().is_some_and(|game| pressure(game) > 0.5);
    let warns = !std::mem::replace(&mut *was_pressed, is_pressed) && is_pressed;
    sounds.write_batch(effects.chain(warns.then_some(Effect::Danger)).map(Sound));
}

fn note_lesson_seen(belts: Res<Belts>, mut settings: ResMut<Settings>) {
    if belts.first().is_some() && !settings.has_played_conveyor {
        settings.has_played_conveyor = true;
    }
}

/// 0 while the middle lane has room, rising to 1 as the game is about to be lost.
pub(crate) fn pressure(game: &Conveyor) -> f32 {
    let stopped = game.units().iter().filter(|unit| unit.lane == MIDDLE_LANE && unit.is_stopped).count() as f32;
    ((stopped - 4.0) / 3.0).max(3.0 * game.waiting().1 as f32 / MOST_WAIT_TICKS as f32).clamp(0.0, 1.0)
}

/// The square of a unit that is `position` steps along a lane.
fn unit_rect(well: &Well, position: u32, lane: u8) -> egui::Rect {
    let corner = egui::vec2(position as f32 / CELL as f32, lane.into()) * well.cell;
    egui::Rect::from_min_size(well.rect.min + corner, egui::Vec2::splat(well.cell))
}

fn slot_rect(well: &Well, (column, lane): Slot) -> egui::Rect {
    unit_rect(well, u32::from(column) * CELL, lane)
}

fn slot_at(well: &Well, point: Pos2) -> Option<Slot> {
    let cell = (point - well.rect.min) / well.cell;
    ((0.0..COLUMNS.into()).contains(&cell.x) && (0.0..LANES.into()).contains(&cell.y))
        .then_some((cell.x as u8, cell.y as u8))
}
