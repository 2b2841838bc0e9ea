//! The languages that the game has, and choosing among them.

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate_languages};

/// Listed by `build.rs`, from `assets/locales/`.
pub(crate) const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// English has every message, so it is built in everywhere.
pub(crate) const ENGLISH: &str = "en";
pub(crate) static ENGLISH_MESSAGES: &str = include_str!("../../assets/locales/en.ftl");

pub(crate) struct Language {
    pub tag: &'static str,
    /// In the language itself, for the list of languages.
    pub name: &'static str,
    pub source: Source,
}

/// Where a language's Fluent file is, and its font for any characters that the game's own typeface lacks.
#[allow(dead_code, reason = "the desktop embeds every language and the browser downloads them")]
pub(crate) enum Source {
    English,
    Embedded { messages: &'static str, font: Option<&'static [u8]> },
    Download { has_font: bool },
}

/// The first of the player's languages that the game has, in any region.
pub(crate) fn best_match(wanted: &[String]) -> Option<&'static Language> {
    let wanted = convert_vec_str_to_langids_lossy(standard_tags(wanted));
    let available = convert_vec_str_to_langids_lossy(LANGUAGES.iter().map(|language| language.tag));
    let best = *negotiate_languages(&wanted, &available, None, NegotiationStrategy::Lookup).first()?;
    LANGUAGES.iter().find(|language| *best == language.tag)
}

/// The tags as BCP 47 writes them, as in `es-MX`.
pub(crate) fn standard_tags(tags: &[String]) -> Vec<String> {
    // A POSIX locale ends with its encoding or a variant, as in `ja_JP.UTF-8` and `de_DE@euro`.
    let bare = tags.iter().filter_map(|tag| tag.split(['.', '@']).next()).map(by_script);
    convert_vec_str_to_langids_lossy(bare).iter().map(ToString::to_string).collect()
}

/// Chinese goes by its script, which fluent-langneg cannot tell from a region such as Hong Kong.
fn by_script(tag: &str) -> &str {
    let lower = tag.to_ascii_lowercase();
    match lower.split(['-', '_']).collect::<Vec<_>>()[..] {
        ["zh", "hant" | "tw" | "hk" | "mo", ..] => "zh-TW",
        ["zh", ..] => "zh-CN",
        _ => tag,
    }
}
