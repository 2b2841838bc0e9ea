//! The practice room's buttons.

use bevy::prelude::*;
use bevy_egui::egui::{Stroke, StrokeKind};
use stackwell_engine::{Edit, GREY, mode::Mode};

use crate::{
    base::{screen::Screen, settings::Settings},
    board::PointerUse,
    features::{
        practice::{Advice, Ask, Change, PracticeRoom, StartPainting, StopTraining, Train},
        puzzles::{PuzzleRun, SkipPuzzle},
    },
    layout::TOOLS,
    session::{Practice, Redo, Restart, ReturnToBookmark, Session, Trainer, Undo},
    ui::copying::copy,
    widgets::{Button, ButtonStyle, Icon, Kit},
};

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Undo,
    Redo,
    Hint,
    FindClear,
    Paint,
    NextColour,
    Mirror,
    ClearBoard,
    StopPainting,
    Retry,
    Skip,
    BackToTrain,
    BackToReview,
    SkipPuzzle,
    CopyPuzzle,
    BackToPuzzles,
}

impl Tool {
    fn in_view(practice: &Practice, pointer_use: PointerUse) -> [Self; TOOLS] {
        if pointer_use == PointerUse::Paint {
            [Self::Undo, Self::NextColour, Self::Mirror, Self::ClearBoard, Self::StopPainting]
        } else if matches!(practice.trainer, Some(Trainer::Endless(_))) {
            [Self::Hint, Self::Retry, Self::SkipPuzzle, Self::CopyPuzzle, Self::BackToPuzzles]
        } else if practice.trainer.is_some() {
            let last = if practice.is_from_review { Self::BackToReview } else { Self::BackToTrain };
            [Self::Undo, Self::Hint, Self::Retry, Self::Skip, last]
        } else {
            let last = if practice.is_from_review { Self::BackToReview } else { Self::Paint };
            [Self::Undo, Self::Redo, Self::Hint, Self::FindClear, last]
        }
    }

    /// The id of its label, and its icon.
    fn face(self) -> (&'static str, Icon) {
        match self {
            Self::Undo => ("action-undo", Icon::Undo),
            Self::Redo => ("action-redo", Icon::Redo),
            Self::Hint => ("action-hint", Icon::Bulb),
            Self::FindClear => ("find-clear", Icon::Sparkle),
            Self::Paint => ("paint", Icon::Pencil),
            Self::NextColour => ("paint-colour", Icon::Hold),
            Self::Mirror => ("mirror", Icon::Mirror),
            Self::ClearBoard => ("clear-board", Icon::Cross),
            Self::StopPainting => ("done", Icon::Tick),
            Self::Retry => ("retry", Icon::StepBack),
            Self::Skip | Self::SkipPuzzle => ("skip", Icon::StepOn),
            Self::CopyPuzzle => ("copy-link", Icon::Link),
            Self::BackToPuzzles => ("screen-puzzles", Icon::Cross),
            Self::BackToTrain => ("screen-train", Icon::Cross),
            Self::BackToReview => ("screen-review", Icon::Left),
        }
    }

    fn is_lit(self, room: &PracticeRoom) -> bool {
        match self {
            Self::Hint => room.advice == Some(Advice::Hint),
            Self::FindClear => room.advice == Some(Advice::PerfectClear),
            _ => self == Self::StopPainting,
        }
    }
}

/// They take the focus only while the board is being painted, as the keys otherwise belong to the game.
pub(super) fn draw(
    kit: Kit,
    mut room: If<ResMut<PracticeRoom>>,
    session: If<Res<Session>>,
    pointer_use: If<Res<State<PointerUse>>>,
    mut next_pointer_use: ResMut<NextState<PointerUse>>,
    (puzzle_run, settings): (Option<Res<PuzzleRun>>, Res<Settings>),
    mut commands: Commands,
) {
    let is_rush = puzzle_run.as_ref().is_some_and(|run| run.is_rush());
    let ui = kit.root("tools", kit.layout.screen);
    let mut chosen = None;
    for (&rect, tool) in kit.layout.tools.iter().zip(Tool::in_view(&room.practice, *pointer_use.get())) {
        let (name, icon) = tool.face();
        let button = Button {
            icon: Some(icon),
            style: if tool.is_lit(&room) { ButtonStyle::Primary } else { ButtonStyle::Plain },
            is_enabled: *kit.screen == Screen::Playing && !(is_rush && [Tool::Hint, Tool::Retry].contains(&tool)),
            takes_focus: *pointer_use.get() == PointerUse::Paint,
            ..kit.labelled(name)
        };
        if kit.captioned_button(&ui, rect, &button) {
            chosen = Some(tool);
        }
        if tool == Tool::NextColour {
            let color = kit.theme.block(&session.mode.look, room.brush, false);
            ui.painter().rect_stroke(rect, 10.0, Stroke::new(4.0, color), StrokeKind::Inside);
        }
    }
    let Some(tool) = chosen else { return };
    match tool {
        Tool::Undo => commands.trigger(Undo),
        Tool::Redo => commands.trigger(Redo),
        Tool::Hint => commands.trigger(Ask(Advice::Hint)),
        Tool::FindClear => commands.trigger(Ask(Advice::PerfectClear)),
        Tool::Paint => commands.trigger(StartPainting),
        Tool::NextColour => room.brush = brush_after(room.brush, &session.mode),
        Tool::Mirror => commands.trigger(Change(Edit::Mirror)),
        Tool::ClearBoard => commands.trigger(Change(Edit::ClearBoard)),
        Tool::StopPainting => next_pointer_use.set(PointerUse::Play),
        Tool::Retry => commands.trigger(Restart),
        Tool::Skip => {
            if let Some(train) = Train::after(&room.practice, 0) {
                commands.trigger(train);
            }
        }
        Tool::SkipPuzzle => commands.trigger(SkipPuzzle),
        Tool::CopyPuzzle => {
            if let Some(attempt) = puzzle_run.as_ref().and_then(|run| run.attempt.as_ref()) {
                copy(attempt.subject.link(&settings.link_start()), "notice-link-copied", &mut commands);
            }
        }
        Tool::BackToTrain | Tool::BackToPuzzles => commands.trigger(StopTraining),
        Tool::BackToReview => commands.trigger(ReturnToBookmark),
    }
}

/// Grey comes first, and then each of the mode's pieces.
fn brush_after(brush: u8, mode: &Mode) -> u8 {
    let letters = mode.rules().into_iter().flat_map(|rules| &rules.shapes).map(|shape| shape.letter);
    [GREY].into_iter().chain(letters).skip_while(|&letter| letter != brush).nth(1).unwrap_or(GREY)
}
