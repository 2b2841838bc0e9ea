//! The second half of a double tap or a double click chooses nothing on the screen that the first half opened.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiPreUpdateSet,
    egui::{Event, Pos2},
};

use crate::{base::screen::Screen, widgets::Controls};

/// Nobody has read a new screen and aimed at it any sooner.
const TIME_TO_SEE: Duration = Duration::from_millis(300);
/// In points.
const SAME_PLACE: f32 = 20.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        drop_second_press.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

#[derive(Clone, Copy)]
struct Press {
    place: Pos2,
    screen: Screen,
    /// When another screen had taken the place of that one.
    replaced_at: Option<Duration>,
}

fn drop_second_press(
    mut input: Single<&mut EguiInput>,
    (screen, next_screen): (Res<State<Screen>>, Res<NextState<Screen>>),
    controls: Res<Controls>,
    time: Res<Time<Real>>,
    mut last: Local<Option<Press>>,
) {
    // The screen changes later in this frame, but before egui is given these events.
    let screen = match *next_screen {
        NextState::Pending(next) => next,
        _ => *screen.get(),
    };
    let now = time.elapsed();
    if let Some(press) = last.as_mut().filter(|press| press.screen != screen) {
        press.replaced_at.get_or_insert(now);
    }
    input.events.retain(|event| {
        let &Event::PointerButton { pos: place, pressed: true, .. } = event else { return true };
        let is_second_half = last.is_some_and(|first| {
            first.place.distance(place) < SAME_PLACE && first.replaced_at.is_some_and(|at| now - at < TIME_TO_SEE)
        });
        // The way back is in the same place on every page, and people do hurry along it.
        let is_on_back = controls.pass().controls.iter().any(|one| one.name == "back" && one.rect.contains(place));
        if is_second_half && !is_on_back {
            return false;
        }
        *last = Some(Press { place, screen, replaced_at: None });
        true
    });
}
