//! Every screen, by keyboard alone.

use std::collections::BTreeSet;

use bevy::{
    prelude::{KeyCode::*, *},
    window::FileDragAndDrop,
};
use stackwell_engine::fields::Word;

use super::{online::Hosted, rig::*};
use crate::{
    base::screen::Screen,
    features::files::Open,
    session::{Leave, PlayerLibrary, Session},
};

/// Calls `look` on every screen, going there with Tab, Enter and Esc only.
pub fn tour(rig: &mut Rig, mut look: impl FnMut(&mut Rig)) {
    let routes = [
        "screen-modes mode-marathon play ! < end-game ! screen-review timeline < < watch screen-share < < <",
        "mode-versus play ! < end-game ! <",
        "screen-train room < screen-set-up screen-clears < keep-position screen-positions < fumen < < menu",
        "screen-train lesson < menu",
        "screen-train screen-opener-quiz < screen-insights < < import round-0 < <",
        "mode-versus screen-party < <",
        "screen-online screen-identity < screen-public-rooms ~ < screen-rounds ~ < screen-leaderboards ~ <",
        "make-room ~ screen-room-options add-bot ~ < member--1 < screen-phrases < < <",
        "screen-modes screen-more-modes mode-conveyor play ! ! < menu",
        "screen-modes screen-custom < screen-open < <",
        "screen-modes mode-sprint screen-figures < screen-runs < < <",
        "screen-journey stage-first-lines play ! < end-game ! map <",
        "daily < screen-puzzles solve-puzzles < menu",
        "screen-records screen-medals < screen-achievements < screen-bots < <",
        "screen-records screen-history < screen-unfinished < best < <",
        "screen-settings language < screen-handling < screen-bindings device < screen-touch screen-touch-layout < < screen-sound < screen-effects < screen-blocks < screen-display < screen-data < <",
    ];
    let _server = Hosted::for_players(&mut [(rig, "Ann")]);
    let mut seen = BTreeSet::new();
    for step in routes.iter().flat_map(|route| route.split(' ')) {
        match step {
            "<" => rig.press(&[Escape]),
            "!" if rig.screen() == Screen::Countdown => rig.finish_countdown().tap(&[Space]).settle(),
            "!" => rig.wait(600).settle(),
            "~" => rig.await_answers(),
            "fumen" => rig.paste(FUMEN),
            "import" => rig.paste(include_str!("../../tests/samples/made-up.ttrm")),
            "best" => {
                let mut categories = rig.get::<PlayerLibrary>().index.categories.iter();
                let name = categories.find(|(_, category)| category.best.is_some()).unwrap().0.clone();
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
            // The focus stops at the last row, and there are no more rows than controls.
            for _ in 0..rig.status().controls.len() {
                let before = rig.status().focus.clone();
                rows.insert(before.clone());
                if rig.press(&[key]).status().focus == before {
                    break;
                }
            }
        }
        let level_with = |name: &String| rows.iter().any(|row| rig.place_of(row).min.y == rig.place_of(name).min.y);
        let is_for_pointers = |name: &String| {
            (rig.screen().shows_game() && ["pause", "play", "belts"].contains(&name.as_str()))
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
        "extends = \"marathon\"\nformat = 2\nhold = false\nname = \"../My <b>well\"\n\n[board]\nwidth = 5\n"
    );
    let mut rig = rig.reopen();
    rig.choose("screen-modes modes/my-b-well.toml delete delete");
    assert_eq!(rig.screen(), Screen::Modes);
    assert!(!rig.has("modes/my-b-well.toml"));
}

#[test]
fn a_mode_file_dropped_on_the_window_plays_and_is_kept() {
    let mut rig = Rig::new();
    let path_buf = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/modes/examples/pentominoes.toml").into();
    rig.send(FileDragAndDrop::DroppedFile { window: rig.window, path_buf }).settle();
    assert_eq!((rig.get::<Session>().mode.name.as_str(), rig.cells().len()), ("Pentominoes", 5));
    let edited = include_str!("../../assets/modes/examples/pentominoes.toml").replace("width = 12", "width = 14");
    rig.trigger(Open::Bytes { name: "pentominoes.toml".into(), bytes: edited.into() }).settle();
    let kept = &rig.trigger(Leave).settle().get::<PlayerLibrary>().modes;
    assert_eq!(kept.iter().map(|saved| saved.mode.rules().unwrap().width).collect::<Vec<_>>(), [14]);
}

#[test]
fn a_mode_file_that_is_not_unicode_plays_with_a_warning_however_it_arrives() {
    let path_buf = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/shift-jis.toml").into();
    let mut dropped = Rig::new();
    dropped.send(FileDragAndDrop::DroppedFile { window: dropped.window, path_buf });
    let mut picked = Rig::new();
    picked.trigger(Open::Bytes {
        name: "shift-jis.toml".into(),
        bytes: include_bytes!("../../tests/samples/shift-jis.toml").into(),
    });
    for mut rig in [dropped, picked] {
        assert_eq!(rig.settle().screen(), Screen::Countdown);
        assert!(rig.was_told("UTF-8"), "{:?}", rig.status().notices);
    }
}
