//! What is drawn over the belts: links, countdowns, warnings and the inspector.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Painter, Stroke, StrokeKind, vec2},
};
use stackwell_engine::{
    Model,
    conveyor::{
        COLUMNS, COUNTDOWN_TICKS, Conveyor, FLASH_TICKS, LANES, MIDDLE_LANE, MOST_WAIT_TICKS, SIDE_ENTRIES, TICK,
    },
    fields::Word,
};

use super::{drag::KeyCursor, pressure, slot_rect, unit_rect};
use crate::{
    board::Belts,
    layout::WellArea,
    render::{SpriteSheet, Tile},
    widgets::{Icon, Inspector, Kit, UiSystems, arc, heading, plain},
};

const NOTICE_TICKS: u32 = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(UiSystems::Hud));
}

fn draw(kit: Kit, belts: Res<Belts>, sheet: Res<SpriteSheet>, cursor: Res<KeyCursor>, inspector: Res<Inspector>) {
    let painter = kit.painter();
    for (seat, well) in belts.seats.iter().zip(&kit.layout.wells) {
        draw_groups(&kit, &painter, &seat.game, well);
    }
    let (Some(game), Some(well)) = (belts.main(), kit.layout.wells.first()) else { return };
    kit.landmark("belts", kit.locale.get("mode-conveyor"), well.rect);
    draw_entries(&kit, &painter, &sheet, game, well);
    if let Some(slot) = cursor.0
        && kit.screen.is_live()
    {
        painter.rect_stroke(
            slot_rect(well, slot).shrink(1.0),
            0.18 * well.cell,
            Stroke::new(3.0, kit.theme.accent),
            StrokeKind::Inside,
        );
    }
    if inspector.0 {
        draw_inspector(&painter, game, well);
    }
}

fn draw_inspector(painter: &Painter, game: &Conveyor, well: &WellArea) {
    for lane in 0..LANES {
        for column in 0..COLUMNS {
            let unit = game.unit_at((column, lane));
            let dot = slot_rect(well, (column, lane)).min + egui::Vec2::splat(9.0);
            Inspector::dot(painter, dot, 8.0, unit.is_some());
            if let Some(unit) = unit {
                painter.text(dot, Align2::CENTER_CENTER, unit.kind.word(), heading(10.0), Color32::BLACK);
            }
        }
    }
}

fn draw_groups(kit: &Kit, painter: &Painter, game: &Conveyor, well: &WellArea) {
    for (first, second) in game.links() {
        let [from, to] = [first, second].map(|unit| unit_rect(well, unit.position, unit.lane).center());
        let color = kit.theme.unit(first.kind.max(second.kind));
        painter.line_segment([from.lerp(to, 0.37), from.lerp(to, 0.63)], Stroke::new(0.24 * well.cell, color));
    }
    for unit in game.units() {
        let rect = unit_rect(well, unit.position, unit.lane);
        if let Some(at) = unit.matched_at {
            let left = at.saturating_sub(game.tick()) as f32 / COUNTDOWN_TICKS as f32;
            painter.add(arc(rect.center(), 0.31 * well.cell, left, Stroke::new(0.08 * well.cell, Color32::BLACK)));
        }
        if let Some(at) = unit.vanishes_at
            && !kit.theme.is_still
        {
            let glow = 1.0 - at.saturating_sub(game.tick()) as f32 / FLASH_TICKS as f32;
            painter.rect_filled(
                rect.shrink(0.1 * well.cell),
                0.15 * well.cell,
                kit.theme.unit(unit.kind).lerp_to_gamma(Color32::WHITE, 0.4 + 0.6 * glow),
            );
        }
    }
}

fn draw_entries(kit: &Kit, painter: &Painter, sheet: &SpriteSheet, game: &Conveyor, well: &WellArea) {
    let theme = &kit.theme;
    let lane_rect = |lane| slot_rect(well, (0, lane)).with_max_x(well.rect.right());
    let alarm = theme.outline.lerp_to_gamma(theme.accent, 0.4).lerp_to_gamma(theme.danger, pressure(game));
    painter.rect_stroke(
        lane_rect(MIDDLE_LANE),
        2.0,
        Stroke::new(1.5 + 2.5 * pressure(game), alarm),
        StrokeKind::Middle,
    );
    for (lane, opens_at) in [(MIDDLE_LANE, 0)].into_iter().chain(SIDE_ENTRIES) {
        let entry = slot_rect(well, (0, lane)).translate(vec2(-0.8 * well.cell, 0.0));
        match opens_at.checked_sub(game.tick() + 1) {
            None => Icon::Play.paint(painter, entry.center(), 0.28 * well.cell, theme.dim),
            Some(ticks) if ticks < NOTICE_TICKS => {
                let words = kit.locale.with("lane-opens-in", TICK.ms(ticks) / 1000 + 1);
                painter.rect_stroke(lane_rect(lane), 2.0, Stroke::new(2.0, theme.accent), StrokeKind::Inside);
                kit.fit(
                    painter,
                    lane_rect(lane).shrink2(vec2(12.0, 0.0)),
                    Align2::LEFT_CENTER,
                    &words,
                    plain(0.34 * well.cell),
                    theme.accent,
                );
            }
            Some(_) => {}
        }
    }
    let (mut waiting, waited) = game.waiting();
    if let Some(kind) = waiting.next() {
        // On a phone the belts reach the edge of the screen, so the waiting unit leans in from there.
        let rect = slot_rect(well, (0, MIDDLE_LANE));
        let rect = rect.translate(vec2(-(rect.left() + 0.45 * well.cell).min(well.cell), 0.0));
        painter.add(sheet.shape(&kit.layout, [(Tile::Unit(kind), rect)], Color32::WHITE));
        let left = 1.0 - waited as f32 / MOST_WAIT_TICKS as f32;
        painter.add(arc(rect.center(), 0.48 * well.cell, left, Stroke::new(0.08 * well.cell, theme.danger)));
    }
}
