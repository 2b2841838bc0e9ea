//! Dragging units: with a mouse, a finger, or a cursor and a grab key.

use std::time::Duration;

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};
use bevy_egui::egui::Pos2;
use stackwell_engine::{
    Command, Model,
    conveyor::{COLUMNS, Conveyor, LANES, MIDDLE_LANE, Slot},
};

use super::{BeltSystems, Belts, slot_at, unit_rect};
use crate::{
    FrameSystems,
    controls::{Action, ActionEdge, Held},
    layout::{Layout, Well},
    screen::Screen,
    tick::Inbox,
};

const FIRST_REPEAT: Duration = Duration::from_millis(220);
const NEXT_REPEAT: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>()
        .add_systems(Update, (follow_pointer, follow_keys.in_set(BeltSystems)).chain().in_set(FrameSystems::Route));
}

/// The keyboard's cell. It shows once a key has been used.
#[derive(Resource, Default)]
pub(super) struct Cursor(pub Option<Slot>);

/// This frame's commands are tried on a copy, so that each sees what the one before it did.
struct Hand<'a> {
    game: Conveyor,
    inbox: &'a mut Inbox,
}

impl<'a> Hand<'a> {
    fn new(belts: &Belts, screen: &State<Screen>, inbox: &'a mut Inbox) -> Option<Self> {
        let mut game = belts.first().filter(|_| *screen == Screen::Playing)?.clone();
        inbox.0.iter().for_each(|(_, command)| game.apply(command));
        Some(Self { game, inbox })
    }

    fn give(&mut self, command: Command) {
        self.game.apply(&command);
        self.inbox.0.push((0, command));
    }

    fn held(&self) -> Option<Slot> {
        self.game.dragged().map(|unit| unit.slot())
    }

    fn drag_to(&mut self, (column, lane): Slot) {
        if self.held().is_some() && self.game.unit_at((column, lane)).is_none() {
            self.give(Command::Drag { column, lane });
        }
    }

    /// Takes the unit that is drawn under the pointer, which between cells is not the one that holds that cell.
    fn grab_at(&mut self, well: &Well, point: Pos2) {
        let under = self.game.units().iter().find(|unit| unit_rect(well, unit.position, unit.lane).contains(point));
        if let Some((column, lane)) = under.map(|unit| unit.slot()) {
            self.give(Command::Grab { column, lane });
        }
    }

    fn let_go(&mut self) {
        if self.held().is_some() {
            self.give(Command::LetGo);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Pointer {
    Mouse,
    Finger(u64),
}

#[derive(Default)]
struct Pointers {
    mouse: Vec2,
    /// The one that is dragging, and where it is.
    dragging: Option<(Pointer, Pos2)>,
}

/// `WindowEvent` keeps moves and clicks in their order, which a fast drag depends on.
fn follow_pointer(
    mut events: MessageReader<WindowEvent>,
    mut pointers: Local<Pointers>,
    (belts, layout, screen): (Res<Belts>, Res<Layout>, Res<State<Screen>>),
    mut inbox: ResMut<Inbox>,
    mut cursor: ResMut<Cursor>,
) {
    let mut hand = Hand::new(&belts, &screen, &mut inbox).zip(layout.wells.first());
    for event in events.read() {
        let (pointer, phase, position) = match event {
            WindowEvent::CursorMoved(moved) => {
                pointers.mouse = moved.position;
                (Pointer::Mouse, TouchPhase::Moved, moved.position)
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => (
                Pointer::Mouse,
                if click.state.is_pressed() { TouchPhase::Started } else { TouchPhase::Ended },
                pointers.mouse,
            ),
            WindowEvent::TouchInput(touch) => (Pointer::Finger(touch.id), touch.phase, touch.position),
            _ => continue,
        };
        let Some((hand, well)) = &mut hand else { continue };
        let (point, owner) = (layout.to_points(position), pointers.dragging.map(|(owner, _)| owner));
        if phase == TouchPhase::Started && owner.is_none_or(|owner| owner == pointer) {
            hand.let_go();
            hand.grab_at(well, point);
            pointers.dragging = hand.held().map(|_| (pointer, point));
            cursor.0 = None;
        } else if owner == Some(pointer) {
            slot_at(well, point)
                .filter(|_| phase != TouchPhase::Canceled)
                .into_iter()
                .for_each(|slot| hand.drag_to(slot));
            pointers.dragging = (phase == TouchPhase::Moved).then_some((pointer, point));
            if pointers.dragging.is_none() {
                hand.let_go();
            }
        }
    }
    match (&mut hand, pointers.dragging) {
        // The cell under a pointer that keeps still can come free.
        (Some((hand, well)), Some((_, point))) if hand.held().is_some() => {
            slot_at(well, point).into_iter().for_each(|slot| hand.drag_to(slot))
        }
        _ => pointers.dragging = None,
    }
}

fn follow_keys(
    mut edges: MessageReader<ActionEdge>,
    mut repeat: Local<Option<(Action, Duration)>>,
    (belts, screen, held, time): (Res<Belts>, Res<State<Screen>>, Res<Held>, Res<Time<Real>>),
    mut inbox: ResMut<Inbox>,
    mut cursor: ResMut<Cursor>,
) {
    let Some(mut hand) = Hand::new(&belts, &screen, &mut inbox) else { return edges.clear() };
    let mut presses: Vec<Action> = edges.read().filter(|edge| edge.pressed).map(|edge| edge.action).collect();
    *repeat = match (presses.last(), *repeat) {
        (Some(&action), _) => (action != Action::Grab).then_some((action, time.elapsed() + FIRST_REPEAT)),
        (None, Some((action, at))) if held.contains(action) && time.elapsed() >= at => {
            presses.push(action);
            Some((action, time.elapsed() + NEXT_REPEAT))
        }
        (None, waiting) => waiting.filter(|&(action, _)| held.contains(action)),
    };
    for action in presses {
        let (column, lane) = cursor.0.unwrap_or((COLUMNS - 1, MIDDLE_LANE));
        let slot = match action {
            Action::Left => (column.saturating_sub(1), lane),
            Action::Right => ((column + 1).min(COLUMNS - 1), lane),
            Action::CursorUp => (column, lane.saturating_sub(1)),
            Action::CursorDown => (column, (lane + 1).min(LANES - 1)),
            Action::Grab => (column, lane),
            _ => continue,
        };
        cursor.0 = Some(slot);
        match action {
            Action::Grab if hand.held().is_some() => hand.let_go(),
            Action::Grab if hand.game.unit_at(slot).is_some() => hand.give(Command::Grab { column, lane }),
            _ => hand.drag_to(slot),
        }
    }
}
