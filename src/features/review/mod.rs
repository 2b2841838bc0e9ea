//! The coach's review of one game, a closer look at any piece of it, and the [`insights`] from many.

mod insights;
mod judging;

use std::sync::Arc;

use bevy::prelude::*;
pub(crate) use insights::RecentGames;
use judging::Judging;
use stackwell_coach::{
    insights::Digest,
    review::{Choices, Review},
};
use stackwell_engine::timeline::{Record, Replay};
use stackwell_store::reviews;
use stackwell_tasks::{InspectTurn, Side};

use crate::{
    base::{
        frame::FrameSystems,
        jobs::{JobHandle, Jobs, complain_if_unsaved},
        notice::Notice,
        screen::{Navigate, Screen},
        settings::Settings,
    },
    session::Session,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(insights::plugin)
        .add_observer(start)
        .add_observer(choose_side)
        .add_observer(inspect)
        .add_systems(Update, follow_progress.in_set(FrameSystems::Flow));
}

/// Opens the review of a game. Of a round, it is that of the side which was last looked at, or else the player's.
#[derive(Event)]
pub(crate) struct StartReview(pub Arc<Replay>);

/// Turns to another side of the round, counted from 0.
#[derive(Event)]
pub(crate) struct ReviewSide(pub usize);

/// Opens the piece that has this number in its game.
#[derive(Event)]
pub(crate) struct Inspect(pub u32);

/// The last review that was asked for. A finished one is kept, to come back to from its puzzles and its replay.
#[derive(Resource)]
pub(crate) struct Reviewing {
    pub round: Arc<Replay>,
    pub seat: usize,
    /// It grows while the game is being judged.
    pub review: Review,
    pub inspected: Option<Inspected>,
    side: Side,
    judging: Option<Judging>,
}

/// The piece that is being looked at.
pub(crate) struct Inspected {
    pub piece: u32,
    /// They arrive a moment later.
    pub choices: Option<Choices>,
    _job: JobHandle,
}

impl Reviewing {
    fn new(jobs: &Jobs, round: Arc<Replay>, seat: usize) -> Self {
        let replay = round.sides().nth(seat).unwrap_or(&round).clone();
        let side = Side::of(&replay);
        let judging = Judging::start(jobs, replay, &side);
        Self { round, seat, review: judging.so_far(), inspected: None, side, judging: Some(judging) }
    }

    /// How far the judging has come, until it is finished.
    pub fn percent(&self) -> Option<usize> {
        self.judging.as_ref().map(Judging::percent)
    }

    pub fn turn_of(&self, piece: u32) -> Option<usize> {
        self.review.notes.binary_search_by_key(&piece, |note| note.piece).ok()
    }

    /// Imports can be of anybody, so the side that the player looked at last is taken to be theirs.
    fn is_players_own(&self) -> bool {
        self.seat == 0 || self.round.record.origin().is_some()
    }
}

/// The seat that is being reviewed. Before that it is the first, unless an import has the player's name on another.
pub(crate) fn seat_to_review(round: &Arc<Replay>, reviewing: Option<&Reviewing>, settings: &Settings) -> usize {
    if let Some(reviewing) = reviewing.filter(|reviewing| Arc::ptr_eq(&reviewing.round, round)) {
        return reviewing.seat;
    }
    let is_theirs = |side: &Record| side.origin().is_some_and(|origin| origin.player == settings.imported_player);
    round.record.sides().position(is_theirs).unwrap_or(0)
}

fn start(
    event: On<StartReview>,
    reviewing: Option<Res<Reviewing>>,
    jobs: Res<Jobs>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    commands.trigger(Navigate::Open(Screen::Review));
    if !reviewing.is_some_and(|reviewing| Arc::ptr_eq(&reviewing.round, &event.0)) {
        let seat = seat_to_review(&event.0, None, &settings);
        commands.insert_resource(Reviewing::new(&jobs, event.0.clone(), seat));
    }
}

fn choose_side(
    event: On<ReviewSide>,
    mut reviewing: If<ResMut<Reviewing>>,
    jobs: Res<Jobs>,
    mut settings: ResMut<Settings>,
) {
    if let Some(origin) = reviewing.round.record.sides().nth(event.0).and_then(Record::origin) {
        settings.imported_player = origin.player.into();
    }
    **reviewing = Reviewing::new(&jobs, reviewing.round.clone(), event.0);
}

fn inspect(
    event: On<Inspect>,
    mut reviewing: If<ResMut<Reviewing>>,
    screen: Res<State<Screen>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let piece = event.0;
    let Some(turn) = reviewing.turn_of(piece) else { return };
    let task = InspectTurn { side: reviewing.side.clone(), piece, judgement: reviewing.review.turns[turn].judgement };
    let job = jobs.run(task, |world, output| match output {
        Ok(choices) => {
            if let Some(inspected) = &mut world.resource_mut::<Reviewing>().inspected {
                inspected.choices = Some(choices);
            }
        }
        Err(reason) => world.trigger(Notice::problem("notice-coach-failed", reason)),
    });
    reviewing.inspected = Some(Inspected { piece, choices: None, _job: job });
    if *screen != Screen::ReviewPiece {
        commands.trigger(Navigate::Open(Screen::ReviewPiece));
    }
}

fn follow_progress(
    mut reviewing: If<ResMut<Reviewing>>,
    screen: Res<State<Screen>>,
    session: Option<Res<Session>>,
    jobs: Res<Jobs>,
    mut commands: Commands,
) {
    let Reviewing { judging: Some(judging), review, .. } = &mut **reviewing else { return };
    // The judging goes on behind its own replay and its puzzles, but must not take the cores from a real game.
    let is_real_game = screen.is_live() && session.is_some_and(|session| session.practice().is_none());
    if is_real_game || *screen == Screen::Title {
        return commands.remove_resource::<Reviewing>();
    }
    match judging.collect() {
        Ok(true) => *review = judging.so_far(),
        Ok(false) => {}
        Err(reason) => {
            commands.trigger(Notice::problem("notice-coach-failed", reason));
            return commands.remove_resource::<Reviewing>();
        }
    }
    if !judging.is_finished() {
        return;
    }
    reviewing.judging = None;
    if reviewing.is_players_own() {
        let (round, digest) = (reviewing.round.clone(), Digest::of(&reviewing.review));
        jobs.store(async move |disk| complain_if_unsaved(reviews::keep(disk, &round.record, &digest).await));
    }
}
