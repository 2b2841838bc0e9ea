//! The puzzles' page: the player's rating, and the ways to play.

use bevy::prelude::*;
use stackwell_engine::fields::Word;
use stackwell_puzzles::Theme;
use stackwell_store::puzzles::Standing;

use super::{add_screen, page};
use crate::{
    base::screen::Screen,
    features::{
        daily::today,
        puzzles::{LastRush, PuzzleRun, PuzzleStanding, Series, SolvePuzzles, Supply},
    },
    platform,
    widgets::{Form, Icon, Kit, heading},
};

const ENTRY_HEIGHT: f32 = 72.0;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Puzzles, draw);
}

fn draw(
    kit: Kit,
    standing: Res<PuzzleStanding>,
    mut supply: ResMut<Supply>,
    (run, last_rush): (Option<Res<PuzzleRun>>, Option<Res<LastRush>>),
    mut commands: Commands,
) {
    let locale = &kit.locale;
    let now = &standing.now;
    page(&kit, &mut commands, |form, commands| {
        if !standing.is_read {
            return;
        }
        if let Some(rush) = &last_rush {
            let text = locale.format("rush-over", [("count", rush.solved.into())]);
            form.line(&text, heading(20.0), kit.theme.gold);
            kit.announce(&text);
        }
        let facts = [
            ("puzzle-rating", now.rating.to_string()),
            ("puzzle-streak", now.streak.to_string()),
            ("puzzles-solved", format!("{} / {}", now.solved, now.tries)),
        ];
        form.facts(&facts.map(|(label, value)| (locale.get(label).into(), value)));
        let is_waiting = run.is_some_and(|run| run.is_waiting_for_first());
        let label = locale.get(if is_waiting { "page-loading" } else { "solve-puzzles" });
        if form.primary_saying("solve-puzzles", label, Some(Icon::Play)) {
            commands.trigger(SolvePuzzles(Series::Rated));
        }
        let themes: Vec<Option<Theme>> = [None].into_iter().chain(Theme::ALL.iter().copied().map(Some)).collect();
        let name = |theme: &Option<Theme>| locale.word("puzzle-theme", theme.map_or("any", Word::word));
        if let Some(&theme) = form.pick("puzzle-theme", locale.get("puzzle-theme"), &themes, &supply.theme(), name) {
            supply.choose_theme(theme);
        }

        let best = if now.best_rush > 0 { locale.with("your-best", now.best_rush) } else { String::new() };
        if entry(form, "puzzle-rush", &best) {
            commands.trigger(SolvePuzzles(Series::Rush));
        }
        offer_puzzle_of_the_day(form, now, commands);
        let due = now.due(platform::now_ms()).count();
        if due > 0 && entry(form, "puzzle-repeats", &due.to_string()) {
            commands.trigger(SolvePuzzles(Series::Repeats));
        }
        form.note("puzzles-note");
    });
}

fn entry(form: &mut Form, name: &str, figure: &str) -> bool {
    let rect = form.row(ENTRY_HEIGHT);
    let locale = &form.kit.locale;
    form.entry(rect, name, [locale.get(name), &locale.word("about", name), figure], 0.0)
}

pub(super) fn offer_puzzle_of_the_day(form: &mut Form, standing: &Standing, commands: &mut Commands) {
    let day = today();
    let state = if standing.days.contains(&day) { form.kit.locale.get("puzzles-solved") } else { "" };
    if entry(form, "puzzle-of-the-day", state) {
        commands.trigger(SolvePuzzles(Series::OfTheDay(day)));
    }
}
