//! The `Board` resource: the only copy of the falling-block game's state.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};
use stackwell_engine::{
    Event, Game, Model, Play, Tick,
    timeline::{Cursor, Replay},
};

use crate::{
    conveyor::Belts,
    tick::{TickSchedule, TickSystems},
};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Board>()
        .add_message::<BoardEvent>()
        .add_message::<Reseated>()
        .add_systems(TickSchedule, publish_events.in_set(TickSystems::Publish));
}

/// Solo play is a list of one. The player, or the replay being watched, has the first seat.
#[derive(Resource, Default)]
pub(crate) struct Board {
    pub seats: Vec<Seat<Game>>,
}

pub(crate) struct Seat<M: ?Sized> {
    /// The replay that drives it, if the player does not.
    pub script: Option<Script>,
    /// It takes part in this run of the [`TickSchedule`].
    pub is_ticking: bool,
    /// A tick that must not be skipped, because the bot has a key to press then.
    pub wakes_at: Option<Tick>,
    pub game: M,
}

pub(crate) struct Script {
    pub replay: Arc<Replay>,
    pub cursor: Cursor,
}

impl Board {
    pub fn first(&self) -> Option<&Game> {
        self.seats.first().map(|seat| &seat.game)
    }

    /// The two games of a round of versus that is being played, and not watched.
    pub fn opponents(&mut self) -> Option<[&mut Game; 2]> {
        match &mut self.seats[..] {
            [first, second] if second.script.is_none() => Some([&mut first.game, &mut second.game]),
            _ => None,
        }
    }

    pub fn ticking(&mut self) -> impl Iterator<Item = &mut Game> {
        self.seats.iter_mut().filter(|seat| seat.is_ticking).map(|seat| &mut seat.game)
    }
}

/// An event from a seat's outbox, for sound and effects. Those never write back.
#[derive(Message, Clone, Copy)]
pub(crate) struct BoardEvent {
    pub seat: usize,
    pub event: Event,
}

/// The seats hold another game, or another moment of it, so nothing should animate from the last.
#[derive(Message)]
pub(crate) struct Reseated;

fn publish_events(mut board: ResMut<Board>, mut events: MessageWriter<BoardEvent>) {
    for (seat, Seat { game, .. }) in board.seats.iter_mut().enumerate() {
        events.write_batch(game.take_events().map(|event| BoardEvent { seat, event }));
    }
}

/// The seats of whichever game is on, for code that treats the two alike.
#[derive(SystemParam)]
pub(crate) struct Seats<'w> {
    board: ResMut<'w, Board>,
    belts: ResMut<'w, Belts>,
    reseated: MessageWriter<'w, Reseated>,
}

impl Seats<'_> {
    pub fn iter(&self) -> impl Iterator<Item = &Seat<dyn Model>> {
        let blocks = self.board.seats.iter().map(|seat| seat as &Seat<dyn Model>);
        blocks.chain(self.belts.seats.iter().map(|seat| seat as _))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Seat<dyn Model>> {
        let blocks = self.board.seats.iter_mut().map(|seat| seat as &mut Seat<dyn Model>);
        blocks.chain(self.belts.seats.iter_mut().map(|seat| seat as _))
    }

    pub fn first(&self) -> Option<&dyn Model> {
        self.iter().next().map(|seat| &seat.game)
    }

    pub fn first_mut(&mut self) -> Option<&mut dyn Model> {
        self.iter_mut().next().map(|seat| &mut seat.game as _)
    }

    /// The first seat's game, if it is one of falling blocks.
    pub fn blocks(&self) -> Option<&Game> {
        self.board.first()
    }

    pub fn all_blocks(&self) -> impl Iterator<Item = &Seat<Game>> {
        self.board.seats.iter()
    }

    pub fn opponents(&mut self) -> Option<[&mut Game; 2]> {
        self.board.opponents()
    }

    pub fn replace(&mut self, games: impl IntoIterator<Item = (Play, Option<Script>)>) {
        self.board.seats.clear();
        self.belts.seats.clear();
        for (play, script) in games {
            // Whatever is in an outbox happened before now.
            match play {
                Play::Blocks(mut game) => {
                    game.take_events().for_each(drop);
                    self.board.seats.push(Seat { script, is_ticking: false, wakes_at: None, game: *game });
                }
                Play::Conveyor(mut game) => {
                    game.take_events().for_each(drop);
                    self.belts.seats.push(Seat { script, is_ticking: false, wakes_at: None, game: *game });
                }
            }
        }
        self.reseated.write(Reseated);
    }
}

impl Script {
    /// A replay's game at `tick`, and its opponent's if it has one.
    pub fn both_seated(replay: &Arc<Replay>, tick: u32) -> impl Iterator<Item = (Play, Option<Self>)> {
        [replay].into_iter().chain(&replay.opponent).map(move |replay| Self::seated(replay, tick))
    }

    /// A replay's game at `tick`, ready for a seat.
    pub fn seated(replay: &Arc<Replay>, tick: u32) -> (Play, Option<Self>) {
        let (play, cursor) = replay.seek(tick);
        (play, Some(Self { replay: replay.clone(), cursor }))
    }
}
