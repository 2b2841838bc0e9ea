//! Online play against a real server on loopback, and so in real time.

#[path = "../../tests/server/bad_line.rs"]
mod bad_line;

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use bad_line::BadLine;
use bevy::prelude::KeyCode::{ArrowLeft, Enter, Escape, KeyT, Space};
use futures_lite::future::block_on;
use stackwell_engine::Model;
use stackwell_net::{
    Token,
    protocol::{Request, RoomRequest, Target},
    room::Phase,
};
use stackwell_server::{Config, DatabaseUrl, Server};
use tempfile::TempDir;

use super::{looks::texts, rig::*};
use crate::{
    base::{jobs::Jobs, screen::Screen, settings::Settings},
    board::Board,
    features::online::{Ask, AskRoom, Identity, Lists, Online, OnlineRound},
    platform::Disk,
    render::Well,
    session::{Restart, Session},
};

pub struct Hosted {
    server: Server,
    _folder: TempDir,
}

impl Hosted {
    /// Gives each rig a name, and this server's address.
    pub fn for_players(players: &mut [(&mut Rig, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut config = Config::new(DatabaseUrl::Sqlite(folder.path().join("server.sqlite")));
        config.listen.set_port(0);
        let server = Server::start(config).unwrap();
        for (rig, name) in players {
            rig.change_settings(|settings| {
                settings.online.name = name.to_string();
                settings.online.server = server.address().to_string();
                settings.handling.drop_guard_ms = 0;
            });
        }
        Self { server, _folder: folder }
    }
}

/// Runs frames in real time until the rigs are as wanted.
#[track_caller]
fn live<const N: usize>(mut rigs: [&mut Rig; N], is_done: impl Fn(&mut [&mut Rig; N]) -> bool) {
    let started = Instant::now();
    let mut passed = Duration::ZERO;
    while !is_done(&mut rigs) {
        assert!(
            passed < Duration::from_secs(60),
            "still on {:?}",
            rigs.map(|rig| (rig.screen(), rig.status().notices.clone()))
        );
        thread::sleep(Duration::from_millis(10));
        let frame = started.elapsed() - passed;
        passed += frame;
        for rig in &mut rigs {
            rig.pass(frame);
        }
    }
}

#[track_caller]
fn live_until<const N: usize>(rigs: [&mut Rig; N], screen: Screen) {
    live(rigs, |rigs| rigs.iter().all(|rig| rig.screen() == screen));
}

impl Rig {
    /// Waits for the server to answer all that it has been asked, which it does in order.
    pub fn await_answers(&mut self) -> &mut Self {
        self.settle().trigger(Ask(Request::ListRounds));
        live([self], |[rig]| rig.get::<Lists>().rounds.is_some() && !rig.get::<Jobs>().is_busy());
        // A room tells its news ten times a second.
        let end = Instant::now() + Duration::from_millis(250);
        live([self], |_| Instant::now() >= end);
        self.settle()
    }

    fn says(&mut self, words: &str) -> bool {
        texts(self).iter().any(|(text, ..)| text.contains(words))
    }

    fn room_link(&self) -> String {
        self.get::<Online>().room_link().unwrap()
    }

    fn make_room(&mut self) -> &mut Self {
        live_until([self.choose("screen-online make-room")], Screen::Room);
        self.settle()
    }

    fn drop_until_out(&mut self) {
        live([self], |[rig]| rig.tap(&[Space]).game().is_over());
    }
}

#[test]
fn a_link_and_a_name_lead_to_a_match_where_keys_show_at_once_at_any_ping() {
    let [mut ann, mut bo] = [Rig::new(), Rig::new()];
    let hosted = Hosted::for_players(&mut [(&mut ann, "Ann")]);
    let line = BadLine::to(hosted.server.address(), 400);
    let link = ann.make_room().room_link().replace(&hosted.server.address().to_string(), &line.address.to_string());
    assert!(ann.says(&ann.status().room.clone()));
    assert!(ann.says("only on this computer"));

    bo.paste(&format!("Join me: {link}\n"));
    assert_eq!((bo.screen(), bo.status().focus.as_str()), (Screen::Online, "online-name"));
    assert!(bo.get::<Online>().client().is_none());
    bo.type_text("Bo").press(&[Enter]);
    live_until([&mut ann, &mut bo], Screen::Room);
    assert_eq!(bo.get::<Settings>().online.server, format!("http://{}", line.address));
    ann.choose("ready");
    bo.choose("ready");
    live_until([&mut ann, &mut bo], Screen::Countdown);
    assert_eq!(ann.press(&[Enter]).screen(), Screen::Countdown);
    // A direction that is held through the countdown changes the handling for a moment, which the server must take.
    ann.down(ArrowLeft);
    live_until([&mut ann, &mut bo], Screen::Playing);
    live([&mut ann, &mut bo], |[_, bo]| bo.seat(1).stats().keys == 1 && bo.seat(1).tick() > 1100);
    assert_eq!((ann.left(), bo.seat(1).handling()), (0, ann.get::<Settings>().handling));
    ann.up(ArrowLeft).change_settings(|settings| settings.handling.das_ms = 50);

    let left = bo.left();
    assert_eq!(bo.tap(&[ArrowLeft]).left(), left - 1);
    assert_eq!(bo.tap(&[Space]).pieces(), 1);
    live([&mut ann, &mut bo], |[ann, _]| ann.seat(1).stats().pieces == 1);
    assert_eq!(ann.seat(1).grid().picture(), bo.board());

    // Neither a pause, a lost focus nor Restart stops the round.
    let tick = ann.set_focused(false).frames(1).trigger(Restart).press(&[Escape]).game().tick();
    line.go_down(3000);
    live([&mut ann, &mut bo], |[_, bo]| bo.was_told("Reconnecting"));
    live([&mut ann, &mut bo], |[_, bo]| !bo.was_told("Reconnecting"));
    assert!(ann.screen() == Screen::Paused && ann.game().tick() > tick + 2000);

    ann.choose("give-up give-up");
    live_until([&mut ann, &mut bo], Screen::Over);
    assert!(ann.settle().says("Bo wins the round") && bo.settle().says("You win the round"));
    live_until([&mut ann, &mut bo], Screen::Countdown);
    assert!(ann.settle().says("1 / 2"));
}

#[test]
fn a_restart_in_mid_round_finds_the_seat_again_and_the_replay_can_be_raced() {
    let mut ann = Rig::new();
    let _hosted = Hosted::for_players(&mut [(&mut ann, "Ann")]);
    let link = ann.make_room().room_link();
    ann.choose("screen-room-options add-bot").press(&[Escape]).choose("warm-up");
    assert_eq!(ann.tap(&[Space]).pieces(), 1);
    live_until([ann.trigger(AskRoom(RoomRequest::Start))], Screen::Countdown);
    live_until([&mut ann], Screen::Playing);
    ann.tap(&[ArrowLeft, Space, Space]).await_answers();
    let board = ann.board();

    let mut ann = ann.reopen();
    assert!(ann.get::<Online>().client().is_none() && !ann.has("continue"));
    live_until([ann.paste(&link)], Screen::Playing);
    assert_eq!(ann.board(), board);
    ann.drop_until_out();
    live_until([&mut ann], Screen::Over);
    ann.wait(800).trigger(AskRoom(RoomRequest::StopMatch));
    live_until([ann.choose("screen-replay")], Screen::Replay);
    assert_eq!(ann.get::<Session>().names, ["Ann", "Bot 1, level 3"]);
    ann.choose("screen-share race").finish_countdown().press(&[Escape]).choose("menu");
    assert_eq!(ann.screen(), Screen::Room);
    assert!(ann.says("Rounds 1"));

    ann.press(&[Escape, Escape]);
    assert!(ann.screen() == Screen::Title && ann.get::<Online>().client().is_none());
}

#[test]
fn in_a_room_of_32_the_player_aims_and_once_out_watches_the_living() {
    let [mut ann, mut late] = [Rig::new(), Rig::new()];
    let _hosted = Hosted::for_players(&mut [(&mut ann, "Ann"), (&mut late, "Late")]);
    let link = ann.make_room().room_link();
    for _ in 0..31 {
        ann.trigger(AskRoom(RoomRequest::AddBot(2)));
    }
    live_until([ann.choose("start-now")], Screen::Playing);
    assert_eq!((ann.get::<Board>().seats.len(), ann.count::<Well>()), (32, 1));
    let targets = [(); 3].map(|()| ann.tap(&[KeyT]).get::<OnlineRound>().target);
    assert_eq!(targets, [Target::Payback, Target::Seat(1), Target::Seat(2)]);

    ann.drop_until_out();
    let last_board = ann.board();
    live([&mut ann], |[ann]| ann.says("Watching Bot"));
    live_until([late.paste(&link)], Screen::Playing);
    live([&mut late], |[late]| {
        late.get::<Board>().games().any(|game| game.is_over() && game.grid().picture() == last_board)
    });

    late.press(&[Escape]).choose("screen-room");
    live_until([late.choose("watch")], Screen::Playing);
    ann.trigger(AskRoom(RoomRequest::Kick(late.get::<Online>().own_id().unwrap())));
    live([&mut ann, &mut late], |[_, late]| late.screen() == Screen::Online && late.was_told("removed you"));
}

#[test]
fn a_host_lets_someone_back_and_hands_over_and_all_hear_of_a_stopping_server() {
    let [mut ann, mut bo] = [Rig::new(), Rig::new()];
    let hosted = Hosted::for_players(&mut [(&mut ann, "Ann"), (&mut bo, "Bo")]);
    let link = ann.make_room().room_link();
    live_until([bo.paste(&link)], Screen::Room);
    let member = format!("member-{}", bo.get::<Online>().own_id().unwrap());
    ann.await_answers().choose(&member).choose("kick kick");
    live([&mut ann, &mut bo], |[ann, bo]| ann.screen() == Screen::Room && bo.screen() == Screen::Online);
    ann.choose("screen-room-options forgive-kicked").await_answers().press(&[Escape]);
    live_until([bo.paste(&link)], Screen::Room);

    ann.await_answers().choose(&member).choose("make-host make-host");
    live([&mut ann, &mut bo], |[_, bo]| bo.has("start-now"));
    assert!(!ann.await_answers().press(&[Escape]).has("start-now"));

    hosted.server.stop();
    live([&mut ann, &mut bo], |rigs| rigs.iter().all(|rig| rig.was_told("server is stopping")));
}

#[test]
fn the_well_of_a_player_who_has_dropped_out_says_so() {
    let [mut ann, mut bo] = [Rig::new(), Rig::new()];
    let _hosted = Hosted::for_players(&mut [(&mut ann, "Ann"), (&mut bo, "Bo")]);
    live_until([bo.paste(&ann.make_room().room_link())], Screen::Room);
    live_until([ann.choose("start-now"), &mut bo], Screen::Playing);
    assert!(!ann.says("Connection lost"));
    drop(bo);
    live([&mut ann], |[ann]| ann.says("Connection lost"));
    assert_eq!(ann.screen(), Screen::Playing);
}

#[test]
fn a_run_says_what_the_server_made_of_it_and_can_be_begun_again() {
    let mut ann = Rig::new();
    let _hosted = Hosted::for_players(&mut [(&mut ann, "Ann")]);
    ann.choose("screen-online screen-leaderboards board").await_answers();
    live_until([ann.choose("play")], Screen::Playing);
    live_until([ann.tap(&[Space]).trigger(Restart)], Screen::Countdown);
    live_until([&mut ann], Screen::Playing);
    ann.drop_until_out();
    live([&mut ann], |[ann]| ann.says("Place 1 on the leaderboard"));
    let score = ann.game().summary().score;

    ann.wait(800).choose("menu").await_answers();
    assert!(ann.screen() == Screen::Leaderboards && ann.says("1. Ann") && ann.get::<Online>().room().is_none());
    live_until([ann.choose("leader-1")], Screen::Replay);
    assert_eq!(ann.wait(60_000).game().summary().score, score);
    assert_eq!(fs::read_dir(ann.path().join("games")).unwrap().count(), 1);
}

/// The first runs the server inside its game, and the second has joined its room.
fn host_and_guest() -> [Rig; 2] {
    let mut ann = Rig::with_file("settings.toml", "online.name = 'Ann'");
    let mut bo = Rig::with_file("settings.toml", "online.name = 'Bo'");
    live_until([ann.choose("screen-online host-room")], Screen::Room);
    bo.paste(&ann.room_link());
    live([&mut ann, &mut bo], |rigs| rigs.iter_mut().all(|rig| rig.says("Players: 2")));
    [ann, bo]
}

#[test]
fn a_desktop_hosts_an_unrated_room_until_it_leaves() {
    let [mut ann, mut bo] = host_and_guest();
    assert_eq!(ann.get::<Online>().room().unwrap().phase, Phase::Lobby);
    live([bo.trigger(Ask(Request::ListLeaders(stackwell_net::protocol::Leaderboard::Sprint)))], |[bo]| {
        bo.was_told("keeps no ratings")
    });

    assert!(bo.press(&[Escape]).was_told("leave the room"));
    assert!(ann.press(&[Escape]).was_told("close the room for everyone"));
    assert_eq!(ann.screen(), Screen::Room);
    assert_eq!(ann.press(&[Escape]).screen(), Screen::Online);
    assert_eq!(ann.get::<Settings>().online.server, "");
    assert!(!ann.get::<Online>().is_hosting && !ann.was_told("has closed the room"));
    live([&mut bo], |[bo]| bo.was_told("host has closed the room") && bo.screen() == Screen::Online);
}

#[test]
fn a_guest_in_a_round_is_told_when_the_hosts_game_closes() {
    let [mut ann, mut bo] = host_and_guest();
    live_until([ann.settle().choose("ready"), bo.settle().choose("ready")], Screen::Playing);
    drop(ann);
    live([&mut bo], |[bo]| bo.was_told("host has closed the room") && bo.screen() == Screen::Online);
}

#[test]
fn each_thing_that_is_missing_or_wrong_is_named() {
    let mut rig = Rig::new();
    assert!(rig.choose("screen-online make-room").was_told("Type a name"));
    assert!(!rig.wait(5000).was_told("Type a name"));
    assert!(
        rig.change_settings(|settings| settings.online.name = "Ann".into())
            .choose("quick-match")
            .was_told("server’s address")
    );
    assert!(rig.paste("http://127.0.0.1:1/#room=OOPS").was_told("neither a room’s link"));
    assert!(!rig.path().join("identities.json").exists());
    rig.wait(15_000).paste("http://127.0.0.1:1/#room=BCD234");
    live([&mut rig], |[rig]| rig.was_told("does not answer"));
    assert!(rig.screen() == Screen::Online && rig.settle().has("make-room"));
}

#[test]
fn a_recovery_code_moves_a_player_to_another_device_and_is_in_no_backup() {
    let [mut ann, mut other] = [Rig::new(), Rig::new()];
    let _hosted = Hosted::for_players(&mut [(&mut ann, "Ann"), (&mut other, "Ann")]);
    let id = ann.choose("screen-online").await_answers().get::<Online>().own_id();
    let code = ann.choose("screen-identity").get::<Identity>().0.unwrap().recovery_code();
    assert!(!ann.says(&code[..8]) && ann.choose("show-code").says(&code[..8]));
    assert_ne!(other.choose("screen-online").await_answers().get::<Online>().own_id(), id);

    other.choose("screen-identity").focus("recovery-code").type_text(&code.to_uppercase()).choose("restore restore");
    assert_eq!(other.await_answers().get::<Online>().own_id(), id);

    let (backup, _) = block_on(stackwell_store::backup::export(&Disk::at(ann.path()))).unwrap();
    let mut restored = Rig::new();
    restored.trigger(crate::features::files::Open::Bytes { name: "a.backup".into(), bytes: backup }).settle();
    assert_eq!(restored.get::<Settings>().online.name, "Ann");
    assert!(!restored.path().join("identities.json").exists());
}

#[test]
fn the_first_version_of_the_identities_opens_and_a_later_one_is_left_alone() {
    let sample = include_str!("../../tests/samples/identities-1.json");
    for (text, token) in [(sample.to_owned(), Some(Token([1; 32]))), (sample.replace(":1,", ":2,"), None)] {
        let mut rig = Rig::with_file("identities.json", &text);
        rig.change_settings(|settings| {
            settings.online = crate::base::settings::OnlineSettings { name: "A".into(), server: "Example.org".into() }
        });
        assert_eq!(rig.choose("screen-online screen-identity").get::<Identity>().0, token);
        assert_eq!(fs::read_to_string(rig.path().join("identities.json")).unwrap(), text);
    }
}
