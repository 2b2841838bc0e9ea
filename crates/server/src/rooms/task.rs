//! One room's task: it feeds the [`Room`] events and time, and carries out its orders.
//!
//! It never waits for the database. One write at a time runs beside it, so that writes keep their order.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::body::Bytes;
use futures_lite::future;
use stackwell_net::{
    Code, PlayerId,
    protocol::{Denial, ToClient},
    room::{FinishedRound, Order, Room, RoomState, RoundResult},
    round::ToPlayer,
};
use tokio::{
    sync::mpsc,
    task::JoinHandle,
    time::{self, MissedTickBehavior},
};

use super::{Envelope, Event, NotHere, RoomHandle, bots};
use crate::{
    connection::{Letter, Outbox},
    database::Claim,
    node::{Life, Node},
    random,
};

const TICK: Duration = Duration::from_millis(100);
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// A host who steps through the options causes one write, not one for each step.
const SAVE_INTERVAL: Duration = Duration::from_secs(1);

struct RoomTask {
    node: Arc<Node>,
    code: Code,
    handle: RoomHandle,
    room: Room,
    /// Of the people who are connected, and of the bots in the round.
    outboxes: HashMap<PlayerId, Outbox>,
    /// As last given to the database.
    saved: RoomState,
    saved_at: Instant,
    unstored: Option<Box<FinishedRound>>,
    write: Option<JoinHandle<Written>>,
}

enum Written {
    State,
    Round(Box<RoundResult>),
    /// The room has gone to another node, as this one's lease had lapsed.
    NotOurs,
}

pub(super) async fn run(node: Arc<Node>, code: Code, handle: RoomHandle, mut events: mpsc::Receiver<Envelope>) {
    let room = match Box::pin(open(&node, &code)).await {
        Ok(room) => room,
        Err(not_here) => {
            events.close();
            while let Some(envelope) = events.recv().await {
                if let Event::Join(_, answer) = envelope.event {
                    _ = answer.send(Err(not_here.clone()));
                }
            }
            return;
        }
    };
    node.metrics.rooms.inc();
    let saved = room.state().clone();
    let mut task = RoomTask {
        node,
        code,
        handle,
        room,
        outboxes: HashMap::new(),
        saved,
        saved_at: Instant::now(),
        unstored: None,
        write: None,
    };
    task.serve(&mut events).await;
    drop(events);
    Box::pin(task.hand_back()).await;
}

async fn open(node: &Node, code: &Code) -> Result<Room, NotHere> {
    if !node.is_serving() {
        return Err(NotHere::Denied(Denial::Unavailable));
    }
    match node.database.claim_room(code, node.id, node.may_take_over_rooms()).await {
        Ok(Claim::Ours(state)) => Room::open(code.clone(), *state, node.now_ms(), random).map_err(NotHere::Denied),
        Ok(Claim::Elsewhere(url)) => Err(NotHere::Elsewhere(url)),
        Ok(Claim::NoSuchRoom) => Err(NotHere::Denied(Denial::NoSuchRoom)),
        Err(error) => Err(NotHere::Denied(node.report(error))),
    }
}

impl RoomTask {
    /// Returns when the room is to close.
    async fn serve(&mut self, events: &mut mpsc::Receiver<Envelope>) {
        let mut ticks = time::interval_at(time::Instant::now() + TICK, TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
        let mut has_warned = false;
        loop {
            let mut caused_at = None;
            tokio::select! {
                Some(envelope) = events.recv() => caused_at = self.handle(envelope),
                written = finished(&mut self.write) => match written {
                    Written::State => {}
                    Written::Round(result) => {
                        self.node.metrics.rounds.inc();
                        self.room.announce(*result, self.node.now_ms());
                    }
                    Written::NotOurs => return,
                },
                _ = ticks.tick() => {
                    let life = *self.node.life.borrow();
                    if life != Life::Serving && !has_warned {
                        has_warned = true;
                        self.broadcast(&ToClient::Stopping);
                    }
                    let is_done = self.room.is_deserted() || (life == Life::Draining && !self.room.is_busy());
                    if is_done || life == Life::Closing {
                        return;
                    }
                    self.room.advance_clock(self.node.now_ms());
                    self.carry_out_orders(None);
                    self.begin_next_write();
                }
            }
            self.carry_out_orders(caused_at);
        }
    }

    /// Returns when the event was read, if it is one that may hold an attack.
    fn handle(&mut self, Envelope { player, outbox, event }: Envelope) -> Option<Instant> {
        let now_ms = self.node.now_ms();
        let is_current = self.outboxes.get(&player).is_some_and(|current| current.is_same_as(&outbox));
        match event {
            Event::Join(profile, answer) => {
                let joined = self.room.join(&profile, now_ms);
                if joined.is_ok()
                    && let Some(earlier) = self.outboxes.insert(player, outbox)
                    && !is_current
                {
                    earlier.dismiss(Denial::Replaced);
                }
                _ = answer.send(joined.map_err(NotHere::Denied));
            }
            _ if !is_current => {}
            Event::Batch { round, batch, read_at } => {
                if self.room.receive(player, round, batch, now_ms).is_ok() {
                    return Some(read_at);
                }
                // The seat waits, in case this was a fault and not a cheat.
                self.node.metrics.expelled.inc();
                outbox.close();
                self.outboxes.remove(&player);
                self.room.lose(player, now_ms);
            }
            Event::Request(request) => {
                if let Err(denial) = self.room.ask(player, *request, now_ms) {
                    outbox.send(&ToClient::Denied(denial));
                }
            }
            Event::Leave(_done) => {
                self.outboxes.remove(&player);
                self.room.leave(player);
            }
            Event::Lost => {
                self.outboxes.remove(&player);
                self.room.lose(player, now_ms);
            }
        }
        None
    }

    fn carry_out_orders(&mut self, caused_at: Option<Instant>) {
        for order in self.room.take_orders() {
            match order {
                Order::Send(bot @ ..0, ToClient::RoundStart(start)) => {
                    let outbox = bots::start(&self.node, self.handle.clone(), bot, &start, self.room.rules());
                    self.outboxes.insert(bot, outbox);
                }
                Order::Send(id, message) => {
                    let is_attack = matches!(message, ToClient::ToPlayer(ToPlayer::Offer(_)));
                    if let Some(outbox) = self.outboxes.get(&id) {
                        outbox.post(Letter {
                            bytes: message.to_bytes().into(),
                            caused_at: caused_at.filter(|_| is_attack),
                        });
                    }
                }
                Order::Broadcast(message) => self.broadcast(&message),
                Order::Remove(id, denial) => {
                    if let Some(outbox) = self.outboxes.remove(&id) {
                        outbox.send(&ToClient::Left(Some(denial)));
                    }
                }
                Order::Store(round) => {
                    self.node.metrics.mismatches.inc_by(round.mismatches.into());
                    for (_, bot) in self.outboxes.extract_if(|&id, _| id < 0) {
                        bot.close();
                    }
                    self.unstored = Some(round);
                }
                Order::NoteDodge(player) => {
                    let node = self.node.clone();
                    tokio::spawn(
                        async move { node.database.note_dodge(player).await.map_err(|error| node.report(error)) },
                    );
                }
                Order::Report { by, about, round } => {
                    let (node, outbox) = (self.node.clone(), self.outboxes.get(&by).cloned());
                    tokio::spawn(async move {
                        let stored = node.database.add_report(by, about, round).await;
                        let answer =
                            stored.map_or_else(|error| ToClient::Denied(node.report(error)), |()| ToClient::Reported);
                        outbox.inspect(|outbox| outbox.send(&answer));
                    });
                }
            }
        }
    }

    /// To the people, and not the bots.
    fn broadcast(&self, message: &ToClient) {
        let bytes = Bytes::from(message.to_bytes());
        for (_, outbox) in self.outboxes.iter().filter(|&(&id, _)| id > 0) {
            outbox.post(Letter { bytes: bytes.clone(), caused_at: None });
        }
    }

    fn begin_next_write(&mut self) {
        if self.write.is_some() {
            return;
        }
        if let Some(round) = self.unstored.take() {
            self.saved = round.state_after.clone();
            self.write = Some(tokio::spawn(store_round(self.node.clone(), self.code.clone(), round)));
        } else if self.saved_at.elapsed() >= SAVE_INTERVAL && self.saved != *self.room.state() {
            self.saved = self.room.state().clone();
            self.saved_at = Instant::now();
            self.write = Some(tokio::spawn(save_state(self.node.clone(), self.code.clone(), self.saved.clone())));
        }
    }

    /// Leaves the room in the database, for whichever node is next asked for it.
    async fn hand_back(mut self) {
        self.node.metrics.rooms.dec();
        if self.write.is_some()
            && let Written::Round(result) = finished(&mut self.write).await
        {
            self.room.announce(*result, self.node.now_ms());
        }
        if let Err(error) = self.node.database.release_room(&self.code, self.node.id, self.room.state()).await {
            self.node.report(error);
        }
    }
}

/// However the task ends, its clients connect again and find the room wherever it then is.
impl Drop for RoomTask {
    fn drop(&mut self) {
        for outbox in self.outboxes.values() {
            outbox.close();
        }
    }
}

/// Waits for the write that is under way, and without one for ever.
async fn finished(write: &mut Option<JoinHandle<Written>>) -> Written {
    let Some(task) = write else { return future::pending().await };
    let written = task.await.unwrap_or(Written::NotOurs);
    *write = None;
    written
}

async fn save_state(node: Arc<Node>, code: Code, state: RoomState) -> Written {
    loop {
        match node.database.save_room(&code, node.id, &state).await {
            Ok(true) => return Written::State,
            Ok(false) => return Written::NotOurs,
            Err(error) => node.report(error),
        };
        time::sleep(RETRY_INTERVAL).await;
    }
}

/// A try that seemed to fail may have been committed. The round's id keeps the next from counting it twice.
async fn store_round(node: Arc<Node>, code: Code, round: Box<FinishedRound>) -> Written {
    // Packing a long round of 32 takes longer than an attack may wait.
    let packing = tokio::task::spawn_blocking(move || (round.record.to_bytes(), round));
    let Ok((replay, round)) = packing.await else { return Written::NotOurs };
    loop {
        match node.database.store_round(&code, node.id, &round, &replay).await {
            Ok(Some(result)) => return Written::Round(result.into()),
            Ok(None) => return Written::NotOurs,
            Err(error) => node.report(error),
        };
        time::sleep(RETRY_INTERVAL).await;
    }
}
