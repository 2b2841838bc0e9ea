//! The game's words, from the Fluent files in `assets/locales/`.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

use bevy::prelude::*;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{
    FrameSystems, platform,
    settings::Settings,
    storage::{Jobs, reply},
    ui::Notice,
};

/// Listed by `build.rs`.
pub(crate) const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const FALLBACK_TAG: &str = "en";

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Locale::new(find(FALLBACK_TAG).unwrap_or(&LANGUAGES[0]), None))
        .add_systems(Update, follow_setting.in_set(FrameSystems::Listen).run_if(resource_changed::<Settings>));
}

pub(crate) struct Language {
    pub tag: &'static str,
    pub messages: &'static str,
    pub font: FontSource,
}

/// For the characters that the game's own typeface lacks.
#[allow(dead_code, reason = "the desktop embeds every font and the browser downloads them")]
pub(crate) enum FontSource {
    None,
    Embedded(&'static [u8]),
    Download,
}

impl Language {
    /// In itself, for the list of languages.
    pub fn name(&self) -> &'static str {
        self.messages.lines().find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(self.tag).trim()
    }
}

fn find(tag: &str) -> Option<&'static Language> {
    LANGUAGES.iter().find(|language| language.tag.eq_ignore_ascii_case(tag))
}

/// The first of the player's languages that the game has, in any region.
pub(crate) fn best_match(wanted: &[String]) -> Option<&'static Language> {
    let root = |tag: &str| tag.split(['-', '_', '.']).next().unwrap_or(tag).to_lowercase();
    let same_root = |tag: &String| LANGUAGES.iter().find(|language| root(language.tag) == root(tag));
    wanted.iter().find_map(|tag| find(tag).or_else(|| same_root(tag)))
}

/// The id of the message that names `word`, spelt as Fluent allows.
pub(crate) fn message_id(kind: &str, word: &str) -> String {
    let mut id = String::with_capacity(32);
    id.extend([kind, "-"]);
    for character in word.chars() {
        match character {
            '_' | '.' => id.push('-'),
            '+' => id.push_str("-plus"),
            _ => id.push(character),
        }
    }
    id
}

#[derive(Resource)]
pub(crate) struct Locale {
    pub tag: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// Messages with no arguments are asked for every frame, so each is kept once it is formatted.
    plain: HashMap<&'static str, OnceLock<String>>,
    font: Option<Arc<FontData>>,
}

impl Locale {
    pub fn new(language: &'static Language, font: Option<FontData>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(language.tag.parse().into_iter().collect());
        // Those marks are for mixed writing directions, and the fonts have no glyph for them.
        bundle.set_use_isolating(false);
        // English goes in first, to stand in for anything that a translation lacks.
        let english = find(FALLBACK_TAG).unwrap_or(language).messages;
        let translation = (language.tag != FALLBACK_TAG).then_some(language.messages);
        for source in [english].into_iter().chain(translation) {
            bundle.add_resource_overriding(
                FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable),
            );
        }
        let ids = english.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" ="));
        let plain = ids.map(|(id, _)| (id, OnceLock::new())).collect();
        Self { tag: language.tag, bundle, plain, font: font.map(Arc::new) }
    }

    pub fn try_get(&self, id: &str) -> Option<&str> {
        Some(self.plain.get(id)?.get_or_init(|| self.format(id, [])))
    }

    pub fn get<'a>(&'a self, id: &'a str) -> &'a str {
        debug_assert!(self.plain.contains_key(id), "no message `{id}`");
        self.try_get(id).unwrap_or(id)
    }

    /// The message `<kind>-<word>`, or the word itself, as for an option that a player's mode makes up.
    pub fn word(&self, kind: &str, word: &str) -> String {
        self.try_get(&message_id(kind, word)).unwrap_or(word).to_owned()
    }

    pub fn format<'a>(&self, id: &str, arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else { return id.into() };
        self.bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut Vec::new()).into_owned()
    }

    /// A message whose one argument is `$value`.
    pub fn with(&self, id: &str, value: impl ToString) -> String {
        self.format(id, [("value", value.to_string().into())])
    }

    pub fn fonts(&self) -> FontDefinitions {
        let mut fonts = FontDefinitions::empty();
        let embedded = |bytes| Some(Arc::new(FontData::from_static(bytes)));
        let faces = [
            ("heading", embedded(include_bytes!("../assets/fonts/heading.otf"))),
            ("text", embedded(include_bytes!("../assets/fonts/text.otf"))),
            // Before the names, as Japanese and Chinese draw some shared characters differently.
            ("language", self.font.clone()),
            ("names", embedded(include_bytes!("../assets/fonts/names.otf"))),
        ];
        let mut order = Vec::new();
        for (name, face) in faces.into_iter().filter_map(|(name, face)| Some((name.to_owned(), face?))) {
            fonts.font_data.insert(name.clone(), face);
            order.push(name);
        }
        fonts.families.insert(FontFamily::Proportional, order[1..].to_vec());
        fonts.families.insert(HEADING_FAMILY, order);
        fonts
    }
}

/// egui always has this family, even in the frame before new fonts take effect, and nothing here needs a monospace.
pub(crate) const HEADING_FAMILY: FontFamily = FontFamily::Monospace;

fn follow_setting(
    settings: Res<Settings>,
    mut locale: ResMut<Locale>,
    jobs: Res<Jobs>,
    mut followed: Local<Option<String>>,
) {
    if followed.replace(settings.language.clone()).as_ref() == Some(&settings.language) {
        return;
    }
    let wanted = [vec![settings.language.clone()], platform::languages(), vec![FALLBACK_TAG.into()]].concat();
    let Some(language) = best_match(&wanted) else { return };
    match language.font {
        _ if language.tag == locale.tag => {}
        FontSource::None => *locale = Locale::new(language, None),
        FontSource::Embedded(bytes) => *locale = Locale::new(language, Some(FontData::from_static(bytes))),
        FontSource::Download => {
            let setting = settings.language.clone();
            jobs.aside(async move || {
                let font = platform::download_font(language.tag).await;
                reply(move |world| match font {
                    _ if world.resource::<Settings>().language != setting => {}
                    Ok(bytes) => world.insert_resource(Locale::new(language, Some(FontData::from_owned(bytes)))),
                    Err(reason) => world.trigger(Notice::problem("notice-cannot-open", reason)),
                })
            });
        }
    }
}
