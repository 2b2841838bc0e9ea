//! The parts of a result that say how good it was: its margin over the best before it, its medal and achievements,
//! and what it cleared.

use bevy_egui::egui::{Align2, Rect, vec2};
use stackwell_engine::{Outcome, Summary, mode::Mode, rules::Rank, timeline::Mark};

use super::medals::{paint_medal, show_ladder};
use crate::{
    base::{locale::Locale, theme::ink_on},
    session::GameResult,
    widgets::{Form, Icon, Kit, heading, plain},
};

pub(super) const CLEARS_HEIGHT: f32 = 32.0;

pub(super) fn compare_with_best(form: &mut Form, result: &GameResult, rank: Rank) {
    let kit = form.kit;
    let best = result.previous_best.as_ref().map(|best| &best.summary);
    let margin = best.and_then(|best| margin(&kit.locale, rank, &result.summary, best));
    if result.is_best {
        let words = [Some(kit.locale.get("new-best")), margin.as_deref()];
        ribbon(form, &Vec::from_iter(words.into_iter().flatten()).join("  "));
    }
    let Some(best) = best.map(|best| kit.locale.result(rank, best)) else { return };
    let words = match margin {
        _ if result.is_best => kit.locale.with("old-best", best),
        Some(margin) => format!("{} ({margin})", kit.locale.with("your-best", best)),
        None => kit.locale.with("your-best", best),
    };
    form.line(&words, plain(14.0), kit.theme.dim);
}

/// The medal that the game earned, and the three with what each asks for.
pub(super) fn show_medal(form: &mut Form, result: &GameResult, mode: &Mode) {
    let Some((medal, medals)) = result.medal.zip(mode.medals()) else { return };
    let kit = form.kit;
    if let Some(earned) = medal.earned.filter(|_| mode.is_stage() || medal.earned > medal.held_before) {
        let row = form.row(if kit.is_short() { 26.0 } else { 44.0 });
        let words = kit.locale.named("medal-won", earned);
        let font = heading(0.45 * row.height() + 2.0);
        let width = (form.width_of(&words, font.clone()) + 1.3 * row.height()).min(row.width());
        let rect = Rect::from_center_size(row.center(), vec2(width, row.height()));
        let (picture, text) = rect.split_left_right_at_x(rect.left() + row.height());
        paint_medal(form.painter(), picture.center(), 0.46 * row.height(), earned, true);
        kit.fit(form.painter(), text, Align2::RIGHT_CENTER, &words, font, kit.theme.text);
    }
    if mode.is_stage() || !kit.is_short() {
        show_ladder(form, medals, medal.earned.max(medal.held_before));
    }
}

pub(super) fn show_achievements(form: &mut Form, result: &GameResult) {
    let Kit { locale, theme, .. } = form.kit;
    // Of several steps on one ladder, the highest says it all.
    let ladders = result.new_achievements.chunk_by(|one, next| one.feat == next.feat);
    let names: Vec<String> = ladders.filter_map(|steps| Some(locale.achievement(*steps.last()?))).collect();
    if !names.is_empty() {
        form.remark(&locale.with("new-achievement", names.join(" · ")), theme.gold);
    }
}

fn ribbon(form: &mut Form, words: &str) {
    let kit = form.kit;
    let row = form.row(if kit.is_short() { 22.0 } else { 32.0 });
    let font = heading(0.53 * row.height());
    let width = (form.width_of(words, font.clone()) + 2.6 * row.height()).min(row.width());
    let rect = Rect::from_center_size(row.center(), vec2(width, row.height()));
    let ink = ink_on(kit.theme.gold);
    form.painter().rect_filled(rect, row.height() / 2.0, kit.theme.gold);
    let between_stars = rect.shrink2(vec2(1.1 * row.height(), 0.0));
    kit.fit(form.painter(), between_stars, Align2::CENTER_CENTER, words, font, ink);
    for star in [
        rect.left_center().lerp(between_stars.left_center(), 0.6),
        rect.right_center().lerp(between_stars.right_center(), 0.6),
    ] {
        Icon::Sparkle.paint(form.painter(), star, 0.5 * row.height(), ink);
    }
}

/// How a game differs from another in what they are ranked by, as in `+1,200` or `−0:00.512`.
fn margin(locale: &Locale, rank: Rank, game: &Summary, other: &Summary) -> Option<String> {
    let signed = |now: u64, before: u64, describe: &dyn Fn(u64) -> String| {
        (now != before).then(|| format!("{}{}", if now > before { '+' } else { '−' }, describe(now.abs_diff(before))))
    };
    let in_time = || signed(game.time_ms.into(), other.time_ms.into(), &|ms| locale.exact_clock(ms as u32));
    // The time counts only between games that both reached the goal.
    let are_both_won = [game, other].iter().all(|summary| summary.outcome == Some(Outcome::Won));
    let in_time_to_win = || in_time().filter(|_| are_both_won);
    let lines = |count: u64| locale.format("result-lines", [("count", count.into())]);
    match rank {
        Rank::Score => signed(game.score, other.score, &|number| locale.grouped(number)),
        Rank::Time => in_time_to_win(),
        Rank::Endurance => in_time(),
        Rank::Lines => signed(game.lines.into(), other.lines.into(), &lines).or_else(in_time_to_win),
        Rank::Level => {
            signed(game.level.into(), other.level.into(), &|number| locale.grouped(number)).or_else(in_time_to_win)
        }
    }
}

/// How many clears there were of each kind. A spin counts as that, whatever its lines.
pub(super) fn count_clears(form: &mut Form, result: &GameResult) {
    let kit = form.kit;
    // Its room is kept, so that the buttons do not move when it comes.
    let Some(run) = &result.run else {
        form.row(CLEARS_HEIGHT);
        return;
    };
    let count =
        |is_one: &dyn Fn(&Mark) -> bool| run.marks.iter().filter(|mark| mark.cleared > 0 && is_one(mark)).count();
    let mut kinds: Vec<(String, usize)> = (1..=4)
        .map(|lines| {
            (
                kit.locale.word("callout-lines", &lines.to_string()),
                count(&|mark| !mark.is_spin && mark.cleared == lines),
            )
        })
        .collect();
    let rare = [
        ("5+".to_owned(), count(&|mark| !mark.is_spin && mark.cleared > 4)),
        (kit.locale.get("result-spins").to_owned(), count(&|mark| mark.is_spin)),
    ];
    kinds.extend(rare.into_iter().filter(|&(_, count)| count > 0));
    for (rect, (name, count)) in form.cells(kinds.len(), CLEARS_HEIGHT).zip(kinds) {
        let (above, below) = rect.split_top_bottom_at_fraction(0.45);
        let color = if count > 0 { kit.theme.accent } else { kit.theme.dim };
        kit.fit(form.painter(), above, Align2::CENTER_CENTER, &name, plain(11.0), kit.theme.dim);
        kit.fit(form.painter(), below, Align2::CENTER_CENTER, &count.to_string(), heading(16.0), color);
    }
}
