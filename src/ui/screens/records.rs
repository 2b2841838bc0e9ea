//! Lifetime totals, a best for each mode and its options.

use bevy::prelude::*;
use stackwell_store::{Category, search::Modes};

use super::{
    add_screen,
    history::{ENTRY_HEIGHT, Extras, game_entry},
    links, page,
    progress::ShowProgress,
};
use crate::{base::screen::Screen, features::daily, session::PlayerLibrary, widgets::Kit};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Records, draw_records);
}

fn draw_records(kit: Kit, library: Res<PlayerLibrary>, mut commands: Commands) {
    let locale = &kit.locale;
    let totals = library.index.totals;
    page(&kit, &mut commands, |form, commands| {
        let facts = [
            ("total-games", kit.locale.grouped(library.index.games_played())),
            ("total-time", locale.hours_and_minutes(totals.time_ms / 60_000)),
            ("figure-lines", kit.locale.grouped(totals.lines)),
            ("figure-pieces", kit.locale.grouped(totals.pieces)),
        ];
        form.facts(&facts.map(|(label, value)| (locale.get(label).into(), value)));
        links(form, commands, &[Screen::Medals, Screen::Achievements, Screen::Bots]);
        links(form, commands, &[Screen::History, Screen::Insights, Screen::Unfinished]);
        links(form, commands, &[Screen::Open, Screen::Data]);
        form.section(locale.get("bests"));
        let categories = categories_to_list(&library);
        if categories.is_empty() {
            form.note("no-games-yet");
        }
        for (name, category) in categories {
            let tally = library.tallies.get(name).copied();
            let was_chosen = match (&category.best, tally) {
                (_, Some(tally)) => {
                    let rect = form.row(ENTRY_HEIGHT);
                    let latest = &category.latest;
                    let when = kit.locale.local_time(latest.started_at_ms);
                    form.entry(rect, name, [&locale.row_title(latest), &when, &locale.tally(tally)], 0.0)
                }
                (Some(best), None) => game_entry(form, name, best, &Extras::default()),
                (None, None) => false,
            };
            if was_chosen {
                commands.trigger(ShowProgress { category: category.clone(), tally });
            }
        }
    });
}

/// Those with a best or a tally, the last played first. Of the daily challenges, only the latest up to today is listed.
/// The stages have their bests on the map.
fn categories_to_list(library: &PlayerLibrary) -> Vec<(&String, &Category)> {
    let today = Some(daily::today());
    let all = library.index.categories.iter();
    let mut listed: Vec<_> =
        all.filter(|(name, category)| category.best.is_some() || library.tallies.contains_key(*name)).collect();
    listed.retain(|(_, category)| Modes::of(&category.latest) != Modes::Journey);
    let latest_day = listed.iter().map(|(_, category)| category.latest.terms.daily).filter(|&day| day <= today).max();
    listed.retain(|(_, category)| {
        category.latest.terms.daily.is_none() || Some(category.latest.terms.daily) == latest_day
    });
    listed.sort_by_key(|(_, category)| std::cmp::Reverse(category.latest.started_at_ms));
    listed
}
