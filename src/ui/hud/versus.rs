//! The garbage meters, and who is playing.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, pos2, vec2};
use stackwell_engine::Model;

use crate::{
    board::Board,
    session::Session,
    ui::kit::{Kit, heading},
};

/// Until an attack has arrived, the next lock is safe from it.
const ON_ITS_WAY: Color32 = Color32::from_rgb(0xF7, 0xB5, 0x47);

/// Beside the well, a bar for each attack, as tall as the rows that it will raise.
pub(super) fn draw_meters(kit: Kit, board: Res<Board>) {
    for (game, well) in board.seats.iter().map(|seat| &seat.game).zip(&kit.layout.wells) {
        let width = (0.3 * well.cell).clamp(3.0, 9.0);
        let mut foot = well.rect.left_bottom() - vec2(2.0, 0.0);
        for attack in game.incoming() {
            let top = (foot.y - f32::from(attack.rows) * well.cell).max(well.rect.top());
            let color = if attack.arrives <= game.tick() { kit.theme.danger } else { ON_ITS_WAY };
            kit.painter().rect_filled(Rect::from_min_max(pos2(foot.x - width, top + 2.0), foot), 2.0, color);
            foot.y = top;
        }
    }
}

pub(super) fn draw_names(kit: Kit, session: If<Res<Session>>, board: Res<Board>) {
    let names = kit.locale.side_names(session.terms.versus);
    let is_face_to_face = kit.layout.opponent.is_some();
    let is_named = |seat: usize| session.rival().is_none() && board.seats.len() == 2 && (is_face_to_face || seat == 1);
    for (seat, well) in kit.layout.wells.iter().enumerate().filter(|&(seat, _)| is_named(seat)) {
        let line = |place: f32| {
            let bottom = well.rect.top() - 2.0 * well.cell - 4.0 - 22.0 * place;
            Rect::from_x_y_ranges(well.rect.x_range(), bottom - 20.0..=bottom)
        };
        kit.fit(&kit.painter(), line(1.0), Align2::CENTER_CENTER, &names[seat], heading(16.0), kit.theme.text);
        let Some(versus) = session.terms.versus else { continue };
        let versus = versus.after([0, 1].map(|seat| board.seats[seat].game.summary().outcome));
        let score = match is_face_to_face {
            true => format!("{} / {}", versus.wins[seat], versus.first_to),
            false => format!("{} : {}", versus.wins[0], versus.wins[1]),
        };
        kit.fit(&kit.painter(), line(0.0), Align2::CENTER_CENTER, &score, heading(15.0), kit.theme.accent);
    }
}
