//! The result of a game is seen, and its buttons do what they look like.

use std::time::Duration;

use bevy::prelude::{KeyCode::*, Vec2};
use stackwell_engine::mode;

use super::{keeping::stall_store, records::shows, rig::*};
use crate::{
    base::screen::Screen,
    session::{EndGame, GameResult, NewGame},
};

#[test]
fn tapping_the_drop_key_through_a_top_out_does_not_skip_the_result() {
    let mut rig = Rig::playing("marathon");
    rig.repeat_on(Screen::Playing, |rig| rig.tap(&[Space]));
    for _ in 0..10 {
        assert_eq!(rig.wait(400).press(&[Space]).screen(), Screen::Over);
    }
    assert_eq!(rig.wait(800).press(&[Space]).screen(), Screen::Countdown);
}

#[test]
fn a_run_of_taps_is_not_broken_by_a_slow_frame() {
    let mut rig = Rig::playing("marathon");
    rig.repeat_on(Screen::Playing, |rig| rig.tap(&[Space]));
    for _ in 0..5 {
        rig.down(Space).up(Space).pass(Duration::from_millis(900));
        assert_eq!(rig.settle().screen(), Screen::Over);
    }
}

#[test]
fn tapping_where_drop_was_chooses_no_button_that_appears_there() {
    let mut rig = Rig::playing("marathon");
    rig.resize(390.0, 720.0).tap(&[Space]).touch(Vec2::ONE).trigger(EndGame).wait(600).settle();
    let menu = rig.place_of("menu").center();
    rig.start("marathon").tap(&[Space]).touch(menu).trigger(EndGame);
    for _ in 0..10 {
        assert_eq!(rig.wait(300).touch(menu).screen(), Screen::Over);
    }
    assert!(rig.place_of("menu").contains(menu));
    assert_eq!(rig.touch(rig.place_of("retry").center()).screen(), Screen::Countdown);
}

#[test]
fn the_replay_is_offered_before_the_game_is_saved() {
    let mut rig = Rig::playing("marathon");
    let _stall = stall_store(&rig);
    rig.tap(&[Space]).trigger(EndGame).wait(600);
    rig.repeat_until(|rig| rig.get::<GameResult>().run.is_some(), |rig| rig.frames(1));
    let watch = rig.frames(2).place_of("watch").center();
    assert_eq!(rig.point_at(watch).mouse(true).mouse(false).frames(3).screen(), Screen::Replay);
}

#[test]
fn the_result_shows_the_splits_that_it_stands_in_front_of() {
    let narrow = mode::built_in("sprint").unwrap().with([("board.width", 4.into()), ("pieces", "I".into())]).unwrap();
    let mut rig = Rig::new();
    // A phone has no room for the HUD's own list.
    rig.resize(390.0, 720.0).trigger(NewGame::fresh(narrow)).finish_countdown();
    rig.repeat_on(Screen::Playing, |rig| rig.tap(&[Space])).settle();
    let split_ms = rig.game().stats().splits[1];
    assert!(shows(&mut rig, &format!("0:00.{split_ms:03}")));
}

#[test]
fn the_goal_is_told_before_and_after_each_game_until_a_row_has_been_cleared() {
    let mut rig = Rig::new();
    rig.resize(360.0, 640.0);
    assert!(shows(rig.choose("play"), "Fill a row"));
    rig.finish_countdown().repeat_on(Screen::Playing, |rig| rig.tap(&[Space])).wait(3000);
    assert!(shows(&mut rig, "Fill a row"));
    rig.choose("retry").finish_countdown().place_all_but_the_last_of_a_line().tap(&[Space]).wait(1000);
    assert!(!shows(rig.trigger(EndGame).wait(3000), "Fill a row"));
    assert!(!shows(rig.choose("retry"), "Fill a row"));
}
