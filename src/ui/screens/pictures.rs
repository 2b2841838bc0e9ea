//! Drawings for the menus: the logo, small wells, and Conveyor's one-picture lesson.

use bevy_egui::egui::{Color32, Painter, Rect, Shape, Stroke, StrokeKind, Vec2, accesskit::Role, vec2};
use stackwell_engine::{
    Cell,
    conveyor::Kind,
    fields::Word,
    mode::{self, Look},
    rules::Rules,
};

use crate::{
    base::{locale::Locale, theme::Theme},
    widgets::{Form, outline},
};

/// What a small well has in place of a letter for a block of the zone's rows, and for one that has gone out of sight.
const STORED_ROW: u8 = b'=';
const VANISHED: u8 = b'?';

/// A grid of square cells in the middle of some room. Rows count down from the top.
struct Squares<'a> {
    painter: &'a Painter,
    whole: Rect,
    side: f32,
}

impl<'a> Squares<'a> {
    fn new(painter: &'a Painter, room: Rect, cells: Vec2) -> Self {
        let side = ((room.size() / cells).min_elem() * painter.pixels_per_point()).floor().max(1.0)
            / painter.pixels_per_point();
        Self { painter, whole: Rect::from_center_size(room.center(), cells * side), side }
    }

    fn rect(&self, (x, y): Cell) -> Rect {
        Rect::from_min_size(self.whole.min + vec2(x as f32, y as f32) * self.side, Vec2::splat(self.side))
    }

    fn block(&self, cell: Cell, color: Color32) {
        if self.side < 8.0 {
            self.painter.rect_filled(self.rect(cell), 0.0, color);
            return;
        }
        let rect = self.rect(cell).shrink(0.05 * self.side);
        self.painter.rect_filled(rect, 0.14 * self.side, color.lerp_to_gamma(Color32::BLACK, 0.28));
        self.painter.rect_filled(rect.with_max_y(rect.bottom() - 0.11 * self.side), 0.14 * self.side, color);
    }
}

/// A piece about to drop into the gap that it fits.
pub(super) fn logo(form: &Form, room: Rect) {
    const PICTURE: [&str; 5] = ["...TTT...", "....T....", "J.......L", "JSS...ZZL", "SSOO.OOZZ"];
    let theme = &form.kit.theme;
    let squares = Squares::new(form.painter(), room, vec2(9.0, 5.0));
    for (y, row) in (0..).zip(PICTURE) {
        for (x, letter) in (0..).zip(row.bytes()).filter(|&(_, letter)| letter != b'.') {
            squares.block((x, y), theme.block(usual_look(), letter, false));
        }
    }
}

/// Draws blocks, given with their letter and whether they are falling, in a well of the mode's look.
pub(super) fn small_well(
    painter: &Painter,
    theme: &Theme,
    room: Rect,
    rules: &Rules,
    look: &Look,
    blocks: &[(Cell, u8, bool)],
) {
    let squares = Squares::new(painter, room, vec2(rules.width.into(), rules.height.into()));
    let edge = if look.walls { Stroke::new(squares.side, theme.dim) } else { Stroke::new(1.0, theme.outline) };
    painter.rect(squares.whole, 0.0, theme.well_of(look), edge, StrokeKind::Outside);
    for &((x, y), letter, is_falling) in blocks.iter().filter(|((_, y), ..)| *y < rules.height.into()) {
        let color = match letter {
            STORED_ROW => theme.accent,
            VANISHED => theme.well_of(look).lerp_to_gamma(theme.dim, 0.22),
            _ => theme.block(look, letter, is_falling),
        };
        squares.block((x, i32::from(rules.height) - 1 - y), color);
    }
}

/// The lowest `rows` of a board, with one piece picked out on it.
pub(super) fn diagram(
    form: &Form,
    room: Rect,
    look: &Look,
    (columns, rows): (i32, i32),
    blocks: impl IntoIterator<Item = (Cell, u8)>,
    piece: Option<(&[Cell], u8, Color32)>,
) {
    let painter = form.painter();
    let theme = &form.kit.theme;
    let squares = Squares::new(painter, room, vec2(columns as f32, rows as f32));
    let flipped = |(x, y): Cell| (x, rows - 1 - y);
    painter.rect(squares.whole, 0.0, theme.well_of(look), Stroke::new(1.0, theme.outline), StrokeKind::Outside);
    let blocks: Vec<_> = blocks.into_iter().filter(|((_, y), _)| *y < rows).collect();
    let mut spoken = describe_board(&form.kit.locale, columns, &blocks);
    spoken.extend(piece.and_then(|(cells, letter, _)| describe_move(&form.kit.locale, cells, letter)));
    form.kit.describe(painter, squares.whole, Role::Image, &spoken);
    for (cell, letter) in blocks {
        let dimmed = if piece.is_some() { 0.45 } else { 0.0 };
        squares.block(flipped(cell), theme.block(look, letter, false).lerp_to_gamma(theme.well_of(look), dimmed));
    }
    if let Some((own, letter, edge)) = piece {
        for &cell in own {
            squares.block(flipped(cell), theme.block(look, letter, true));
        }
        outline(painter, own, |cell| squares.rect(flipped(cell)), Stroke::new(2.0, edge));
    }
}

fn describe_board(locale: &Locale, columns: i32, blocks: &[(Cell, u8)]) -> String {
    let height_of =
        |column| blocks.iter().filter(|((x, _), _)| *x == column).map(|((_, y), _)| y + 1).max().unwrap_or(0);
    let heights: Vec<String> = (0..columns).map(|column| height_of(column).to_string()).collect();
    locale.with("spoken-board", heights.join(", "))
}

/// A sentence to follow [`describe_board`]'s.
fn describe_move(locale: &Locale, cells: &[Cell], letter: u8) -> Option<String> {
    let columns = cells.iter().map(|(x, _)| x + 1);
    let place = [
        ("piece", char::from(letter).to_string().into()),
        ("left", columns.clone().min()?.into()),
        ("right", columns.max()?.into()),
        ("row", cells.iter().map(|(_, y)| y + 1).min()?.into()),
    ];
    Some(format!(" {}", locale.format("spoken-move", place)))
}

/// One piece in the middle of some room, at a size that would fit the longest.
pub(super) fn piece(form: &Form, room: Rect, look: &Look, cells: &[Cell], letter: u8) {
    let left = cells.iter().map(|cell| cell.0).min().unwrap_or(0);
    let top = cells.iter().map(|cell| cell.1).max().unwrap_or(0);
    let size = cells.iter().fold(Vec2::ONE, |size, (x, y)| size.max(vec2((x - left + 1) as f32, (top - y + 1) as f32)));
    let side = (room.size() / vec2(4.0, 2.0)).min_elem();
    let squares = Squares::new(form.painter(), Rect::from_center_size(room.center(), side * size), size);
    let spoken = form.kit.locale.with("spoken-piece", char::from(letter));
    form.kit.describe(form.painter(), squares.whole, Role::Image, &spoken);
    for (x, y) in cells {
        squares.block((x - left, top - y), form.kit.theme.block(look, letter, false));
    }
}

/// The blocks of a board that is written as rows, top first.
pub(super) fn blocks_of(rows: &[String]) -> impl Iterator<Item = (Cell, u8)> {
    let marks =
        (0..).zip(rows.iter().rev()).flat_map(|(y, row)| (0..).zip(row.bytes()).map(move |(x, mark)| ((x, y), mark)));
    marks.filter(|(_, mark)| !b"._".contains(mark))
}

/// The look of the modern modes, for pictures that belong to none.
pub(super) fn usual_look() -> &'static Look {
    &mode::all_built_in().next().expect("there are built-in modes").look
}

pub(super) fn small_belts(form: &Form, room: Rect) {
    belts(form.painter(), &form.kit.theme, room, &["...C.", "Y.RYY", "...YM"]);
}

fn belts<'a>(painter: &'a Painter, theme: &Theme, room: Rect, lanes: &[&str]) -> Squares<'a> {
    let squares = Squares::new(painter, room, vec2(lanes[0].len() as f32, lanes.len() as f32));
    for (y, lane) in (0..).zip(lanes) {
        let belt = squares.rect((0, y)).with_max_x(squares.whole.right());
        painter.rect(belt, 0.0, theme.well, Stroke::new(1.0, theme.outline), StrokeKind::Middle);
        for (x, letter) in (0..).zip(lane.chars()) {
            if let Ok(kind) = Kind::from_word(&letter.to_string()) {
                squares.block((x, y), theme.unit(kind));
            }
        }
    }
    squares
}

/// A unit being dragged to where it makes four.
pub(super) fn conveyor_lesson(form: &mut Form) {
    let room = form.row(114.0);
    let theme = &form.kit.theme;
    let squares = belts(form.painter(), theme, room, &[".....YY", "......Y", ".YR.CMR"]);
    let from = squares.rect((1, 2)).center();
    let to = squares.rect((5, 1));
    let stroke = Stroke::new(2.5, theme.text);
    form.painter().rect_stroke(to.shrink(3.0), 5.0, Stroke::new(2.0, theme.unit(Kind::Yellow)), StrokeKind::Inside);
    let bend = squares.rect((2, 1)).center();
    let tip = to.left_center();
    form.painter().extend(Shape::dashed_line(&[from, bend, tip], stroke, 7.0, 4.0));
    form.painter().line(vec![tip + vec2(-9.0, -7.0), tip, tip + vec2(-9.0, 7.0)], stroke);
    form.painter().circle(from, 0.22 * squares.side, theme.text, Stroke::new(2.0, theme.well));
    form.paragraph(form.kit.locale.get("conveyor-lesson"), theme.text);
}
