//! The pause card.

use bevy::prelude::*;

use super::{add_screen, pictures};
use crate::{
    base::{
        screen::{Navigate, Screen},
        settings::allows_undo,
    },
    features::practice::StartPainting,
    platform,
    session::{EndGame, Leave, Restart, Resume, Session, Undo},
    ui::key_guide::KeyGuide,
    widgets::{Icon, Kit, heading},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Paused, draw);
}

fn draw(kit: Kit, session: If<Res<Session>>, guide: KeyGuide, mut commands: Commands) {
    if session.online().is_some() {
        return;
    }
    kit.card("pause", |form| {
        form.line(kit.locale.get("screen-paused"), heading(26.0), kit.theme.text);
        if form.primary("resume", Some(Icon::Play)) {
            commands.trigger(Resume);
        }
        let mut names = vec!["restart", "menu"];
        match session.practice() {
            None => names.push("end-game"),
            Some(practice) if practice.trainer.is_none() => names.extend(["screen-set-up", "start-painting"]),
            Some(_) => {}
        }
        names.push("screen-settings");
        if allows_undo(&session.mode)
            && session.practice().is_none()
            && session.terms.versus.is_none()
            && session.party().is_none()
        {
            names.push("action-undo");
        }
        if platform::IS_DESKTOP {
            names.push("quit");
        }
        for row in names.chunks(if kit.is_short() { 3 } else { 2 }) {
            match form.buttons(row) {
                Some("restart") => commands.trigger(Restart),
                Some("menu") => commands.trigger(Leave),
                Some("end-game") => commands.trigger(EndGame),
                Some("screen-set-up") => commands.trigger(Navigate::Open(Screen::SetUp)),
                Some("start-painting") => {
                    commands.trigger(StartPainting);
                    commands.trigger(Resume);
                }
                Some("screen-settings") => commands.trigger(Navigate::Open(Screen::Settings)),
                Some("action-undo") => commands.trigger(Undo),
                Some("quit") => {
                    commands.write_message(AppExit::Success);
                }
                _ => {}
            }
        }
        form.ui.add_space(4.0);
        if session.mode.is_stage() && !kit.is_short() {
            form.paragraph(&kit.locale.mode_about(&session.mode), kit.theme.text);
        }
        if session.mode.is_conveyor() && !kit.is_short() {
            pictures::conveyor_lesson(form);
        }
        if session.is_between_friends() { guide.show_halves(form, &session) } else { guide.show(form, &session.mode) }
    });
}
