//! Taking settings from a file that the player opens, or from a backup.

use bevy::prelude::*;
use stackwell_engine::fields::Fields;

use super::{Settings, file::read_into};
use crate::base::notice::Notice;

/// What the names of fields begin with in a settings file, and never in a mode file.
const OWN_FIELDS: [&str; 16] = [
    "assist.",
    "blocks.",
    "display.",
    "effects.",
    "handling.",
    "has_played_conveyor",
    "imported_player",
    "key_caps.",
    "keys_left.",
    "keys_right.",
    "language",
    "link_base",
    "pad.",
    "sound.",
    "touch.",
    "versus.",
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(import);
}

/// Lays a file over the settings.
#[derive(Event)]
pub(crate) struct ImportSettings {
    pub name: String,
    pub bytes: Vec<u8>,
    /// A backup only adds: it fills in the settings that are still at their defaults, but never the language.
    pub only_adds: bool,
}

/// A mode can have keys and options too, but it also has rules, or a mode that it extends.
pub(crate) fn looks_like_settings(fields: &Fields) -> bool {
    let is_shared = |field: &str| field.starts_with("keys.") || field.starts_with("options.");
    let is_own = |field: &str| OWN_FIELDS.iter().any(|own| field.starts_with(own));
    let mut names = fields.iter().map(|(field, _)| field).filter(|&field| field != "format").peekable();
    let has_only_shared = names.peek().is_some() && names.all(is_shared);
    has_only_shared || fields.iter().any(|(field, _)| is_own(field))
}

/// Whether the game wrote the file with every setting in it, as against someone writing a few by hand.
fn is_complete(fields: &Fields) -> bool {
    fields.get("has_played_conveyor").is_some()
}

fn import(event: On<ImportSettings>, mut settings: ResMut<Settings>, mut commands: Commands) {
    let fields = match Fields::parse(&event.name, &event.bytes) {
        Ok(fields) => fields,
        Err(fault) => return commands.trigger(Notice::problem("notice-cannot-open", fault)),
    };
    let mut imported = settings.clone();
    imported.is_link_base_chosen = false;
    if is_complete(&fields) && !event.only_adds {
        // Such a file leaves out the bindings that are at their defaults.
        imported.keys.clear();
        imported.split_keys = default();
        imported.pad.clear();
        imported.touch.places.clear();
    }
    for notice in read_into(&mut imported, &fields) {
        commands.trigger(notice);
    }
    // The first release wrote the address of its page as if the player had chosen it.
    if is_complete(&fields) && !imported.is_link_base_chosen {
        let offered = std::mem::replace(&mut imported.link_base, settings.link_base.clone());
        if !offered.is_empty() && offered != settings.link_base {
            commands.trigger(Notice::news("notice-link-base-left-out", offered));
        }
    }
    imported.is_link_base_chosen = !imported.link_base.is_empty();
    if event.only_adds {
        imported.read(&changes_from_default(&settings));
        imported.language = settings.language.clone();
    }
    // These describe the other machine, not the player.
    imported.key_caps = settings.key_caps.clone();
    imported.display.fullscreen = settings.display.fullscreen;
    // A file from someone else must never choose a program to run.
    imported.versus.command = settings.versus.command.clone();
    if settings.set_if_neq(imported) || !event.only_adds {
        commands.trigger(Notice::news("notice-settings-imported", ""));
    }
}

fn changes_from_default(settings: &Settings) -> Fields {
    let defaults = Settings::default().to_fields();
    let mut changes = Fields::default();
    for (field, value) in settings.to_fields().iter() {
        if defaults.get(field) != Some(value) {
            changes.set(field, value.clone());
        }
    }
    changes
}
