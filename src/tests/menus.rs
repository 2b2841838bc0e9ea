//! Every screen, by keyboard alone and under random hands.

use std::collections::BTreeSet;

use bevy::{
    input::touch::TouchPhase,
    prelude::{KeyCode::*, *},
    window::FileDragAndDrop,
};
use stackwell_engine::fields::Word;

use super::rig::*;
use crate::{
    screen::Screen,
    session::{Leave, Session},
    storage::Library,
};

/// Calls `look` on every screen, going there with Tab, Enter and Esc only.
pub fn tour(rig: &mut Rig, mut look: impl FnMut(&mut Rig)) {
    let routes = [
        "screen-modes mode-marathon play ! < end-game ! watch screen-share < < <",
        "screen-modes mode-conveyor play ! ! < menu",
        "screen-modes screen-custom < screen-open < <",
        "screen-records screen-history < screen-unfinished < best < <",
        "screen-settings screen-handling < screen-bindings device < screen-touch screen-touch-layout < < screen-sound < screen-display < screen-data < <",
    ];
    let mut seen = BTreeSet::new();
    for step in routes.iter().flat_map(|route| route.split(' ')) {
        match step {
            "<" => rig.press(&[Escape]),
            "!" if rig.screen() == Screen::Countdown => rig.finish_countdown().tap(&[Space]).settle(),
            "!" => rig.wait(600).settle(),
            "best" => {
                let name = rig.get::<Library>().index.categories.keys().next().unwrap().clone();
                rig.focus(&name).press(&[Enter])
            }
            name => rig.choose(name),
        };
        seen.insert(rig.screen());
        look(rig);
    }
    assert_eq!(seen, Screen::ALL.iter().copied().collect());
}

#[test]
fn the_arrows_reach_every_control_of_every_screen() {
    let mut rig = Rig::new();
    let mut visited = BTreeSet::new();
    tour(&mut rig, |rig| {
        // A slider keeps Left and Right for itself, and these screens have one beside another control.
        if rig.status().focus.is_empty()
            || [Screen::Handling, Screen::Replay, Screen::Bindings].contains(&rig.screen())
            || !visited.insert(rig.screen())
        {
            return;
        }
        let start = rig.status().focus.clone();
        let mut rows = BTreeSet::new();
        for key in [ArrowUp, ArrowDown] {
            let mut before = String::new();
            while before != rig.status().focus {
                before = rig.status().focus.clone();
                rows.insert(before.clone());
                rig.press(&[key]);
            }
        }
        let level_with = |name: &String| rows.iter().any(|row| rig.place_of(row).min.y == rig.place_of(name).min.y);
        let is_for_pointers = |name: &String| {
            rig.screen().shows_game() && ["pause", "play", "belts"].contains(&name.as_str())
                || name.starts_with("touch-")
        };
        let missed: Vec<_> = rig
            .status()
            .controls
            .iter()
            .map(|(name, _)| name)
            .filter(|name| !level_with(name) && !is_for_pointers(name))
            .collect();
        assert!(missed.is_empty(), "{:?}: {missed:?}", rig.screen());
        rig.focus(&start);
    });
}

#[test]
fn a_modes_options_are_remembered_and_played() {
    let mut rig = Rig::new();
    rig.choose("screen-modes mode-marathon goal.lines kicks").focus("levels.start").press(&[ArrowRight; 4]);
    let mut rig = rig.reopen();
    let rules = rig.press(&[Enter]).game().rules();
    assert_eq!((rules.goal.lines, rules.kicks.word(), rules.levels.start), (0, "srs+", 5));
}

#[test]
fn the_custom_screen_saves_a_file_that_is_listed_and_plays() {
    let mut rig = Rig::new();
    rig.choose("screen-modes screen-custom board.width board.width hold hold")
        .focus("custom-name")
        .type_text("../My <b>well")
        .choose("custom-play");
    assert_eq!((rig.game().rules().width, rig.game().rules().hold), (5, false));
    let text = std::fs::read_to_string(rig.path().join("modes/my-b-well.toml")).unwrap();
    assert_eq!(
        text,
        "extends = \"marathon\"\nformat = 1\nhold = false\nname = \"../My <b>well\"\n\n[board]\nwidth = 5\n"
    );
    let mut rig = rig.reopen();
    rig.choose("screen-modes modes/my-b-well.toml delete delete");
    assert!(rig.screen() == Screen::Modes && !rig.has("modes/my-b-well.toml"));
}

#[test]
fn a_mode_file_dropped_on_the_window_plays_and_is_kept() {
    let mut rig = Rig::new();
    let path_buf = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/modes/examples/pentominoes.toml").into();
    rig.send(FileDragAndDrop::DroppedFile { window: rig.window, path_buf }).settle();
    assert_eq!((rig.get::<Session>().mode.name.as_str(), rig.cells().len()), ("Pentominoes", 5));
    let edited = include_str!("../../assets/modes/examples/pentominoes.toml").replace("width = 12", "width = 14");
    rig.trigger(crate::storage::sharing::Open::Bytes { name: "pentominoes.toml".into(), bytes: edited.into() })
        .settle();
    let kept = &rig.trigger(Leave).settle().get::<Library>().modes;
    assert_eq!(kept.iter().map(|saved| saved.mode.rules().unwrap().width).collect::<Vec<_>>(), [14]);
}

#[test]
fn random_hands_find_no_panic_and_no_dead_end() {
    let (mut rig, mut dice) = (Rig::new(), Dice(11));
    let keys = [&GAME_KEYS[..], &[Enter, Enter, Tab, ArrowUp, ArrowDown, Escape, KeyP, KeyR, F3, Backspace]].concat();
    let events = std::env::var("STACKWELL_MONKEY_EVENTS").map_or(3000, |events| events.parse().unwrap());
    for _ in 0..events {
        let controls = rig.status().controls.clone();
        let target = controls.get(dice.below(controls.len() + 1)).map(|(name, _)| rig.place_of(name));
        let point =
            target.map_or(Vec2::splat(-1.0), |rect| rect.min + rect.size() * (0.1 + dice.below(9) as f32 / 10.0));
        match dice.below(40) {
            0 => rig.resize(
                dice.pick(&[0.0, 1.0, 90.0, 360.0, 640.0, 1100.0, 3840.0]),
                dice.pick(&[0.0, 1.0, 360.0, 640.0, 2160.0]),
            ),
            1 => rig.set_focused(dice.below(2) == 0),
            2..=4 => rig.wait(400),
            5..=12 => rig.point_at(point).mouse(true).mouse(false),
            13..=15 => rig.finger(1, TouchPhase::Started, point).frames(1).finger(
                1,
                dice.pick(&[TouchPhase::Ended, TouchPhase::Canceled]),
                point,
            ),
            _ => rig.tap(&[dice.pick(&keys)]),
        }
        .frames(1);
    }
    rig.resize(1100.0, 720.0).change_settings(|settings| *settings = default()).wait(6000);
    for _ in 0..8 {
        match rig.settle().screen() {
            Screen::Title => break,
            Screen::Paused => rig.choose("menu"),
            _ => rig.wait(600).press(&[Escape]),
        };
    }
    assert_eq!(rig.screen(), Screen::Title);
}
