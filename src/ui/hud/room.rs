//! The practice room's HUD: outlines on the board, the coach's banner, the tools, and painting.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Sense, Stroke, StrokeKind, pos2};
use stackwell_coach::exercise::{self, Course, Exercise};
use stackwell_engine::{Cell, Command, Edit, GREY, finesse::Press};

use crate::{
    board::Board,
    controls::Action,
    layout::{GAP, TOOLS},
    practice::{Advice, Ask, Change, Room, Train},
    screen::{Navigate, Screen},
    session::{Leave, Recorder, Redo, Restart, Session, Undo},
    ui::{
        kit::{Button, Form, Icon, KeyGuide, Kit, Look, heading, outline},
        screens::Reviewing,
    },
};

pub(super) fn draw_outlines(kit: Kit, room: If<Res<Room>>, session: If<Res<Session>>, board: Res<Board>) {
    let Some((game, well)) = board.first().zip(kit.layout.wells.first()) else { return };
    let draw = |cells: &[Cell], letter: char, fill: f32, edge: Option<Color32>| {
        let color = kit.theme.block(&session.mode.look, letter as u8, false);
        cells
            .iter()
            .for_each(|&cell| _ = kit.painter().rect_filled(well.cell_rect(cell), 0.0, color.gamma_multiply(fill)));
        outline(&kit.painter(), cells, |cell| well.cell_rect(cell), Stroke::new(2.0, edge.unwrap_or(color)));
    };
    for outline in room.practice.exercise.iter().flat_map(|(_, exercise)| exercise.outlines_left(game)) {
        draw(&outline.cells, outline.letter, 0.25, None);
    }
    if let Some(advised) = room.advised {
        let cells: Vec<Cell> = game.blocks_of(advised.piece).map(|(cell, _)| cell).collect();
        draw(&cells, game.letter(advised.piece.dealt), 0.45, Some(kit.theme.text));
    }
}

/// Over the top of the well, under where pieces appear.
pub(super) fn draw_banner(kit: Kit, room: If<Res<Room>>, board: Res<Board>, guide: KeyGuide) {
    let (locale, theme, practice) = (&kit.locale, &kit.theme, &room.practice);
    let Some((game, well)) = board.first().zip(kit.layout.wells.first()).filter(|_| *kit.screen == Screen::Playing)
    else {
        return;
    };
    let remark = room.remark.as_ref().map(|remark| {
        let text = locale.with(&remark.id, locale.try_get(&remark.value).unwrap_or(&remark.value));
        (text, if remark.is_good { theme.accent } else { theme.danger })
    });
    let prompt = match room.brush {
        Some(_) => Some("paint-note"),
        None if game.stats().pieces > 0 || practice.exercise.is_some() => None,
        None if practice.position.is_puzzle => Some("puzzle-note"),
        None => game.grid().blocks().next().is_none().then_some("room-note"),
    };
    let remark = remark.or(prompt.map(|id| (locale.get(id).into(), theme.text)));
    if remark.is_none() && practice.exercise.is_none() {
        return;
    }
    let width = if kit.layout.is_portrait { kit.layout.safe.width() - 4.0 * GAP } else { well.rect.width() - GAP }
        .clamp(1.0, 420.0);
    let top = pos2(well.rect.center().x, well.rect.top() + 1.3 * well.cell);
    kit.banner("banner", top, width.max(200.0), |form| {
        if let Some((course, exercise)) = &practice.exercise {
            describe(form, &guide, *course, exercise, practice.streak, remark.is_none());
        }
        if let Some((text, color)) = remark {
            form.paragraph(&text, color);
            kit.controls.pass().notices.push(text);
        }
    });
}

fn describe(form: &mut Form, guide: &KeyGuide, course: Course, exercise: &Exercise, streak: u32, has_room: bool) {
    let (locale, theme) = (&form.kit.locale, &form.kit.theme);
    let counted =
        |name: String| if streak == 0 { name } else { format!("{name} · {}", locale.with("streak", streak)) };
    let (title, text) = match course {
        Course::Lesson(step) => {
            let steps = exercise::lesson();
            (format!("{} {} / {}", locale.get("lesson"), step + 1, steps.len()), locale.word("lesson", &steps[step].id))
        }
        Course::Finesse => (counted(locale.get("finesse").into()), locale.get("finesse-task").into()),
        Course::Opener(index) => {
            let name = locale.word("opener", &exercise::openers()[index].id);
            let task = if exercise.spin_lines.is_some() { "opener-task-spin" } else { "opener-task-clear" };
            (
                counted(if exercise.is_mirrored { locale.with("opener-mirrored", name) } else { name }),
                locale.get(task).into(),
            )
        }
        Course::PerfectClear(pieces) => {
            (counted(locale.get("perfect-clears").into()), locale.with("clear-task", pieces))
        }
    };
    form.line(&title, heading(15.0), theme.accent);
    if has_room {
        form.paragraph(&text, theme.text);
        form.kit.controls.pass().notices.push(format!("{title}. {text}"));
    }
    let actions: Vec<Action> = exercise.buttons.iter().map(|&button| Action::of(button)).collect();
    guide.show_only(form, &actions);
    let presses = exercise.finesse.iter().flatten().copied().chain([Press::Tap(stackwell_engine::Button::HardDrop)]);
    for (number, press) in (1..).zip(presses).filter(|_| exercise.finesse.is_some()) {
        let (Press::Tap(button) | Press::ToWall(button)) = press;
        let name = locale.named("action", Action::of(button));
        let name = if press == Press::ToWall(button) { locale.with("finesse-hold", name) } else { name };
        let rect = form.row(24.0);
        let (count, rest) = rect.split_left_right_at_x(rect.left() + 20.0);
        form.kit.fit(form.painter(), count, Align2::LEFT_CENTER, &number.to_string(), heading(13.0), theme.dim);
        guide.show_one(form, rest, Action::of(button), &name);
    }
}

/// None takes the focus, as the keys belong to the game.
pub(super) fn draw_tools(
    kit: Kit,
    mut room: If<ResMut<Room>>,
    session: If<Res<Session>>,
    reviewing: Option<Res<Reviewing>>,
    mut commands: Commands,
) {
    let practice = room.practice.clone();
    let tools: [(&str, Icon); TOOLS] = match (room.brush, &practice.exercise) {
        (Some(_), _) => [
            ("action-undo", Icon::Undo),
            ("paint-colour", Icon::Hold),
            ("mirror", Icon::Mirror),
            ("clear-board", Icon::Cross),
            ("done", Icon::Tick),
        ],
        (None, Some(_)) => [
            ("action-undo", Icon::Undo),
            ("action-hint", Icon::Bulb),
            ("retry", Icon::StepBack),
            ("skip", Icon::StepOn),
            ("screen-train", Icon::Cross),
        ],
        (None, None) => {
            let is_from_review = practice.position.is_puzzle && reviewing.is_some();
            let last = if is_from_review { ("screen-review", Icon::Left) } else { ("paint", Icon::Pencil) };
            [
                ("action-undo", Icon::Undo),
                ("action-redo", Icon::Redo),
                ("action-hint", Icon::Bulb),
                ("find-clear", Icon::Sparkle),
                last,
            ]
        }
    };
    let ui = kit.root("tools", kit.layout.screen);
    for (&rect, (name, icon)) in kit.layout.tools.iter().zip(tools) {
        let is_lit = matches!(
            (name, room.advice),
            ("action-hint", Some(Advice::Hint)) | ("find-clear", Some(Advice::PerfectClear)) | ("done", _)
        );
        let look = if is_lit { Look::Primary } else { Look::Plain };
        let button = Button {
            icon: Some(icon),
            look,
            is_enabled: *kit.screen == Screen::Playing,
            takes_focus: false,
            ..kit.labelled(name)
        };
        let was_chosen = kit.button(&ui, rect, &button);
        if let ("paint-colour", Some(brush)) = (name, room.brush) {
            let color = kit.theme.block(&session.mode.look, brush, false);
            ui.painter().rect_stroke(rect, 10.0, Stroke::new(4.0, color), StrokeKind::Inside);
        }
        match name {
            _ if !was_chosen => {}
            "action-undo" => commands.trigger(Undo),
            "action-redo" => commands.trigger(Redo),
            "action-hint" => commands.trigger(Ask(Advice::Hint)),
            "find-clear" => commands.trigger(Ask(Advice::PerfectClear)),
            "mirror" => commands.trigger(Change(Edit::Mirror)),
            "clear-board" => commands.trigger(Change(Edit::ClearBoard)),
            "retry" => commands.trigger(Restart),
            "skip" => practice.exercise.iter().for_each(|(course, _)| commands.trigger(Train::after(*course, 0))),
            "paint" => (room.brush, room.remark) = (Some(GREY), None),
            "done" => room.brush = None,
            "paint-colour" => {
                let letters =
                    session.mode.rules().into_iter().flat_map(|rules| &rules.shapes).map(|shape| shape.letter);
                room.brush = [GREY]
                    .into_iter()
                    .chain(letters)
                    .skip_while(|&mark| Some(mark) != room.brush)
                    .nth(1)
                    .or(Some(GREY));
            }
            _ => {
                commands.trigger(Leave);
                commands.trigger(Navigate::Jump(if name == "screen-train" { Screen::Train } else { Screen::Review }));
            }
        }
    }
}

/// A stroke that starts on a block of the brush's colour erases.
pub(super) fn paint(
    kit: Kit,
    room: If<Res<Room>>,
    mut recorder: Recorder,
    mut stroke: Local<Option<(u8, egui::Pos2)>>,
    mut commands: Commands,
) {
    let (Some(brush), Some(well), Screen::Playing) = (room.brush, kit.layout.wells.first(), kit.screen.get()) else {
        return *stroke = None;
    };
    let response = kit.control(&kit.root("canvas", well.rect), well.rect, "well", "", Sense::CLICK | Sense::DRAG);
    let pointer = response.interact_pointer_pos();
    if let (Some(to), Some(grid)) = (pointer, recorder.seats.blocks().map(|game| game.grid())) {
        let mark_at = |cell| grid.get(cell).map_or(b'.', |block| block.letter);
        let began = kit.ctx().input(|input| input.pointer.press_origin()).unwrap_or(to);
        let (mark, from) =
            stroke.unwrap_or((if well.cell_at(began).map(mark_at) == Some(brush) { b'.' } else { brush }, began));
        // A quick hand crosses several cells between two frames.
        let steps = ((3.0 * from.distance(to) / well.cell) as u16).min(300) + 1;
        let mut cells: Vec<Cell> =
            (0..=steps).filter_map(|step| well.cell_at(from.lerp(to, f32::from(step) / f32::from(steps)))).collect();
        cells.dedup();
        for (x, y) in cells.into_iter().filter(|&cell| mark_at(cell) != mark) {
            commands.trigger(Change(Edit::Paint { x: x as u8, y: y as u8, mark }));
        }
        if stroke.replace((mark, to)).is_none() {
            recorder.give(Command::LetGo);
        }
    }
    if !response.is_pointer_button_down_on() {
        *stroke = None;
    }
}
