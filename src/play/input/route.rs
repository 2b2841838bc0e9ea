//! What an action does on each screen.

use std::time::Duration;

use bevy::{prelude::*, window::WindowFocused};
use stackwell_engine::Command;

use super::{ActionEdge, Source};
use crate::{
    base::{
        frame::FrameSystems,
        screen::{Playback, Screen},
        settings::{Action, RestartBy, Settings},
    },
    board::{Board, DatedCommand, DatedInbox, Seats},
    platform::{InputTimes, TimedInput},
    session::{Pause, Redo, Restart, Resume, Undo},
    widgets::{Controls, Inspector},
};

const HOLD_TO_RESTART: Duration = Duration::from_millis(400);
/// A stray tap must not throw away a game that has lasted this long, so Restart then has to be held.
const LONGEST_TAPPED_AWAY_MS: u32 = 5 * 60_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HeldActions>()
        .init_resource::<RestartHold>()
        .add_systems(Update, press_buttons.in_set(FrameSystems::Route))
        // After the ticks, so that a move made just before a pause is played before it.
        .add_systems(Update, (run_other_actions, restart_when_held).chain().in_set(FrameSystems::Flow));
}

/// What has been pressed since the countdown began, and is still down.
#[derive(Resource, Default)]
pub(crate) struct HeldActions(pub(super) Vec<ActionEdge>);

impl HeldActions {
    /// For the first player.
    pub fn contains(&self, action: Action) -> bool {
        self.is_down(0, action)
    }

    fn is_down(&self, player: usize, action: Action) -> bool {
        self.0.iter().any(|held| held.player == player && held.action == action)
    }

    /// Notes an edge, and returns the commands that it makes. With two keys for one button, each press counts, and
    /// only the last release does.
    pub fn commands_for(&mut self, edge: &ActionEdge) -> Vec<Command> {
        let was_down = self.is_down(edge.player, edge.action);
        self.0.retain(|held| held.source != edge.source || held.action != edge.action);
        if edge.pressed {
            self.0.push(*edge);
        }
        let Some(button) = edge.action.button() else { return Vec::new() };
        let is_down = self.is_down(edge.player, edge.action);
        match (edge.pressed, was_down) {
            (true, false) => vec![Command::Press(button)],
            (true, true) => vec![Command::Release(button), Command::Press(button)],
            (false, true) if !is_down => vec![Command::Release(button)],
            (false, _) => Vec::new(),
        }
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

/// The seat of one of the people at this machine, in a falling-block game.
pub(super) fn seat_of(player: usize, board: &Board) -> Option<usize> {
    (0..board.seats.len()).filter(|&seat| board.seats[seat].controller.is_local()).nth(player)
}

fn press_buttons(
    mut edges: MessageReader<ActionEdge>,
    mut held: ResMut<HeldActions>,
    mut inbox: ResMut<DatedInbox>,
    mut times: ResMut<InputTimes>,
    screen: Res<State<Screen>>,
    board: Res<Board>,
    controls: Res<Controls>,
) {
    if !screen.is_live() {
        held.0.clear();
        edges.clear();
        return;
    }
    for edge in edges.read() {
        // What follows a pause in the same frame is not meant for the game.
        if edge.pressed && edge.action == Action::Pause {
            break;
        }
        let is_key_or_pad = matches!(edge.source, Source::Key(_) | Source::Pad(..));
        if edge.pressed && is_key_or_pad && controls.pass().has_menu_in_play {
            continue;
        }
        let commands = held.commands_for(edge);
        let age = age_of(edge, &mut times);
        if let (Screen::Playing, Some(seat)) = (screen.get(), seat_of(edge.player, &board)) {
            inbox.0.extend(commands.into_iter().map(|command| DatedCommand { seat, command, age }));
        }
    }
    edges.clear();
}

fn age_of(edge: &ActionEdge, times: &mut InputTimes) -> Duration {
    match edge.source {
        Source::Key(code) => times.age_of(&TimedInput::Key(code.into()), edge.pressed),
        Source::Finger(id) => times.age_of(&TimedInput::Finger(id.cast_signed()), edge.pressed),
        Source::Pad(..) | Source::Gesture => Duration::ZERO,
    }
}

/// Whether a press is being bound to an action or typed into a field, and so does nothing else.
fn is_taken_by_menu(source: Source, screen: Screen, controls: &Controls) -> bool {
    let pass = controls.pass();
    let is_being_bound = screen == Screen::Bindings && pass.takes_all_keys;
    // F1 to F12, the only names that start with an F, type nothing.
    let may_type = matches!(source, Source::Key(code) if !code.starts_with('F'));
    is_being_bound || (pass.is_in_text_field && may_type)
}

fn run_other_actions(
    mut edges: MessageReader<ActionEdge>,
    screen: Res<State<Screen>>,
    playback: Option<Res<State<Playback>>>,
    time: Res<Time<Real>>,
    mut restart: ResMut<RestartHold>,
    controls: Res<Controls>,
    mut inspector: ResMut<Inspector>,
    mut settings: ResMut<Settings>,
    seats: Seats,
    mut commands: Commands,
) {
    let has_much_to_lose =
        seats.main().is_some_and(|game| !game.is_over() && game.summary().time_ms > LONGEST_TAPPED_AWAY_MS);
    let restarts_on_tap = settings.runs.restart == RestartBy::Tap && !has_much_to_lose;
    for edge in edges.read() {
        if edge.action == Action::Restart {
            restart.0 = (edge.pressed && !restarts_on_tap).then(|| time.elapsed());
        }
        if !edge.pressed || is_taken_by_menu(edge.source, *screen.get(), &controls) {
            continue;
        }
        match edge.action {
            Action::Pause if screen.is_live() => commands.trigger(Pause),
            Action::Pause if *screen == Screen::Paused => commands.trigger(Resume),
            // In the viewer, Esc is the way out instead.
            Action::Pause if edge.source != Source::Key("Escape") => match playback.as_deref().map(State::get) {
                Some(Playback::Running) => commands.trigger(Pause),
                Some(Playback::Stopped) => commands.trigger(Resume),
                None => {}
            },
            Action::Restart if restarts_on_tap && can_restart_on(*screen.get()) => commands.trigger(Restart),
            Action::Undo if *screen == Screen::Playing => commands.trigger(Undo),
            Action::Redo if *screen == Screen::Playing => commands.trigger(Redo),
            Action::Inspector => inspector.0 = !inspector.0,
            Action::Mute => settings.sound.is_muted = !settings.sound.is_muted,
            Action::Fullscreen => settings.display.fullscreen = !settings.display.fullscreen,
            _ => {}
        }
    }
}

fn can_restart_on(screen: Screen) -> bool {
    screen.shows_game() && screen != Screen::Replay
}

fn restart_when_held(
    mut restart: ResMut<RestartHold>,
    mut focus: MessageReader<WindowFocused>,
    screen: Res<State<Screen>>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    if focus.read().count() > 0 || !can_restart_on(*screen.get()) {
        restart.0 = None;
    } else if restart.progress(&time) == Some(1.0) {
        restart.0 = None;
        commands.trigger(Restart);
    }
}
