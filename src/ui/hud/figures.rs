//! Score, level, lines, time, and whatever else a mode lists under `look.figures`.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use stackwell_engine::{
    Game, Model, Summary,
    conveyor::{self, Conveyor},
    mode::Figure,
    rules::{LevelRule, Rules},
    scoring,
};

use crate::{
    base::locale::Locale,
    board::{Belts, Board},
    layout::is_detail,
    session::Session,
    ui::wording::clock,
    widgets::Kit,
};

const RATE_STEP_MS: u32 = 250;
/// With less room in a row or a column, a figure's label would be too small to read.
const NARROWEST_FIGURE: f32 = 54.0;
const LOWEST_FIGURE: f32 = 32.0;

/// Conveyor is the game that has no `rules`.
pub(in crate::ui) fn time_limit_ms(rules: Option<&Arc<Rules>>) -> Option<u32> {
    match rules {
        Some(rules) => Some(rules.goal.seconds * 1000).filter(|&limit| limit > 0),
        None => Some(conveyor::TICK.ms(conveyor::TIME_LIMIT_TICKS)),
    }
}

/// One seat's game, of whichever kind.
pub(in crate::ui) struct HudValues<'a> {
    summary: Summary,
    blocks: Option<&'a Game>,
    belts: Option<&'a Conveyor>,
}

impl<'a> HudValues<'a> {
    pub fn of(board: &'a Board, belts: &'a Belts) -> Self {
        let summary = board.main().map(Model::summary).or(belts.main().map(Model::summary)).unwrap_or_default();
        Self { summary, blocks: board.main(), belts: belts.main() }
    }

    pub fn of_game(game: &'a Game) -> Self {
        Self { summary: game.summary(), blocks: Some(game), belts: None }
    }

    /// The label and value of each figure that this game has.
    pub fn read(&self, locale: &Locale, figures: impl IntoIterator<Item = Figure>) -> Vec<(String, String)> {
        let figures = figures.into_iter().filter(|&figure| !is_detail(figure));
        let figures = figures.map(|figure| self.in_place_of(figure));
        figures.filter_map(|figure| Some((self.label(locale, figure), self.value(locale, figure)?))).collect()
    }

    /// An encore counts its time down.
    fn in_place_of(&self, figure: Figure) -> Figure {
        let is_in_encore = self.blocks.is_some_and(|game| game.is_in_encore() && !game.is_over());
        if figure == Figure::Time && is_in_encore { Figure::TimeLeft } else { figure }
    }

    /// A mission's count is labelled with the clear that it wants next.
    fn label(&self, locale: &Locale, figure: Figure) -> String {
        let wanted = self.blocks.and_then(|game| game.rules().mission.wanted_after(game.progress().wanted_clears));
        match wanted {
            Some(kind) if figure == Figure::Clears => locale.wanted_clear(kind),
            _ => locale.named("figure", figure),
        }
    }

    fn value(&self, locale: &Locale, figure: Figure) -> Option<String> {
        let Summary { time_ms, score, lines, level, pieces, keys, .. } = self.summary;
        let stats = self.blocks.map(Game::stats);
        let rules = self.blocks.map(Game::rules);
        // A rate that changed in every frame could not be read.
        let rate_ms = if self.summary.outcome.is_some() { time_ms } else { time_ms.next_multiple_of(RATE_STEP_MS) };
        Some(match figure {
            Figure::Score => locale.grouped(score),
            Figure::Level if rules?.levels.rule == LevelRule::Master => {
                let last = rules?.goal.level.max(999);
                format!("{level}/{}", (level / 100 * 100 + 100).min(last).max(level))
            }
            Figure::Level => level.to_string(),
            Figure::Lines => out_of(lines, rules.map_or(0, |rules| rules.goal.lines)),
            Figure::Time => clock(time_ms),
            Figure::ExactTime => locale.exact_clock(time_ms),
            Figure::TimeLeft if self.blocks.is_some_and(Game::is_in_encore) => {
                clock(self.blocks?.ms_left().next_multiple_of(1000))
            }
            Figure::TimeLeft => clock(time_limit_ms(rules).unwrap_or(0).saturating_sub(time_ms).next_multiple_of(1000)),
            Figure::LinesLeft => rules?.goal.lines.saturating_sub(lines).to_string(),
            Figure::GarbageLeft => rules?.garbage.rows.saturating_sub(stats?.garbage_cleared).to_string(),
            Figure::Pieces => out_of(pieces, rules.map_or(0, |rules| rules.mission.pieces)),
            Figure::PiecesPerSecond => locale.ratio(f64::from(pieces) * 1000.0, rate_ms.into()),
            Figure::KeysPerPiece => locale.ratio(keys.into(), pieces.into()),
            Figure::QuadRate => locale.percent((100 * stats?.quad_lines).checked_div(lines).unwrap_or(0)),
            Figure::Drought => stats?.drought.to_string(),
            Figure::Grade => scoring::grade(score, stats?.checkpoints).into(),
            Figure::FallTime => locale.with("unit-ms", self.blocks?.row_ms()?),
            Figure::Accuracy => match (self.belts?.accuracy_percent(), self.belts?.rules().least_accuracy) {
                (accuracy, 0) => locale.percent(accuracy),
                (accuracy, least) => locale.percent(format!("{accuracy}/{least}")),
            },
            Figure::Attack => out_of(stats?.attack, rules?.mission.attack),
            Figure::AttackPerMinute => {
                locale.decimal(f64::from(stats?.attack) * 60_000.0 / f64::from(rate_ms.max(1000)), 1)
            }
            Figure::FinesseFaults => stats?.finesse_faults.to_string(),
            Figure::Finesse if !rules?.judges_finesse() => return None,
            Figure::Finesse => {
                let faultless = pieces.saturating_sub(stats?.finesse_faults);
                locale.percent((100 * faultless).checked_div(pieces).unwrap_or(100))
            }
            Figure::AttackPerPiece => locale.ratio(stats?.attack.into(), pieces.into()),
            Figure::BackToBack => self.blocks?.momentum().back_to_back().to_string(),
            Figure::Combo => self.blocks?.momentum().clears.saturating_sub(1).to_string(),
            Figure::BestCombo => out_of(self.blocks?.progress().best_combo, rules?.mission.combo),
            Figure::Clears => {
                out_of(self.blocks?.progress().wanted_clears, rules?.mission.clears_to_win().unwrap_or(0))
            }
            Figure::PiecesLeft => pieces_left(self.blocks?)?.to_string(),
            Figure::Zone => match self.blocks?.zone_ms_left() {
                Some(ms) => locale.with("unit-seconds", ms.div_ceil(1000)),
                None => out_of(self.blocks?.zone().meter, rules?.zone?.meter),
            },
            Figure::Splits | Figure::PieceCounts => return None,
        })
    }
}

/// `12/40`, or `12` where the goal is 0.
fn out_of(count: u32, goal: u32) -> String {
    if goal == 0 { count.to_string() } else { format!("{count}/{goal}") }
}

/// By whichever of a mission's limits on pieces is nearer.
fn pieces_left(game: &Game) -> Option<u32> {
    let fail = &game.rules().mission.fail;
    let limits = [(fail.pieces, game.stats().pieces), (fail.pieces_between, game.progress().pieces_since)];
    limits.into_iter().filter(|&(limit, _)| limit > 0).map(|(limit, used)| limit.saturating_sub(used)).min()
}

pub(super) fn draw(kit: Kit, session: If<Res<Session>>, board: Res<Board>, belts: Res<Belts>) {
    // The practice room's buttons take the figures' place.
    if !kit.layout.tools.is_empty() {
        return;
    }
    let others = board.games().skip(1).map(HudValues::of_game);
    let seats = [HudValues::of(&board, &belts)].into_iter().chain(others);
    for (values, panels) in seats.zip(kit.layout.panels()) {
        let figures = values.read(&kit.locale, session.mode.look.figures.iter().copied());
        draw_panel(&kit, panels.figures, &figures, kit.layout.has_panels_above || belts.main().is_some());
    }
}

fn draw_panel(kit: &Kit, rect: Rect, figures: &[(String, String)], is_row: bool) {
    let painter = kit.painter();
    if figures.is_empty() {
        return;
    }
    kit.panel(&painter, rect);
    let indent = if is_row || rect.width() < 80.0 { 4.0 } else { 10.0 };
    let inside = rect.shrink2(vec2(indent, if is_row { 5.0 } else { 4.0 }));
    let room_for =
        if is_row { (inside.width() / NARROWEST_FIGURE) as usize } else { (inside.height() / LOWEST_FIGURE) as usize };
    let figures = &figures[..room_for.clamp(1, figures.len())];
    // In a row, a long label or value gets more of the room.
    let weight = |label: &str, value: &str| {
        if is_row { (0.7 * label.len() as f32).max(value.len().max(5) as f32) + 1.0 } else { 1.0 }
    };
    let whole: f32 = figures.iter().map(|(label, value)| weight(label, value)).sum();
    let mut corner = inside.min;
    for (label, value) in figures {
        let share = weight(label, value) / whole;
        if is_row {
            let cell = Rect::from_min_size(corner, vec2(inside.width() * share, inside.height()));
            kit.figure(&painter, cell.shrink2(vec2(3.0, 0.0)), Align2::CENTER_CENTER, label, value);
            corner = cell.right_top();
        } else {
            let cell = Rect::from_min_size(corner, vec2(inside.width(), inside.height() * share));
            kit.figure(&painter, cell.shrink2(vec2(0.0, 3.0)), Align2::LEFT_CENTER, label, value);
            corner = cell.left_bottom();
        }
    }
}
