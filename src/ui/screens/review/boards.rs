//! The pictures of a review: a board some way into a line of play, and the pieces that were in view.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};
use stackwell_bot::Move;
use stackwell_engine::{Cell, Dealt, Facing, Game, mode::Look};

use crate::{
    ui::screens::pictures,
    widgets::{Form, heading, plain},
};

/// The board on which the last of some moves is made, and that move's cells and letter.
pub(super) struct Frame {
    blocks: Vec<(Cell, u8)>,
    piece: Option<(Vec<Cell>, u8)>,
}

impl Frame {
    pub fn after(game: &Game, moves: &[Move]) -> Self {
        let mut frame =
            Self { blocks: game.grid().blocks().map(|(cell, block)| (cell, block.letter)).collect(), piece: None };
        for placed in moves {
            frame.lock_piece(game.grid().width());
            let cells = game.blocks_of(placed.piece).map(|(cell, _)| cell).collect();
            frame.piece = Some((cells, game.letter(placed.piece.dealt) as u8));
        }
        frame
    }

    fn lock_piece(&mut self, width: i32) {
        let Some((cells, letter)) = self.piece.take() else { return };
        self.blocks.extend(cells.iter().map(|&cell| (cell, letter)));
        let is_full = |row: &i32| self.blocks.iter().filter(|((_, y), _)| y == row).count() as i32 == width;
        let full_rows: Vec<i32> = (0..self.rows()).filter(is_full).collect();
        self.blocks.retain(|((_, y), _)| !full_rows.contains(y));
        for ((_, y), _) in &mut self.blocks {
            *y -= full_rows.iter().filter(|&&row| row < *y).count() as i32;
        }
    }

    /// The rows that it takes to show it, with one to spare.
    pub fn rows(&self) -> i32 {
        let piece = self.piece.iter().flat_map(|(cells, _)| cells);
        self.blocks.iter().map(|(cell, _)| cell).chain(piece).map(|(_, y)| y + 1).fold(5, i32::max) + 1
    }

    pub fn draw(&self, form: &Form, room: Rect, look: &Look, rows: i32) {
        let piece = self.piece.as_ref().map(|(cells, letter)| (&cells[..], *letter, form.kit.theme.text));
        pictures::diagram(form, room, look, (10, rows), self.blocks.iter().copied(), piece);
    }
}

/// Two boards, each under its label. Returns the room between them.
pub(super) fn side_by_side(form: &mut Form, look: &Look, rows: i32, sides: [(&Frame, &str, Color32); 2]) -> Rect {
    let most_height = (0.4 * form.kit.layout.safe.height()).clamp(150.0, 260.0);
    let height = rows as f32 * (form.ui.available_width() / 23.0).min(most_height / rows as f32);
    let row = form.row(22.0 + height);
    let between = Rect::from_center_size(row.center() + vec2(0.0, 10.0), vec2(8.0, height));
    let halves = [row.with_max_x(between.left() - 6.0), row.with_min_x(between.right() + 6.0)];
    for (rect, (frame, label, color)) in halves.into_iter().zip(sides) {
        let (above, room) = rect.split_top_bottom_at_y(rect.top() + 20.0);
        form.kit.fit(form.painter(), above, Align2::CENTER_TOP, label, heading(13.0), color);
        frame.draw(form, room, look, rows);
    }
    between
}

/// The hold, the falling piece and the previews, in one row.
pub(super) fn show_queue(form: &mut Form, game: &Game, look: &Look) {
    let kit = form.kit;
    let mut slots: Vec<(&str, Option<Dealt>)> = Vec::new();
    if game.rules().hold {
        slots.push(("hold", game.held()));
    }
    slots.push(("review-falling", game.piece().map(|piece| piece.dealt)));
    slots.extend(game.previews().enumerate().map(|(place, dealt)| (if place == 0 { "next" } else { "" }, Some(dealt))));
    for (rect, (label, dealt)) in form.cells(slots.len().max(7), 44.0).zip(slots) {
        let (above, room) = rect.split_top_bottom_at_y(rect.top() + 16.0);
        if let Some(label) = kit.locale.try_get(label) {
            kit.fit(
                form.painter(),
                above.expand2(vec2(3.0, 0.0)),
                Align2::CENTER_TOP,
                label,
                plain(11.0),
                kit.theme.dim,
            );
        }
        if let Some(shape) = dealt.map(|dealt| game.rules().shape(dealt)) {
            pictures::piece(form, room, look, shape.offsets(Facing::Spawn), shape.letter);
        }
    }
}
