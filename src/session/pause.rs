//! Pausing, and the count that leads into play.

use std::time::Duration;

use bevy::{prelude::*, window::WindowFocused};

use super::{Viewer, recording::Recorder};
use crate::{
    FrameSystems,
    audio::Sound,
    screen::{Navigate, Screen},
    settings::Settings,
    tick::LONGEST_FRAME,
};
use stackwell_synth::Effect;

const COUNTS: u32 = 3;
/// Compiling shaders can stall a frame, which must not eat the count.
const LONGEST_COUNTED_FRAME: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Countdown::for_new_game(false))
        .add_observer(pause)
        .add_observer(resume)
        .add_systems(OnEnter(Screen::Countdown), take_over)
        .add_systems(
            Update,
            (count_down.run_if(in_state(Screen::Countdown)), pause_when_away).chain().in_set(FrameSystems::Flow),
        );
}

#[derive(Event)]
pub(crate) struct Pause;

#[derive(Event)]
pub(crate) struct Resume;

#[derive(Resource)]
pub(crate) struct Countdown {
    left: Duration,
    per_count: Duration,
    /// It opens a game, rather than resuming one, so the keys are worth showing.
    pub is_first: bool,
    /// The number last sounded.
    sounded: u32,
}

impl Countdown {
    /// A first-time player gets longer, to take in the picture.
    pub(super) fn for_new_game(is_a_lesson: bool) -> Self {
        Self { is_first: true, ..Self::of(Duration::from_millis(if is_a_lesson { 1700 } else { 550 })) }
    }

    fn of(per_count: Duration) -> Self {
        Self { left: per_count * COUNTS, per_count, is_first: false, sounded: 0 }
    }

    pub fn number(&self) -> u32 {
        (self.left.as_millis().div_ceil(self.per_count.as_millis()) as u32).max(1)
    }
}

fn pause(
    _: On<Pause>,
    screen: Res<State<Screen>>,
    mut recorder: Recorder,
    viewer: Option<ResMut<Viewer>>,
    mut commands: Commands,
) {
    if screen.is_live() && recorder.seats.first().is_some_and(|game| !game.is_over()) {
        recorder.let_go();
        commands.trigger(Navigate::Jump(Screen::Paused));
        commands.write_message(Sound(Effect::Pause));
    } else if let Some(mut viewer) = viewer {
        viewer.is_playing = false;
    }
}

fn resume(
    _: On<Resume>,
    screen: Res<State<Screen>>,
    viewer: Option<ResMut<Viewer>>,
    mut recorder: Recorder,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    // With nothing falling and no clock to beat, there is nothing to count in for.
    let is_unhurried =
        recorder.seats.blocks().is_some_and(|game| game.rules().locking.needs_gravity && !game.has_gravity());
    if *screen == Screen::Paused && is_unhurried {
        recorder.take_over(&settings);
        commands.trigger(Navigate::Jump(Screen::Playing));
    } else if *screen == Screen::Paused {
        commands.insert_resource(Countdown::of(Duration::from_millis(300)));
        commands.trigger(Navigate::Jump(Screen::Countdown));
    } else if let Some(mut viewer) = viewer {
        viewer.is_playing = true;
    }
}

fn take_over(mut recorder: Recorder, settings: Res<Settings>) {
    // A game that was killed in mid-move still has its keys down.
    if recorder.seats.first().is_some_and(|game| game.tick() > 0) {
        recorder.let_go();
    }
    recorder.take_over(&settings);
}

fn count_down(mut countdown: ResMut<Countdown>, time: Res<Time<Real>>, mut commands: Commands) {
    countdown.left = countdown.left.saturating_sub(time.delta().min(LONGEST_COUNTED_FRAME));
    let number = countdown.number();
    if countdown.left.is_zero() {
        commands.write_message(Sound(Effect::Go));
        commands.trigger(Navigate::Jump(Screen::Playing));
    } else if std::mem::replace(&mut countdown.sounded, number) != number {
        commands.write_message(Sound(Effect::Count));
    }
}

fn pause_when_away(
    mut focus: MessageReader<WindowFocused>,
    mut has_had_focus: Local<bool>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let mut lost_focus = false;
    for change in focus.read() {
        // A new window reports that it has no focus yet, which must not pause a game started with `--mode`.
        lost_focus |= !change.focused && (*has_had_focus || *screen == Screen::Playing);
        *has_had_focus |= change.focused;
    }
    if lost_focus && screen.is_live() || time.delta() > LONGEST_FRAME && *screen == Screen::Playing {
        commands.trigger(Pause);
    }
}
