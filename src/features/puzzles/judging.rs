//! Judging each lock of a puzzle, and counting its first try.

use bevy::prelude::*;
use stackwell_coach::review::Judgement;
use stackwell_puzzles::{Verdict, rating_after};
use stackwell_synth::Effect;
use stackwell_tasks::JudgeTry;

use super::{PuzzleRun, PuzzleStanding, Series, Step, Subject, standing::ChangeStanding};
use crate::{
    base::{frame::FrameSystems, jobs::Jobs, notice::Notice, sound::Sound},
    board::{Board, TickSchedule, TickSystems},
    features::practice::{Ask, PracticeRoom, Remark, solves_puzzle},
    platform,
    session::Restart,
};

const SECONDS_AFTER_SUCCESS: f32 = 2.0;
const SECONDS_AFTER_MISS: f32 = 2.5;
const SECONDS_IN_RUSH: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(conclude)
        .add_observer(count_first_try)
        .add_systems(TickSchedule, judge_lock.in_set(TickSystems::Respond))
        // Between asking for a hint, in `Flow` or in the UI, and its being shown.
        .add_systems(Update, (prepare_hint, count_help_as_miss).chain().in_set(FrameSystems::Layout));
}

/// A try has ended.
#[derive(Event)]
struct Conclude {
    is_solved: bool,
}

/// Settles the puzzle, unless an earlier try has.
#[derive(Event)]
pub(super) struct FirstTry {
    pub is_solved: bool,
}

fn judge_lock(
    mut run: If<ResMut<PuzzleRun>>,
    mut room: If<ResMut<PracticeRoom>>,
    board: Res<Board>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let Some(game) = board.main().filter(|game| game.has_just_locked() && run.step == Step::Solving) else { return };
    let (Some(lock), Some(attempt)) = (game.last_lock(), &mut run.attempt) else { return };
    if attempt.is_unseen() {
        return commands.trigger(Restart);
    }
    attempt.locks += 1;
    let verdict = match &attempt.subject {
        Subject::Made(puzzle) => puzzle.judge(game, lock),
        Subject::Kept(position) if game.stats().pieces == 1 => {
            room.puzzle_job = Some(jobs.run(JudgeTry(position.clone(), *lock), conclude_kept));
            Verdict::Going
        }
        Subject::Kept(_) => Verdict::Going,
    };
    if verdict != Verdict::Going {
        commands.trigger(Conclude { is_solved: verdict == Verdict::Solved });
    }
}

fn conclude_kept(world: &mut World, judged: Result<Judgement, String>) {
    match judged {
        Ok(judgement) => world.trigger(Conclude { is_solved: solves_puzzle(&judgement) }),
        Err(reason) => world.trigger(Notice::problem("notice-coach-failed", reason)),
    }
}

/// A hint shows the stored answer, so a try that has left its line starts again. A rush and a solved puzzle have none.
fn prepare_hint(
    run: If<Res<PuzzleRun>>,
    mut room: If<ResMut<PracticeRoom>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let (Some(attempt), Some(game), Some(advice)) = (&run.attempt, board.main(), room.advice) else { return };
    let has_moved = game.stats().pieces > 0 || game.hold_spent();
    let has_strayed = match (run.step, &attempt.subject) {
        (Step::Solving, Subject::Made(puzzle)) => game.piece().is_some() && puzzle.next_move(game).is_none(),
        (step, _) => matches!(step, Step::Reading { moves_on: false, .. }),
    };
    if run.is_rush() || matches!(run.step, Step::Reading { moves_on: true, .. } | Step::WaitingForPuzzle) {
        room.advice = None;
    } else if has_moved && has_strayed {
        commands.trigger(Restart);
        commands.trigger(Ask(advice));
    }
}

/// A hint is help, and so is taking a piece back by Undo or Retry.
fn count_help_as_miss(
    mut run: If<ResMut<PuzzleRun>>,
    room: If<Res<PracticeRoom>>,
    board: Res<Board>,
    mut commands: Commands,
) {
    let (Some(attempt), Some(game)) = (&run.attempt, board.main()) else { return };
    let has_had_help = room.advice.is_some() || game.stats().pieces < attempt.locks;
    if run.step == Step::Solving && attempt.was_solved.is_none() && has_had_help {
        commands.trigger(FirstTry { is_solved: false });
        if run.is_rush() {
            run.step = Step::WaitingForPuzzle;
        }
    }
}

fn conclude(
    event: On<Conclude>,
    mut run: If<ResMut<PuzzleRun>>,
    mut room: If<ResMut<PracticeRoom>>,
    mut commands: Commands,
) {
    let is_solved = event.is_solved;
    let was_missed = run.attempt.as_ref().is_some_and(|attempt| attempt.was_solved == Some(false));
    let (remark, seconds_left) = match (is_solved, run.is_rush()) {
        (true, true) => (Remark::good("puzzle-solved"), SECONDS_IN_RUSH),
        (false, true) => (Remark::bad("puzzle-missed"), SECONDS_IN_RUSH),
        (true, false) => {
            (Remark::good(if was_missed { "puzzle-solved-later" } else { "puzzle-solved" }), SECONDS_AFTER_SUCCESS)
        }
        (false, false) => (Remark::bad("puzzle-try-again"), SECONDS_AFTER_MISS),
    };
    room.remark = Some(remark);
    room.advice = None;
    room.advised = None;
    run.step = Step::Reading { seconds_left, moves_on: is_solved || run.is_rush() };
    commands.write_message(Sound(if is_solved { Effect::LevelUp } else { Effect::Danger }));
    commands.trigger(FirstTry { is_solved });
    if let (true, Series::OfTheDay(day)) = (is_solved, run.series.clone()) {
        commands.trigger(ChangeStanding::by(move |standing| _ = standing.days.insert(day)));
    }
}

fn count_first_try(
    event: On<FirstTry>,
    run: If<ResMut<PuzzleRun>>,
    standing: Res<PuzzleStanding>,
    mut commands: Commands,
) {
    let is_solved = event.is_solved;
    let run = run.0.into_inner();
    let Some(attempt) = run.attempt.as_mut().filter(|attempt| attempt.was_solved.is_none()) else { return };
    attempt.was_solved = Some(is_solved);
    if is_solved {
        run.solved += 1
    } else {
        run.missed += 1
    }

    let (code, now_ms) = (attempt.subject.link(""), platform::now_ms());
    if !is_solved {
        commands.trigger(ChangeStanding::by(move |standing| standing.note_miss(&code, now_ms)));
    } else if attempt.is_repeat {
        commands.trigger(ChangeStanding::by(move |standing| standing.note_repeat_solved(&code, now_ms)));
    }
    match (&run.series, &attempt.subject) {
        (Series::Rated, Subject::Made(puzzle)) if !attempt.is_repeat => {
            let puzzle_rating = puzzle.rating;
            let rating_of = move |player: u16, tries: u32| rating_after(player, tries, puzzle_rating, is_solved);
            let before = &standing.now;
            attempt.rating_change = Some(i32::from(rating_of(before.rating, before.tries)) - i32::from(before.rating));
            commands.trigger(ChangeStanding::by(move |standing| {
                standing.note_rated(rating_of(standing.rating, standing.tries), is_solved);
            }));
        }
        (Series::Rush, _) => {
            let solved = run.solved;
            commands.trigger(ChangeStanding::by(move |standing| standing.best_rush = standing.best_rush.max(solved)));
        }
        _ => {}
    }
}
