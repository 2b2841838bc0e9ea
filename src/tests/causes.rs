//! The causes inside notices reach the player in their language.

use std::{collections::BTreeSet, fs, path::Path};

use stackwell_engine::{
    fields::Fields,
    mode::{Mode, NoLibrary},
};

use super::{
    languages::locale,
    monkey::mangle,
    rig::{Dice, Rig},
};
use crate::base::{
    languages::ENGLISH_MESSAGES,
    locale::{
        Locale,
        causes::{PATTERNS, holds_cause, recognise},
    },
    settings::Settings,
};

/// The innermost part of a cause that no message recognises, if there is one.
fn untranslated_part(english: &str) -> Option<&str> {
    let Some((pattern, values)) = recognise(english) else { return Some(english) };
    // What follows "must be …, not" is usually the player's own value.
    if pattern.id.starts_with("cause-must-be") {
        return None;
    }
    let causes = pattern.variables.iter().zip(values).filter(|(variable, _)| holds_cause(variable));
    causes.into_iter().find_map(|(_, cause)| untranslated_part(cause))
}

fn sources_under(folder: &Path, all: &mut String) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() && !path.ends_with("tests") {
            sources_under(&path, all);
        } else if path.extension().is_some_and(|extension| extension == "rs" || extension == "js") {
            *all += &fs::read_to_string(path).unwrap();
        }
    }
}

#[test]
fn a_notice_gives_its_cause_and_its_place_in_the_players_language() {
    let mut rig = Rig::with_file("settings.toml", "language = 'de'\n[handling]\ndas_ms = 'fast'");
    let notice = rig.settle().status().notices.concat();
    assert!(notice.contains("settings.toml, Zeile 3: handling.das_ms: "), "{notice}");
    assert!(notice.contains("ganze Zahl") && notice.contains("nicht fast"), "{notice}");
    assert!(!notice.contains("must be"), "{notice}");
}

#[test]
fn every_cause_is_recognised_as_itself_alone_and_after_a_place() {
    let english = Locale::english();
    for pattern in PATTERNS.iter() {
        let sentence = english.format(pattern.id, pattern.variables.iter().map(|&variable| (variable, "§".into())));
        assert_eq!(recognise(&sentence).map(|(found, _)| found.id), Some(pattern.id), "{sentence}");
        let placed = format!("a.toml, line 3: board.width: {sentence}");
        assert_eq!(english.cause(&placed), placed);
        assert!(locale("ja").cause(&placed).contains(&locale("ja").cause(&sentence)), "{placed}");
    }
}

/// Or a cause that is reworded in the code would quietly go back to English.
#[test]
fn the_words_of_every_cause_of_ours_are_still_in_the_code() {
    let mut code = String::new();
    for folder in ["src", "crates", "web/js"] {
        sources_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut code);
    }
    let words_of = |text: &str| {
        text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    };
    let code = words_of(&code);
    let (ours, _) = ENGLISH_MESSAGES.split_once("## Causes: from libraries").unwrap();
    let mut lost = Vec::new();
    for pattern in PATTERNS.iter().filter(|pattern| ours.contains(&format!("\n{} =", pattern.id))) {
        // The code puts some sentences together from two parts.
        let is_in_code = |text: &String| {
            let words = words_of(text);
            let splits_in_two = |(at, _)| code.contains(&words[..at]) && code.contains(&words[at + 1..]);
            code.contains(&words) || words.match_indices(' ').any(splits_in_two)
        };
        if !pattern.texts.iter().all(is_in_code) {
            lost.push(pattern.id);
        }
    }
    assert!(lost.is_empty(), "{lost:?}");
}

#[test]
fn whatever_our_readers_say_of_a_mangled_mode_or_settings_file_is_recognised() {
    let modes = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/modes")).unwrap();
    let mut files: Vec<Vec<u8>> = modes.filter_map(|entry| fs::read(entry.unwrap().path()).ok()).collect();
    files.sort();
    let mut dice = Dice(3);
    let mut causes = BTreeSet::new();
    for _ in 0..4000 {
        let mut mode = files[dice.below(files.len())].clone();
        let mut settings = include_bytes!("../../tests/samples/settings-1.toml").to_vec();
        mangle(&mut mode, &mut dice);
        mangle(&mut settings, &mut dice);
        // A file that is not TOML gets the parser's words, of which only the common ones have messages.
        if Fields::parse("", &mode).is_ok() {
            causes.extend(Mode::parse("a.toml", &mode, &NoLibrary).err().map(|fault| fault.reason));
        }
        if let Ok(fields) = Fields::parse("", &settings) {
            causes.extend(Settings::default().read(&fields).into_iter().map(|fault| fault.reason));
        }
    }
    assert!(causes.len() > 300, "only {} causes", causes.len());
    let unknown: BTreeSet<&str> =
        causes.iter().filter_map(|cause| untranslated_part(cause)).filter(|part| !part.starts_with('[')).collect();
    assert!(unknown.is_empty(), "{unknown:#?}");
}
