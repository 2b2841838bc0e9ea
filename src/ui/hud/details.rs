//! The HUD's lists: splits and piece counts, and how a race stands.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, pos2, vec2};
use stackwell_engine::{Game, mode::Figure, rules::LevelRule};

use crate::{
    board::{Board, Seats},
    layout::{PANEL_TITLE, is_detail},
    session::Session,
    ui::wording::headway,
    widgets::{Kit, plain},
};

const ROW: f32 = 20.0;

pub(super) fn draw(kit: Kit, session: If<Res<Session>>, board: Res<Board>) {
    let figure = session.mode.look.figures.iter().copied().find(|&figure| is_detail(figure));
    let (Some(room), Some(figure), Some(game)) = (kit.layout.details, figure, board.main()) else { return };
    let (title, rows) = match figure {
        Figure::Splits if game.rules().levels.rule == LevelRule::Master => ("figure-sections", sections(&kit, game)),
        Figure::Splits => ("figure-splits", splits(&kit, game, &session)),
        _ => ("figure-piece-counts", piece_counts(&kit, game, &session)),
    };
    // The rows close up a little, and after that the oldest are left out.
    let rows_height = room.height() - PANEL_TITLE - 8.0;
    let most_rows = (rows_height / (0.7 * ROW)) as usize;
    let shown = &rows[rows.len().saturating_sub(most_rows)..];
    if shown.is_empty() {
        return;
    }
    let painter = kit.painter();
    let row = ROW.min(rows_height / shown.len() as f32);
    kit.panel(&painter, room.with_max_y(room.top() + PANEL_TITLE + row * shown.len() as f32 + 8.0));
    let inside = room.shrink2(vec2(if room.width() < 100.0 { 6.0 } else { 10.0 }, 3.0));
    kit.fit(
        &painter,
        inside.with_max_y(inside.top() + ROW),
        Align2::LEFT_CENTER,
        kit.locale.get(title),
        plain(13.0),
        kit.theme.dim,
    );
    for (place, Row { name, color, value, lead }) in shown.iter().enumerate() {
        let rect =
            Rect::from_min_size(inside.min + vec2(0.0, PANEL_TITLE + place as f32 * row), vec2(inside.width(), row));
        let (left, right) = rect.split_left_right_at_fraction(0.27);
        kit.fit(&painter, left, Align2::LEFT_CENTER, name, plain(13.0), *color);
        // In a run the lead matters more than the time, and the result has both.
        let (text, color) = lead.as_ref().map_or((value, kit.theme.text), |lead| (lead, *color));
        kit.fit(&painter, right, Align2::RIGHT_CENTER, text, plain(14.0), color);
    }
}

pub(in crate::ui) struct Row {
    pub name: String,
    /// Of the name and the lead.
    pub color: Color32,
    pub value: String,
    /// How a split compares with that of the run to beat.
    pub lead: Option<String>,
}

impl Row {
    fn plain(name: String, color: Color32, value: String) -> Self {
        Self { name, color, value, lead: None }
    }
}

fn splits(kit: &Kit, game: &Game, session: &Session) -> Vec<Row> {
    let row = |(index, &tick): (usize, &u32)| {
        let (name, time) = ((10 * index + 10).to_string(), kit.locale.exact_clock(game.rules().tick.ms(tick)));
        match session.lead_ms(game, index) {
            Some(lead) => {
                Row { name, color: lead_color(kit, lead), value: time, lead: Some(kit.locale.signed_seconds(-lead)) }
            }
            None => Row::plain(name, kit.theme.dim, time),
        }
    };
    game.stats().splits.iter().enumerate().map(row).collect()
}

fn sections(kit: &Kit, game: &Game) -> Vec<Row> {
    let first_section = game.rules().levels.start / 100;
    let mut rows = Vec::new();
    let mut start = 0;
    for (section, &end) in (first_section..).zip(&game.stats().splits) {
        rows.push(Row::plain(
            format!("{section}00"),
            kit.theme.dim,
            kit.locale.exact_clock(game.rules().tick.ms(end - start)),
        ));
        start = end;
    }
    rows
}

fn piece_counts(kit: &Kit, game: &Game, session: &Session) -> Vec<Row> {
    let counts = game.rules().shapes.iter().zip(&game.stats().spawned_by_shape);
    let color = |letter| kit.theme.block(&session.mode.look, letter, false).lerp_to_gamma(kit.theme.text, 0.35);
    counts
        .map(|(shape, count)| Row::plain(char::from(shape.letter).into(), color(shape.letter), count.to_string()))
        .collect()
}

fn lead_color(kit: &Kit, lead: i64) -> Color32 {
    if lead >= 0 { kit.theme.accent } else { kit.theme.danger }
}

pub(super) fn draw_race(kit: Kit, session: If<Res<Session>>, seats: Seats) {
    let summaries: Vec<_> = seats.iter().map(|seat| seat.game.summary()).collect();
    let (Some(well), [ours, theirs], Some(_)) = (kit.layout.wells.get(1), &summaries[..], session.race_ghost()) else {
        return;
    };
    let (figure, reached) = headway(session.mode.rank(), ours);
    let lead = reached as i64 - headway(session.mode.rank(), theirs).1 as i64;
    let sign = |number: i64| if number < 0 { '−' } else { '+' };
    let mut lines = vec![(
        format!("{} {}{}", kit.locale.named("figure", figure), sign(lead), kit.locale.grouped(lead.unsigned_abs())),
        lead_color(&kit, lead),
    )];
    // Conveyor has no splits, and room over its belts for one line only.
    let mut headroom = 0.0;
    if let Some(game) = seats.main_blocks() {
        headroom = 2.0 * well.cell;
        let latest_split = game.stats().splits.len().checked_sub(1);
        if let Some(lead) = latest_split.and_then(|split| session.lead_ms(game, split)) {
            lines.push((
                format!("{}{}", sign(-lead), kit.locale.exact_clock(lead.unsigned_abs() as u32)),
                lead_color(&kit, lead),
            ));
        }
        lines.push((kit.locale.get("rival").into(), kit.theme.dim));
    }
    for (place, (text, color)) in lines.iter().enumerate() {
        let rect = Rect::from_min_size(
            pos2(well.rect.left(), well.rect.top() - headroom - (place + 1) as f32 * (ROW + 2.0)),
            vec2(well.rect.width(), ROW),
        );
        kit.on_plate(|painter| kit.fit(painter, rect, Align2::CENTER_CENTER, text, plain(15.0), *color));
    }
}

/// The game's splits, or in Master its sections.
pub(in crate::ui) fn split_times(kit: &Kit, game: &Game, session: &Session) -> Vec<Row> {
    if game.rules().levels.rule == LevelRule::Master { sections(kit, game) } else { splits(kit, game, session) }
}
