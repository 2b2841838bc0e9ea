//! Small marks on the well: the grid inspector, a hidden piece's marker, the lock delay and a held Restart.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, Painter, Pos2, Stroke, vec2},
};
use stackwell_engine::Cell;

use crate::{
    FrameSystems,
    board::Board,
    controls::RestartHold,
    session::Session,
    ui::{
        UiSystems,
        kit::{Icon, Kit, arc},
    },
};

pub(super) fn plugin(app: &mut App) {
    let start_as_the_mode_says =
        |mut inspector: ResMut<Inspector>, session: If<Res<Session>>| inspector.0 = session.mode.look.inspector;
    app.init_resource::<Inspector>()
        .add_systems(
            Update,
            start_as_the_mode_says.in_set(FrameSystems::Present).run_if(resource_exists_and_changed::<Session>),
        )
        .add_systems(EguiPrimaryContextPass, (draw_inspector, draw_piece_marks).in_set(UiSystems::Hud))
        .add_systems(EguiPrimaryContextPass, draw_restart_ring.in_set(UiSystems::Notices));
}

/// Whether the grid inspector is on.
#[derive(Resource, Default)]
pub(crate) struct Inspector(pub bool);

impl Inspector {
    pub const FILLED: Color32 = Color32::from_rgb(0x2E, 0xE6, 0x5A);
    pub const EMPTY: Color32 = Color32::from_rgb(0xD9, 0x35, 0x35);

    /// Filled dots are larger too, for those who cannot tell the two colours apart.
    pub fn dot(painter: &Painter, at: Pos2, radius: f32, is_filled: bool) {
        let (radius, color) = if is_filled { (radius, Self::FILLED) } else { (0.5 * radius, Self::EMPTY) };
        painter.circle(at, radius, color, Stroke::new(f32::from(u8::from(is_filled)), Color32::BLACK));
    }
}

/// Reads the bits that the rules read, never the sprites, so that any disagreement between the two shows.
fn draw_inspector(kit: Kit, inspector: Res<Inspector>, board: Res<Board>) {
    for (game, well) in board.seats.iter().map(|seat| &seat.game).zip(&kit.layout.wells).filter(|_| inspector.0) {
        let falling: Vec<Cell> =
            game.piece().into_iter().flat_map(|piece| game.rules().shape(piece.dealt).cells(piece)).collect();
        let painter = kit.painter();
        for cell in (0..game.rules().height.into()).flat_map(|y| (0..game.grid().width()).map(move |x| (x, y))) {
            Inspector::dot(
                &painter,
                well.cell_rect(cell).center(),
                0.16 * well.cell,
                !game.grid().is_free(cell) || falling.contains(&cell),
            );
        }
    }
}

fn draw_piece_marks(kit: Kit, session: If<Res<Session>>, board: Res<Board>) {
    let Some((game, well)) = board.first().zip(kit.layout.wells.first()) else { return };
    let Some(piece) = game.piece() else { return };
    let (look, skyline) = (&session.mode.look, i32::from(game.rules().height));
    for ((x, _), block) in game.blocks_of(piece).filter(|&((_, y), _)| y >= skyline && !look.show_hidden) {
        let color = kit.theme.block(look, block.letter, true).lerp_to_gamma(kit.theme.text, 0.45);
        Icon::Down.paint(&kit.painter(), well.cell_rect((x, skyline)).center(), 0.6 * well.cell, color);
    }
    if let Some(left) = game.lock_ticks_left().filter(|_| !kit.theme.is_still) {
        let share = left as f32 / game.rules().locking.delay_ticks.max(1) as f32;
        let bar = egui::Rect::from_center_size(
            well.rect.center_bottom() + vec2(0.0, 1.0),
            vec2(well.rect.width() * share, 2.0),
        );
        kit.painter().rect_filled(bar, 0.0, kit.theme.accent);
    }
}

fn draw_restart_ring(kit: Kit, restart: Res<RestartHold>, time: Res<Time<Real>>) {
    if let Some((progress, well)) = restart.progress(&time).zip(kit.layout.wells.first()) {
        let (painter, middle) = (kit.painter(), well.rect.center());
        painter.circle_filled(middle, 44.0, kit.theme.panel);
        painter.add(arc(middle, 36.0, progress, Stroke::new(6.0, kit.theme.accent)));
        Icon::CounterClockwise.paint(&painter, middle, 28.0, kit.theme.text);
    }
}
