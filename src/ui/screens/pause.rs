//! The pause card.

use bevy::prelude::*;

use super::{add_screen, pictures};
use crate::{
    platform,
    screen::{Navigate, Screen},
    session::{EndGame, Leave, Restart, Resume, Session, Undo, allows_undo},
    ui::kit::{Icon, KeyGuide, Kit, heading},
};

pub(super) fn plugin(app: &mut App) {
    add_screen(app, Screen::Paused, draw);
}

fn draw(kit: Kit, session: If<Res<Session>>, guide: KeyGuide, mut commands: Commands) {
    kit.card("pause", |form| {
        form.line(kit.locale.get("screen-paused"), heading(26.0), kit.theme.text);
        if form.primary("resume", Some(Icon::Play)) {
            commands.trigger(Resume);
        }
        let mut names = vec!["restart", "menu"];
        names.extend(
            session
                .practice()
                .map_or(Some("end-game"), |practice| practice.exercise.is_none().then_some("screen-set-up")),
        );
        names.push("screen-settings");
        names.extend((allows_undo(&session.mode) && session.practice().is_none()).then_some("action-undo"));
        names.extend(platform::IS_DESKTOP.then_some("quit"));
        for row in names.chunks(if kit.is_short() { 3 } else { 2 }) {
            match form.buttons(row) {
                Some("restart") => commands.trigger(Restart),
                Some("menu") => commands.trigger(Leave),
                Some("end-game") => commands.trigger(EndGame),
                Some("screen-set-up") => commands.trigger(Navigate::Open(Screen::SetUp)),
                Some("screen-settings") => commands.trigger(Navigate::Open(Screen::Settings)),
                Some("action-undo") => commands.trigger(Undo),
                Some(_) => _ = commands.write_message(AppExit::Success),
                None => {}
            }
        }
        form.ui.add_space(4.0);
        if session.mode.rules().is_none() && !kit.is_short() {
            pictures::conveyor_lesson(form);
        }
        if session.is_between_friends() { guide.show_halves(form) } else { guide.show(form, &session.mode) }
    });
}
