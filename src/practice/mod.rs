//! The practice room: a game with nothing at stake, in which the coach can be asked and the trainers are played.

mod advice;
mod training;

use std::sync::Arc;

pub(crate) use advice::{Advice, Ask};
use bevy::prelude::*;
use stackwell_bot::Move;
use stackwell_coach::exercise::{Course, Exercise};
use stackwell_engine::{Command, Edit, timeline::Position};
pub(crate) use training::Train;

use crate::{
    FrameSystems,
    session::{NewGame, Opening, Recorder, Session},
    storage::Thinking,
    ui::Notice,
};

pub(crate) fn plugin(app: &mut App) {
    let has_new_session = resource_changed_or_removed::<Session>;
    app.add_plugins((advice::plugin, training::plugin))
        .add_observer(practise)
        .add_observer(change)
        .add_systems(Update, furnish.run_if(has_new_session).in_set(FrameSystems::Layout));
}

/// What the room was opened with.
#[derive(Clone)]
pub(crate) struct Practice {
    pub position: Position,
    pub exercise: Option<(Course, Exercise)>,
    /// Exercises done in a row before this one.
    pub streak: u32,
    /// It can go back to the review that it came from.
    pub is_from_review: bool,
}

/// Opens the room on a position.
#[derive(Event)]
pub(crate) struct Practise(pub Arc<Practice>);

impl Practise {
    pub fn position(position: Position) -> Self {
        Self(Practice { position, exercise: None, streak: 0, is_from_review: false }.into())
    }

    pub fn from_review(position: Position) -> Self {
        Self(Practice { position, exercise: None, streak: 0, is_from_review: true }.into())
    }
}

/// Edits the position. Cells painted one after another undo as one, until a [`Command::LetGo`].
#[derive(Event)]
pub(crate) struct Change(pub Edit);

/// Present while the session is practice.
#[derive(Resource)]
pub(crate) struct Room {
    pub practice: Arc<Practice>,
    /// What the pointer paints, while it does.
    pub brush: Option<u8>,
    /// It stays on, and is given afresh whenever the position changes.
    pub advice: Option<Advice>,
    pub advised: Option<Move>,
    /// The coach's latest word.
    pub remark: Option<Remark>,
    /// The advice no longer fits the position.
    is_stale: bool,
    thinking: Option<Thinking>,
    /// A trainer's, which a hint must not cancel.
    judging: Option<Thinking>,
    /// Seconds until the next exercise, or this one again.
    moves_on: Option<(f32, bool)>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Remark {
    pub id: String,
    /// Its `$value`: a number, or the id of another message.
    pub value: String,
    pub is_good: bool,
}

impl Remark {
    fn new(id: &str, value: impl ToString, is_good: bool) -> Option<Self> {
        Some(Self { id: id.into(), value: value.to_string(), is_good })
    }
}

fn practise(event: On<Practise>, mut commands: Commands) {
    match event.0.position.mode.resolve() {
        Ok(mode) => commands.trigger(NewGame { mode, opening: Opening::Practice(event.0.clone()) }),
        Err(fault) => commands.trigger(Notice::problem("notice-cannot-open", fault)),
    }
}

fn furnish(session: Option<Res<Session>>, mut commands: Commands) {
    let Some(practice) = session.and_then(|session| session.practice().cloned()) else {
        return commands.remove_resource::<Room>();
    };
    let (brush, advice, advised, remark, thinking, judging, moves_on) = default();
    commands.insert_resource(Room {
        practice,
        brush,
        advice,
        advised,
        remark,
        is_stale: false,
        thinking,
        judging,
        moves_on,
    });
}

fn change(event: On<Change>, mut room: If<ResMut<Room>>, mut recorder: Recorder) {
    recorder.give(Command::Edit(event.0.clone()));
    room.is_stale = true;
}
