//! Reading the settings file, and saving changes into it without disturbing what else it holds.

use bevy::prelude::*;
use stackwell_engine::fields::{self, Fault, Fields, Value};
use stackwell_store::{Error, SETTINGS_KEY, Store, exclusively};
use toml_edit::{DocumentMut, Item, Table, TableLike};

use super::{Settings, exchange::FORMAT};
use crate::{
    platform::{self, Disk},
    storage::{Jobs, reply},
    ui::Notice,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(import).add_systems(Startup, report_faults).add_systems(Last, save);
}

/// Lays an exported file over the settings.
#[derive(Event)]
pub(crate) struct Import {
    pub name: String,
    pub bytes: Vec<u8>,
    /// Bindings and touch buttons that the file leaves at their defaults stay as they are here. A backup only adds.
    pub merges: bool,
}

#[derive(Resource)]
pub(crate) struct Saved {
    /// As last handed to the store.
    settings: Settings,
    /// As last known to be in the file, so that a change whose write failed goes with the next.
    written: Fields,
    is_writing: bool,
    faults: Vec<String>,
}

pub(crate) fn looks_like_settings(fields: &Fields) -> bool {
    fields.iter().any(|(field, _)| {
        ["handling.", "sound.", "display.", "versus.", "language"].iter().any(|own| field.starts_with(own))
    })
}

pub(crate) fn load(disk: &Disk) -> (Settings, Saved) {
    let mut settings = Settings::default();
    let faults = match platform::read_settings_now(disk) {
        Ok(None) => Vec::new(),
        Ok(Some(bytes)) => match Fields::parse(SETTINGS_KEY, &bytes) {
            Ok(fields) => settings.read(&fields).iter().map(Fault::to_string).collect(),
            Err(fault) => vec![fault.to_string()],
        },
        Err(error) => vec![error.to_string()],
    };
    (settings.clone(), Saved { written: settings.to_fields(), settings, is_writing: false, faults })
}

fn report_faults(mut saved: ResMut<Saved>, mut commands: Commands) {
    saved.faults.drain(..).for_each(|fault| commands.trigger(Notice::problem("notice-setting-ignored", fault)));
}

fn import(event: On<Import>, mut settings: ResMut<Settings>, mut commands: Commands) {
    let fields = match Fields::parse(&event.name, &event.bytes) {
        Ok(fields) => fields,
        Err(fault) => return commands.trigger(Notice::problem("notice-cannot-open", fault)),
    };
    let mut imported = settings.clone();
    if !event.merges {
        (imported.keys, imported.split_keys, imported.pad, imported.touch.places) = default();
    }
    imported
        .read(&fields)
        .into_iter()
        .for_each(|fault| commands.trigger(Notice::problem("notice-setting-ignored", fault)));
    // These describe the other machine, not the player.
    imported.key_caps = settings.key_caps.clone();
    imported.display.fullscreen = settings.display.fullscreen;
    // A file from someone else must never choose a program to run.
    imported.versus.command = settings.versus.command.clone();
    *settings = imported;
    commands.trigger(Notice::news("notice-settings-imported", ""));
}

/// Dragging a slider changes the settings every frame, so only one write is under way at a time.
fn save(settings: Res<Settings>, mut saved: ResMut<Saved>, jobs: Res<Jobs>, mut exit: MessageReader<AppExit>) {
    if saved.is_writing && exit.read().count() == 0 || saved.settings == *settings {
        return;
    }
    let (before, after) = (saved.written.clone(), settings.to_fields());
    (saved.settings, saved.is_writing) = (settings.clone(), true);
    jobs.store(async move |disk| {
        let written = exclusively(disk, "settings", write_changes(disk, &before, &after)).await;
        reply(|world| {
            let mut saved = world.resource_mut::<Saved>();
            saved.is_writing = false;
            if written.is_ok() {
                saved.written = after;
            }
            match written {
                Ok(Some(set_aside)) => world.trigger(Notice::problem("notice-settings-set-aside", set_aside)),
                Ok(None) => {}
                Err(error) => world.trigger(Notice::problem("notice-cannot-save", error)),
            }
        })
    });
}

/// Writes only what changed here, so comments, unknown keys and another window's changes stay.
/// Returns the name that an unreadable file was set aside under.
async fn write_changes(disk: &Disk, before: &Fields, after: &Fields) -> Result<Option<String>, Error> {
    let stored = disk.read(SETTINGS_KEY).await?;
    let readable = stored.as_deref().and_then(|bytes| {
        Some((
            Fields::parse(SETTINGS_KEY, bytes).ok()?,
            fields::clean(&fields::decode(bytes)).parse::<DocumentMut>().ok()?,
        ))
    });
    let Some((on_disk, mut document)) = readable else {
        let set_aside = format!("{SETTINGS_KEY}.unreadable-{}", platform::now_ms());
        if let Some(bytes) = &stored {
            disk.write(&set_aside, bytes).await?;
        }
        disk.write(SETTINGS_KEY, after.to_toml().as_bytes()).await?;
        return Ok(stored.map(|_| set_aside));
    };
    if matches!(on_disk.get("format"), Some(&Value::Number(format)) if format > FORMAT) {
        return Err(Error::refused(SETTINGS_KEY, "it is from a newer Stackwell, so it is left as it is"));
    }
    for (field, _) in before.iter().filter(|(field, _)| after.get(field).is_none()) {
        edit(document.as_table_mut(), field, None);
    }
    for (field, value) in after.iter() {
        if before.get(field) != Some(value) || field == "format" && on_disk.get(field).is_none() {
            edit(document.as_table_mut(), field, Some(value));
        }
    }
    disk.write(SETTINGS_KEY, document.to_string().as_bytes()).await.map(|()| None)
}

fn edit(table: &mut dyn TableLike, field: &str, value: Option<&Value>) {
    let (wanted, rest) = field.split_once('.').map_or((field, None), |(first, rest)| (first, Some(rest)));
    let key =
        table.iter().map(|(key, _)| key).find(|key| fields::field_name(key) == wanted).unwrap_or(wanted).to_owned();
    match (rest, value) {
        (None, None) => _ = table.remove(&key),
        (None, Some(value)) => {
            let (item, mut value) = (table.entry(&key).or_insert(Item::None), value.to_toml());
            item.as_value().into_iter().for_each(|old| *value.decor_mut() = old.decor().clone());
            *item = Item::Value(value);
        }
        (Some(rest), _) => {
            if table.get(&key).is_none_or(|item| !item.is_table_like()) {
                let mut inner = Table::new();
                inner.set_implicit(true);
                table.insert(&key, Item::Table(inner));
            }
            table
                .get_mut(&key)
                .and_then(Item::as_table_like_mut)
                .into_iter()
                .for_each(|inner| edit(inner, rest, value));
        }
    }
}
