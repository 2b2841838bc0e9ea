//! What members ask of their room.

use super::{Member, Order, Phase, Room, RoomKind, RoomOptions};
use crate::{
    PlayerId,
    protocol::{Denial, RoomRequest, ToClient},
};

const BOT_LEVELS: std::ops::RangeInclusive<u8> = 1..=8;
const PHRASE_INTERVAL_MS: u64 = 1500;
/// The earliest is forgiven when there are more.
const MOST_KICKED: usize = 64;

impl Room {
    /// # Errors
    /// If the player may not ask that, or it cannot be done. Nothing then changes.
    pub fn ask(&mut self, player: PlayerId, request: RoomRequest, now_ms: u64) -> Result<(), Denial> {
        self.now_ms = now_ms;
        let is_casual = self.state.kind == RoomKind::Casual;
        let is_host = is_casual && self.state.host == Some(player);
        let Some(attendance) = self.attendance.get_mut(&player) else { return Ok(()) };
        match request {
            RoomRequest::SetReady(is_ready) => {
                attendance.is_ready = is_ready;
                self.has_news = true;
            }
            RoomRequest::SetWatching(is_watching) if is_casual => {
                self.change_member(player, |member| member.is_watching = is_watching);
            }
            RoomRequest::SetTeam(id, team) if id == player || is_host => {
                if team < self.state.options.teams {
                    self.change_member(id, |member| member.team = team);
                }
            }
            RoomRequest::SetTarget(target) => {
                attendance.target = target;
                self.aim(player, target);
            }
            RoomRequest::Say(_) if now_ms < attendance.may_speak_at_ms => return Err(Denial::TooFast),
            RoomRequest::Say(phrase) => {
                attendance.may_speak_at_ms = now_ms + PHRASE_INTERVAL_MS;
                self.orders.push(Order::Broadcast(ToClient::Said(player, phrase)));
            }
            RoomRequest::Report(about) => self.report(player, about),
            RoomRequest::Follow => self.follow(player),
            RoomRequest::GiveUp => self.give_up_seat(player),
            _ if !is_host => return Err(Denial::NotHost),
            RoomRequest::Start if self.phase == Phase::Lobby => self.begin_match()?,
            RoomRequest::StopMatch => self.stop_match(),
            RoomRequest::SetOptions(options) => self.set_options(options)?,
            RoomRequest::AddBot(level) => self.add_bot(level)?,
            RoomRequest::Kick(id) if id != player => self.kick(id),
            RoomRequest::MakeHost(id) if self.is_connected(id) => {
                self.state.host = Some(id);
                self.has_news = true;
            }
            RoomRequest::ForgiveKicked => {
                self.state.kicked.clear();
                self.has_news = true;
            }
            RoomRequest::Start
            | RoomRequest::Kick(_)
            | RoomRequest::MakeHost(_)
            | RoomRequest::SetWatching(_)
            | RoomRequest::SetTeam(..) => {}
        }
        Ok(())
    }

    fn change_member(&mut self, id: PlayerId, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.state.member_mut(id) {
            change(member);
            self.has_news = true;
        }
    }

    fn report(&mut self, by: PlayerId, about: PlayerId) {
        let last = self.state.last.as_ref().filter(|last| last.places.iter().any(|place| place.who.id == about));
        let is_known = last.is_some() || self.state.member(about).is_some();
        if is_known && about > 0 && about != by {
            let round = last.filter(|last| last.has_replay).map(|last| last.id);
            self.orders.push(Order::Report { by, about, round });
        }
    }

    /// A round that is being played keeps the options that it began with.
    fn set_options(&mut self, options: RoomOptions) -> Result<(), Denial> {
        self.rules = options.check()?;
        if options.teams != self.state.options.teams {
            let present = self.state.members.iter_mut().filter(|member| !member.has_left);
            for (member, team) in present.zip((0..options.teams.max(1)).cycle()) {
                member.team = team;
            }
        }
        // Those who were ready for one game have not agreed to another.
        if options.mode != self.state.options.mode {
            self.clear_ready();
        }
        self.state.options = options;
        self.has_news = true;
        Ok(())
    }

    fn add_bot(&mut self, level: u8) -> Result<(), Denial> {
        if !BOT_LEVELS.contains(&level) {
            return Err(Denial::BadMessage);
        }
        let seats_taken = self.state.present().filter(|member| !member.is_watching).count();
        if seats_taken >= self.state.options.seats.into() || self.state.present().count() >= super::MOST_MEMBERS {
            return Err(Denial::RoomFull);
        }
        // A bot that has just been taken out may still have its seat in the round.
        let ids = self.state.members.iter().map(|member| member.id).chain(self.seated_ids());
        let id = ids.min().unwrap_or(0).min(0) - 1;
        self.state.add(Member { id, bot_level: Some(level), ..Member::default() });
        self.has_news = true;
        Ok(())
    }

    fn kick(&mut self, id: PlayerId) {
        if self.attendance.contains_key(&id) {
            if self.state.kicked.len() == MOST_KICKED {
                self.state.kicked.remove(0);
            }
            self.state.kicked.push(id);
            self.orders.push(Order::Remove(id, Denial::Kicked));
        }
        self.leave(id);
        // Their name goes too, as that may be why.
        self.state.members.retain(|member| member.id != id);
    }
}
