//! Every language is whole, has its glyphs, writes numbers its own way and fits a phone.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use bevy_egui::egui::{self, FontData};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};

use super::{looks::texts, menus::tour, rig::Rig};
use crate::{
    base::{
        languages::{ENGLISH_MESSAGES, LANGUAGES, Language, Source, best_match},
        locale::{Locale, SystemLanguages},
    },
    widgets::{heading, plain},
};

/// Each message's id, with the variables that it uses.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source).expect("the file has no syntax error").body {
        if let Entry::Message(Message { id, value: Some(pattern), .. }) = entry {
            assert_eq!(messages.insert(id.name, variables(&pattern)), None, "{} is there twice", id.name);
        }
    }
    messages
}

fn variables<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
        }
    }
    names
}

fn messages_of(language: &Language) -> &'static str {
    if let Source::Embedded { messages, .. } = language.source { messages } else { ENGLISH_MESSAGES }
}

pub fn locale(tag: &str) -> Locale {
    let language = LANGUAGES.iter().find(|language| language.tag == tag).unwrap();
    let font = if let Source::Embedded { font, .. } = language.source { font.map(FontData::from_static) } else { None };
    Locale::translated(language.tag, messages_of(language).into(), font)
}

#[test]
fn every_string_has_a_translation_and_every_character_a_glyph() {
    assert!(LANGUAGES.len() >= 12);
    let english = messages(ENGLISH_MESSAGES);
    for language in LANGUAGES {
        let own = messages(messages_of(language));
        let differing: BTreeSet<_> =
            english.keys().chain(own.keys()).filter(|&id| english.get(id) != own.get(id)).collect();
        assert!(differing.is_empty(), "{} lacks these, or has other variables in them: {differing:?}", language.tag);

        let mut fonts = egui::text::Fonts::new(Default::default(), locale(language.tag).fonts());
        let own = messages_of(language).lines().filter(|line| !line.starts_with('#'));
        let text: String = own.chain(LANGUAGES.iter().map(|language| language.name)).chain(["★☆←→↑↓·—−×"]).collect();
        for font in [plain(14.0), heading(14.0)] {
            let known = fonts.fonts.font(&font.family).characters().clone();
            let missing: BTreeSet<char> = text.chars().filter(|letter| !known.contains_key(letter)).collect();
            assert!(missing.is_empty(), "{} lacks {missing:?}: run scripts/subset_fonts.py", language.tag);
        }
    }
}

#[test]
fn a_message_that_a_translation_lacks_or_has_broken_is_shown_in_english() {
    let partial = Locale::translated("de", "play = Los\npause = { unclosed\n".into(), None);
    assert_eq!(["play", "pause", "resume"].map(|id| partial.get(id)), ["Los", "Pause", "Resume"]);
}

#[test]
fn a_translation_reads_the_same_with_windows_line_ends_and_stray_spaces() {
    let clean = messages_of(LANGUAGES.iter().find(|language| language.tag == "ru").unwrap());
    let format_all = |source: String| -> Vec<String> {
        let locale = Locale::translated("ru", source, None);
        messages(clean).keys().map(|id| locale.with(id, 2)).collect()
    };
    for line_end in ["\r\n", "  \n"] {
        assert_eq!(format_all(clean.replace('\n', line_end)), format_all(clean.into()), "{line_end:?}");
    }
}

#[test]
fn a_language_is_chosen_from_a_list_of_their_own_names_and_can_be_changed_back() {
    let mut rig = Rig::new();
    assert_eq!(rig.choose("screen-settings language").status().language, "en");
    assert_eq!(rig.click("language-zh-TW").status().language, "zh-TW");
    assert!(texts(&mut rig).iter().any(|(text, ..)| text == "Tiếng Việt"));
    let mut rig = rig.reopen();
    assert_eq!(rig.choose("screen-settings language").status().focus, "language-zh-TW");
    assert_eq!(rig.click("language-system").status().language, "en");
}

#[test]
fn the_systems_language_is_matched_in_any_region() {
    let cases: [(&[&str], _); 10] = [
        (&["nl-NL", "ja_JP.UTF-8"], Some("ja")),
        (&["KO"], Some("ko")),
        (&["es-419"], Some("es")),
        (&["pt-PT"], Some("pt-BR")),
        (&["zh"], Some("zh-CN")),
        (&["zh-Hans-HK"], Some("zh-CN")),
        (&["zh-Hant"], Some("zh-TW")),
        (&["zh_HK.UTF-8"], Some("zh-TW")),
        (&["de_DE@euro"], Some("de")),
        (&["C"], None),
    ];
    for (tags, wanted) in cases {
        let tags: Vec<String> = tags.iter().map(|&tag| tag.into()).collect();
        assert_eq!(best_match(&tags).map(|language| language.tag), wanted, "{tags:?}");
    }
}

#[test]
fn numbers_and_dates_are_written_as_the_language_does() {
    let time = chrono::NaiveDate::from_ymd_opt(2026, 3, 1).unwrap().and_hms_opt(14, 5, 0).unwrap();
    let written = |tag| {
        let locale = locale(tag);
        [locale.grouped(1_234_005), locale.accuracy(875), locale.exact_clock(65_250), locale.date_and_time(time)]
    };
    assert_eq!(written("en"), ["1,234,005", "87.5%", "1:05.250", "1 Mar 2026, 14:05"]);
    assert_eq!(written("fr")[..3], ["1\u{A0}234\u{A0}005", "87,5\u{A0}%", "1:05,250"]);
    assert_eq!(written("de")[0], "1.234.005");
    assert_eq!(written("ja")[3], "2026年3月1日 14:05");
    for language in LANGUAGES {
        let locale = locale(language.tag);
        assert_ne!(locale.get("number-thousands"), locale.get("number-decimal"), "{}", language.tag);
        assert_eq!(locale.get("weekdays").split(' ').count(), 7, "{}", language.tag);
    }
}

#[test]
fn spanish_has_a_decimal_point_where_the_system_says_that_it_does() {
    for (system, written) in [("es_MX.UTF-8", "1,234 7.5"), ("es-AR", "1\u{A0}234 7,5"), ("en-MX", "1\u{A0}234 7,5")] {
        let mut rig = Rig::new();
        rig.app.insert_resource(SystemLanguages(vec![system.into()]));
        let locale = rig.change_settings(|settings| settings.language = "es".into()).get::<Locale>();
        assert_eq!(format!("{} {}", locale.grouped(1234), locale.decimal(7.5, 1)), written, "{system}");
    }
}

#[test]
fn a_count_chooses_its_plural_and_a_name_made_of_digits_stays_as_it_is() {
    let lines = |tag, counts: [u32; 4]| counts.map(|count| locale(tag).with("unit-goal-lines", count));
    assert_eq!(lines("en", [0, 1, 2, 21]), ["0 lines", "1 line", "2 lines", "21 lines"]);
    assert_eq!(lines("fr", [0, 1, 2, 21]), ["0 ligne", "1 ligne", "2 lignes", "21 lignes"]);
    assert_eq!(lines("ru", [1, 3, 11, 21]), ["1 линия", "3 линии", "11 линий", "21 линия"]);
    assert_eq!(locale("en").with("room-of", "007"), "007’s room");
}

fn assert_every_language_fits(width: f32, height: f32) {
    let mut rig = Rig::new();
    rig.resize(width, height);
    let mut seen = BTreeSet::new();
    let mut faults = BTreeSet::new();
    tour(&mut rig, |rig| {
        let controls: Vec<String> = rig.status().controls.iter().map(|(name, _)| name.clone()).collect();
        if !seen.insert((rig.screen(), controls)) {
            return;
        }
        for language in LANGUAGES {
            // With no time passing, as a countdown would otherwise be over before the last language.
            rig.app.insert_resource(locale(language.tag));
            for _ in 0..3 {
                rig.pass(Duration::ZERO);
            }
            let place = format!("{}, {:?}", language.tag, rig.screen());
            for (text, rect, size) in texts(rig) {
                if rect.left() < 0.0 || rect.right() > width || size < 9.0 {
                    faults.insert(format!("{place}: {text} at size {size}"));
                }
            }
            let small = rig.status().controls.iter().filter(|(_, [.., across, down])| *across < 44 || *down < 44);
            faults.extend(small.map(|(name, rect)| format!("{place}: {name} is {rect:?}")));
        }
        rig.app.insert_resource(Locale::english());
        rig.pass(Duration::ZERO);
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn on_an_upright_phone_no_language_is_clipped_or_shrunk_past_reading_and_every_target_takes_a_finger() {
    assert_every_language_fits(360.0, 640.0);
}

#[test]
fn on_a_sideways_phone_no_language_is_clipped_or_shrunk_past_reading_and_every_target_takes_a_finger() {
    assert_every_language_fits(640.0, 360.0);
}
