//! What the coach shows in the practice room: outlines on the board, and a banner beside it. A stage that
//! teaches an opener has outlines too.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Stroke, Vec2, vec2};
use stackwell_coach::exercise::{self, Course, Exercise, Outline};
use stackwell_engine::{Cell, Game, Model, finesse::Press};
use stackwell_journey::opener_of;

use super::puzzles;
use crate::{
    base::{locale::Locale, screen::Screen, settings::Action},
    board::{Board, PointerUse},
    features::{
        practice::PracticeRoom,
        puzzles::{PuzzleRun, PuzzleStanding},
    },
    layout::{Anchor, TouchButtons},
    session::{Practice, Session, Trainer},
    ui::key_guide::KeyGuide,
    widgets::{Form, Kit, heading, outline},
};

const WIDEST_BANNER: f32 = 360.0;
/// Of the rooms that are at least this large, the banner tries the nearest to the well first.
const USUAL_BANNER: Vec2 = vec2(200.0, 240.0);

pub(super) fn draw_outlines(kit: Kit, room: Option<Res<PracticeRoom>>, session: If<Res<Session>>, board: Res<Board>) {
    let Some((game, well)) = board.main().zip(kit.wells().next()) else { return };
    let draw = |cells: &[Cell], letter: char, fill: f32, edge: Option<Color32>| {
        let color = kit.theme.block(&session.mode.look, letter as u8, false);
        for &cell in cells {
            kit.painter().rect_filled(well.cell_rect(cell), 0.0, color.gamma_multiply(fill));
        }
        outline(&kit.painter(), cells, |cell| well.cell_rect(cell), Stroke::new(2.0, edge.unwrap_or(color)));
    };
    let exercise = match &room {
        Some(room) => room.practice.exercise.as_ref(),
        None => session.mode.id.and_then(opener_of).filter(|opener| is_following(opener, game)),
    };
    for outline in exercise.iter().flat_map(|exercise| exercise.outlines_left(game)) {
        draw(&outline.cells, outline.letter, 0.25, None);
    }
    if let Some(advised) = room.as_ref().and_then(|room| room.advised) {
        let cells: Vec<Cell> = game.blocks_of(advised.piece).map(|(cell, _)| cell).collect();
        draw(&cells, game.letter(advised.piece.dealt), 0.45, Some(kit.theme.text));
    }
}

/// A stage accepts any way to its goal, so its opener's outlines go once a piece has gone elsewhere.
fn is_following(opener: &Exercise, game: &Game) -> bool {
    let is_empty = |outline: &&Outline| outline.cells.iter().all(|&cell| game.grid().is_free(cell));
    let empty = opener.outlines_left(game).filter(is_empty).count();
    !game.is_over() && opener.stage_after(game.stats().pieces).is_some_and(|(_, _, left)| left == empty)
}

/// The layout keeps room for the banner in a window that would otherwise have none.
pub(super) fn draw_banner(
    kit: Kit,
    room: If<Res<PracticeRoom>>,
    pointer_use: If<Res<State<PointerUse>>>,
    board: Res<Board>,
    touch_buttons: Res<TouchButtons>,
    guide: KeyGuide,
    (puzzle_run, standing): (Option<Res<PuzzleRun>>, Res<PuzzleStanding>),
) {
    let Kit { locale, theme, .. } = &kit;
    let practice = &room.practice;
    let (Screen::Playing, Some(game), Some(well)) = (kit.screen.get(), board.main(), kit.layout.wells.first()) else {
        return;
    };
    let remark = room.remark.as_ref().map(|remark| {
        let text = locale.with(&remark.id, locale.try_get(&remark.value).unwrap_or(&remark.value));
        (text, if remark.is_good { theme.accent } else { theme.danger })
    });
    let prompt = match pointer_use.get() {
        PointerUse::Paint => Some("paint-note"),
        PointerUse::Play if game.stats().pieces > 0 || practice.trainer.is_some() => None,
        PointerUse::Play if practice.position.is_puzzle => Some("puzzle-note"),
        PointerUse::Play => game.grid().blocks().next().is_none().then_some("room-note"),
    };
    let remark = remark.or(prompt.map(|id| (locale.get(id).into(), theme.text)));
    if remark.is_none() && practice.trainer.is_none() {
        return;
    }
    let task = practice.trainer.as_ref().map(|trainer| {
        let title = match &puzzle_run {
            Some(run) => puzzles::title(locale, run, &standing.now),
            None => title_of(locale, trainer, practice),
        };
        (title, task_of(locale, trainer, practice, game))
    });
    let fill = |form: &mut Form| {
        if let Some((title, _)) = &task {
            form.line(title, heading(15.0), theme.accent);
        }
        // A remark takes the place of the task's text.
        match (&remark, &task) {
            (Some((text, color)), _) => form.remark(text, *color),
            (None, Some((_, text))) => form.remark(text, theme.text),
            (None, None) => {}
        }
        if let Some(exercise) = &practice.exercise {
            show_keys(form, &guide, exercise);
        }
    };

    let anchor = Anchor(Align2::CENTER_TOP, well.rect.center_top());
    let free = kit.layout.room_in_game(&touch_buttons).without(kit.layout.well_extents());
    let rooms = free.best_first(USUAL_BANNER, anchor);
    let whole = rooms.iter().find_map(|&room| kit.fit_overlay(room, anchor, WIDEST_BANNER, fill));
    if let Some(rect) = whole.or(rooms.first().copied()) {
        kit.overlay("banner", rect, fill);
    }
    // A rush's title has a clock in it, which would be read out every second.
    let is_rush = puzzle_run.is_some_and(|run| run.is_rush());
    let task = task.map(|(title, text)| if is_rush { text } else { format!("{title}. {text}") });
    if let Some(spoken) = remark.map(|(text, _)| text).or(task) {
        kit.announce(&spoken);
    }
}

fn title_of(locale: &Locale, trainer: &Trainer, practice: &Practice) -> String {
    let counted = |name: String| match practice.streak {
        0 => name,
        streak => format!("{name} · {}", locale.with("streak", streak)),
    };
    match trainer {
        Trainer::Course(Course::Lesson(step)) => {
            format!("{} {} / {}", locale.get("lesson"), step + 1, exercise::lesson().len())
        }
        Trainer::Course(Course::Finesse) => counted(locale.get("finesse").into()),
        Trainer::Course(Course::Opener(index)) | Trainer::QuizAnswer(index) => {
            let name = locale.word("opener", &exercise::openers()[*index].id);
            let is_mirrored = practice.exercise.as_ref().is_some_and(|exercise| exercise.is_mirrored);
            counted(if is_mirrored { locale.with("opener-mirrored", name) } else { name })
        }
        Trainer::Course(Course::PerfectClear(_)) => counted(locale.get("perfect-clears").into()),
        Trainer::SetUp(_) => counted(locale.get("screen-fumen").into()),
        Trainer::Faults(steps) => format!("{} {}", locale.get("finesse"), steps.progress()),
        Trainer::Puzzles(steps) => format!("{} {}", locale.get("puzzle"), steps.progress()),
        Trainer::Endless(_) => locale.get("puzzle").into(),
    }
}

/// What the player is asked to do just now.
fn task_of(locale: &Locale, trainer: &Trainer, practice: &Practice, game: &Game) -> String {
    if let Trainer::Endless(Some(puzzle)) = trainer {
        return puzzles::task(locale, puzzle, game);
    }
    let Some(exercise) = &practice.exercise else { return locale.get("puzzle-own-note").into() };
    let pieces = game.stats().pieces;
    match (trainer, exercise.stage_after(pieces), exercise.clear_within) {
        (Trainer::Course(Course::Lesson(step)), ..) => locale.word("lesson", &exercise::lesson()[*step].id),
        _ if exercise.finesse.is_some() => locale.get("finesse-task").into(),
        (_, None, Some(most)) => locale.with("clear-task", most.saturating_sub(pieces)),
        (_, Some((_, Some(_), _)), _) => locale.get("opener-task-spin").into(),
        (_, _, Some(_)) => locale.get("opener-task-clear").into(),
        _ => locale.get("opener-task-stack").into(),
    }
}

fn show_keys(form: &mut Form, guide: &KeyGuide, exercise: &Exercise) {
    let Kit { locale, theme, .. } = form.kit;
    let actions: Vec<Action> = exercise.buttons.iter().map(|&button| Action::of(button)).collect();
    guide.show_only(form, &actions);
    let Some(finesse) = &exercise.finesse else { return };
    let presses = finesse.iter().copied().chain([Press::Tap(stackwell_engine::Button::HardDrop)]);
    for (number, press) in (1..).zip(presses) {
        let (Press::Tap(button) | Press::ToWall(button)) = press;
        let name = locale.press(press);
        let rect = form.row(24.0);
        let (count, rest) = rect.split_left_right_at_x(rect.left() + 20.0);
        form.kit.fit(form.painter(), count, Align2::LEFT_CENTER, &number.to_string(), heading(13.0), theme.dim);
        guide.show_one(form, rest, Action::of(button), &name);
    }
}
