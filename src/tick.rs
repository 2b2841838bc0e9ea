//! The schedule of one game tick, and the driver that runs it as often as real time has earned.
//!
//! `FixedUpdate` would not do: it caps catching up, cannot skip idle ticks, and has one rate for every mode.

use std::time::Duration;

use bevy::{
    ecs::{
        schedule::{ScheduleLabel, SingleThreadedExecutor},
        system::{SystemParam, SystemState},
    },
    prelude::*,
};
use stackwell_engine::{Command, Game, Tick};

use crate::{
    FrameSystems,
    board::Seats,
    screen::Screen,
    session::{Recording, Session, Viewer},
};

/// A longer gap between frames is a sleeping laptop, not play.
pub(crate) const LONGEST_FRAME: Duration = Duration::from_secs(1);
/// More drops than anyone makes in one frame.
const MOST_TICKS_IN_HAND: u32 = 64;

pub(crate) fn plugin(app: &mut App) {
    use TickSystems::*;
    app.edit_schedule(TickSchedule, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()))
        .configure_sets(TickSchedule, (Input, Movement, Gravity, Locking, Clearing, Level, Respond, Publish).chain())
        .init_resource::<Clock>()
        .init_resource::<Inbox>()
        .add_systems(Update, (measure_frame, drive).chain().in_set(FrameSystems::Tick));
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TickSchedule;

/// The engine's steps, in the order of [`stackwell_engine::steps::IN_ORDER`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TickSystems {
    Input,
    Movement,
    Gravity,
    Locking,
    Clearing,
    Level,
    /// Whatever must answer a tick before the next one runs: the referee, the bot's hands, a trainer.
    Respond,
    /// Outboxes become Bevy messages.
    Publish,
}

/// The players' commands from this frame, each with its seat, in the order made.
#[derive(Resource, Default)]
pub(crate) struct Inbox(pub Vec<(usize, Command)>);

/// Game time. Pause and slow motion are both just what it is given.
#[derive(Resource, Default)]
pub(crate) struct Clock {
    /// What this frame added. Effects run on it too, so that they freeze with the game.
    pub delta: Duration,
    /// Earned and not yet played. Below zero after ticks were taken in hand.
    owed_ns: i64,
}

fn measure_frame(
    mut clock: ResMut<Clock>,
    time: Res<Time<Real>>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    viewer: Option<Res<Viewer>>,
) {
    let percent = match screen.get() {
        _ if time.delta() > LONGEST_FRAME => 0,
        Screen::Playing | Screen::Over => session.map_or(100, |session| session.speed_percent()),
        Screen::Replay => viewer.map_or(0, |viewer| viewer.speed_percent_now()),
        _ => 0,
    };
    clock.delta = time.delta() * percent / 100;
}

/// Key events carry no time, so the game is brought up to now and this frame's edges go into its last tick.
fn drive(world: &mut World, driver: &mut SystemState<Driver>) -> Result {
    let Some((now, due)) = driver.get_mut(world)?.earn_ticks() else { return Ok(()) };
    if !world.resource::<Inbox>().0.is_empty() {
        run_until(world, driver, now + due.saturating_sub(1))?;
        driver.get_mut(world)?.deliver_inbox();
    }
    run_until(world, driver, now + due)?;
    for _ in 0..MOST_TICKS_IN_HAND {
        let Some(next) = driver.get_mut(world)?.take_tick_in_hand() else { break };
        run_until(world, driver, next)?;
    }
    Ok(())
}

fn run_until(world: &mut World, driver: &mut SystemState<Driver>, target: Tick) -> Result {
    while driver.get_mut(world)?.ready_seats(target) {
        world.run_schedule(TickSchedule);
    }
    Ok(())
}

/// What [`drive`] borrows between runs of the schedule, which needs the whole world.
#[derive(SystemParam)]
struct Driver<'w> {
    clock: ResMut<'w, Clock>,
    inbox: ResMut<'w, Inbox>,
    seats: Seats<'w>,
    recording: Option<ResMut<'w, Recording>>,
    screen: Res<'w, State<Screen>>,
}

impl Driver<'_> {
    /// The current tick and how many more are due, if a game is running.
    fn earn_ticks(&mut self) -> Option<(Tick, Tick)> {
        let game = self.seats.first().filter(|_| matches!(self.screen.get(), Screen::Playing | Screen::Replay))?;
        let (clock, tick_ns) = (&mut *self.clock, game.tick_rate().nanoseconds() as i64);
        clock.owed_ns += clock.delta.as_nanos() as i64;
        let due = (clock.owed_ns / tick_ns).max(0);
        clock.owed_ns -= due * tick_ns;
        Some((game.tick(), due as Tick))
    }

    fn deliver_inbox(&mut self) {
        for (index, command) in self.inbox.0.drain(..) {
            if let (Some(recording), Some(seat)) = (&mut self.recording, self.seats.iter_mut().nth(index)) {
                recording.record.side_mut(index).give(&mut seat.game, command);
            }
        }
    }

    /// After a drop, the next piece and the presses meant for it need a tick more to show in this frame.
    fn take_tick_in_hand(&mut self) -> Option<Tick> {
        self.recording.as_ref()?;
        let is_owed = |game: &&Game| !game.rules().tick.is_frame() && game.has_unshown_input();
        let played = self.seats.all_blocks().filter(|seat| seat.script.is_none() && seat.wakes_at.is_none());
        let game = played.map(|seat| &seat.game).find(is_owed)?;
        self.clock.owed_ns -= game.rules().tick.nanoseconds() as i64;
        Some(self.seats.first()?.tick() + 1)
    }

    /// Moves each seat to just before its next busy tick. Returns whether any has one left before `target`.
    fn ready_seats(&mut self, target: Tick) -> bool {
        let (seats, mut any_ticking) = (&mut self.seats, false);
        // Opponents keep in step, so that an attack arrives at the tick that it was sent in.
        let busy = seats.opponents().into_iter().flatten().map(|game| game.next_busy_tick()).min();
        let target = seats.iter().filter_map(|seat| seat.wakes_at).chain(busy).fold(target, Tick::min);
        for seat in seats.iter_mut() {
            let mut limit = target;
            if let Some(script) = &mut seat.script {
                let record = &script.replay.record;
                let next_command = script.cursor.feed(&record.entries, &mut seat.game);
                limit = limit.min(next_command.unwrap_or(record.ending.tick));
            }
            seat.is_ticking = seat.game.tick() < limit && !seat.game.is_over();
            if seat.is_ticking {
                seat.game.skip_idle(limit);
                any_ticking = true;
            }
        }
        any_ticking
    }
}
