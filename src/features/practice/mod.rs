//! The practice room: a game with nothing at stake, in which the coach can be asked and the trainers are played.

mod advice;
mod training;

use std::sync::Arc;

pub(crate) use advice::{Advice, Ask};
use bevy::prelude::*;
use stackwell_bot::Move;
use stackwell_engine::{Command, Edit, GREY, timeline::Position};
pub(crate) use training::{StopTraining, Train, solves_puzzle};

use crate::{
    base::{jobs::JobHandle, notice::Notice},
    board::{MAIN_SEAT, PointerUse, SeatCommands},
    session::{GameClosed, GameStarted, NewGame, Opening, Practice, Session},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((advice::plugin, training::plugin))
        .add_observer(practise)
        .add_observer(change)
        .add_observer(start_painting)
        .add_observer(init_practice)
        .add_observer(|_: On<GameClosed>, mut commands: Commands| commands.remove_resource::<PracticeRoom>());
}

/// Opens the room on a position.
#[derive(Event)]
pub(crate) struct Practise(pub Arc<Practice>);

impl Practise {
    pub fn position(position: Position) -> Self {
        Self(Practice { position, trainer: None, exercise: None, streak: 0, is_from_review: false }.into())
    }

    pub fn from_review(position: Position) -> Self {
        Self(Practice { position, trainer: None, exercise: None, streak: 0, is_from_review: true }.into())
    }
}

/// Edits the position. Cells painted one after another undo as one, until a [`Command::LetGo`].
#[derive(Event)]
pub(crate) struct Change(pub Edit);

#[derive(Event)]
pub(crate) struct StartPainting;

/// Present while the session is practice.
#[derive(Resource)]
pub(crate) struct PracticeRoom {
    pub practice: Arc<Practice>,
    /// The letter that the pointer paints with, in [`PointerUse::Paint`].
    pub brush: u8,
    /// The advice that is switched on. It is given afresh whenever the position changes.
    pub advice: Option<Advice>,
    pub advised: Option<Move>,
    /// The coach's latest word.
    pub remark: Option<Remark>,
    is_advice_stale: bool,
    advice_job: Option<JobHandle>,
    /// It has a handle of its own, as asking for a hint must not cancel it.
    pub(super) puzzle_job: Option<JobHandle>,
    /// Set once an exercise has been done or failed.
    next_exercise: Option<NextExercise>,
}

struct NextExercise {
    seconds_left: f32,
    /// After a failure the same exercise comes again.
    was_done: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Remark {
    pub id: String,
    /// Its `$value`: a number, or the id of another message.
    pub value: String,
    pub is_good: bool,
}

impl Remark {
    pub(super) fn good(id: &str) -> Self {
        Self { id: id.into(), value: String::new(), is_good: true }
    }

    pub(super) fn bad(id: &str) -> Self {
        Self { is_good: false, ..Self::good(id) }
    }

    fn with_value(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }
}

fn practise(event: On<Practise>, mut commands: Commands) {
    match event.0.position.mode.resolve() {
        Ok(mode) => commands.trigger(NewGame { mode, opening: Opening::Practice(event.0.clone()) }),
        Err(fault) => commands.trigger(Notice::problem("notice-cannot-open", fault)),
    }
}

fn init_practice(
    _: On<GameStarted>,
    session: Res<Session>,
    mut pointer_use: ResMut<NextState<PointerUse>>,
    mut commands: Commands,
) {
    pointer_use.set(PointerUse::Play);
    let Some(practice) = session.practice() else {
        commands.remove_resource::<PracticeRoom>();
        return;
    };
    commands.insert_resource(PracticeRoom {
        practice: practice.clone(),
        brush: GREY,
        advice: None,
        advised: None,
        remark: None,
        is_advice_stale: false,
        advice_job: None,
        puzzle_job: None,
        next_exercise: None,
    });
}

fn change(event: On<Change>, mut room: If<ResMut<PracticeRoom>>, mut game: SeatCommands) {
    game.give(MAIN_SEAT, Command::Edit(event.0.clone()));
    room.is_advice_stale = true;
}

fn start_painting(
    _: On<StartPainting>,
    mut room: If<ResMut<PracticeRoom>>,
    mut pointer_use: ResMut<NextState<PointerUse>>,
) {
    room.brush = GREY;
    room.remark = None;
    pointer_use.set(PointerUse::Paint);
}
