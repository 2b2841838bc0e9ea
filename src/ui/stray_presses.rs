//! Telling a press that was meant for the game from one that is meant for its result.
//!
//! Someone who is tapping Drop when the stack tops out goes on tapping for a while, and that key also chooses a button.

use std::time::Duration;

use bevy::{a11y::ActionRequest, input::touch::TouchPhase, prelude::*};

use crate::{
    base::{frame::FrameSystems, screen::Screen},
    play::input::{RawEdge, Source},
};

/// Presses that follow each other within this time are one run of tapping.
const LONGEST_GAP: Duration = Duration::from_millis(700);
/// In logical pixels, about the size of a touch button.
const SAME_PLACE: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StrayPresses>().add_systems(Update, follow_presses.in_set(FrameSystems::Route));
}

#[derive(Resource, Default)]
pub(super) struct StrayPresses {
    /// The latest presses of each run of tapping that began during play, with their times.
    recent: Vec<(Press, Duration)>,
    /// The last press went on with such a run, so a button that it chooses must not answer.
    pub is_last_stray: bool,
    /// This frame has a press that is not stray.
    pub has_fresh_press: bool,
}

#[derive(Clone, Copy)]
enum Press {
    Button(Source),
    Pointer(Vec2),
}

impl Press {
    fn repeats(self, earlier: Self) -> bool {
        match (self, earlier) {
            (Self::Button(source), Self::Button(earlier)) => source == earlier,
            (Self::Pointer(place), Self::Pointer(earlier)) => place.distance(earlier) < SAME_PLACE,
            _ => false,
        }
    }
}

fn follow_presses(
    mut stray: ResMut<StrayPresses>,
    mut edges: MessageReader<RawEdge>,
    mut touches: MessageReader<TouchInput>,
    mut screen_reader: MessageReader<ActionRequest>,
    mouse: Res<ButtonInput<MouseButton>>,
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
) {
    let buttons = edges.read().filter(|edge| edge.pressed).map(|edge| Press::Button(edge.source));
    let fingers = touches.read().filter(|touch| touch.phase == TouchPhase::Started).map(|touch| touch.position);
    let click = mouse.just_pressed(MouseButton::Left).then(|| window.cursor_position().unwrap_or_default());
    let now = time.elapsed();
    // This frame's presses may have been made at any time since the last, which on a slow device is long ago.
    stray.recent.retain(|&(_, pressed_at)| now - pressed_at < LONGEST_GAP + time.delta());
    // A screen reader names the button that it means, so its request is never stray.
    stray.has_fresh_press = screen_reader.read().count() > 0;
    if stray.has_fresh_press {
        stray.is_last_stray = false;
    }
    for press in buttons.chain(fingers.chain(click).map(Press::Pointer)) {
        stray.is_last_stray = match screen.get() {
            Screen::Playing => true,
            Screen::Over => stray.recent.iter().any(|&(earlier, _)| press.repeats(earlier)),
            // A press in a menu, such as the one that ends the game, is no tapping.
            _ => {
                stray.recent.clear();
                false
            }
        };
        if stray.is_last_stray {
            stray.recent.push((press, now));
        } else {
            stray.has_fresh_press = true;
        }
    }
}
