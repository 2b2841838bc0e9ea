//! A room's rounds: when one begins, who plays it, and how its result counts.

use stackwell_engine::{
    Game, Handling, Model, Outcome, Start,
    timeline::{Record, Setup, Terms},
    versus::Targeting,
};

use super::{GRACE_MS, Member, Order, Phase, Place, Room, RoomKind, RoomState, RoundId, RoundResult, RunVerdict};
use crate::{
    PlayerId,
    protocol::{Denial, RoundStart, Seated, Target, ToClient},
    round::{Batch, Correction, Refusal, Round},
};

const COUNTDOWN_MS: u64 = 3000;
/// Those who go for a record start again and again.
const COUNTDOWN_OF_A_RUN_MS: u64 = 1650;
const BREAK_MS: u64 = 5000;
/// Bots can play on for minutes, while everyone who is out waits for them.
const BOTS_ALONE_MS: u64 = 10_000;
/// A run that ends further behind the server's clock may have been played in slow motion.
const MOST_LAG_OF_A_RUN_MS: u32 = 500;

pub(super) struct RoundInPlay {
    id: RoundId,
    round: Round,
    seats: Vec<Seated>,
    first_tick_ms: u64,
    /// The host has stopped the match.
    was_stopped: bool,
    /// Since when every person who had a seat has been out.
    bots_alone_since_ms: Option<u64>,
}

/// A round for the server to store, all in one transaction.
#[derive(Debug)]
pub struct FinishedRound {
    /// It lacks what only the database knows: the changes of rating, and a run's place.
    pub result: RoundResult,
    pub record: Record,
    /// The room's kind during the round.
    pub kind: RoomKind,
    /// For a run that counts. Higher is better.
    pub merit: Option<u64>,
    /// The room with this round counted.
    pub state_after: RoomState,
    pub mismatches: u32,
}

impl RoundInPlay {
    fn seat_of(&self, id: PlayerId) -> Option<usize> {
        self.seats.iter().position(|seated| seated.id == id)
    }

    fn clock_ms(&self, now_ms: u64) -> u32 {
        now_ms.saturating_sub(self.first_tick_ms).try_into().unwrap_or(u32::MAX)
    }

    /// Decides a round that has been left to the bots: a race as it stands, and versus by who has attacked most.
    fn cut_bots_short(&mut self, now_ms: u64) {
        let games = self.round.games();
        let (bots, people): (Vec<usize>, Vec<usize>) =
            (0..games.len()).partition(|&seat| self.seats[seat].bot_level.is_some());
        // Those who seat only bots have come to watch them.
        if people.is_empty() || people.iter().any(|&seat| !games[seat].is_over()) {
            return;
        }
        if now_ms < *self.bots_alone_since_ms.get_or_insert(now_ms) + BOTS_ALONE_MS {
            return;
        }
        if !games[0].rules().versus {
            return self.round.cut_short();
        }
        let survivors: Vec<usize> = bots.into_iter().filter(|&seat| !games[seat].is_over()).collect();
        let Some(&leader) = survivors.iter().max_by_key(|&&seat| games[seat].stats().attack) else { return };
        let teams = teams_of(&self.seats);
        for seat in survivors.into_iter().filter(|&seat| teams[seat] != teams[leader]) {
            self.round.resign(seat);
        }
    }

    fn start(&self, number: u8, so_far: Option<Correction>) -> ToClient {
        ToClient::RoundStart(Box::new(RoundStart {
            id: self.id,
            number,
            setup: self.round.setup().clone(),
            first_tick_ms: self.first_tick_ms,
            seats: self.seats.clone(),
            feeds: self.round.feeds_so_far(),
            so_far,
        }))
    }
}

impl Room {
    /// Takes the next batch of a person or a bot. `number` is that of the round that it was meant for.
    ///
    /// # Errors
    /// If no honest client would send it. The player then has to [`Self::join`] again.
    pub fn receive(&mut self, id: PlayerId, number: u8, batch: Batch, now_ms: u64) -> Result<(), Refusal> {
        self.now_ms = now_ms;
        let Some(playing) = self.round.as_mut().filter(|_| number == self.rounds_begun) else { return Ok(()) };
        let Some(seat) = playing.seat_of(id) else { return Ok(()) };
        playing.round.receive(seat, batch, playing.clock_ms(now_ms))?;
        self.pass_on_messages();
        Ok(())
    }

    /// Answers an [`Order::Store`], with its result as the database completed it.
    pub fn announce(&mut self, result: RoundResult, now_ms: u64) {
        self.now_ms = now_ms;
        self.state.count(result);
        self.round = None;
        self.phase = if self.state.is_in_mid_match() { Phase::Break(now_ms + BREAK_MS) } else { Phase::Lobby };
        self.has_news = true;
        self.send_news();
    }

    pub(super) fn advance_rounds(&mut self) {
        match self.phase {
            Phase::Lobby | Phase::Break(_) if self.state.kind == RoomKind::Rated => self.advance_quick_match(),
            Phase::Lobby if self.is_everyone_ready() => _ = self.begin_match(),
            Phase::Break(until_ms) if self.now_ms >= until_ms => {
                if self.begin_round().is_err() {
                    self.stop_match();
                }
            }
            Phase::Playing(_) => self.advance_round(),
            Phase::Lobby | Phase::Break(_) | Phase::Saving(_) => {}
        }
    }

    /// A match that was broken off, as by a restart of the server, goes on from its score.
    pub(super) fn begin_match(&mut self) -> Result<(), Denial> {
        self.begin_round()?;
        if !self.state.is_in_mid_match() {
            for member in &mut self.state.members {
                member.wins = 0;
            }
            self.has_news = true;
        }
        Ok(())
    }

    pub(super) fn clear_ready(&mut self) {
        for attendance in self.attendance.values_mut() {
            attendance.is_ready = false;
        }
    }

    pub(super) fn seated_ids(&self) -> impl Iterator<Item = PlayerId> {
        self.round.iter().flat_map(|playing| &playing.seats).map(|seated| seated.id)
    }

    /// For a new connection. A player gets their seat back.
    pub(super) fn send_round_so_far(&mut self, id: PlayerId) {
        let Some(playing) = &mut self.round else { return };
        let so_far = playing.seat_of(id).map(|seat| playing.round.rejoin(seat));
        self.orders.push(Order::Send(id, playing.start(self.rounds_begun, so_far)));
    }

    /// A player whose game goes on may have batches on their way, which would not fit a seat that was set up afresh.
    pub(super) fn follow(&mut self, id: PlayerId) {
        let Some(playing) = &self.round else { return };
        if playing.seat_of(id).is_none_or(|seat| playing.round.games()[seat].is_over()) {
            self.send_round_so_far(id);
        }
    }

    pub(super) fn aim(&mut self, id: PlayerId, target: Target) {
        if let Some(playing) = &mut self.round
            && let Some(seat) = playing.seat_of(id)
        {
            let targeting = match target {
                Target::InTurn => Targeting::Rotating,
                Target::Payback => Targeting::Payback,
                Target::Seat(seat) => Targeting::Seat(seat),
            };
            playing.round.set_targeting(seat, targeting);
        }
    }

    pub(super) fn give_up_seat(&mut self, id: PlayerId) {
        if let Some(playing) = &mut self.round
            && let Some(seat) = playing.seat_of(id)
        {
            playing.round.resign(seat);
        }
    }

    pub(super) fn stop_match(&mut self) {
        if let Some(playing) = &mut self.round {
            playing.was_stopped = true;
            playing.round.cut_short();
        } else if let Some(last) = &mut self.state.last {
            last.ends_match = true;
            self.phase = Phase::Lobby;
            self.has_news = true;
        }
    }

    fn is_everyone_ready(&self) -> bool {
        let players = self.state.people().filter(|member| !member.is_watching && self.is_connected(member.id));
        let mut readiness = players.map(|member| self.attendance[&member.id].is_ready).peekable();
        readiness.peek().is_some() && readiness.all(|is_ready| is_ready)
    }

    /// People come before bots. Between two rounds, a seat waits for someone who is only reloading.
    fn line_up(&self) -> Vec<Seated> {
        let is_between_rounds = matches!(self.phase, Phase::Break(_));
        let is_there = |member: &&Member| {
            self.is_connected(member.id) || (is_between_rounds && !self.is_away_for(member.id, GRACE_MS))
        };
        let people = self.state.people().filter(|member| !member.is_watching).filter(is_there);
        let bots = self.state.present().filter(|member| member.bot_level.is_some());
        people.chain(bots).take(self.state.options.seats.into()).map(|member| self.state.seated(member)).collect()
    }

    fn begin_round(&mut self) -> Result<(), Denial> {
        let seats = self.line_up();
        let teams = teams_of(&seats);
        let has_rivals = teams.iter().any(|&team| team != teams[0]);
        let is_run = matches!(self.state.kind, RoomKind::Run(..));
        if seats.is_empty() || !(has_rivals || is_run) || self.first_connected().is_none() {
            return Err(Denial::TooFewPlayers);
        }
        self.deal(seats)
    }

    fn deal(&mut self, seats: Vec<Seated>) -> Result<(), Denial> {
        let (daily, countdown_ms) = match self.state.kind {
            RoomKind::Run(_, daily) => (daily, COUNTDOWN_OF_A_RUN_MS),
            _ => (None, COUNTDOWN_MS),
        };
        let first_tick_ms = self.now_ms + countdown_ms;
        let setup = Setup {
            mode: self.state.options.mode.clone(),
            seed: daily.map_or_else(self.random, |daily| daily.seed),
            handling: Handling::default(),
            // Everyone gets the same pieces, however they time them.
            start: Start { untimed_pieces: seats.len() > 1 || daily.is_some(), ..Start::default() },
            terms: Terms { daily: daily.map(|daily| daily.day), ..Terms::default() },
            started_at_ms: first_tick_ms,
        };
        let start =
            Game::new(self.rules.clone(), setup.seed, setup.handling, &setup.start).map_err(|_| Denial::BadMode)?;
        let id = ((self.random)() >> 1).cast_signed();
        let playing = RoundInPlay {
            id,
            round: Round::new(setup, &start, teams_of(&seats)),
            seats,
            first_tick_ms,
            was_stopped: false,
            bots_alone_since_ms: None,
        };

        self.rounds_begun = self.rounds_begun.wrapping_add(1);
        self.phase = Phase::Playing(id);
        self.clear_ready();
        self.has_news = true;
        self.send_news();
        let message = playing.start(self.rounds_begun, None);
        for bot in playing.seats.iter().filter(|seated| seated.bot_level.is_some()) {
            self.orders.push(Order::Send(bot.id, message.clone()));
        }
        self.orders.push(Order::Broadcast(message));
        self.round = Some(playing);
        let avengers = self.attendance.iter().filter(|(_, attendance)| attendance.target == Target::Payback);
        for id in avengers.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.aim(id, Target::Payback);
        }
        Ok(())
    }

    fn advance_round(&mut self) {
        let Some(playing) = &mut self.round else { return };
        let was_counting_down = playing.round.games().iter().all(|game| game.tick() == 0);
        let has_begun = self.now_ms >= playing.first_tick_ms;
        playing.round.advance_clock(playing.clock_ms(self.now_ms));
        playing.cut_bots_short(self.now_ms);
        let is_first_of_quick_match = self.state.kind == RoomKind::Rated && self.state.last.is_none();
        if is_first_of_quick_match && was_counting_down {
            let ids: Vec<PlayerId> = self.seated_ids().collect();
            let has_dodged =
                |id: &PlayerId| !self.attendance.contains_key(id) || (has_begun && !self.is_connected(*id));
            let dodgers: Vec<PlayerId> = ids.into_iter().filter(has_dodged).collect();
            if !dodgers.is_empty() {
                return self.cancel_quick_match(dodgers);
            }
        }
        self.pass_on_messages();
        let Some(playing) = &mut self.round else { return };
        let feeds = playing.round.take_feeds();
        // A lone player knows their own game.
        if !feeds.is_empty() && playing.seats.len() > 1 {
            self.orders.push(Order::Broadcast(ToClient::Feeds(feeds)));
        }
        if playing.round.is_over() {
            self.finish_round();
        }
    }

    fn pass_on_messages(&mut self) {
        let Some(playing) = &mut self.round else { return };
        for (seat, message) in playing.round.take_messages() {
            self.orders.push(Order::Send(playing.seats[seat].id, ToClient::ToPlayer(message)));
        }
    }

    /// Nobody says that they are ready for a quick match, and nobody can stop one but by losing it.
    fn advance_quick_match(&mut self) {
        let absent: Vec<PlayerId> = self.attendance.keys().copied().filter(|&id| !self.is_connected(id)).collect();
        match (self.phase, &self.state.last) {
            (Phase::Break(until_ms), Some(last)) if self.now_ms >= until_ms || self.attendance.len() < 2 => {
                // Someone who has left is dealt in too, so that their forfeit is a round like any other.
                let seats: Vec<Seated> = last.places.iter().map(|place| place.who.clone()).collect();
                let leaver = seats.iter().map(|seated| seated.id).find(|id| !self.attendance.contains_key(id));
                if let (Ok(()), Some(id)) = (self.deal(seats), leaver) {
                    self.give_up_seat(id);
                }
            }
            (Phase::Break(_), _) => {}
            _ if self.attendance.len() < 2 => self.cancel_quick_match(Vec::new()),
            _ if absent.is_empty() => _ = self.begin_round(),
            (_, last) if absent.iter().any(|&id| self.is_away_for(id, GRACE_MS)) => {
                // Only the server's own failure leaves a match that has begun in the lobby.
                let dodgers = if last.is_none() { absent } else { Vec::new() };
                self.cancel_quick_match(dodgers);
            }
            _ => {}
        }
    }

    fn cancel_quick_match(&mut self, dodgers: Vec<PlayerId>) {
        self.round = None;
        self.phase = Phase::Lobby;
        self.orders.extend(dodgers.into_iter().map(Order::NoteDodge));
        for id in self.attendance.keys().copied().collect::<Vec<_>>() {
            self.orders.push(Order::Remove(id, Denial::MatchCancelled));
            self.leave(id);
        }
    }

    fn finish_round(&mut self) {
        let Some(playing) = &self.round else { return };
        let games = playing.round.games();
        let places: Vec<Place> = (playing.seats.iter().zip(games).zip(playing.round.places()))
            .map(|((who, game), place)| Place {
                who: who.clone(),
                place,
                summary: game.summary(),
                attack: game.stats().attack,
            })
            .collect();
        let winners = if playing.was_stopped { Vec::new() } else { winners_of(&places) };
        let match_winners = self.match_winners(&places, &winners);
        let (merit, run) = match self.state.kind {
            RoomKind::Run(..) => judge_run(&playing.round),
            _ => (None, None),
        };
        let has_play =
            games.iter().any(|game| game.stats().pieces > 0) || !winners.is_empty() || !match_winners.is_empty();
        let has_replay = has_play && run != Some(RunVerdict::Unfinished);
        // Or a room whose players have all walked away would deal one draw after another.
        let is_unattended = places.iter().all(|place| place.who.bot_level.is_some() || place.summary.keys == 0);
        let is_idle = is_unattended && (winners.is_empty() || self.state.kind == RoomKind::Casual);
        let ends_match = !match_winners.is_empty() || playing.was_stopped || is_idle || places.len() == 1;
        let result = RoundResult {
            id: playing.id,
            has_replay,
            places,
            winners,
            match_winners,
            ends_match,
            rating_changes: Vec::new(),
            run,
        };

        let mut state_after = self.state.clone();
        state_after.count(result.clone());
        self.orders.push(Order::Store(Box::new(FinishedRound {
            result,
            record: playing.round.record(),
            kind: self.state.kind,
            merit,
            state_after,
            mismatches: playing.round.mismatches(),
        })));
        self.phase = Phase::Saving(playing.id);
        self.has_news = true;
    }

    fn match_winners(&self, places: &[Place], winners: &[PlayerId]) -> Vec<PlayerId> {
        let wins_before = |id: PlayerId| self.state.member(id).map_or(0, |member| member.wins);
        if winners.iter().any(|&id| wins_before(id) + 1 >= self.state.options.first_to) {
            return winners.to_vec();
        }
        let has_stayed = |&id: &PlayerId| self.attendance.contains_key(&id) && !self.is_away_for(id, GRACE_MS);
        let stayers: Vec<PlayerId> = places.iter().map(|place| place.who.id).filter(has_stayed).collect();
        let is_forfeited = self.state.kind == RoomKind::Rated && stayers.len() == 1;
        if is_forfeited { stayers } else { Vec::new() }
    }
}

/// Without teams, each seat is one of its own.
fn teams_of(seats: &[Seated]) -> Vec<usize> {
    seats.iter().enumerate().map(|(seat, seated)| seated.team.map_or(seat, usize::from)).collect()
}

/// Those in first place, if they are one seat or one team and have beaten anyone.
fn winners_of(places: &[Place]) -> Vec<PlayerId> {
    let first: Vec<&Seated> = places.iter().filter(|place| place.place == 1).map(|place| &place.who).collect();
    let are_one_side = first.len() == 1 || first.iter().all(|who| who.team.is_some() && who.team == first[0].team);
    if are_one_side && first.len() < places.len() { first.iter().map(|who| who.id).collect() } else { Vec::new() }
}

/// The merit of a run that counts, and otherwise why it does not.
fn judge_run(round: &Round) -> (Option<u64>, Option<RunVerdict>) {
    let game = &round.games()[0];
    let summary = game.summary();
    match game.rules().goal.rank.merit(&summary) {
        Some(_) if summary.outcome == Some(Outcome::Resigned) => (None, Some(RunVerdict::Unfinished)),
        Some(_) if round.lag_at_end_ms(0) > Some(MOST_LAG_OF_A_RUN_MS) => (None, Some(RunVerdict::TooLate)),
        Some(merit) => (Some(merit), None),
        None => (None, Some(RunVerdict::Unfinished)),
    }
}
