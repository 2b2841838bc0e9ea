//! What an action does on each screen.

use std::time::Duration;

use bevy::{prelude::*, window::WindowFocused};
use stackwell_engine::Command;

use super::{Action, ActionEdge, Source};
use crate::{
    FrameSystems,
    practice::{Advice, Ask},
    screen::Screen,
    session::{Pause, Redo, Restart, Resume, Session, Undo, Viewer},
    settings::Settings,
    tick::Inbox,
    ui::Inspector,
};

const HOLD_TO_RESTART: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>()
        .init_resource::<RestartHold>()
        .add_systems(OnEnter(Screen::Playing), carry_in_held_directions)
        .add_systems(Update, press_buttons.in_set(FrameSystems::Route))
        // After the ticks, so that a move made just before a pause is played before it.
        .add_systems(Update, (run_other_actions, restart_when_held).chain().in_set(FrameSystems::Flow));
}

/// What has been pressed since the countdown began, and is still down.
#[derive(Resource, Default)]
pub(crate) struct Held(Vec<(usize, Source, Action)>);

impl Held {
    pub fn contains(&self, action: Action) -> bool {
        self.is_down(0, action)
    }

    fn is_down(&self, seat: usize, action: Action) -> bool {
        self.0.iter().any(|held| (held.0, held.2) == (seat, action))
    }

    /// The commands that an edge makes. With two keys for a button, each press counts and the last release does.
    pub fn commands_for(&mut self, edge: &ActionEdge) -> Vec<Command> {
        let was_down = self.is_down(edge.seat, edge.action);
        self.0.retain(|&(_, source, action)| (source, action) != (edge.source, edge.action));
        self.0.extend(edge.pressed.then_some((edge.seat, edge.source, edge.action)));
        let releases = was_down && (edge.pressed || !self.is_down(edge.seat, edge.action));
        let Some(button) = edge.action.button() else { return Vec::new() };
        releases
            .then_some(Command::Release(button))
            .into_iter()
            .chain(edge.pressed.then_some(Command::Press(button)))
            .collect()
    }
}

/// When Restart went down.
#[derive(Resource, Default)]
pub(crate) struct RestartHold(Option<Duration>);

impl RestartHold {
    /// From 0 to 1.
    pub fn progress(&self, time: &Time<Real>) -> Option<f32> {
        self.0.map(|since| (time.elapsed() - since).div_duration_f32(HOLD_TO_RESTART).min(1.0))
    }
}

fn press_buttons(
    mut edges: MessageReader<ActionEdge>,
    mut held: ResMut<Held>,
    mut inbox: ResMut<Inbox>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
) {
    if !screen.is_live() {
        held.0.clear();
        return edges.clear();
    }
    let takes_buttons = *screen == Screen::Playing && session.is_some_and(|session| session.mode.rules().is_some());
    for edge in edges.read().take_while(|edge| !(edge.pressed && edge.action == Action::Pause)) {
        inbox
            .0
            .extend(held.commands_for(edge).into_iter().filter(|_| takes_buttons).map(|command| (edge.seat, command)));
    }
    edges.clear();
}

/// A direction held through the countdown acts from the first tick. A drop or a turn has to be pressed afresh.
fn carry_in_held_directions(mut held: ResMut<Held>, mut inbox: ResMut<Inbox>, session: If<Res<Session>>) {
    held.0.retain(|(.., action)| {
        matches!(action, Action::Left | Action::Right | Action::SoftDrop) && session.mode.rules().is_some()
    });
    inbox.0 = held.0.iter().filter_map(|&(seat, _, action)| Some((seat, Command::Press(action.button()?)))).collect();
}

fn run_other_actions(
    mut edges: MessageReader<ActionEdge>,
    screen: Res<State<Screen>>,
    viewer: Option<Res<Viewer>>,
    time: Res<Time<Real>>,
    (mut restart, mut inspector, mut settings): (ResMut<RestartHold>, ResMut<Inspector>, ResMut<Settings>),
    mut commands: Commands,
) {
    for edge in edges.read() {
        // In the viewer, Esc is the way out.
        let toggles_replay = *screen == Screen::Replay && edge.source != Source::Key("Escape");
        match edge.action {
            Action::Restart => restart.0 = edge.pressed.then(|| time.elapsed()),
            _ if !edge.pressed || screen.takes_letters() => {}
            Action::Pause
                if screen.is_live() || toggles_replay && viewer.as_ref().is_some_and(|viewer| viewer.is_playing) =>
            {
                commands.trigger(Pause)
            }
            Action::Pause if *screen == Screen::Paused || toggles_replay => commands.trigger(Resume),
            Action::Undo if *screen == Screen::Playing => commands.trigger(Undo),
            Action::Redo if *screen == Screen::Playing => commands.trigger(Redo),
            Action::Hint if *screen == Screen::Playing => commands.trigger(Ask(Advice::Hint)),
            Action::Inspector => inspector.0 = !inspector.0,
            Action::Mute => settings.sound.is_muted = !settings.sound.is_muted,
            Action::Fullscreen => settings.display.fullscreen = !settings.display.fullscreen,
            _ => {}
        }
    }
}

fn restart_when_held(
    mut restart: ResMut<RestartHold>,
    mut focus: MessageReader<WindowFocused>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    if focus.read().count() > 0 || !screen.shows_game() || *screen == Screen::Replay {
        restart.0 = None;
    } else if restart.progress(&time) == Some(1.0) {
        restart.0 = None;
        commands.trigger(Restart);
    }
}
