//! Files and links coming in.

use std::sync::Arc;

use bevy::prelude::*;
use stackwell_coach::fumen;
use stackwell_engine::{
    fields::{self, Fields, MAX_FILE_BYTES},
    mode::Mode,
    timeline::{
        ReadError, Replay,
        envelope::Kind,
        link::{self, Shared},
    },
};
use stackwell_store::{Error, backup, modes, records};

use super::{Jobs, Refresh, Reply, complain_if_unsaved, reply};
use crate::{
    platform::{self, Disk},
    practice::Practise,
    session::{NewGame, Watch},
    settings,
    ui::{Notice, ShowFumen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(Startup, |mut at_launch: ResMut<OpenAtLaunch>, mut commands: Commands| {
        at_launch.0.take().into_iter().for_each(|open| commands.trigger(open));
    });
}

#[derive(Resource)]
pub(crate) struct OpenAtLaunch(pub Option<Open>);

#[derive(Event, Clone)]
pub(crate) enum Open {
    /// Asks the player for a file.
    Picked,
    /// Anything that Stackwell writes, told apart by its contents.
    Bytes { name: String, bytes: Vec<u8> },
    /// Plays a mode, and keeps it if it is not built in.
    Mode(Box<Mode>),
    /// Watches a game from the records.
    Stored(String),
}

pub(crate) async fn load_replay(disk: &Disk, key: &str) -> Result<Arc<Replay>, Error> {
    let replay = Replay::new(records::replay(disk, key).await?);
    replay.map(Arc::new).map_err(|source| Error::Unreadable { key: key.into(), source })
}

/// Triggers the event, or says why there is none.
pub(crate) fn trigger_or_complain<E>(opened: Result<E, impl ToString>) -> Reply
where
    E: for<'a> Event<Trigger<'a>: Default>,
{
    let opened = opened.map_err(|error| Notice::problem("notice-cannot-open", error));
    reply(|world| match opened {
        Ok(event) => world.trigger(event),
        Err(notice) => world.trigger(notice),
    })
}

fn open(event: On<Open>, jobs: Res<Jobs>, mut commands: Commands) {
    match event.clone() {
        Open::Picked => {
            jobs.aside(async || platform::pick_file().await.map_or_else(|| reply(|_| {}), trigger_or_complain))
        }
        Open::Bytes { name, bytes } => jobs.store(async move |disk| open_bytes(disk, &name, &bytes).await),
        Open::Stored(key) => {
            jobs.store(async move |disk| trigger_or_complain(load_replay(disk, &key).await.map(Watch)))
        }
        Open::Mode(mode) => {
            if mode.id.is_none() {
                let kept = mode.clone();
                jobs.store(async move |disk| complain_if_unsaved(modes::keep_copy(disk, &kept).await));
            }
            commands.trigger(NewGame::fresh(*mode));
        }
    }
}

async fn open_bytes(disk: &Disk, name: &str, bytes: &[u8]) -> Reply {
    if Kind::of(bytes) == Some(Kind::Backup) {
        return import_backup(disk, bytes).await;
    }
    let text = |most_bytes: usize| fields::decode(&bytes[..bytes.len().min(most_bytes)]).to_string();
    let named = |error: ReadError| if name.is_empty() { error.to_string() } else { format!("{name}: {error}") };
    match link::open(bytes) {
        Ok(Shared::Position(position)) => reply(|world| world.trigger(Practise::position(*position))),
        Ok(Shared::Replay(record)) => {
            trigger_or_complain(Replay::new(*record).map(|replay| Watch(replay.into())).map_err(named))
        }
        Ok(Shared::Mode(mode)) => {
            // A link may be the only copy, so no later mode of that name replaces it. Should this fail, opening says so.
            _ = modes::save(disk, &mode.name, mode.to_toml().as_bytes()).await;
            reply(|world| world.trigger(Open::Mode(mode)))
        }
        Err(ReadError::NotOurs) if !name.to_lowercase().ends_with(".toml") && fumen::is_mentioned_in(&text(2000)) => {
            trigger_or_complain(fumen::decode(&text(4 * fumen::MAX_TEXT_BYTES)).map(ShowFumen))
        }
        Err(ReadError::NotOurs)
            if name.to_lowercase().ends_with(".toml") || bytes.len() <= MAX_FILE_BYTES && is_toml(bytes) =>
        {
            open_toml(disk, if name.is_empty() { "text" } else { name }, bytes).await
        }
        Err(error) => trigger_or_complain(Err::<Open, _>(named(error))),
    }
}

fn is_toml(bytes: &[u8]) -> bool {
    Fields::parse("", bytes).is_ok_and(|fields| fields.iter().next().is_some())
}

async fn open_toml(disk: &Disk, name: &str, bytes: &[u8]) -> Reply {
    if Fields::parse(name, bytes).is_ok_and(|fields| settings::looks_like_settings(&fields)) {
        let imported = settings::Import { name: name.into(), bytes: bytes.into(), merges: false };
        return reply(|world| world.trigger(imported));
    }
    let shelf = modes::shelf(disk).await.map(|(shelf, _)| shelf).unwrap_or_default();
    trigger_or_complain(Mode::parse(name, bytes, &shelf).map(|mode| Open::Mode(mode.into())))
}

async fn import_backup(disk: &Disk, bytes: &[u8]) -> Reply {
    let merged = match backup::import(disk, bytes).await {
        Ok(merged) => merged,
        Err(error) => return trigger_or_complain(Err::<Open, _>(error)),
    };
    reply(move |world| {
        if let Some(bytes) = merged.settings {
            world.trigger(settings::Import { name: "settings.toml".into(), bytes, merges: true });
        }
        world.trigger(Notice::news("notice-backup-merged", merged.new_games));
        merged
            .complaints
            .into_iter()
            .for_each(|complaint| world.trigger(Notice::problem("notice-cannot-read", complaint)));
        world.trigger(Refresh);
    })
}
