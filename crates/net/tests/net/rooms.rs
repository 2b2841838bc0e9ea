//! A room, with the test as its server and its players.

use std::collections::BTreeMap;

use stackwell_engine::{Button, Command, Play};
use stackwell_net::{
    Code, PlayerId,
    protocol::{Denial, Leaderboard, Phrase, Profile, RoomRequest, RoundStart, ToClient},
    room::{FinishedRound, Order, Phase, Room, RoomKind, RoomOptions, RoomState, RoomView, RunVerdict},
};

use crate::network::{Player, mode, tap};

const SLOW_VERSUS: &str = "extends = 'versus'\ngravity = { curve = 'constant', row_ticks = 60000 }";
const ONE_LINE: &str = "extends = 'sprint'\npieces = 'I'\nboard.width = 4\ngoal.lines = 1";

fn profile(id: PlayerId) -> Profile {
    Profile { id, name: format!("P{id}"), rating: None }
}

struct Evening {
    room: Room,
    now_ms: u64,
    view: Option<Box<RoomView>>,
    seated: BTreeMap<PlayerId, (RoundStart, Player)>,
    is_database_up: bool,
    unstored: Option<Box<FinishedRound>>,
    merits: Vec<Option<u64>>,
    removed: Vec<(PlayerId, Denial)>,
    dodgers: Vec<PlayerId>,
    /// How far the players' clocks are behind.
    lag_ms: u64,
}

impl Evening {
    fn new(kind: RoomKind, rules: &str, expected: &[PlayerId]) -> Self {
        let expected: Vec<Profile> = expected.iter().copied().map(profile).collect();
        Self::from_state(RoomState::new(kind, RoomOptions::new(mode(rules).reference()), &expected))
    }

    fn from_state(state: RoomState) -> Self {
        Self {
            room: Room::open(Code::from_random(0), state, 1000, || 42).unwrap(),
            now_ms: 1000,
            view: None,
            seated: BTreeMap::new(),
            is_database_up: true,
            unstored: None,
            merits: Vec::new(),
            removed: Vec::new(),
            dodgers: Vec::new(),
            lag_ms: 0,
        }
    }

    fn of(kind: RoomKind, players: &[PlayerId]) -> Self {
        let mut evening = Self::new(kind, SLOW_VERSUS, players);
        for &id in players {
            evening.join(id).unwrap();
        }
        evening
    }

    fn join(&mut self, id: PlayerId) -> Result<(), Denial> {
        self.room.join(&profile(id), self.now_ms)?;
        self.wait(100);
        Ok(())
    }

    fn ask(&mut self, id: PlayerId, request: RoomRequest) -> Result<(), Denial> {
        self.room.ask(id, request, self.now_ms)?;
        self.wait(100);
        Ok(())
    }

    fn lose(&mut self, id: PlayerId) {
        self.seated.remove(&id);
        self.room.lose(id, self.now_ms);
    }

    fn view(&self) -> &RoomView {
        self.view.as_ref().unwrap()
    }

    fn wins(&self) -> Vec<(u8, u32, u32)> {
        self.view().state.members.iter().map(|member| (member.wins, member.rounds_won, member.matches_won)).collect()
    }

    fn sit_down(&mut self, id: PlayerId, start: &RoundStart) {
        let Ok(Play::Blocks(game)) = start.setup.begin(&start.setup.mode.resolve().unwrap()) else { panic!() };
        self.seated.insert(id, (start.clone(), Player::rejoining(*game, start.so_far.clone())));
    }

    fn wait(&mut self, ms: u64) {
        for _ in 0..ms / 100 {
            self.now_ms += 100;
            for (&id, (start, player)) in &mut self.seated {
                player.advance_to(self.now_ms.saturating_sub(start.first_tick_ms + self.lag_ms) as u32);
                if let Some(batch) = player.batch_if_any() {
                    self.room.receive(id, start.number, batch, self.now_ms).unwrap();
                }
            }
            self.room.advance_clock(self.now_ms);
            if let Some(round) = self.unstored.take_if(|_| self.is_database_up) {
                self.merits.push(round.merit);
                self.room.announce(round.result, self.now_ms);
            }
            for order in self.room.take_orders() {
                match order {
                    Order::Broadcast(ToClient::Room(view)) => self.view = Some(view),
                    Order::Broadcast(ToClient::RoundStart(start)) => {
                        self.seated.clear();
                        let away = self.view().away.clone();
                        for seated in start.seats.iter().filter(|seated| !away.contains(&seated.id)) {
                            self.sit_down(seated.id, &start);
                        }
                    }
                    Order::Send(id, ToClient::RoundStart(start)) if start.so_far.is_some() => self.sit_down(id, &start),
                    Order::Send(id, ToClient::ToPlayer(message)) => {
                        if let Some((_, player)) = self.seated.get_mut(&id) {
                            player.receive(message);
                        }
                    }
                    Order::Store(round) => self.unstored = Some(round),
                    Order::Remove(id, denial) => self.removed.push((id, denial)),
                    Order::NoteDodge(id) => self.dodgers.push(id),
                    _ => {}
                }
            }
        }
    }

    fn player(&mut self, id: PlayerId) -> &mut Player {
        &mut self.seated.get_mut(&id).unwrap().1
    }

    /// Waits for the next round, in which these resign one after another.
    fn play_round(&mut self, losers: &[PlayerId]) {
        while matches!(self.view().phase, Phase::Break(_)) {
            self.wait(100);
        }
        self.wait(3200);
        for &id in losers {
            tap(self.player(id), Button::HardDrop);
            self.wait(100);
            self.player(id).give(Command::Resign);
        }
        self.wait(400);
    }
}

#[test]
fn a_match_begins_when_all_are_ready_and_its_standings_last_the_evening() {
    let mut evening = Evening::of(RoomKind::Casual, &[1, 2]);
    evening.ask(1, RoomRequest::SetReady(true)).unwrap();
    assert_eq!(evening.view().phase, Phase::Lobby);
    evening.ask(2, RoomRequest::SetReady(true)).unwrap();
    evening.join(3).unwrap();
    assert_eq!(evening.seated.len(), 2);
    evening.play_round(&[2]);
    assert_eq!(evening.wins(), [(1, 1, 0), (0, 0, 0), (0, 0, 0)]);

    // The latecomer has a seat from the next round on.
    evening.play_round(&[1, 2]);
    evening.play_round(&[3, 2]);
    assert_eq!(evening.wins(), [(2, 2, 1), (0, 0, 0), (1, 1, 0)]);
    let last = evening.view().state.last.as_ref().unwrap();
    assert_eq!(last.places.iter().map(|place| place.place).collect::<Vec<_>>(), [1, 2, 3]);
    assert_eq!((evening.view().phase, evening.view().ready.len()), (Phase::Lobby, 0));

    evening.ask(1, RoomRequest::Start).unwrap();
    assert_eq!(evening.wins(), [(0, 2, 1), (0, 0, 0), (0, 1, 0)]);
}

#[test]
fn no_result_shows_until_it_is_stored_and_the_room_opens_again_from_what_was() {
    let mut evening = Evening::of(RoomKind::Casual, &[1, 2]);
    evening.ask(1, RoomRequest::Start).unwrap();
    evening.is_database_up = false;
    evening.play_round(&[1]);
    evening.wait(10_000);
    assert!(matches!(evening.view().phase, Phase::Saving(_)));
    assert_eq!((evening.wins(), &evening.view().state.last), (vec![(0, 0, 0); 2], &None));

    let mut elsewhere = Evening::from_state(evening.unstored.unwrap().state_after);
    elsewhere.join(2).unwrap();
    elsewhere.join(1).unwrap();
    elsewhere.ask(1, RoomRequest::Start).unwrap();
    elsewhere.play_round(&[1]);
    assert_eq!(elsewhere.wins(), [(0, 0, 0), (2, 2, 1)]);
}

#[test]
fn only_the_host_kicks_locks_and_starts_and_a_host_who_goes_is_replaced() {
    let mut evening = Evening::of(RoomKind::Casual, &[1, 2, 3, 4]);
    let locked = RoomOptions { is_locked: true, ..evening.view().state.options.clone() };
    for request in
        [RoomRequest::Kick(1), RoomRequest::Start, RoomRequest::AddBot(1), RoomRequest::SetOptions(locked.clone())]
    {
        assert_eq!(evening.ask(2, request), Err(Denial::NotHost));
    }
    evening.ask(1, RoomRequest::Kick(4)).unwrap();
    assert_eq!((evening.removed.clone(), evening.join(4)), (vec![(4, Denial::Kicked)], Err(Denial::Kicked)));
    evening.ask(1, RoomRequest::SetOptions(locked)).unwrap();
    assert_eq!(evening.join(5), Err(Denial::RoomLocked));

    evening.lose(1);
    evening.wait(29_000);
    assert_eq!((evening.view().state.host, &evening.view().away[..]), (Some(1), &[1][..]));
    evening.wait(2000);
    assert_eq!((evening.join(1), evening.view().state.host), (Ok(()), Some(2)));
    evening.room.leave(2);
    evening.wait(100);
    assert_eq!(evening.view().state.host, Some(1));

    evening.lose(1);
    evening.lose(3);
    evening.wait(121_000);
    assert!(evening.room.is_deserted());
    assert_eq!((evening.join(5), evening.view().state.host), (Ok(()), Some(5)));
}

#[test]
fn the_host_can_let_the_kicked_back_and_hand_over_to_a_person_who_is_there() {
    let mut evening = Evening::of(RoomKind::Casual, &[1, 2, 3, 4]);
    evening.ask(1, RoomRequest::Kick(4)).unwrap();
    for request in [RoomRequest::ForgiveKicked, RoomRequest::MakeHost(2)] {
        assert_eq!(evening.ask(2, request), Err(Denial::NotHost));
    }
    evening.ask(1, RoomRequest::ForgiveKicked).unwrap();
    assert_eq!(evening.join(4), Ok(()));

    evening.ask(1, RoomRequest::AddBot(1)).unwrap();
    evening.lose(3);
    for (id, host) in [(-1, 1), (3, 1), (9, 1), (2, 2)] {
        evening.ask(1, RoomRequest::MakeHost(id)).unwrap();
        assert_eq!(evening.view().state.host, Some(host));
    }
    assert_eq!(evening.ask(1, RoomRequest::MakeHost(1)), Err(Denial::NotHost));
}

/// Its first player has a seat beside two bots, unless they only watch.
fn evening_with_two_bots(rules: &str, is_watching: bool) -> Evening {
    let mut evening = Evening::new(RoomKind::Casual, rules, &[1]);
    evening.join(1).unwrap();
    for request in
        [RoomRequest::AddBot(1), RoomRequest::AddBot(1), RoomRequest::SetWatching(is_watching), RoomRequest::Start]
    {
        evening.ask(1, request).unwrap();
    }
    evening
}

#[test]
fn bots_that_are_left_alone_get_ten_seconds_and_the_best_attacker_wins() {
    let narrow = format!("{SLOW_VERSUS}\npieces = 'I'\nboard.width = 4");
    for attacker in [-1, -2] {
        let mut evening = evening_with_two_bots(&narrow, false);
        evening.wait(15_000);
        tap(evening.player(attacker), Button::HardDrop);
        evening.player(1).give(Command::Resign);
        evening.wait(9500);
        assert!(matches!(evening.view().phase, Phase::Playing(_)));
        evening.wait(1500);
        assert_eq!(evening.view().state.last.as_ref().unwrap().winners, [attacker]);
    }

    let mut race = evening_with_two_bots(ONE_LINE, false);
    race.wait(3200);
    tap(race.player(1), Button::HardDrop);
    race.wait(11_000);
    assert_eq!(race.view().state.last.as_ref().unwrap().winners, [1]);

    let mut show = evening_with_two_bots(SLOW_VERSUS, true);
    show.wait(20_000);
    assert!(matches!(show.view().phase, Phase::Playing(_)));
}

#[test]
fn a_room_has_its_limits() {
    let mut evening = Evening::of(RoomKind::Casual, &[1]);
    assert_eq!(evening.ask(1, RoomRequest::Start), Err(Denial::TooFewPlayers));
    let options = evening.view().state.options.clone();
    let conveyor = stackwell_engine::mode::built_in("conveyor").unwrap().reference();
    assert_eq!(
        evening.ask(1, RoomRequest::SetOptions(RoomOptions { mode: conveyor, ..options.clone() })),
        Err(Denial::BadMode)
    );
    assert_eq!(evening.ask(1, RoomRequest::SetOptions(RoomOptions { seats: 33, ..options })), Err(Denial::BadMessage));
    assert_eq!(evening.ask(1, RoomRequest::Say(Phrase::Hello)), Ok(()));
    assert_eq!(evening.ask(1, RoomRequest::Say(Phrase::Hello)), Err(Denial::TooFast));
    evening.ask(1, RoomRequest::AddBot(3)).unwrap();
    for id in 2..=63 {
        evening.join(id).unwrap();
    }
    assert_eq!(evening.ask(1, RoomRequest::AddBot(3)), Err(Denial::RoomFull));
    assert_eq!(evening.join(64), Err(Denial::RoomFull));
    evening.ask(1, RoomRequest::Start).unwrap();
    assert_eq!(evening.seated.keys().copied().collect::<Vec<_>>(), Vec::from_iter(1..=32));
}

#[test]
fn teams_are_dealt_evenly_and_win_together() {
    let mut evening = Evening::of(RoomKind::Casual, &[1, 2, 3]);
    let options = RoomOptions { teams: 2, first_to: 1, ..evening.view().state.options.clone() };
    evening.ask(1, RoomRequest::SetOptions(options)).unwrap();
    evening.ask(2, RoomRequest::SetTeam(2, 0)).unwrap();
    assert_eq!(evening.ask(1, RoomRequest::Start), Err(Denial::TooFewPlayers));
    evening.join(4).unwrap();
    evening.ask(1, RoomRequest::Start).unwrap();
    evening.play_round(&[1, 4]);
    assert_eq!(evening.view().state.last.as_ref().unwrap().match_winners, [1, 2, 3]);
}

#[test]
fn a_match_ends_when_the_host_stops_it_or_nobody_plays() {
    let mut evening = Evening::of(RoomKind::Casual, &[1, 2]);
    evening.ask(1, RoomRequest::Start).unwrap();
    evening.play_round(&[]);
    evening.ask(1, RoomRequest::StopMatch).unwrap();
    evening.wait(300);
    assert_eq!((evening.view().phase, evening.wins()), (Phase::Lobby, vec![(0, 0, 0); 2]));

    evening.ask(1, RoomRequest::Start).unwrap();
    evening.seated.clear();
    evening.wait(40_000);
    assert_eq!(evening.view().phase, Phase::Lobby);
}

#[test]
fn a_round_that_the_host_stops_is_won_by_nobody_whoever_led() {
    let mut evening = Evening::of(RoomKind::Casual, &[1, 2, 3]);
    let mode = stackwell_engine::mode::built_in("ultra").unwrap().reference();
    let options = RoomOptions { mode, first_to: 1, ..evening.view().state.options.clone() };
    evening.ask(1, RoomRequest::SetOptions(options)).unwrap();
    evening.ask(1, RoomRequest::Start).unwrap();
    evening.wait(4000);
    tap(evening.player(2), Button::HardDrop);
    evening.wait(500);
    evening.ask(1, RoomRequest::StopMatch).unwrap();
    evening.wait(300);
    let places = evening.view().state.last.as_ref().unwrap().places.iter().map(|place| place.place);
    assert_eq!(Vec::from_iter(places), [2, 1, 2]);
    assert_eq!((evening.view().phase, evening.wins()), (Phase::Lobby, vec![(0, 0, 0); 3]));
}

#[test]
fn a_quick_match_is_cancelled_before_its_first_tick_and_lost_after_it() {
    let mut dodged = Evening::of(RoomKind::Rated, &[1, 2]);
    assert_eq!(dodged.join(3), Err(Denial::NoSuchRoom));
    dodged.lose(2);
    dodged.wait(3500);
    assert_eq!((&dodged.dodgers[..], dodged.merits.len()), (&[2][..], 0));
    assert!(dodged.removed.contains(&(1, Denial::MatchCancelled)));

    let mut reloaded = Evening::of(RoomKind::Rated, &[1, 2]);
    reloaded.wait(4000);
    tap(reloaded.player(2), Button::HardDrop);
    reloaded.wait(200);
    reloaded.lose(2);
    reloaded.wait(28_000);
    reloaded.join(2).unwrap();
    reloaded.wait(10_000);
    assert_eq!(reloaded.player(2).game().stats().pieces, 1);
    assert!(matches!(reloaded.view().phase, Phase::Playing(_)));
    reloaded.lose(2);
    reloaded.wait(32_000);
    assert_eq!(reloaded.view().state.last.as_ref().unwrap().match_winners, [1]);
    assert_eq!(reloaded.view().state.kind, RoomKind::Casual);

    // Leaving between two rounds loses the match too, even from ahead.
    let mut left = Evening::of(RoomKind::Rated, &[1, 2]);
    left.play_round(&[1]);
    left.room.leave(2);
    left.wait(500);
    assert_eq!(left.view().state.last.as_ref().unwrap().match_winners, [1]);
}

#[test]
fn a_run_counts_only_if_it_is_finished_and_on_time() {
    let mut evening = Evening::new(RoomKind::Run(Leaderboard::Sprint, None), ONE_LINE, &[1]);
    evening.join(1).unwrap();
    let mut verdicts = Vec::new();
    for (lag_ms, command) in
        [(0, Command::Resign), (900, Command::Press(Button::HardDrop)), (200, Command::Press(Button::HardDrop))]
    {
        evening.lag_ms = lag_ms;
        evening.wait(4000);
        evening.player(1).give(command);
        evening.wait(500);
        verdicts.push(evening.view().state.last.as_ref().unwrap().run);
        evening.ask(1, RoomRequest::SetReady(true)).unwrap();
    }
    assert_eq!(verdicts, [Some(RunVerdict::Unfinished), Some(RunVerdict::TooLate), None]);
    assert_eq!(evening.merits.iter().map(Option::is_some).collect::<Vec<_>>(), [false, false, true]);
}
