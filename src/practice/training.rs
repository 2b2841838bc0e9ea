//! Exercises and puzzles: judging each lock, and dealing what comes next.

use bevy::prelude::*;
use stackwell_bot::View;
use stackwell_coach::{
    exercise::{self, Course, Progress},
    review::MISTAKE,
};
use stackwell_engine::{
    Command, Edit, Game, Play,
    fields::Word,
    timeline::{Entry, Position},
};
use stackwell_synth::Effect;

use super::{Practice, Practise, Remark, Room, advice::judge_for};
use crate::{
    FrameSystems,
    audio::Sound,
    board::Board,
    locale::message_id,
    screen::{Navigate, Screen},
    session::{FixedSeed, Leave, Recording},
    storage::{Jobs, Thinking, reply},
    tick::{Clock, TickSchedule, TickSystems},
    ui::Notice,
};

/// Long enough to read why. A finesse drill that went well goes on at once.
const SECONDS_AFTER_SLIP: f32 = 1.6;
const SECONDS_AFTER_SUCCESS: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dealer>()
        .add_observer(deal)
        .add_systems(TickSchedule, judge_lock.in_set(TickSystems::Respond))
        .add_systems(Update, move_on.in_set(FrameSystems::Flow).run_if(in_state(Screen::Playing)));
}

/// Deals a trainer's next exercise.
#[derive(Event)]
pub(crate) struct Train {
    pub course: Course,
    pub streak: u32,
}

impl Train {
    /// What follows an exercise of this course.
    pub fn after(course: Course, streak: u32) -> Self {
        Self { course: if let Course::Lesson(step) = course { Course::Lesson(step + 1) } else { course }, streak }
    }
}

#[derive(Resource, Default)]
struct Dealer {
    dealt: u64,
    thinking: Option<Thinking>,
}

fn deal(
    event: On<Train>,
    mut dealer: ResMut<Dealer>,
    (seed, jobs, screen): (Res<FixedSeed>, Res<Jobs>, Res<State<Screen>>),
    mut commands: Commands,
) {
    let Train { course, streak } = *event;
    if course == Course::Lesson(exercise::lesson().len()) {
        commands.trigger(Leave);
        commands.trigger(Navigate::Jump(Screen::Train));
        return commands.trigger(Notice::news("notice-lesson-done", ""));
    }
    dealer.dealt += 1;
    let (seed, asked_on) = (seed.0.map_or_else(rand::random, |seed| seed.wrapping_add(dealer.dealt)), *screen.get());
    dealer.thinking = Some(jobs.think(async move || {
        let exercise = course.deal(seed).await;
        let practice = Practice {
            position: Position::new(exercise.start.clone()),
            exercise: Some((course, exercise)),
            streak,
            is_from_review: false,
        };
        reply(move |world| {
            if *world.resource::<State<Screen>>() == asked_on {
                // The room is only furnished anew later in the frame, and until then would ask for another.
                world.get_resource_mut::<Room>().into_iter().for_each(|mut room| room.moves_on = None);
                world.trigger(Practise(practice.into()));
            }
        })
    }));
}

fn judge_lock(
    mut room: If<ResMut<Room>>,
    board: Res<Board>,
    recording: If<Res<Recording>>,
    jobs: Res<Jobs>,
    mut sounds: MessageWriter<Sound>,
) {
    let Some(game) = board.first().filter(|game| game.has_just_locked() && room.moves_on.is_none()) else { return };
    let (practice, Some(lock)) = (room.practice.clone(), game.last_lock()) else { return };
    let is_edit = |entry: &Entry| matches!(&entry.command, Command::Edit(edit) if !matches!(edit, Edit::Gravity(_)));
    if practice.position.is_puzzle && game.stats().pieces == 1 && !recording.record.entries.iter().any(is_edit) {
        room.judging = Some(judge_puzzle(&jobs, &practice, game));
    } else if practice.exercise.is_none() {
        room.remark = None;
    }
    match practice.exercise.as_ref().map(|(course, exercise)| (course, exercise.judge(game, lock))) {
        Some((course, Progress::Done)) => {
            room.remark = Remark::new("exercise-done", "", true);
            room.moves_on = Some((if *course == Course::Finesse { 0.0 } else { SECONDS_AFTER_SUCCESS }, true));
            sounds.write(Sound(Effect::LevelUp));
        }
        Some((_, Progress::Failed(slip))) => {
            room.remark = Remark::new(&message_id("slip", slip.word()), "", false);
            room.moves_on = Some((SECONDS_AFTER_SLIP, false));
            sounds.write(Sound(Effect::Danger));
        }
        _ => {}
    }
}

fn judge_puzzle(jobs: &Jobs, practice: &std::sync::Arc<Practice>, game: &Game) -> Thinking {
    let (practice, lock) = (practice.clone(), game.last_lock().copied());
    jobs.think(async move || {
        let before = practice.position.setup(0).ok().and_then(|(mode, setup)| setup.begin(&mode).ok());
        let (Some(Play::Blocks(before)), Some(lock)) = (before, lock) else { return reply(|_| {}) };
        let Some(view) = View::of(&before) else { return reply(|_| {}) };
        let judgement = judge_for(&practice, &before).placement(&view, &lock).await;
        let remark = match judgement.cost {
            0 => Remark::new("puzzle-best", "", true),
            cost if cost < MISTAKE / 2 => Remark::new("puzzle-good", "", true),
            _ => Remark::new("puzzle-again", message_id("reason", judgement.reason.word()), false),
        };
        reply(|world| {
            if let Some(mut room) = world.get_resource_mut::<Room>() {
                room.remark = remark;
            }
        })
    })
}

fn move_on(
    mut room: If<ResMut<Room>>,
    clock: Res<Clock>,
    dealer: Res<Dealer>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let practice = room.practice.clone();
    let (Some((seconds, was_done)), Some((course, _))) = (&mut room.moves_on, &practice.exercise) else { return };
    *seconds -= clock.delta.as_secs_f32();
    // A deal that a pause cut short is asked for again.
    if *seconds > 0.0 || dealer.thinking.is_some() && jobs.is_busy() {
        return;
    }
    if *was_done {
        commands.trigger(Train::after(*course, practice.streak + 1));
    } else {
        commands.trigger(Practise(Practice { streak: 0, ..Practice::clone(&practice) }.into()));
    }
}
