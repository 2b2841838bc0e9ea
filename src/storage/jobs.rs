//! Work that must not hold up a frame. Each job ends with a change to make to the world.

use std::{
    pin::{Pin, pin},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc::{Receiver, Sender, channel},
    },
    task::{Context, Poll, Waker},
};

use bevy::prelude::*;

use crate::{
    FrameSystems,
    platform::{self, Disk, Worker},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_replies.in_set(FrameSystems::Listen));
}

pub(crate) type Reply = Box<dyn FnOnce(&mut World) + Send>;
pub(crate) type Job = Box<dyn for<'a> FnOnce(&'a Disk) -> Pin<Box<dyn Future<Output = ()> + 'a>> + Send>;

pub(crate) fn reply(change: impl FnOnce(&mut World) + Send + 'static) -> Reply {
    Box::new(change)
}

/// A computation under way. Dropping this ends it, and it then changes nothing.
pub(crate) struct Thinking(Arc<AtomicBool>);

impl Drop for Thinking {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// Dropping it waits for the store's jobs, so that closing the window loses nothing.
#[derive(Resource)]
pub(crate) struct Jobs {
    worker: Worker,
    sender: Sender<Reply>,
    replies: Mutex<Receiver<Reply>>,
    unanswered: AtomicUsize,
}

impl Jobs {
    pub fn new(disk: Disk) -> Self {
        let (sender, replies) = channel();
        Self { worker: Worker::new(disk), sender, replies: replies.into(), unanswered: default() }
    }

    /// Runs after every store job before it.
    pub fn store(&self, job: impl AsyncFnOnce(&Disk) -> Reply + Send + 'static) {
        let sender = self.expect_reply();
        self.worker.queue(Box::new(move |disk| Box::pin(async move { _ = sender.send(job(disk).await) })));
    }

    /// For a dialog or an export, which saving must not wait behind.
    pub fn aside(&self, job: impl AsyncFnOnce() -> Reply + Send + 'static) {
        let sender = self.expect_reply();
        platform::spawn(async move || _ = sender.send(job().await));
    }

    /// For a task that stops for breath, as those of the bot and the coach do. A browser runs it between frames.
    pub fn think(&self, task: impl AsyncFnOnce() -> Reply + Send + 'static) -> Thinking {
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let thinking = Thinking(is_cancelled.clone());
        self.aside(async move || {
            let (mut task, mut slice) = (pin!(task()), platform::TimeSlice::begin());
            while !is_cancelled.load(Relaxed) {
                slice.give_way_if_used().await;
                if let Poll::Ready(change) = task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                    return reply(move |world| _ = (!is_cancelled.load(Relaxed)).then(|| change(world)));
                }
            }
            reply(|_| {})
        });
        thinking
    }

    fn expect_reply(&self) -> Sender<Reply> {
        self.unanswered.fetch_add(1, Relaxed);
        self.sender.clone()
    }

    pub fn is_busy(&self) -> bool {
        self.unanswered.load(Relaxed) > 0
    }

    fn next_reply(&self) -> Option<Reply> {
        let reply = self.replies.lock().ok()?.try_recv().ok()?;
        self.unanswered.fetch_sub(1, Relaxed);
        Some(reply)
    }
}

fn apply_replies(world: &mut World) {
    while let Some(reply) = world.resource::<Jobs>().next_reply() {
        reply(world);
        world.flush();
    }
}
