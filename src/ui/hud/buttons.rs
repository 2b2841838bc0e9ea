//! The Pause and Play buttons, and the faces of the touch buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke, StrokeKind};
use stackwell_engine::fields::Word;

use crate::{
    controls::{Action, Held, TouchButtons},
    screen::Screen,
    session::{Pause, Resume, Session, Viewer},
    theme::rgb,
    ui::kit::{Button, Icon, Kit, Look},
};

/// Neither takes the focus: a focused button would take Space and Enter for itself.
pub(super) fn draw_pause_and_play(
    kit: Kit,
    session: If<Res<Session>>,
    viewer: Option<Res<Viewer>>,
    mut commands: Commands,
) {
    let is_replaying = viewer.map(|viewer| viewer.is_playing);
    let (can_pause, can_play) = (
        kit.screen.is_live() || is_replaying == Some(true),
        *kit.screen == Screen::Paused || is_replaying == Some(false),
    );
    let ui = kit.root("transport", kit.layout.screen);
    let button = |name, icon, usual_look, is_enabled| {
        let look = session.mode.look.button_hover.map_or(usual_look, |hover| Look::Outlined(rgb(hover)));
        Button { icon: Some(icon), look, is_enabled, takes_focus: false, ..kit.labelled(name) }
    };
    if kit.button(&ui, kit.layout.pause, &button("pause", Icon::Pause, Look::Plain, can_pause)) {
        commands.trigger(Pause);
    }
    if kit.button(&ui, kit.layout.play, &button("play", Icon::Play, Look::Primary, can_play)) {
        commands.trigger(Resume);
    }
}

pub(super) fn draw_touch_buttons(kit: Kit, buttons: Res<TouchButtons>, held: Res<Held>) {
    for &(action, rect) in &buttons.0 {
        kit.landmark(&format!("touch-{}", action.word()), rect);
        draw_touch_button(&kit, action, rect, held.contains(action));
    }
}

pub(in crate::ui) fn draw_touch_button(kit: &Kit, action: Action, rect: egui::Rect, is_lit: bool) {
    let (theme, painter) = (&kit.theme, kit.painter());
    let (fill, ink) =
        if is_lit { (theme.accent, theme.on_accent) } else { (theme.control.gamma_multiply(0.8), theme.text) };
    let ink = if action == Action::HardDrop && !is_lit { theme.accent } else { ink };
    painter.rect(rect, 14.0, fill, Stroke::new(1.0, theme.outline), StrokeKind::Inside);
    Icon::of(action).paint(&painter, rect.center(), 0.38 * rect.height(), ink);
}
