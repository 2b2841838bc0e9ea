//! The game's words, from the Fluent files in `assets/locales/`.

pub(crate) mod causes;
mod numbers;

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

use bevy::prelude::*;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::Entry;
use futures_lite::future::try_zip;
pub(crate) use numbers::clock;
use stackwell_engine::fields::Word;
use stackwell_store::Achievement;

use crate::{
    base::{
        frame::FrameSystems,
        jobs::{Jobs, reply},
        languages::{ENGLISH, ENGLISH_MESSAGES, Source, best_match},
        notice::Notice,
        settings::Settings,
    },
    platform,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Locale::english())
        .add_systems(Update, follow_setting.in_set(FrameSystems::Listen).run_if(resource_changed::<Settings>));
}

/// The tags of the languages that the system says the player reads, best first.
#[derive(Resource)]
pub(crate) struct SystemLanguages(pub Vec<String>);

/// Present while the browser fetches the language that the player wants.
#[derive(Resource)]
pub(crate) struct LanguageDownload {
    tag: &'static str,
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
    plain: HashMap<String, OnceLock<String>>,
    font: Option<Arc<FontData>>,
}

impl Locale {
    pub fn english() -> Self {
        Self::translated(ENGLISH, String::new(), None)
    }

    /// English stands in for anything that `messages`, a Fluent file, lacks.
    pub fn translated(tag: &'static str, messages: String, font: Option<FontData>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // Those marks are for mixed writing directions, and the fonts have no glyph for them.
        bundle.set_use_isolating(false);
        let parse = |source| FluentResource::try_new(source).unwrap_or_else(|(readable_part, _errors)| readable_part);
        let english = parse(ENGLISH_MESSAGES.into());
        let mut plain = HashMap::new();
        for entry in english.entries() {
            if let Entry::Message(message) = entry {
                plain.insert(message.id.name.to_owned(), OnceLock::new());
            }
        }
        bundle.add_resource_overriding(english);
        bundle.add_resource_overriding(parse(messages));
        Self { tag, bundle, plain, font: font.map(Arc::new) }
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

    /// [`Self::word`] for a variant of an enum.
    pub fn named<T: Word>(&self, kind: &str, value: T) -> String {
        self.word(kind, value.word())
    }

    pub fn format<'a>(&self, id: &str, arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else { return id.into() };
        self.bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(arguments)), &mut Vec::new()).into_owned()
    }

    /// A message whose one argument is `$value`.
    pub fn with(&self, id: &str, value: impl ToString) -> String {
        self.format(id, [("value", text_or_count(value.to_string()))])
    }

    /// "Combo II". A feat with one achievement needs no number.
    pub fn achievement(&self, achievement: Achievement) -> String {
        let name = self.named("feat", achievement.feat);
        if achievement.feat.achievements().count() == 1 {
            name
        } else {
            format!("{name} {}", "I".repeat(achievement.tier))
        }
    }

    pub fn fonts(&self) -> FontDefinitions {
        let mut fonts = FontDefinitions::empty();
        let embedded = |bytes| Some(Arc::new(FontData::from_static(bytes)));
        let faces = [
            ("heading", embedded(include_bytes!("../../../assets/fonts/heading.otf"))),
            ("text", embedded(include_bytes!("../../../assets/fonts/text.otf"))),
            // Before the names, as Japanese and Chinese draw some shared characters differently.
            ("language", self.font.clone()),
            ("names", embedded(include_bytes!("../../../assets/fonts/names.otf"))),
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

/// A whole number is handed to Fluent as one, so that a message can choose its plural by it.
fn text_or_count(text: String) -> FluentValue<'static> {
    match text.parse::<u32>() {
        // A player may be called "007".
        Ok(count) if count.to_string() == text => count.into(),
        _ => text.into(),
    }
}

fn follow_setting(
    settings: Res<Settings>,
    locale: Res<Locale>,
    system: Res<SystemLanguages>,
    jobs: Res<Jobs>,
    mut followed: Local<Option<String>>,
    mut commands: Commands,
) {
    if followed.as_ref() == Some(&settings.language) {
        return;
    }
    *followed = Some(settings.language.clone());
    commands.remove_resource::<LanguageDownload>();
    let chosen = best_match(std::slice::from_ref(&settings.language)).or_else(|| best_match(&system.0));
    match chosen.map_or((ENGLISH, &Source::English), |language| (language.tag, &language.source)) {
        (tag, _) if tag == locale.tag => {}
        (_, Source::English) => commands.insert_resource(Locale::english()),
        (tag, &Source::Embedded { messages, font }) => {
            let locale = Locale::translated(tag, messages.into(), font.map(FontData::from_static));
            commands.insert_resource(locale.in_region(&system));
        }
        (tag, &Source::Download { has_font }) => {
            commands.insert_resource(LanguageDownload { tag });
            jobs.spawn(async move || {
                let downloaded = download(tag, has_font).await;
                reply(move |world| take_download(world, tag, downloaded))
            });
        }
    }
}

async fn download(tag: &'static str, has_font: bool) -> Result<Locale, String> {
    let font = async {
        if has_font { platform::download_asset(&format!("fonts/{tag}.otf")).await.map(Some) } else { Ok(None) }
    };
    let (messages, font) = try_zip(platform::download_asset(&format!("locales/{tag}.ftl")), font).await?;
    Ok(Locale::translated(tag, String::from_utf8_lossy(&messages).into(), font.map(FontData::from_owned)))
}

fn take_download(world: &mut World, tag: &str, downloaded: Result<Locale, String>) {
    let is_still_wanted = world.get_resource::<LanguageDownload>().is_some_and(|wanted| wanted.tag == tag);
    if !is_still_wanted {
        return;
    }
    world.remove_resource::<LanguageDownload>();
    match downloaded {
        Ok(locale) => world.insert_resource(locale.in_region(world.resource())),
        Err(reason) => world.trigger(Notice::problem("notice-no-language", reason)),
    }
}
