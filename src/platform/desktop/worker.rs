//! Threads for [`crate::storage::Jobs`]. Without `multi_threaded`, Bevy's task pools have none.

use std::{
    sync::mpsc::{Sender, channel},
    thread::{self, JoinHandle},
};

use futures_lite::future::block_on;

use super::Disk;
use crate::storage::Job;

pub(crate) struct Worker(Option<(Sender<Job>, JoinHandle<()>)>);

impl Worker {
    pub fn new(disk: Disk) -> Self {
        let (sender, jobs) = channel::<Job>();
        Self(Some((sender, thread::spawn(move || jobs.into_iter().for_each(|job| block_on(job(&disk)))))))
    }

    pub fn queue(&self, job: Job) {
        if let Some((sender, _)) = &self.0 {
            _ = sender.send(job);
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            _ = thread.join();
        }
    }
}

pub(crate) fn spawn(job: impl AsyncFnOnce() + Send + 'static) {
    thread::spawn(move || block_on(job()));
}

/// A task has a thread to itself, so it need never give way.
pub(crate) struct TimeSlice;

impl TimeSlice {
    pub fn begin() -> Self {
        Self
    }

    pub async fn give_way_if_used(&mut self) {}
}
