//! Every language is whole, and has its glyphs.

use std::collections::{BTreeMap, BTreeSet};

use bevy_egui::egui::{self, FontData};

use super::{looks::texts, menus::tour, rig::Rig};
use crate::{
    locale::{FontSource, LANGUAGES, Locale, best_match},
    ui::{heading, plain},
};

/// Each message's id, with the variables that it uses.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        id = line.split_once(" =").filter(|_| !line.starts_with(' ')).map_or(id, |(id, _)| id);
        messages.entry(id).or_default().extend(line.split('$').skip(1).filter_map(|rest| rest.split(' ').next()));
    }
    messages
}

#[test]
fn every_string_has_a_translation_and_every_character_a_glyph() {
    assert_eq!(LANGUAGES.iter().map(|language| language.tag).collect::<Vec<_>>(), ["en", "ja", "ko", "zh-CN"]);
    for language in LANGUAGES {
        assert!(fluent_bundle::FluentResource::try_new(language.messages.into()).is_ok(), "{}", language.tag);
        assert_eq!(messages(language.messages), messages(LANGUAGES[0].messages), "{}", language.tag);
        let font =
            if let FontSource::Embedded(bytes) = language.font { Some(FontData::from_static(bytes)) } else { None };
        let mut fonts = egui::text::Fonts::new(Default::default(), Locale::new(language, font).fonts());
        let own = language.messages.lines().filter(|line| !line.starts_with('#'));
        let text: String = own.chain(LANGUAGES.iter().map(|language| language.name())).chain(["★☆←→↑↓·—−×"]).collect();
        for font in [plain(14.0), heading(14.0)] {
            let known = fonts.fonts.font(&font.family).characters().clone();
            let missing: BTreeSet<char> = text.chars().filter(|letter| !known.contains_key(letter)).collect();
            assert!(missing.is_empty(), "{} lacks {missing:?}: run scripts/subset_fonts.py", language.tag);
        }
    }
}

#[test]
fn the_systems_language_is_matched_in_any_region() {
    let matched = |tags: &[&str]| {
        best_match(&tags.iter().map(|&tag| tag.into()).collect::<Vec<_>>()).map(|language| language.tag)
    };
    assert_eq!(
        [matched(&["fr-FR", "ja_JP.UTF-8"]), matched(&["zh-Hans-SG"]), matched(&["KO"]), matched(&["C"])],
        [Some("ja"), Some("zh-CN"), Some("ko"), None]
    );
}

#[test]
fn on_a_phone_no_language_is_clipped_or_shrunk_past_reading_and_every_target_takes_a_finger() {
    for (language, (width, height)) in
        LANGUAGES.iter().flat_map(|language| [(360.0, 640.0), (640.0, 360.0)].map(|size| (language, size)))
    {
        let mut rig = Rig::new();
        rig.resize(width, height).change_settings(|settings| settings.language = language.tag.into());
        let mut faults = BTreeSet::new();
        tour(&mut rig, |rig| {
            for (text, rect, size) in texts(rig) {
                if rect.left() < 0.0 || rect.right() > width || size < 9.0 {
                    faults.insert(format!("{:?}: {text} at size {size}", rig.screen()));
                }
            }
            let small = rig.status().controls.iter().filter(|(_, [.., across, down])| *across < 44 || *down < 44);
            faults.extend(small.map(|(name, place)| format!("{:?}: {name} is {place:?}", rig.screen())));
        });
        assert!(faults.is_empty(), "{} at {width} x {height}: {faults:#?}", language.tag);
    }
}
