//! The Pause and Play buttons, and the faces of the touch buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke, StrokeKind};
use stackwell_engine::fields::Word;

use crate::{
    base::{
        screen::{Playback, Screen},
        settings::Action,
        theme::rgb,
    },
    layout::TouchButtons,
    play::input::HeldActions,
    session::{Pause, Resume, Session},
    widgets::{Button, ButtonStyle, Icon, Kit},
};

/// Neither takes the focus: a focused button would take Space and Enter for itself.
pub(super) fn draw_pause_and_play(
    kit: Kit,
    session: If<Res<Session>>,
    playback: Option<Res<State<Playback>>>,
    mut commands: Commands,
) {
    let playback = playback.map(|playback| *playback.get());
    let can_pause = kit.screen.is_live() || playback == Some(Playback::Running);
    let can_play = *kit.screen == Screen::Paused || playback == Some(Playback::Stopped);
    let ui = kit.root("transport", kit.layout.screen);
    let button = |name, icon, usual_style, is_enabled| {
        let style = session.mode.look.button_hover.map_or(usual_style, |hover| ButtonStyle::Outlined(rgb(hover)));
        Button { icon: Some(icon), style, is_enabled, takes_focus: false, ..kit.labelled(name) }
    };
    // A button that cannot be pressed has no face of its own, and would be lost against a world.
    for rect in [kit.layout.pause, kit.layout.play] {
        kit.panel(ui.painter(), rect);
    }
    if kit.button(&ui, kit.layout.pause, &button("pause", Icon::Pause, ButtonStyle::Plain, can_pause)) {
        commands.trigger(Pause);
    }
    if kit.button(&ui, kit.layout.play, &button("play", Icon::Play, ButtonStyle::Primary, can_play)) {
        commands.trigger(Resume);
    }
}

pub(super) fn draw_touch_buttons(kit: Kit, buttons: Res<TouchButtons>, held: Res<HeldActions>) {
    for &(action, rect) in &buttons.0 {
        kit.landmark(&format!("touch-{}", action.word()), &kit.locale.named("action", action), rect);
        draw_touch_button(&kit, action, rect, held.contains(action));
    }
}

pub(in crate::ui) fn draw_touch_button(kit: &Kit, action: Action, rect: egui::Rect, is_lit: bool) {
    let theme = &kit.theme;
    let painter = kit.painter();
    let fill = if is_lit { theme.accent } else { theme.control };
    let ink = match action {
        _ if is_lit => theme.on_accent,
        Action::HardDrop => theme.accent,
        _ => theme.text,
    };
    painter.rect(rect, 14.0, fill, Stroke::new(1.0, theme.outline), StrokeKind::Inside);
    Icon::of(action).paint(&painter, rect.center(), 0.38 * rect.height(), ink);
}
