//! Bringing back, after a reload of the page, the replay, position or fumen that was opened, or the board that was
//! painted. The store keeps none of them.

use std::time::Duration;

use bevy::prelude::*;
use stackwell_coach::fumen;
use stackwell_engine::timeline::{
    Position,
    link::{self, Shared},
};

use super::{Open, ShowFumen};
use crate::{
    base::{frame::FrameSystems, screen::Screen},
    board::Board,
    features::practice::{Change, PracticeRoom, Practise},
    platform::LinkForReload,
    session::{GameStarted, Session, Trainer, Watch},
};

/// Browsers limit how often a page may write to its history.
const KEEPING_INTERVAL: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsFromOutside>()
        .add_observer(note_source)
        .add_observer(keep_replay)
        .add_observer(keep_position)
        .add_observer(keep_fumen)
        .add_observer(|_: On<Change>, mut commands: Commands| commands.init_resource::<EditedBoard>())
        .add_observer(|_: On<GameStarted>, mut commands: Commands| commands.remove_resource::<EditedBoard>())
        .add_systems(Update, keep_edited_board.in_set(FrameSystems::Present))
        .add_systems(Update, forget_when_left.in_set(FrameSystems::Present).run_if(state_changed::<Screen>));
}

/// Whether what is being opened came in a link or a file, and not from the player's own records.
#[derive(Resource, Default)]
struct IsFromOutside(bool);

impl IsFromOutside {
    fn take(&mut self) -> bool {
        std::mem::take(&mut self.0)
    }
}

/// Present once the player has changed the practice room's position by hand.
#[derive(Resource, Default)]
struct EditedBoard {
    keep_again_at: Duration,
}

fn note_source(open: On<Open>, mut source: ResMut<IsFromOutside>) {
    source.0 = matches!(*open, Open::Bytes { .. });
}

fn keep_replay(watch: On<Watch>, mut source: ResMut<IsFromOutside>, mut kept: If<ResMut<LinkForReload>>) {
    let link = source.take().then(|| link::to_text("", &Shared::Replay(watch.0.record.clone().into())));
    kept.set_if_neq(LinkForReload(link));
}

/// Practice that goes on from a replay or a fumen leaves that as the thing to bring back.
fn keep_position(practise: On<Practise>, mut source: ResMut<IsFromOutside>, mut kept: If<ResMut<LinkForReload>>) {
    let bytes = match (source.take(), &practise.0.trainer) {
        (true, None) => practise.0.position.to_bytes(),
        (true, Some(Trainer::Endless(Some(puzzle)))) => puzzle.to_bytes(),
        _ => return,
    };
    kept.set_if_neq(LinkForReload(Some(link::from_bytes("", &bytes))));
}

fn keep_fumen(fumen: On<ShowFumen>, mut source: ResMut<IsFromOutside>, mut kept: If<ResMut<LinkForReload>>) {
    if source.take() {
        kept.set_if_neq(LinkForReload(Some(fumen::encode(&fumen.0))));
    }
}

fn keep_edited_board(
    mut edited: If<ResMut<EditedBoard>>,
    mut kept: If<ResMut<LinkForReload>>,
    (room, board, time): (If<Res<PracticeRoom>>, Res<Board>, Res<Time<Real>>),
) {
    if let Some(game) = board.main().filter(|_| time.elapsed() >= edited.keep_again_at) {
        edited.keep_again_at = time.elapsed() + KEEPING_INTERVAL;
        let position = Position::of(game, room.practice.position.mode.clone());
        kept.set_if_neq(LinkForReload(Some(link::from_bytes("", &position.to_bytes()))));
    }
}

/// Once the player is back at the title or in a game of their own, a reload offers to continue instead.
fn forget_when_left(screen: Res<State<Screen>>, session: Option<Res<Session>>, mut kept: If<ResMut<LinkForReload>>) {
    let is_practice = session.is_some_and(|session| session.practice().is_some());
    let is_in_own_game = (screen.is_live() || *screen == Screen::Paused) && !is_practice;
    if is_in_own_game || matches!(screen.get(), Screen::Title | Screen::Puzzles | Screen::Daily) {
        kept.set_if_neq(LinkForReload(None));
    }
}
