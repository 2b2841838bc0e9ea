//! The game's side of what it and a browser's page tell each other.

use std::time::Duration;

use bevy::{
    input::touch::TouchPhase,
    prelude::{KeyCode::*, *},
};
use stackwell_engine::{
    Command, Facing,
    timeline::link::{self, Shared},
};

use super::{held_keys::assert_replays, rig::*};
use crate::{
    base::{
        screen::Screen,
        settings::{Settings, TouchStyle},
    },
    board::Recording,
    platform::{InputTime, InputTimes, LinkForReload, PageNeeds, PlatformEvent, TextEdit, TextInputs, TimedInput},
    session::{EndGame, Leave},
};

const SLOW_FRAME: Duration = Duration::from_millis(600);

/// A slow frame, in which `input` went down and up in turn this many milliseconds before its end.
fn slow_frame<'r>(rig: &'r mut Rig, input: fn() -> TimedInput, ages_ms: &[f64]) -> &'r mut Rig {
    let times = ages_ms.iter().zip([true, false].into_iter().cycle());
    let times = times.map(|(&age_ms, pressed)| InputTime { input: input(), pressed, age_ms });
    rig.app.insert_resource(InputTimes(times.collect()));
    rig.pass(SLOW_FRAME).app.insert_resource(InputTimes::default());
    rig
}

fn left_key() -> TimedInput {
    TimedInput::Key("ArrowLeft".into())
}

fn ticks_of_edges(rig: &Rig) -> Vec<u32> {
    let entries = rig.get::<Recording>().record.entries.iter();
    let edges = entries.filter(|entry| matches!(entry.command, Command::Press(_) | Command::Release(_)));
    edges.map(|entry| entry.tick).collect()
}

#[test]
fn a_tap_that_ends_in_a_slow_frame_is_not_a_held_key() {
    for mode in ["marathon", "classic"] {
        let mut rig = Rig::playing(mode);
        let start = rig.frames(5).left();
        rig.down(ArrowLeft).frames(2).up(ArrowLeft);
        rig.app.insert_resource(InputTimes(vec![InputTime { input: left_key(), pressed: false, age_ms: 560.0 }]));
        assert_eq!(rig.pass(SLOW_FRAME).left(), start - 1, "{mode}");
        assert_replays(&mut rig);
    }
}

#[test]
fn each_press_in_a_slow_frame_goes_into_its_own_tick_and_shows_in_that_frame() {
    let mut rig = Rig::playing("marathon");
    rig.down(ArrowLeft).up(ArrowLeft).down(ArrowLeft).up(ArrowLeft).down(ArrowLeft);
    // The first is older than the frame, and the last has a time that has not yet come.
    assert_eq!(slow_frame(&mut rig, left_key, &[900.0, 549.5, 399.5, 349.5, -3.0]).left(), 0);
    assert_eq!(ticks_of_edges(&rig), [0, 50, 200, 250, 599]);
}

#[test]
fn a_key_held_within_one_slow_frame_repeats_and_slowed_play_scales_its_times() {
    let mut rig = Rig::playing("marathon");
    assert_eq!(slow_frame(rig.down(ArrowLeft).up(ArrowLeft), left_key, &[499.5, 319.5]).left(), 1);
    rig.change_settings(|settings| settings.assist.speed_percent = 50).start("marathon");
    assert_eq!(slow_frame(rig.down(ArrowLeft).up(ArrowLeft), left_key, &[499.5, 319.5]).left(), 2);
    assert_eq!(ticks_of_edges(&rig), [50, 140]);
}

#[test]
fn fingers_are_dated_too_and_neither_a_roll_nor_a_gesture_becomes_a_held_button() {
    let finger = || TimedInput::Finger(1);
    let mut rig = Rig::new();
    rig.resize(360.0, 640.0).touch(Vec2::ONE).start("marathon").settle();
    let [left, right] = ["touch-left", "touch-right"].map(|name| rig.place_of(name).center());
    rig.finger(1, TouchPhase::Started, left).finger(1, TouchPhase::Ended, left);
    assert_eq!(ticks_of_edges(slow_frame(&mut rig, finger, &[499.5, 449.5])), [100, 150]);
    rig.finger(1, TouchPhase::Started, left).finger(1, TouchPhase::Moved, right);
    assert_eq!(slow_frame(&mut rig, finger, &[500.0]).left(), 2);
    rig.finger(1, TouchPhase::Ended, right).change_settings(|settings| settings.touch.style = TouchStyle::Gestures);

    let from = Vec2::new(200.0, 300.0);
    rig.finger(1, TouchPhase::Started, from).finger(1, TouchPhase::Ended, from + Vec2::new(30.0, 0.0));
    assert_eq!(slow_frame(&mut rig, finger, &[500.0, 100.0]).left(), 3);
    rig.finger(1, TouchPhase::Started, from).frames(1).finger(1, TouchPhase::Ended, from);
    let lift = InputTime { input: finger(), pressed: false, age_ms: 550.0 };
    rig.app.insert_resource(InputTimes(vec![lift]));
    assert_eq!(rig.pass(SLOW_FRAME).game().piece().unwrap().facing, Facing::Right);
}

#[test]
fn leaving_fullscreen_pauses_whether_or_not_its_esc_arrives() {
    let mut rig = Rig::playing("marathon");
    assert_eq!(rig.send(PlatformEvent::FullscreenChanged(true)).settle().screen(), Screen::Playing);
    assert_eq!(rig.send(PlatformEvent::FullscreenChanged(false)).settle().screen(), Screen::Paused);
    rig.tap(&[Escape]).finish_countdown();
    assert_eq!(rig.send(PlatformEvent::FullscreenChanged(false)).press(&[Escape]).screen(), Screen::Paused);
}

fn type_in_page(rig: &mut Rig, name: &str, text: &str) {
    rig.app.world_mut().resource_mut::<TextInputs>().edits =
        vec![TextEdit { name: name.into(), text: Some(text.into()) }];
    rig.frames(1).app.world_mut().resource_mut::<TextInputs>().edits.clear();
    rig.settle();
}

#[test]
fn the_pages_inputs_lie_over_the_fields_and_edit_them() {
    let mut rig = Rig::new();
    rig.app.init_resource::<TextInputs>();
    rig.choose("screen-settings screen-data");
    let input = rig.get::<TextInputs>().shown[0].clone();
    assert!(!input.has_focus);
    assert!(Vec2::from_slice(&input.place).distance(rig.place_of("link-base").min) < 1.0);
    type_in_page(&mut rig, "link-base", &"井".repeat(600));
    assert_eq!(rig.get::<Settings>().link_base, "井".repeat(500));
    assert!(rig.get::<TextInputs>().shown[0].has_focus);

    assert!(rig.choose("back screen-handling").get::<TextInputs>().shown.is_empty());
    assert!(rig.choose("das").get::<TextInputs>().shown[0].is_number);
    type_in_page(&mut rig, "das-typed", "１２０");
    assert_eq!(rig.press(&[Enter]).get::<Settings>().handling.das_ms, 120);
    assert!(rig.get::<TextInputs>().shown.is_empty());
    assert_eq!(rig.status().focus, "das");
}

fn link_to_a_replay(rig: &mut Rig) -> String {
    let record = rig.start("marathon").tap(&[Space]).trigger(EndGame).settle().get::<Recording>().record.clone();
    link::to_text("", &Shared::Replay(record.into()))
}

#[test]
fn a_reload_brings_back_what_was_opened_until_the_player_moves_on() {
    let mut rig = Rig::new();
    rig.app.init_resource::<LinkForReload>();
    let kept = |rig: &mut Rig| rig.settle().get::<LinkForReload>().0.clone();
    let link = link_to_a_replay(&mut rig);
    assert_eq!(kept(rig.wait(600).choose("watch")), None);
    assert_eq!(kept(rig.paste(&link)).as_ref(), Some(&link));
    assert_eq!(kept(rig.choose("screen-share")).as_ref(), Some(&link));
    assert_eq!(kept(rig.choose("race")), None);
    assert_eq!(kept(rig.paste(FUMEN)).as_deref(), Some(FUMEN));
    assert_eq!(kept(rig.choose("play-from-page")).as_deref(), Some(FUMEN));
    assert_eq!(kept(rig.trigger(Leave)), None);
    assert_eq!(kept(rig.paste("not a link")), None);
}

#[test]
fn a_reload_brings_back_a_board_that_was_painted() {
    let mut rig = Rig::new();
    rig.app.init_resource::<LinkForReload>();
    rig.choose("screen-train room").tap(&[Space]).wait(600);
    assert_eq!(rig.get::<LinkForReload>().0, None);
    let board = rig.click("paint").click("mirror").click("done").tap(&[Space]).wait(600).board();
    let link = rig.get::<LinkForReload>().0.clone().unwrap();
    assert_eq!(Rig::new().paste(&link).board(), board);
    assert_eq!(rig.trigger(Leave).wait(600).get::<LinkForReload>().0, None);
}

#[test]
fn the_browsers_back_leads_out_a_step_at_a_time_and_loses_no_game() {
    let mut rig = Rig::new();
    let back = |rig: &mut Rig| rig.send(PlatformEvent::Back).settle().screen();
    assert!(!rig.get::<PageNeeds>().back_button);
    assert!(rig.choose("screen-settings screen-sound").get::<PageNeeds>().back_button);
    assert_eq!([back(&mut rig), back(&mut rig)], [Screen::Settings, Screen::Title]);

    rig.start("marathon").tap(&[Space]);
    assert_eq!([back(&mut rig), back(&mut rig)], [Screen::Paused, Screen::Title]);
    assert!(rig.has("continue") && !rig.get::<PageNeeds>().back_button);

    // The page knows in the frame that shows the title, or a quick second press would be lost.
    rig.choose("screen-settings").send(PlatformEvent::Back).repeat_on(Screen::Settings, |rig| rig.frames(1));
    assert!(!rig.get::<PageNeeds>().back_button);
}

#[test]
fn the_screen_is_kept_lit_only_while_a_replay_runs() {
    let mut rig = Rig::new();
    let link = link_to_a_replay(&mut rig);
    assert!(!rig.get::<PageNeeds>().lit_screen);
    assert!(rig.paste(&link).get::<PageNeeds>().lit_screen);
    assert!(!rig.wait(500).get::<PageNeeds>().lit_screen);
}

#[test]
fn a_copy_is_announced_only_if_the_clipboard_has_it() {
    let mut rig = Rig::new();
    let link = link_to_a_replay(&mut rig);
    rig.wait(600).choose("copy-link").frames(12);
    let clipboard = rig.app.world_mut().resource_mut::<bevy_egui::EguiClipboard>().get_text();
    let was_taken = clipboard == Some(link);
    assert_eq!(rig.was_told("Link copied"), was_taken);
    assert_eq!(rig.was_told("Nothing was copied"), !was_taken);
}
