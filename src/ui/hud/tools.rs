//! The practice room's buttons.

use bevy::prelude::*;
use bevy_egui::egui::{Stroke, StrokeKind};
use stackwell_engine::{Edit, GREY};

use crate::{
    layout::TOOLS,
    practice::{Advice, Ask, Change, Room, Train},
    screen::{Navigate, Screen},
    session::{Leave, Redo, Restart, Session, Undo},
    ui::kit::{Button, Icon, Kit, Look},
};

/// None takes the focus, as the keys belong to the game.
pub(super) fn draw(kit: Kit, mut room: If<ResMut<Room>>, session: If<Res<Session>>, mut commands: Commands) {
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
            let last = if practice.is_from_review { ("screen-review", Icon::Left) } else { ("paint", Icon::Pencil) };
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
