//! Moving in from TETR.IO: its settings file, and the preset.

use bevy::prelude::KeyCode::*;
use stackwell_engine::{Handling, HandlingVariants};

use super::rig::*;
use crate::{
    base::settings::{Action, Settings},
    features::files::Open,
};

const FILE: &str = r#"{
  "controls": {"style": "custom", "custom": {
    "moveLeft": ["KEYF", "", "NUMPAD4"], "hardDrop": [null, "KEYZ"], "hold": ["SHIFTRIGHT"], "rotate180": [], "chat": ["KEYT"]
  }},
  "handling": {"arr": 1.5, "das": 7.2, "dcd": 2, "sdf": 6, "safelock": false, "cancel": false, "may20g": true}
}"#;

fn open<'a>(rig: &'a mut Rig, text: &str) -> &'a mut Rig {
    rig.trigger(Open::Bytes { name: "Config.TTC".into(), bytes: text.into() }).settle()
}

#[test]
fn a_ttc_file_sets_the_handling_and_the_keys_that_it_lists_and_they_play() {
    let mut rig = Rig::new();
    assert_eq!(open(&mut rig, FILE).status().notices, ["Settings imported."]);
    let mut rig = rig.reopen();
    let settings = rig.get::<Settings>();
    let wanted = Handling {
        das_ms: 120,
        arr_ms: 25,
        das_cut_ms: 33,
        soft_drop_factor: 6,
        keep_charge: true,
        ..Handling::default()
    };
    assert_eq!((settings.handling, settings.handling_variants), (wanted, HandlingVariants::TETRIO));
    assert_eq!(settings.keys[&Action::Left], ["KeyF", "Numpad4"]);
    assert!(!settings.keys.contains_key(&Action::HalfTurn));

    let left = rig.start("sprint").left();
    assert_eq!(rig.game().handling_variants(), HandlingVariants::TETRIO);
    assert_eq!(rig.tap(&[KeyF]).left(), left - 1);
    assert_eq!(rig.tap(&[KeyZ]).pieces(), 1);
}

#[test]
fn it_reads_the_same_pasted_or_saved_with_a_bom_and_crlf() {
    let clean = open(&mut Rig::new(), FILE).get::<Settings>().clone();
    assert_eq!(*Rig::new().paste(FILE).get::<Settings>(), clean);
    assert_eq!(*open(&mut Rig::new(), &format!("\u{FEFF}{}", FILE.replace('\n', "\r\n"))).get::<Settings>(), clean);
}

#[test]
fn an_infinite_soft_drop_is_instant_and_safe_lock_is_a_guard() {
    let mut rig = Rig::new();
    let handling =
        open(&mut rig, r#"{"handling": {"sdf": 41, "safelock": true, "cancel": true}}"#).get::<Settings>().handling;
    assert_eq!((handling.soft_drop_factor, handling.drop_guard_ms, handling.keep_charge), (0, 117, false));
}

#[test]
fn a_held_key_acts_on_a_new_piece_only_where_it_did_there() {
    let mut rig = Rig::new();
    let handling = open(&mut rig, r#"{"handling": {"irs": "hold", "ihs": "tap"}}"#).get::<Settings>().handling;
    assert_eq!((handling.initial_rotation, handling.initial_hold), (true, false));
}

#[test]
fn what_could_not_be_taken_over_is_named() {
    let cases = [
        (FILE.replace("custom\", ", "guideline\", "), "lists no keys"),
        (FILE.replace("NUMPAD4", "GAMEPAD_B3"), "left out: GAMEPAD_B3"),
        (FILE.replace("7.2", "900"), "das_ms"),
    ];
    for (text, wanted) in cases {
        let mut rig = Rig::new();
        assert!(open(&mut rig, &text).was_told(wanted), "{:?}", rig.status().notices);
        assert_eq!(rig.get::<Settings>().handling.arr_ms, 25);
    }
}

#[test]
fn a_broken_file_changes_nothing_and_says_why() {
    let cases = [
        (&FILE[..40], "it is not JSON"),
        ("[1]", "no `handling`"),
        (r#"{"handling": {"das": "x"}}"#, "must be a number"),
    ];
    let mut rig = Rig::new();
    let before = rig.get::<Settings>().clone();
    for (text, wanted) in cases {
        assert!(open(&mut rig, text).was_told(wanted), "{:?}", rig.status().notices);
        assert_eq!(*rig.get::<Settings>(), before);
    }
}

#[test]
fn the_preset_turns_the_three_ways_on_and_another_turns_them_off() {
    let mut rig = Rig::new();
    let settings = rig.choose("screen-settings screen-handling preset-tetrio").get::<Settings>();
    assert_eq!((settings.handling.soft_drop_factor, settings.handling_variants), (6, HandlingVariants::TETRIO));
    assert_eq!(rig.choose("preset-fast").get::<Settings>().handling_variants, HandlingVariants::default());
}
