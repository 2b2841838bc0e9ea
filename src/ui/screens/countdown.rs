//! The count into a game, with that mode's keys. It keeps clear of the stack, the piece and the queue.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Id, Painter, Rect, Sense, Shape, Stroke, Vec2, vec2};
use stackwell_engine::{
    Game,
    conveyor::{CELL, Conveyor},
};

use super::{add_screen, pictures};
use crate::{
    base::{frame::FrameSystems, screen::Screen, settings::Action},
    board::{Belts, Board, MAIN_SEAT},
    layout::{Anchor, FreeRoom, TouchButtons, WellArea},
    play::input::{Bindings, RawEdge, Source},
    session::{Countdown, PlayerLibrary, Session},
    ui::key_guide::KeyGuide,
    widgets::{Form, Kit, arc, heading, plain, pop, scaled},
};

const WIDEST_CARD: f32 = 400.0;
/// Of the rooms that are at least this large, a card tries the nearest first.
const USUAL_CARD: Vec2 = vec2(150.0, 200.0);
const SMALLEST_TITLE: f32 = 11.0;
const DISC: Vec2 = Vec2::splat(72.0);
const POP_SECONDS: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Countdown, draw);
    app.add_systems(Update, skip_by_key.in_set(FrameSystems::Route));
}

/// Enter skips the count, and so does a pad's hard drop. No friend may start the others' games.
fn skip_by_key(
    mut edges: MessageReader<RawEdge>,
    mut countdown: ResMut<Countdown>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    bindings: Res<Bindings>,
) {
    let can_skip = *screen == Screen::Countdown && session.is_some_and(|session| !session.is_between_friends());
    for edge in edges.read().filter(|edge| edge.pressed && can_skip) {
        let mut actions = bindings.actions_of(edge.source).into_iter();
        let skips = match edge.source {
            Source::Key("Enter" | "NumpadEnter") => actions.all(|action| action == Action::HardDrop),
            Source::Pad(..) => actions.any(|action| action == Action::HardDrop),
            _ => false,
        };
        if skips {
            countdown.skip();
        }
    }
}

/// How much a card shows, from the most to the least.
#[derive(Clone, Copy, PartialEq)]
enum Detail {
    Full,
    SmallNumber,
    NoKeys,
}

fn draw(
    kit: Kit,
    mut countdown: ResMut<Countdown>,
    (session, library): (If<Res<Session>>, Res<PlayerLibrary>),
    (board, belts, touch_buttons): (Res<Board>, Res<Belts>, Res<TouchButtons>),
    guide: KeyGuide,
) {
    // With no count, this screen lasts one frame, in which held keys are taken up.
    if countdown.is_over() && !countdown.is_first {
        return;
    }
    let layout = &kit.layout;
    let is_played_here =
        |seat: usize| seat == MAIN_SEAT || board.seats.get(seat).is_some_and(|seat| seat.controller.is_local());
    let mut free = layout.room_in_game(&touch_buttons);
    for (seat, (well, extent)) in layout.wells.iter().zip(layout.well_extents()).enumerate() {
        free = match (board.game(seat), belts.main()) {
            (Some(game), _) if is_played_here(seat) => free.without(stack_and_piece(game, well)),
            (_, Some(game)) if seat == MAIN_SEAT => free.without(units(game, well)),
            _ => free.without([extent]),
        };
    }

    for (seat, well) in layout.wells.iter().enumerate().filter(|&(seat, _)| is_played_here(seat)) {
        let other_wells = layout.well_extents().enumerate().filter(|&(other, _)| other != seat);
        let free = free.clone().without(other_wells.map(|(_, extent)| extent)).without(kit.overlays.drawn().clone());
        let anchor = Anchor(Align2::CENTER_CENTER, well.rect.center());
        let fill = |form: &mut Form, detail: Detail| {
            show_title(form, &kit.locale.game_title(&session.mode.reference(), &session.terms));
            let row = form.row(if detail == Detail::Full { 77.0 } else { 38.0 });
            draw_number(&kit, form.painter(), &countdown, row);
            if session.mode.is_conveyor() {
                pictures::conveyor_lesson(form);
            } else if library.needs_the_goal_told(&session.mode) && detail != Detail::NoKeys {
                form.remark(kit.locale.get("how-to-clear"), kit.theme.text);
            }
            match detail {
                Detail::NoKeys => {}
                _ if !countdown.shows_keys => {}
                _ if session.is_between_friends() => guide.show_half(form, &session.mode, seat),
                _ => guide.show(form, &session.mode),
            }
        };
        let card = countdown.is_first.then(|| fit_card(&kit, &free, anchor, fill)).flatten();
        match card {
            Some((rect, detail)) => kit.overlay(&format!("countdown-{seat}"), rect, |form| fill(form, detail)),
            None => draw_disc(&kit, &free, anchor, &countdown),
        }
    }
    let card = kit.overlays.drawn().last().copied().filter(|_| countdown.is_first && !session.is_between_friends());
    if card.is_some_and(|card| kit.root("skip", card).interact(card, Id::new("skip"), Sense::CLICK).clicked()) {
        countdown.skip();
    }
}

/// Each number jumps into a ring that runs down with the count.
fn draw_number(kit: &Kit, painter: &Painter, countdown: &Countdown, room: Rect) {
    let middle = room.center();
    let radius = 0.47 * room.size().min_elem();
    let color = kit.theme.accent;
    let galley = painter.layout_no_wrap(countdown.number().to_string(), heading(1.25 * radius), color);
    let number = Shape::galley(middle - galley.size() / 2.0, galley, color);
    if kit.theme.is_still {
        painter.add(number);
        return;
    }
    painter.circle_stroke(middle, radius, Stroke::new(0.1 * radius, kit.theme.control));
    painter.add(arc(middle, radius, countdown.share_left(), Stroke::new(0.1 * radius, color)));
    painter.add(scaled(number, pop(countdown.seconds_into_number() / POP_SECONDS), middle));
}

/// A title that one line would shrink too far is wrapped instead.
fn show_title(form: &mut Form, title: &str) {
    let color = form.kit.theme.dim;
    if form.width_of(title, plain(SMALLEST_TITLE)) <= form.ui.available_width() {
        form.line(title, plain(15.0), color);
    } else {
        form.remark(title, color);
    }
}

fn stack_and_piece(game: &Game, well: &WellArea) -> impl Iterator<Item = Rect> {
    let stack = well.rect.with_min_y(well.rect.bottom() - game.stack_height() as f32 * well.cell);
    let cells = game.piece().into_iter().flat_map(|piece| game.blocks_of(piece));
    let piece = cells.map(|(cell, _)| well.cell_rect(cell)).reduce(Rect::union);
    piece.into_iter().chain([stack])
}

fn units(game: &Conveyor, well: &WellArea) -> impl Iterator<Item = Rect> {
    game.units().iter().map(|unit| {
        let corner = vec2(unit.position as f32 / CELL as f32, unit.lane.into()) * well.cell;
        Rect::from_min_size(well.rect.min + corner, Vec2::splat(well.cell))
    })
}

/// The keys are left out only if they fit nowhere.
fn fit_card(kit: &Kit, free: &FreeRoom, anchor: Anchor, fill: impl Fn(&mut Form, Detail)) -> Option<(Rect, Detail)> {
    let rooms = free.clone().without(kit.layout.readouts()).best_first(USUAL_CARD, anchor);
    let with_keys = rooms.iter().flat_map(|&room| [(room, Detail::Full), (room, Detail::SmallNumber)]);
    let without_keys = rooms.iter().map(|&room| (room, Detail::NoKeys));
    with_keys.chain(without_keys).find_map(|(room, detail)| {
        let rect = kit.fit_overlay(room, anchor, WIDEST_CARD, |form| fill(form, detail))?;
        Some((rect, detail))
    })
}

fn draw_disc(kit: &Kit, free: &FreeRoom, anchor: Anchor, countdown: &Countdown) {
    let Some(&room) = free.best_first(DISC, anchor).first() else { return };
    let rect = anchor.place(Vec2::splat(room.size().min(DISC).min_elem()), room);
    let painter = kit.painter();
    painter.circle_filled(rect.center(), rect.width() / 2.0, kit.theme.panel.gamma_multiply(0.9));
    draw_number(kit, &painter, countdown, rect);
    kit.overlays.drawn().push(rect);
}
