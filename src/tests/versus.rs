//! Matches against the bot and against a friend.

use std::time::Duration;

use bevy::prelude::KeyCode::*;
use stackwell_engine::{Command, Model, Outcome, versus::Opponent};

use super::{looks::texts, rig::*};
use crate::{
    base::{locale::Locale, screen::Screen, settings::Settings},
    board::{Inbox, Recording},
    features::files::Open,
    layout::Layout,
    session::Session,
    ui::Attract,
};

pub fn against(opponent: Opponent) -> Rig {
    let mut rig = Rig::new();
    rig.change_settings(|settings| settings.versus.opponent = opponent).choose("mode-versus play").finish_countdown();
    rig
}

/// The bot has finished thinking before each frame, so it plays the same however busy the machine is.
pub fn watch_bot(rig: &mut Rig, ms: u32) -> &mut Rig {
    for _ in 0..ms / 100 {
        rig.pass(Duration::from_millis(100)).settle();
    }
    rig
}

fn boards(rig: &Rig) -> [u32; 2] {
    [0, 1].map(|seat| rig.seat(seat).fingerprint())
}

#[test]
fn the_bot_gets_the_same_pieces_keeps_its_pace_and_stops_in_a_pause() {
    let mut rig = against(Opponent::Level(4));
    assert!(rig.seat(0).previews().eq(rig.seat(1).previews()));
    assert!((9..=11).contains(&watch_bot(&mut rig, 10_000).seat(1).stats().pieces));
    let before = boards(rig.click("pause"));
    assert_eq!(boards(watch_bot(&mut rig, 3000)), before);
    let pieces = rig.seat(1).stats().pieces;
    assert!(watch_bot(rig.press(&[Enter]).finish_countdown(), 3000).seat(1).stats().pieces >= pieces + 2);
}

#[test]
fn the_bots_attacks_bury_a_player_and_the_replay_shows_both_boards() {
    let mut rig = against(Opponent::Level(7));
    let mut most_waiting = 0;
    rig.repeat_on(Screen::Playing, |rig| {
        most_waiting = most_waiting.max(rig.game().incoming().count());
        watch_bot(rig, 100)
    });
    assert!(most_waiting > 0);
    assert!(rig.board().last().unwrap().contains("####"));
    assert_eq!([0, 1].map(|seat| rig.seat(seat).summary().outcome), [Some(Outcome::Lost), Some(Outcome::Won)]);
    let end = boards(&rig);
    let ms = rig.game().summary().time_ms;
    rig.wait(600).choose("watch");
    assert_ne!(boards(&rig), end);
    assert_eq!(boards(rig.wait(ms + 1000)), end);
    let scrubber = rig.place_of("scrubber");
    let middle = boards(rig.touch(scrubber.center()));
    assert_eq!(boards(rig.click("play").wait(ms)), end);
    assert_eq!(boards(rig.touch(scrubber.center())), middle);
}

#[test]
fn friends_share_the_keyboard_and_play_first_to_two() {
    let mut rig = against(Opponent::Friend);
    rig.tap(&[KeyA, ArrowRight, Space, Enter]);
    assert_eq!([0, 1].map(|seat| rig.seat(seat).grid().picture()[1].clone()), ["..JJJ.....", "....JJJ..."]);
    for (loser, wins, button) in
        [(Space, [0, 0], "next-round"), (Enter, [0, 1], "next-round"), (Enter, [1, 1], "rematch")]
    {
        assert_eq!(rig.get::<Session>().terms.versus.unwrap().wins, wins);
        rig.repeat_on(Screen::Playing, |rig| rig.tap(&[loser]));
        rig.wait(800).choose(button).finish_countdown();
    }
    rig.press(&[Escape]).choose("end-game").wait(600).choose("next-round");
    assert_eq!(rig.get::<Session>().terms.versus.unwrap().wins, [0, 0], "a round that is ended is drawn");
}

#[test]
fn a_timed_round_that_both_survive_goes_to_the_one_who_sent_more_or_is_drawn() {
    let timed = include_str!("../../tests/samples/timed-versus.toml");
    let mut rig = Rig::new();
    rig.change_settings(|settings| settings.versus.opponent = Opponent::Friend).paste(timed).finish_countdown();
    assert_eq!(rig.wait(31_000).screen(), Screen::Over);
    assert_eq!(rig.choose("next-round").get::<Session>().terms.versus.unwrap().wins, [0, 0]);

    rig.change_settings(|settings| settings.versus.opponent = Opponent::Level(4)).paste(timed).finish_countdown();
    watch_bot(&mut rig, 31_000);
    assert_eq!([0, 1].map(|seat| rig.seat(seat).summary().time_ms), [30_000, 30_000]);
    assert!(rig.seat(1).stats().attack > 0);
    assert_eq!(rig.choose("next-round").get::<Session>().terms.versus.unwrap().wins, [0, 1]);
}

#[test]
fn a_handicap_is_garbage_for_one_side() {
    let mut rig = Rig::new();
    rig.choose("mode-versus handicap handicap play").finish_countdown();
    assert_eq!([0, 1].map(|seat| rig.seat(seat).grid().stack_height()), [0, 4]);
}

#[test]
fn a_closed_match_continues_with_both_boards_and_its_waiting_garbage() {
    let mut rig = against(Opponent::Level(5));
    watch_bot(rig.tap(&[Space]), 4000).app.world_mut().resource_mut::<Inbox>().0.push((0, Command::Attack { rows: 3 }));
    let before = boards(rig.frames(1).press(&[Escape]));
    let mut rig = rig.reopen();
    assert_eq!((boards(rig.press(&[Enter])), rig.game().incoming().last().unwrap().rows), (before, 3));
    let pieces = rig.seat(1).stats().pieces;
    assert!(watch_bot(rig.press(&[Enter]).finish_countdown(), 2000).seat(1).stats().pieces > pieces);
    assert!(stackwell_engine::timeline::Replay::new(rig.press(&[Escape]).get::<Recording>().record.clone()).is_ok());
}

#[test]
fn no_import_sets_the_bots_command() {
    let mut rig = Rig::with_file("settings.toml", "versus.command = 'mine'");
    rig.paste("[versus]\nopponent = 'program'\ncommand = 'theirs'");
    assert_eq!(rig.get::<Settings>().versus.opponent, Opponent::Program);
    let bytes = include_bytes!("../../tests/samples/everything-1.backup").into();
    rig.trigger(Open::Bytes { name: "a.backup".into(), bytes }).settle();
    let versus = rig.reopen().get::<Settings>().versus.clone();
    assert_eq!((versus.command.as_str(), versus.first_to), ("mine", 5));
}

#[test]
fn a_bot_that_cannot_start_forfeits_with_the_reason() {
    let mut rig = Rig::with_file("settings.toml", "versus = { opponent = 'program', command = './no-such-bot' }");
    watch_bot(rig.start("versus"), 200);
    assert!(rig.was_told("could not be started"));
    assert_eq!(rig.game().summary().outcome, Some(Outcome::Won));
}

#[test]
fn the_bot_plays_behind_the_title_for_a_short_while() {
    let mut rig = Rig::new();
    let is_playing = |rig: &mut Rig| rig.app.world().contains_resource::<Attract>();
    assert_eq!([is_playing(rig.wait(19_000)), is_playing(rig.wait(2000))], [true, false]);
}

#[test]
fn a_retry_between_rounds_keeps_the_match_and_either_side_can_be_reviewed() {
    let mut rig = against(Opponent::Friend);
    rig.tap(&[Enter, Enter]).press(&[Escape]).change_settings(|settings| settings.handling.das_ms = 80);
    assert_eq!(rig.press(&[Enter]).finish_countdown().seat(1).handling().das_ms, 80);
    rig.repeat_on(Screen::Playing, |rig| rig.tap(&[Space]));
    rig.wait(600).choose("screen-review retry-here-0").click("screen-review").choose("next-round");
    assert_eq!(rig.get::<Session>().terms.versus.unwrap().wins, [0, 1]);
    rig.finish_countdown().tap(&[Space, Enter, Enter, Enter]).press(&[Escape]).choose("end-game").wait(600);
    let texts = super::looks::texts(rig.choose("screen-review opponent"));
    assert!(texts.windows(2).any(|pair| [&pair[0].0, &pair[1].0] == ["Pieces", "3"]), "{texts:?}");
}

#[test]
fn no_name_in_a_duel_is_under_the_pause_button() {
    let mut rig = against(Opponent::Friend);
    for (width, height) in [(900.0, 640.0), (800.0, 600.0), (1100.0, 720.0), (700.0, 400.0)] {
        let shown = texts(rig.resize(width, height));
        let layout = rig.get::<Layout>();
        let (_, name, _) = shown.iter().find(|(text, ..)| text == rig.get::<Locale>().get("right-player")).unwrap();
        assert!(!name.intersects(layout.pause.union(layout.play)), "{width} x {height}");
    }
}
