//! The readers of online play, with their seeds. An input is a list of messages, each with the time before it.

use stackwell_engine::{
    Button, Command, Game, Model, Play, mode,
    timeline::{Record, Replay, envelope},
};
use stackwell_net::{
    Address, Client, Code, Invitation, Token, clean_name,
    protocol::{Phrase, Profile, RoomRequest, Target, ToClient, ToServer},
    room::{Order, Room, RoomKind, RoomOptions, RoomState},
    round::{Batch, Player, Step, Timed},
};

/// Tenths of a second since the message before, which of two players it is from, and its bytes.
type Sent = (u8, bool, Vec<u8>);

/// A room plays a bot's moves and checks every tick, so a long input would slow the fuzzer down.
const MOST_MESSAGES: usize = 64;

fn options() -> RoomOptions {
    RoomOptions::new(mode::built_in("versus").unwrap().reference())
}

/// Does with each message what the server does, and returns all that the first player would be sent.
fn run_room(messages: Vec<Sent>) -> Option<Vec<ToClient>> {
    let players = [1, 2].map(|id| Profile { id, name: format!("Player {id}"), rating: None });
    let state = RoomState::new(RoomKind::Casual, options(), &players);
    let mut room = Room::open(Code::from_random(1), state, 0, || 1).unwrap();
    for player in &players {
        room.join(player, 0).unwrap();
    }
    let (mut now_ms, mut answers) = (0, Vec::new());
    for (tenths, is_second, bytes) in messages.into_iter().take(MOST_MESSAGES) {
        let player = &players[usize::from(is_second)];
        now_ms += 100 * u64::from(tenths);
        room.advance_clock(now_ms);
        match ToServer::from_bytes(&bytes).ok()? {
            ToServer::InRoom(request) => _ = room.ask(player.id, request, now_ms),
            ToServer::Batch(number, batch) => {
                let is_refused = room.receive(player.id, number, batch, now_ms).is_err();
                if is_refused {
                    _ = room.join(player, now_ms);
                }
            }
            ToServer::Hello { name, .. } => _ = clean_name(&name),
            _ => {}
        }
        for order in room.take_orders() {
            match order {
                Order::Send(1, answer) | Order::Broadcast(answer) => answers.push(answer),
                Order::Store(finished) => {
                    Replay::new(finished.record).expect("a round that was played verifies");
                    room.announce(finished.result, now_ms);
                }
                _ => {}
            }
        }
    }
    Some(answers)
}

pub(crate) fn read_from_players(bytes: &[u8]) -> Option<()> {
    run_room(envelope::decode_first(bytes).ok()?.0).map(drop)
}

pub(crate) fn read_from_server(bytes: &[u8]) -> Option<()> {
    let (messages, _): (Vec<Sent>, _) = envelope::decode_first(bytes).ok()?;
    let mut client = Client::new(Address::parse("localhost")?, Token([1; 32]), "Player".into());
    let mut playing: Option<(Player, Box<Game>, Record)> = None;
    let mut now_ms = 0;
    client.advance_clock(now_ms);
    client.on_opened(now_ms);
    for (tenths, _, bytes) in messages.into_iter().take(MOST_MESSAGES) {
        now_ms += 100 * u64::from(tenths);
        match (client.on_message(&bytes, now_ms), &mut playing) {
            (Some(ToClient::RoundStart(start)), _) => {
                let Play::Blocks(mut game) = start.setup.begin(&start.setup.mode.resolve().ok()?).ok()? else {
                    return None;
                };
                let mut record = Record::new(start.setup);
                playing = Some((Player::new(&mut game, &mut record, start.so_far), game, record));
            }
            (Some(ToClient::ToPlayer(message)), Some((player, game, record))) => {
                player.receive(message, game, record);
                player.batch_if_due(game, record, now_ms);
                game.summary();
            }
            (Some(ToClient::Feeds(feeds)), _) => _ = feeds.iter().flat_map(|feed| feed.entries()).count(),
            _ => {}
        }
        client.advance_clock(now_ms);
        client.server_ms(now_ms);
        client.take_orders();
    }
    Some(())
}

/// What a player types or pastes to get online.
pub(crate) fn read_invitation(bytes: &[u8]) -> Option<()> {
    let text = String::from_utf8_lossy(bytes);
    clean_name(&text);
    let readings = [
        Invitation::parse(&text).is_some(),
        Address::parse(&text).is_some(),
        Code::parse(&text).is_some(),
        Token::from_recovery_code(&text).is_some(),
    ];
    readings.contains(&true).then_some(())
}

/// A round in which one player drops pieces, with a checksum that is wrong, and the other gives up.
fn a_round() -> Vec<Sent> {
    let drop_at = |tick| {
        let steps = [Command::Press(Button::HardDrop), Command::Release(Button::HardDrop)];
        let steps = steps.map(|command| Timed { tick, what: Step::Give(command) }).into();
        ToServer::Batch(1, Batch { steps, reached: tick + 1, corrections: 0, checksum: 0 })
    };
    let messages = [
        (0, false, ToServer::InRoom(RoomRequest::SetOptions(options()))),
        (0, true, ToServer::InRoom(RoomRequest::Say(Phrase::Hello))),
        (0, false, ToServer::InRoom(RoomRequest::Start)),
        (45, false, drop_at(200)),
        (1, true, ToServer::InRoom(RoomRequest::SetTarget(Target::Seat(0)))),
        (5, false, drop_at(700)),
        (5, true, ToServer::InRoom(RoomRequest::GiveUp)),
        (50, false, ToServer::Ping(1)),
        (50, false, ToServer::Ping(2)),
    ];
    messages.map(|(tenths, is_second, message)| (tenths, is_second, message.to_bytes())).into()
}

pub(crate) fn seeds_from_players() -> Vec<Vec<u8>> {
    vec![envelope::encode(&a_round())]
}

pub(crate) fn seeds_from_server() -> Vec<Vec<u8>> {
    let welcome = ToClient::Welcome(Profile { id: 1, name: "Player".into(), rating: Some(1500) });
    let answers = run_room(a_round()).unwrap();
    assert!(answers.iter().any(|answer| matches!(answer, ToClient::ToPlayer(_))), "the round was played");
    let messages = [welcome, ToClient::Pong { client_ms: 0, server_ms: 5 }].into_iter().chain(answers);
    vec![envelope::encode(&messages.map(|message| (1, false, message.to_bytes())).collect::<Vec<Sent>>())]
}

pub(crate) fn invitations() -> Vec<Vec<u8>> {
    let code = Code::from_random(1);
    let link = format!("Join me: https://example.org/game/#room={}&server=[::1]:7878", code.as_str());
    [link, code.as_str().into(), "192.168.1.2:7878".into(), Token([7; 32]).recovery_code()].map(Into::into).into()
}
