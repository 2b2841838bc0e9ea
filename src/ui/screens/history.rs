//! The finished games that a filter finds, a page at a time, and the games that wait to be continued.

use std::collections::BTreeSet;

use bevy::prelude::*;
use stackwell_coach::insights::Digest;
use stackwell_engine::{Outcome, timeline::Record};
use stackwell_store::{
    Row, records, reviews,
    search::{self, Filter, Games, Modes},
};

use super::{add_screen, page};
use crate::{
    base::{
        jobs::{Jobs, Reply, reply},
        notice::Notice,
        screen::Screen,
    },
    features::files::Open,
    platform::Disk,
    session::{Continue, PlayerLibrary},
    ui::wording,
    widgets::{Button, Form, Kit},
};

pub(super) const ENTRY_HEIGHT: f32 = 58.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HistoryPage>();
    add_screen(app, Screen::History, draw_history);
    add_screen(app, Screen::Unfinished, draw_unfinished);
}

#[derive(Resource, Default)]
struct HistoryPage {
    filter: Filter,
    /// Where each page ends that was turned to, the one showing last. The newest page has no entry.
    ends: Vec<u64>,
    /// The filter, the end and the number of games that `rows` was asked for with.
    asked: Option<(Filter, u64, u64)>,
    /// `None` until the store has answered.
    rows: Option<Vec<(Row, Extras)>>,
    older_end: Option<u64>,
    /// Whether the filter or the page has been changed since the screen was opened.
    was_used: bool,
}

/// What the index does not know of a game.
#[derive(Default)]
pub(super) struct Extras {
    /// If it has been reviewed.
    accuracy: Option<u32>,
    /// For its players' names, if it was imported.
    imported: Option<Record>,
}

pub(super) fn game_entry(form: &mut Form, name: &str, row: &Row, extras: &Extras) -> bool {
    let rect = form.row(ENTRY_HEIGHT);
    let locale = &form.kit.locale;
    let (outcome, figure) = match &extras.imported {
        Some(record) => (locale.imported_players(record), locale.imported_result(record, row.rank)),
        None => (
            locale.named("outcome", row.summary.outcome.unwrap_or(Outcome::Resigned)),
            locale.result(row.rank, &row.summary),
        ),
    };
    let mut detail = format!("{} · {outcome}", locale.local_time(row.started_at_ms));
    if let Some(accuracy) = extras.accuracy {
        detail += &format!(" · {} {}", locale.get("review-accuracy"), locale.accuracy(accuracy));
    }
    form.entry(rect, name, [&locale.row_title(row), &detail, &figure], 0.0)
}

fn draw_history(
    kit: Kit,
    mut history: ResMut<HistoryPage>,
    library: Res<PlayerLibrary>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let games = library.index.totals.games;
    page(&kit, &mut commands, |form, commands| {
        if games == 0 {
            return form.note("no-games-yet");
        }
        history.was_used &= !kit.screen.is_changed();
        edit_filter(form, &mut history, &library);
        let end = history.ends.last().map_or(games, |&end| end.min(games));
        let question = (history.filter.clone(), end, games);
        // A game may have been reviewed since this screen was last in view.
        if history.asked.as_ref() != Some(&question) || kit.screen.is_changed() {
            history.asked = Some(question.clone());
            jobs.store(async move |disk| read_page(disk, question).await);
        }
        turn_pages(form, &mut history);
        let Some(rows) = &history.rows else { return };
        if rows.is_empty() {
            form.note("no-games-found");
        }
        for (place, (row, extras)) in rows.iter().enumerate() {
            if game_entry(form, &format!("game-{place}"), row, extras) {
                commands.trigger(Open::Stored(row.key.clone()));
            }
            // The focus must not leave the filter as its games come and go.
            if !history.was_used {
                kit.start_focus_here();
            }
        }
    });
}

fn edit_filter(form: &mut Form, history: &mut HistoryPage, library: &PlayerLibrary) {
    let locale = &form.kit.locale;
    let played = library.index.categories.values().map(|category| Modes::of(&category.latest));
    let choices = Vec::from_iter(BTreeSet::from_iter(played.chain([Modes::All])));
    let mut filter = history.filter.clone();
    form.select("filter-modes", &choices, &mut filter.modes, |modes| match modes {
        Modes::BuiltIn(id) => locale.word("mode", id),
        Modes::Journey => locale.get("screen-journey").into(),
        Modes::Daily => locale.get("screen-daily").into(),
        Modes::Custom => locale.get("group-custom").into(),
        _ => locale.get("filter-all").into(),
    });
    form.select("filter-games", &[Games::NoResets, Games::Won, Games::All], &mut filter.games, |games| match games {
        Games::Won => locale.get("filter-won").into(),
        Games::All => locale.get("filter-with-resets").into(),
        _ => locale.get("filter-no-resets").into(),
    });
    if filter != history.filter {
        history.filter = filter;
        history.ends.clear();
        history.was_used = true;
    }
}

fn turn_pages(form: &mut Form, history: &mut HistoryPage) {
    if history.ends.is_empty() && history.older_end.is_none() {
        return;
    }
    let kit = form.kit;
    let ways = [("newer-games", !history.ends.is_empty()), ("older-games", history.older_end.is_some())];
    for (rect, (name, is_enabled)) in form.cells(2, kit.target()).zip(ways) {
        if !kit.button(form.ui, rect, &Button { is_enabled, ..kit.labelled(name) }) {
            continue;
        }
        history.was_used = true;
        match history.older_end.filter(|_| name == "older-games") {
            // A second press before the page has come must not turn to it twice.
            Some(end) if history.ends.last() == Some(&end) => {}
            Some(end) => history.ends.push(end),
            None => _ = history.ends.pop(),
        }
    }
}

async fn read_page(disk: &Disk, (filter, end, games): (Filter, u64, u64)) -> Reply {
    let found = match search::page(disk, &filter, end, games).await {
        Ok(found) => found,
        Err(error) => return reply(move |world| world.trigger(Notice::cannot_read(&error))),
    };
    let mut rows = Vec::new();
    for row in found.rows {
        let digest: Option<Digest> = reviews::read(disk, &row.key).await;
        let imported = if row.is_imported() { records::replay(disk, &row.key).await.ok() } else { None };
        rows.push((row, Extras { accuracy: digest.map(|digest| digest.accuracy), imported }));
    }
    reply(move |world| {
        let mut history = world.resource_mut::<HistoryPage>();
        history.rows = Some(rows);
        history.older_end = found.older_end;
    })
}

fn draw_unfinished(kit: Kit, library: Res<PlayerLibrary>, mut commands: Commands) {
    page(&kit, &mut commands, |form, commands| {
        form.note(if library.unfinished.is_empty() { "no-unfinished-games" } else { "unfinished-note" });
        for (place, game) in library.unfinished.iter().enumerate() {
            let rect = form.row(ENTRY_HEIGHT);
            let setup = &game.record.setup;
            let summary = game.record.ending.summary;
            let detail =
                format!("{} · {}", kit.locale.local_time(setup.started_at_ms), wording::clock(summary.time_ms));
            let texts = [&kit.locale.unfinished_title(setup), &detail, &kit.locale.grouped(summary.score)];
            if form.entry(rect, &format!("game-{place}"), texts.map(String::as_str), 0.0) {
                commands.trigger(Continue(game.key.clone()));
            }
        }
    });
}
