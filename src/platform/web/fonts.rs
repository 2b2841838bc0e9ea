//! Downloading a font for characters that the game's own fonts lack. A page cannot read the system's fonts.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::egui::FontData;

use super::download_asset;

const HAN: RangeInclusive<char> = '\u{4E00}'..='\u{9FFF}';
const SYMBOLS: RangeInclusive<char> = '\u{2000}'..='\u{2BFF}';
const JAPANESE_OR_CHINESE: &[RangeInclusive<char>] = &[SYMBOLS, '\u{3000}'..='\u{30FF}', HAN, '\u{FF00}'..='\u{FFEF}'];

/// The files of `assets/fallback-fonts/` in the order tried, each with the ranges that it has some characters of.
const FILES: [(&str, &[RangeInclusive<char>]); 10] = [
    ("european", &['\u{100}'..='\u{52F}', '\u{1D00}'..='\u{1FFF}', SYMBOLS]),
    ("hebrew", &['\u{590}'..='\u{5FF}', '\u{FB1D}'..='\u{FB4F}']),
    ("arabic", &['\u{600}'..='\u{6FF}', '\u{750}'..='\u{77F}']),
    ("devanagari", &['\u{900}'..='\u{97F}']),
    ("thai", &['\u{E00}'..='\u{E7F}']),
    ("korean", &['\u{1100}'..='\u{11FF}', '\u{3131}'..='\u{3163}', '\u{AC00}'..='\u{D7A3}']),
    ("japanese", JAPANESE_OR_CHINESE),
    ("chinese", JAPANESE_OR_CHINESE),
    ("traditional", &['\u{3105}'..='\u{3129}', HAN]),
    ("rare-han", &[HAN]),
];

#[derive(Resource, Clone, Default)]
pub(crate) struct FontFinder {}

impl FontFinder {
    /// The name and data of the next font that may draw any of `missing`, and is not among those `in_use`.
    pub async fn find(self, missing: &[char], in_use: &[String], language: &str) -> Option<(String, FontData)> {
        let useful = FILES.iter().filter(|(name, ranges)| {
            let may_draw = |character| ranges.iter().any(|range| range.contains(character));
            missing.iter().any(may_draw) && !in_use.iter().any(|used| used == name)
        });
        // Japanese and Chinese draw some shared characters differently.
        let is_less_wanted = |name: &str| language.starts_with("zh") && name == "japanese";
        let name = useful.map(|&(name, _)| name).min_by_key(|name| is_less_wanted(name))?;
        let bytes = download_asset(&format!("fonts/{name}.otf")).await.inspect_err(|reason| warn!("{reason}")).ok()?;
        Some((name.into(), FontData::from_owned(bytes)))
    }
}
