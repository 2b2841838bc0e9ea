//! On-screen buttons and gestures.

use bevy::{input::touch::TouchPhase::*, prelude::*};
use stackwell_engine::Facing;

use super::{looks::texts, rig::*};
use crate::base::{
    screen::Screen,
    settings::{Settings, TouchStyle},
};

fn on_a_phone(mode: &str) -> Rig {
    let mut rig = Rig::new();
    rig.resize(360.0, 640.0).touch(Vec2::ONE).start(mode).settle();
    rig
}

#[test]
fn only_the_buttons_that_do_something_are_shown() {
    let mut rig = on_a_phone("marathon");
    let mut shown = |mode| {
        let names =
            rig.start(mode).settle().status().controls.iter().filter_map(|(name, _)| name.strip_prefix("touch-"));
        names.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(shown("marathon"), "left right hold soft cw ccw hard 180");
    assert_eq!(
        [shown("paper"), shown("classic"), shown("conveyor")],
        ["left right soft cw ccw hard", "left right soft cw ccw", ""]
    );
}

#[test]
fn a_thumb_rolls_between_directions_and_a_cancelled_touch_lets_go() {
    let mut rig = on_a_phone("marathon");
    let [left, right, drop] = ["touch-left", "touch-right", "touch-hard"].map(|name| rig.place_of(name).center());
    assert_eq!(rig.finger(1, Started, left).wait(400).left(), 0);
    assert_eq!(rig.finger(1, Moved, right).frames(1).left(), 1);
    assert_eq!((rig.finger(1, Moved, drop).finger(1, Canceled, drop).wait(400).left(), rig.pieces()), (1, 0));
    assert_eq!(rig.touch(rig.place_of("pause").center()).screen(), Screen::Paused);
    assert_eq!((rig.touch(drop).pieces(), rig.touch(rig.place_of("play").center()).screen()), (0, Screen::Countdown));
}

#[test]
fn a_double_tap_opens_one_screen_but_goes_back_two() {
    let mut rig = Rig::new();
    let place = rig.resize(360.0, 640.0).choose("screen-settings").place_of("screen-handling").center();
    let before = rig.touch(place).get::<Settings>().clone();
    assert_eq!(rig.screen(), Screen::Handling);
    let focus = rig.status().focus.clone();
    assert_eq!(*rig.wait(200).touch(place).get::<Settings>(), before);
    assert_eq!(rig.status().focus, focus);
    assert_ne!(rig.wait(200).touch(place).status().focus, focus);

    let back = rig.press(&[KeyCode::Escape]).choose("screen-sound").place_of("back").center();
    assert_eq!(rig.touch(back).touch(back).screen(), Screen::Title);
}

#[test]
fn the_tools_of_a_puzzle_are_named_on_a_phone() {
    let mut rig = Rig::new();
    rig.resize(360.0, 640.0).touch(Vec2::ONE).choose("screen-puzzles solve-puzzles").settle();
    let shown: Vec<String> = texts(&mut rig).into_iter().map(|(text, ..)| text).collect();
    for name in ["Hint", "Retry", "Skip", "Copy link", "Puzzles"] {
        assert!(shown.iter().any(|text| text == name), "{name} in {shown:?}");
    }
}

#[test]
fn a_slow_finger_still_presses_a_button() {
    let mut rig = on_a_phone("marathon");
    let resume = rig.touch(rig.place_of("pause").center()).place_of("resume").center();
    assert_eq!(rig.finger(1, Started, resume).wait(1500).screen(), Screen::Paused);
    assert_eq!(rig.finger(1, Ended, resume).settle().screen(), Screen::Countdown);
}

#[test]
fn gestures_move_turn_drop_and_hold() {
    let mut rig = on_a_phone("marathon");
    rig.change_settings(|settings| settings.touch.style = TouchStyle::Gestures);
    let from = Vec2::new(200.0, 300.0);
    let stroke = |rig: &mut Rig, by: Vec2, frames: u32| {
        rig.finger(1, Started, from).frames(1);
        for frame in 1..=frames {
            rig.finger(1, Moved, from + by * frame as f32 / frames as f32).frames(1);
        }
        rig.finger(1, Ended, from + by).frames(1);
    };
    stroke(&mut rig, Vec2::new(-52.0, 10.0), 6);
    stroke(&mut rig, Vec2::new(8.0, 75.0), 40);
    assert_eq!((rig.cells()[0], rig.pieces()), ((1, 16), 0));
    let facing = |rig: &mut Rig| rig.game().piece().unwrap().facing;
    assert_eq!([facing(rig.touch(from)), facing(rig.touch(Vec2::new(40.0, 300.0)))], [Facing::Right, Facing::Spawn]);
    assert_eq!(
        facing(rig.finger(1, Started, from).touch(from + 50.0).finger(1, Ended, from).frames(1)),
        Facing::Reverse
    );
    stroke(&mut rig, Vec2::new(30.0, 150.0), 4);
    assert_eq!((rig.pieces(), rig.game().last_lock().unwrap().piece.x), (1, 1));
    stroke(&mut rig, Vec2::new(0.0, -120.0), 4);
    assert!(rig.game().held().is_some());
}

#[test]
fn a_button_can_be_moved_and_resized() {
    let mut rig = Rig::new();
    rig.resize(360.0, 640.0).choose("screen-settings screen-touch screen-touch-layout");
    let (from, to) = (rig.place_of("touch-hard").center(), Vec2::new(300.0, 470.0));
    rig.finger(1, Started, from)
        .frames(1)
        .finger(1, Moved, from.midpoint(to))
        .frames(1)
        .finger(1, Moved, to)
        .frames(2)
        .finger(1, Ended, to)
        .settle();
    let height = rig.place_of("touch-hard").height();
    rig.focus("touch-size").press(&[KeyCode::ArrowRight; 3]);
    assert_eq!(rig.get::<Settings>().touch.places.len(), 1);
    let place = rig.touch(Vec2::ONE).start("marathon").settle().place_of("touch-hard");
    assert!(place.center().distance(to) < 2.0, "{place:?}");
    assert!(place.height() >= height + 10.0, "{place:?}");
    assert_eq!(rig.touch(to).pieces(), 1);
}
