//! An online round on the board: seating it, keeping it to the server's clock, and reporting the player's keys.

use std::time::Duration;

use bevy::prelude::*;
use stackwell_engine::{Model, Outcome, Play, timeline::Record};
use stackwell_net::{
    protocol::{RoomRequest, RoundStart, Seated, Target, ToClient},
    room::{Phase, RoundId, RoundResult},
    round::{Feed, Player, ToPlayer},
};
use stackwell_synth::Effect;

use super::{AskRoom, Heard, Online, connection::now_ms, names_of};
use crate::{
    base::{
        frame::FrameSystems,
        locale::Locale,
        notice::Notice,
        pacing::KeepAwake,
        screen::{Navigate, Screen},
        sound::Sound,
    },
    board::{Board, Clock, Controller, MAIN_SEAT, Recording, Reseated, Stream},
    features::versus::Blow,
    session::{Countdown, Dealt, GameClosed, GameStarted, Leave, NewGame, Opening, Restart, Session, Triumph},
};

/// How long the end of a round has the window to itself, before its result comes.
const STAGED_FOR: Duration = Duration::from_millis(1200);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(seat_round)
        .add_observer(feed_seats)
        .add_observer(take_message)
        .add_observer(run_again)
        .add_observer(|_: On<GameStarted>, mut commands: Commands| commands.run_system_cached(put_round_away))
        .add_observer(|_: On<GameClosed>, mut commands: Commands| commands.run_system_cached(put_round_away))
        .add_systems(Update, pin_clock.after(FrameSystems::Listen).before(FrameSystems::Route))
        .add_systems(
            Update,
            (send_batch, await_result).run_if(resource_exists::<OnlineRound>).in_set(FrameSystems::Flow),
        );
}

/// Present while the board holds a round that a server is playing, or has just ended.
#[derive(Resource)]
pub(crate) struct OnlineRound {
    /// In the order of the board, each with its number on the server.
    pub seats: Vec<(usize, Seated)>,
    pub target: Target,
    /// Once the server has announced it.
    pub result: Option<RoundResult>,
    id: RoundId,
    number: u8,
    first_tick_ms: u64,
    /// `None` for someone who only watches.
    player: Option<Player>,
    /// Whether the player's game was still going when it was last looked at.
    is_playing: bool,
    announced_at: Duration,
}

impl OnlineRound {
    /// Where one of the server's seats is on the board.
    pub fn place_of(&self, seat: usize) -> Option<usize> {
        self.seats.iter().position(|&(number, _)| number == seat)
    }
}

/// Where the player's own game is on the board.
pub(super) fn own_place(board: &Board) -> Option<usize> {
    board.seats.iter().position(|seat| seat.controller.is_local())
}

fn seat_round(
    heard: On<Heard>,
    (online, locale, screen): (Res<Online>, Res<Locale>, Res<State<Screen>>),
    session: Option<Res<Session>>,
    earlier: Option<Res<OnlineRound>>,
    mut commands: Commands,
) {
    let ToClient::RoundStart(start) = &heard.0 else { return };
    let own_seat = start.seats.iter().position(|seated| Some(seated.id) == online.own_id());
    // Someone who only watches is not called away from a warm-up, a replay or a menu.
    let is_busy =
        session.is_some_and(|session| session.online().is_none()) || matches!(screen.get(), Screen::RoomOptions);
    if own_seat.is_none() && is_busy {
        return;
    }
    let mode = match start.setup.mode.resolve() {
        Ok(mode) => mode,
        Err(fault) => return commands.trigger(Notice::problem("notice-cannot-open", fault)),
    };
    let Ok(first) = start.setup.begin(&mode) else { return };
    let mut seats: Vec<(usize, Seated)> = start.seats.iter().cloned().enumerate().collect();
    seats.rotate_left(own_seat.unwrap_or(0));
    let names = names_of(&locale, seats.iter().map(|(_, seated)| seated));
    let mut dealt = Dealt {
        id: start.id,
        seats: remote_seats(start, &first, &seats),
        names,
        record: Record::new(start.setup.clone()),
    };
    let player = match dealt.seats.first_mut() {
        Some((Play::Blocks(game), controller)) if own_seat.is_some() => {
            *controller = Controller::Local;
            Some(Player::new(game, &mut dealt.record, start.so_far.clone()))
        }
        Some((Play::Blocks(_), _)) if seats.len() <= stackwell_engine::versus::MAX_SEATS => None,
        _ => return,
    };
    let target = match earlier {
        Some(earlier) if earlier.id == start.id || earlier.target == Target::Payback => earlier.target,
        _ => Target::InTurn,
    };
    commands.trigger(AskRoom(RoomRequest::SetTarget(target)));
    commands.insert_resource(OnlineRound {
        seats,
        target,
        result: None,
        id: start.id,
        number: start.number,
        first_tick_ms: start.first_tick_ms,
        is_playing: player.is_some(),
        player,
        announced_at: Duration::ZERO,
    });
    commands.trigger(NewGame { mode, opening: Opening::Online(dealt.into()) });
}

fn remote_seats(start: &RoundStart, first: &Play, order: &[(usize, Seated)]) -> Vec<(Play, Controller)> {
    let seat = |&(number, _): &(usize, Seated)| {
        let mut stream = Stream::default();
        for feed in start.feeds.iter().filter(|feed| feed.seat == number) {
            stream.extend(feed.entries(), feed.reached);
        }
        (first.clone(), Controller::Remote(stream))
    };
    order.iter().map(seat).collect()
}

/// The board has gone on to something else. A game that was still being played is given up.
fn put_round_away(round: Option<Res<OnlineRound>>, session: Option<Res<Session>>, mut commands: Commands) {
    // With `If`, a system that a command runs logs an error when it is skipped.
    let Some(round) = round else { return };
    if session.is_some_and(|session| session.online().is_some_and(|dealt| dealt.id == round.id)) {
        return;
    }
    if round.is_playing && round.result.is_none() {
        commands.trigger(AskRoom(RoomRequest::GiveUp));
    }
    commands.remove_resource::<OnlineRound>();
}

/// The game that is given up stays on the board until the server deals the next, so that no result flashes by.
fn run_again(_: On<Restart>, session: If<Res<Session>>, mut commands: Commands) {
    if session.online().is_some() && !session.is_ended_by_server() {
        commands.remove_resource::<OnlineRound>();
        commands.trigger(AskRoom(RoomRequest::GiveUp));
        commands.trigger(AskRoom(RoomRequest::SetReady(true)));
    }
}

fn feed_seats(heard: On<Heard>, round: If<Res<OnlineRound>>, mut board: ResMut<Board>) {
    let ToClient::Feeds(feeds) = &heard.0 else { return };
    for feed @ &Feed { seat, reached, .. } in feeds {
        let controller =
            round.place_of(seat).and_then(|place| board.seats.get_mut(place)).map(|seat| &mut seat.controller);
        if let Some(Controller::Remote(stream)) = controller {
            stream.extend(feed.entries(), reached);
        }
    }
}

fn take_message(
    heard: On<Heard>,
    (mut round, mut recording): (If<ResMut<OnlineRound>>, If<ResMut<Recording>>),
    mut board: ResMut<Board>,
    mut commands: Commands,
) {
    let (ToClient::ToPlayer(message), Some(own)) = (&heard.0, own_place(&board)) else { return };
    let game = &mut board.seats[own].game;
    let before = (game.fingerprint(), game.incoming_rows());
    let Some(player) = &mut round.player else { return };
    player.receive(message.clone(), game, &mut recording.record);
    let blow = match *message {
        ToPlayer::Offer(offer) => {
            let rows = game.incoming_rows().saturating_sub(before.1);
            offer.from.and_then(|from| round.place_of(from)).filter(|_| rows > 0).map(|from| Blow {
                from,
                to: own,
                rows,
            })
        }
        ToPlayer::Sent { to, rows } => round.place_of(to).map(|to| Blow { from: own, to, rows: rows.into() }),
        ToPlayer::Correction(_) => {
            drop(game.take_events());
            if game.fingerprint() != before.0 && !game.is_over() {
                commands.write_message(Reseated);
            }
            None
        }
    };
    if let Some(blow) = blow {
        commands.write_message(blow);
    }
}

fn pin_clock(
    round: Option<Res<OnlineRound>>,
    (online, board, time): (Res<Online>, Res<Board>, Res<Time<Real>>),
    mut clock: ResMut<Clock>,
    mut countdown: ResMut<Countdown>,
) {
    clock.pinned_to = None;
    let (Some(round), Some(server_ms), Some(game)) = (round, online.server_ms(&time), board.main()) else { return };
    countdown.follow_server(Duration::from_millis(round.first_tick_ms.saturating_sub(server_ms)));
    if round.result.is_none() {
        clock.pinned_to = Some(game.tick_rate().ticks_in_ms(server_ms.saturating_sub(round.first_tick_ms)));
    }
}

fn send_batch(
    mut round: ResMut<OnlineRound>,
    mut online: ResMut<Online>,
    (board, recording, time): (Res<Board>, If<Res<Recording>>, Res<Time<Real>>),
) {
    let OnlineRound { player: Some(player), number, is_playing, .. } = &mut *round else { return };
    let (Some(game), Some(client)) = (own_place(&board).and_then(|own| board.game(own)), online.client_mut()) else {
        return;
    };
    *is_playing = !game.is_over();
    if let Some(batch) = player.batch_if_due(game, &recording.record, now_ms(&time)) {
        client.send_batch(*number, batch);
    }
}

fn await_result(
    mut round: ResMut<OnlineRound>,
    (online, session, board): (Res<Online>, If<Res<Session>>, Res<Board>),
    (screen, time): (Res<State<Screen>>, Res<Time<Real>>),
    mut commands: Commands,
) {
    let Some(room) = online.room() else { return };
    let is_on_board = screen.is_live() || *screen == Screen::Paused;
    if round.result.is_some() {
        if is_on_board && session.is_ended_by_server() && time.elapsed() >= round.announced_at + STAGED_FOR {
            commands.trigger(Navigate::Jump(Screen::Over));
        }
        return;
    }
    // The round goes on behind any menu.
    commands.write_message(KeepAwake);
    if let Some(result) = room.state.last.as_ref().filter(|last| last.id == round.id) {
        round.result = Some(result.clone());
        round.announced_at = time.elapsed();
        if session.is_ended_by_server() && round.player.is_some() {
            let has_won = online.own_id().is_some_and(|id| result.winners.contains(&id));
            celebrate(has_won, &board, &mut commands);
        }
    } else if matches!(room.phase, Phase::Lobby | Phase::Break(_)) {
        commands.trigger(Notice::problem("notice-round-lost", ""));
        commands.trigger(Leave);
    } else if *screen == Screen::Over && round.is_playing {
        // The server has taken back the end of the game.
        commands.trigger(Navigate::Jump(Screen::Playing));
    }
}

fn celebrate(has_won: bool, board: &Board, commands: &mut Commands) {
    commands.write_message(Sound(if has_won { Effect::Victory } else { Effect::GameOver }));
    let is_standing = board.main().is_some_and(|game| game.summary().outcome == Some(Outcome::Won));
    if has_won && is_standing && own_place(board) == Some(MAIN_SEAT) {
        commands.write_message(Triumph { seat: MAIN_SEAT, is_best: false });
    }
}
