//! Painting the practice room's board: with a mouse or a finger, or with a cursor that keys or a pad move.

use bevy::prelude::*;
use bevy_egui::egui::{self, EventFilter, Key, Response, Sense, Stroke, StrokeKind, accesskit::Role};
use stackwell_engine::{Cell, Command, Edit, GREY, Game};

use crate::{
    base::{locale::Locale, screen::Screen},
    board::{MAIN_SEAT, PointerUse, SeatCommands},
    features::practice::{Change, PracticeRoom},
    layout::WellArea,
    widgets::{Kit, node},
};

const EMPTY: u8 = b'.';
const STEPS: [(Key, Cell); 4] =
    [(Key::ArrowLeft, (-1, 0)), (Key::ArrowRight, (1, 0)), (Key::ArrowDown, (0, -1)), (Key::ArrowUp, (0, 1))];

#[derive(Default)]
pub(super) struct Brush {
    /// The mark that the pointer is laying down, and where it last was.
    stroke: Option<(u8, egui::Pos2)>,
    cursor: Cell,
    /// The cursor is hidden from someone who paints with a pointer.
    has_used_pointer: bool,
}

/// A stroke that starts on a block of the brush's colour erases.
pub(super) fn paint(
    kit: Kit,
    room: If<Res<PracticeRoom>>,
    pointer_use: If<Res<State<PointerUse>>>,
    mut seats: SeatCommands,
    mut brush: Local<Brush>,
    mut commands: Commands,
) {
    let (PointerUse::Paint, Some(well), Screen::Playing, Some(game)) =
        (pointer_use.get(), kit.layout.wells.first(), kit.screen.get(), seats.seats.main_blocks())
    else {
        *brush = Brush::default();
        return;
    };
    kit.controls.pass().has_menu_in_play = true;
    let ui = kit.root("canvas", well.rect);
    let described = node(Role::Application, &describe_cell(&kit.locale, game, brush.cursor));
    let response = kit.control_as(&ui, well.rect, "well", described, Sense::click_and_drag());
    kit.start_focus_here();
    brush.move_cursor(&kit, &response, well);
    if kit.has_focus(response.id) && !brush.has_used_pointer {
        let ring = Stroke::new(2.5, kit.theme.text);
        ui.painter().rect_stroke(well.cell_rect(brush.cursor), 3.0, ring, StrokeKind::Inside);
    }

    let starts_stroke = brush.stroke.is_none();
    let mark_for = |cell| if mark_at(game, cell) == room.brush { EMPTY } else { room.brush };
    let painted = match response.interact_pointer_pos() {
        Some(to) => {
            let began = kit.ctx().input(|input| input.pointer.press_origin()).unwrap_or(to);
            let (mark, from) = brush.stroke.unwrap_or((well.cell_at(began).map_or(room.brush, mark_for), began));
            brush.stroke = Some((mark, to));
            brush.has_used_pointer = true;
            Some((mark, cells_between(well, from, to)))
        }
        None => response.clicked().then(|| (mark_for(brush.cursor), vec![brush.cursor])),
    };
    if !response.is_pointer_button_down_on() {
        brush.stroke = None;
    }
    let Some((mark, cells)) = painted else { return };
    for (x, y) in cells.into_iter().filter(|&cell| mark_at(game, cell) != mark) {
        commands.trigger(Change(Edit::Paint { x: x as u8, y: y as u8, mark }));
    }
    // This ends the stroke before, so that the two undo apart.
    if starts_stroke {
        seats.give(MAIN_SEAT, Command::LetGo);
    }
}

impl Brush {
    /// A step off the board goes to the tools, as a pad has no Tab.
    fn move_cursor(&mut self, kit: &Kit, response: &Response, well: &WellArea) {
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..default() };
        kit.ctx().memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        let had_focus = kit.ctx().memory(|memory| memory.had_focus_last_frame(response.id));
        for (key, (across, up)) in STEPS {
            if !had_focus || !kit.ctx().input(|input| input.key_pressed(key)) {
                continue;
            }
            self.has_used_pointer = false;
            let next = (self.cursor.0 + across, self.cursor.1 + up);
            if well.rect.contains(well.cell_rect(next).center()) {
                self.cursor = next;
            } else {
                kit.give_focus_to("paint-colour");
            }
        }
    }
}

fn mark_at(game: &Game, cell: Cell) -> u8 {
    game.grid().get(cell).map_or(EMPTY, |block| block.letter)
}

/// A quick hand crosses several cells between two frames.
fn cells_between(well: &WellArea, from: egui::Pos2, to: egui::Pos2) -> Vec<Cell> {
    let steps = ((3.0 * from.distance(to) / well.cell) as u16).min(300) + 1;
    let mut cells: Vec<Cell> =
        (0..=steps).filter_map(|step| well.cell_at(from.lerp(to, f32::from(step) / f32::from(steps)))).collect();
    cells.dedup();
    cells
}

/// "Column 3, row 1: empty".
fn describe_cell(locale: &Locale, game: &Game, (x, y): Cell) -> String {
    let content = match mark_at(game, (x, y)) {
        EMPTY => locale.get("spoken-empty").into(),
        GREY => locale.get("spoken-grey").into(),
        letter => char::from(letter).to_string(),
    };
    locale.format("spoken-cell", [("column", (x + 1).into()), ("row", (y + 1).into()), ("content", content.into())])
}
