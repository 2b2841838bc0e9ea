//! On-screen buttons. They read each finger themselves, as egui follows only one.

use std::{collections::HashMap, ops::RangeInclusive};

use bevy::{input::touch::TouchPhase, prelude::*};
use bevy_egui::egui::{self, Pos2, Rect, pos2};
use stackwell_engine::mode::Mode;

use super::{Action, ActionEdge, Device, DeviceSystems, Source};
use crate::{
    FrameSystems,
    layout::{Layout, LayoutSystems, TOUCH_GAP, touch_button_size},
    platform::Preferences,
    screen::Screen,
    session::Session,
    settings::{Settings, TouchStyle},
};

/// Two rows of two under each thumb: the side, then the column and the row counted from the bottom corner.
const USUAL_PLACES: [(Action, bool, f32, f32); 8] = [
    (Action::Left, false, 0.0, 0.0),
    (Action::Right, false, 1.0, 0.0),
    (Action::Hold, false, 0.0, 1.0),
    (Action::SoftDrop, false, 1.0, 1.0),
    (Action::Clockwise, true, 0.0, 0.0),
    (Action::CounterClockwise, true, 1.0, 0.0),
    (Action::HardDrop, true, 0.0, 1.0),
    (Action::HalfTurn, true, 1.0, 1.0),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TouchButtons>()
        .add_systems(
            Update,
            (expect_touch.run_if(resource_changed::<Preferences>), read_fingers).chain().in_set(DeviceSystems),
        )
        .add_systems(Update, place_buttons.in_set(FrameSystems::Layout).after(LayoutSystems));
}

/// Where the player has put a button: its middle in thousandths of the safe area, and its height in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TouchPlace {
    pub x_permille: u16,
    pub y_permille: u16,
    pub size: u16,
}

impl TouchPlace {
    pub const SIZES: RangeInclusive<u16> = 44..=140;

    pub fn of(rect: Rect, layout: &Layout) -> Self {
        let place = (rect.center() - layout.safe.min) / layout.safe.size() * 1000.0;
        let size = (rect.height().round() as u16).clamp(*Self::SIZES.start(), *Self::SIZES.end());
        Self { x_permille: (place.x.round() as u16).min(1000), y_permille: (place.y.round() as u16).min(1000), size }
    }
}

/// The buttons in view.
#[derive(Resource, Default)]
pub(crate) struct TouchButtons(pub Vec<(Action, Rect)>);

impl TouchButtons {
    fn laid_out(layout: &Layout, settings: &Settings, mode: Option<&Mode>) -> Self {
        let (usual_size, safe) = (touch_button_size(layout.safe, layout.zoom), layout.safe);
        let used = USUAL_PLACES.into_iter().filter(|(action, ..)| mode.is_none_or(|mode| action.applies_in(mode)));
        let placed = used.map(|(action, is_right, column, row)| {
            let inset = egui::vec2(column, row) * (usual_size + egui::Vec2::splat(TOUCH_GAP))
                + usual_size / 2.0
                + egui::Vec2::splat(TOUCH_GAP);
            let usual_middle =
                pos2(if is_right { safe.right() - inset.x } else { safe.left() + inset.x }, safe.bottom() - inset.y);
            let (middle, size) =
                settings.touch.places.get(&(action, layout.is_portrait)).map_or((usual_middle, usual_size), |place| {
                    let middle =
                        safe.lerp_inside(egui::vec2(place.x_permille.into(), place.y_permille.into()) / 1000.0);
                    (middle, usual_size * f32::from(place.size) / usual_size.y)
                });
            let room = safe.shrink2((size / 2.0).min(safe.size() / 2.0));
            (action, Rect::from_center_size(middle.max(room.min).min(room.max), size))
        });
        Self(placed.collect())
    }

    /// The gaps between buttons belong to the nearest.
    fn under(&self, finger: Pos2) -> Option<Action> {
        let distances = self.0.iter().map(|(action, rect)| (rect.distance_to_pos(finger), *action));
        distances
            .filter(|(distance, _)| *distance <= TOUCH_GAP)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, action)| action)
    }
}

fn place_buttons(
    mut buttons: ResMut<TouchButtons>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    device: Res<Device>,
) {
    let mode = session.as_ref().map(|session| &session.mode).filter(|mode| mode.rules().is_some());
    let plays_by_buttons = screen.is_live() && *device == Device::Touch && settings.touch.style == TouchStyle::Buttons;
    *buttons = match screen.get() {
        Screen::TouchLayout => TouchButtons::laid_out(&layout, &settings, None),
        _ if plays_by_buttons && mode.is_some() => TouchButtons::laid_out(&layout, &settings, mode),
        _ => default(),
    };
}

fn expect_touch(preferences: Res<Preferences>, mut device: ResMut<Device>, mut had_touch_screen: Local<bool>) {
    if !std::mem::replace(&mut *had_touch_screen, preferences.has_touch_screen) && preferences.has_touch_screen {
        *device = Device::Touch;
    }
}

fn read_fingers(
    mut touches: MessageReader<TouchInput>,
    mut fingers: Local<HashMap<u64, Action>>,
    buttons: Res<TouchButtons>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    mut device: ResMut<Device>,
    mut edges: MessageWriter<ActionEdge>,
) {
    for touch in touches.read() {
        device.set_if_neq(Device::Touch);
        let at = layout.to_points(touch.position);
        let before = fingers.remove(&touch.id);
        let is_direction = |action: &Action| matches!(action, Action::Left | Action::Right);
        let now = match touch.phase {
            // egui would miss this tap while another finger is on a button.
            TouchPhase::Started if screen.is_live() && layout.pause.contains(at) => Some(Action::Pause),
            TouchPhase::Started => buttons.under(at),
            // A thumb may roll between left and right, but never onto a drop.
            TouchPhase::Moved => before.filter(is_direction).and(buttons.under(at).filter(is_direction)).or(before),
            TouchPhase::Ended | TouchPhase::Canceled => None,
        };
        fingers.extend(now.map(|action| (touch.id, action)));
        if now != before {
            let source = Source::Finger(touch.id);
            edges.write_batch(
                [(before, false), (now, true)]
                    .into_iter()
                    .filter_map(|(action, pressed)| Some(ActionEdge { seat: 0, source, action: action?, pressed })),
            );
        }
    }
}
