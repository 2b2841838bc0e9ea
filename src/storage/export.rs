//! Files going out.

use std::{ops::Range, sync::Arc};

use bevy::prelude::*;
use stackwell_engine::{mode::Mode, timeline::Replay};
use stackwell_store::{Error, backup, export, modes, records};

use super::{Jobs, Reply, reply};
use crate::{platform, settings::Settings, ui::Notice};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export);
}

#[derive(Event, Clone)]
pub(crate) enum Export {
    Replay(Arc<Replay>),
    Gif(Arc<Replay>, Range<u32>),
    Mode(Box<Mode>),
    Settings,
    Csv,
    Backup,
}

fn export(event: On<Export>, jobs: Res<Jobs>, settings: Res<Settings>) {
    let stem = |replay: &Replay| {
        let when = export::utc(replay.record.setup.started_at_ms);
        modes::file_stem(&format!("{:.20} {when}", replay.mode.name))
    };
    match event.clone() {
        Export::Replay(replay) => {
            save_as(&jobs, format!("{}.replay", stem(&replay)), move || Ok(replay.record.to_bytes()))
        }
        Export::Gif(replay, span) => {
            save_as(&jobs, format!("{}.gif", stem(&replay)), move || {
                export::gif(&replay, span).map_err(|error| error.to_string())
            });
        }
        Export::Mode(mode) => {
            save_as(&jobs, format!("{}.toml", modes::file_stem(&mode.name)), move || Ok(mode.to_toml().into()))
        }
        Export::Settings => {
            let text = settings.to_toml();
            save_as(&jobs, "stackwell-settings.toml".into(), || Ok(text.into()));
        }
        Export::Csv => jobs.store(async |disk| {
            let rows = records::whole_history(disk).await;
            then_save_as("stackwell-history.csv", rows.map(|rows| (export::csv(&rows).into(), Vec::new())))
        }),
        Export::Backup => jobs.store(async |disk| then_save_as("stackwell.backup", backup::export(disk).await)),
    }
}

fn then_save_as(name: &'static str, gathered: Result<(Vec<u8>, Vec<Error>), Error>) -> Reply {
    reply(move |world| {
        let complaints = gathered.map_or_else(
            |error| vec![error],
            |(bytes, complaints)| {
                save_as(world.resource(), name.into(), || Ok(bytes));
                complaints
            },
        );
        complaints.into_iter().for_each(|complaint| world.trigger(Notice::problem("notice-cannot-read", complaint)));
    })
}

fn save_as(jobs: &Jobs, name: String, make: impl FnOnce() -> Result<Vec<u8>, String> + Send + 'static) {
    jobs.aside(async move || {
        let saved = match make() {
            Ok(bytes) => platform::save_file(&name, &bytes).await,
            Err(reason) => Some(Err(reason)),
        };
        reply(|world| match saved {
            Some(Ok(place)) => world.trigger(Notice::news("notice-saved", place)),
            Some(Err(reason)) => world.trigger(Notice::problem("notice-cannot-save", reason)),
            None => {}
        })
    });
}
