//! Asking the coach where the piece should go, or whether a perfect clear is still possible.

use bevy::prelude::*;
use stackwell_bot::{Aim, Move, View};
use stackwell_coach::{
    review::Judge,
    solver::{self, Answer},
};
use stackwell_engine::{Event, Game};

use super::{Practice, Remark, Room};
use crate::{
    FrameSystems,
    board::{Board, BoardEvent, Reseated},
    storage::{Jobs, reply},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask).add_systems(Update, advise.in_set(FrameSystems::Present));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    Hint,
    PerfectClear,
}

/// Turns that advice on, or off again.
#[derive(bevy::prelude::Event)]
pub(crate) struct Ask(pub Advice);

fn ask(event: On<Ask>, mut room: If<ResMut<Room>>) {
    room.advice = Some(event.0).filter(|&wanted| room.advice != Some(wanted));
    (room.is_stale, room.remark) = (true, None);
}

fn advise(
    room: Option<ResMut<Room>>,
    (mut events, mut reseated): (MessageReader<BoardEvent>, MessageReader<Reseated>),
    board: Res<Board>,
    jobs: Res<Jobs>,
) {
    let has_moved_on = events.read().filter(|event| matches!(event.event, Event::Spawned)).count() > 0;
    let has_jumped = reseated.read().count() > 0;
    let (Some(mut room), Some(game)) = (room, board.first()) else { return };
    if has_jumped {
        (room.remark, room.judging, room.moves_on) = (None, None, None);
    }
    room.is_stale |= has_moved_on || has_jumped;
    if !room.is_stale || game.piece().is_none() {
        return;
    }
    (room.is_stale, room.advised, room.thinking) = (false, None, None);
    let Some(advice) = room.advice.filter(|_| room.moves_on.is_none()) else { return };
    let (game, practice) = (game.clone(), room.practice.clone());
    if advice == Advice::PerfectClear {
        room.remark = Remark::new("clear-searching", "", true);
    }
    room.thinking = Some(jobs.think(async move || {
        let (advised, remark) = match advice {
            Advice::Hint => hint(&practice, game).await,
            Advice::PerfectClear => perfect_clear(game).await,
        };
        reply(move |world| {
            if let Some(mut room) = world.get_resource_mut::<Room>() {
                room.advised = advised;
                room.remark = remark.or(room.remark.take().filter(|remark| remark.id.starts_with("puzzle")));
            }
        })
    }));
}

/// By the goal of the mode that the position came from.
pub(super) fn judge_for(practice: &Practice, game: &Game) -> Judge {
    let aim = practice.position.mode.resolve().ok().and_then(|mode| mode.rules().map(|rules| Aim::of(rules)));
    Judge::new(game.rules(), aim.unwrap_or(Aim::Score))
}

async fn hint(practice: &Practice, game: Game) -> (Option<Move>, Option<Remark>) {
    let advised = match (&practice.exercise, View::of(&game)) {
        (Some((_, exercise)), _) => exercise.solution_from(game).await.and_then(|moves| moves.first().copied()),
        (None, Some(view)) => judge_for(practice, &game).best(&view).await,
        (None, None) => None,
    };
    let remark = match advised {
        Some(advised) => Remark::new("hint-hold", "", true).filter(|_| advised.holds),
        None => Remark::new("hint-none", "", false),
    };
    (advised, remark)
}

async fn perfect_clear(game: Game) -> (Option<Move>, Option<Remark>) {
    match solver::query(game).await {
        Answer::Possible { next, steps } => (
            Some(next),
            Remark::new(if next.holds { "clear-possible-hold" } else { "clear-possible" }, steps.len(), true),
        ),
        Answer::Impossible => (None, Remark::new("clear-impossible", "", false)),
        Answer::Unknown => (None, Remark::new("clear-unknown", "", false)),
    }
}
