//! Long computations are `async fn`s that stop for breath often, so that a browser can run them between frames.

use std::{
    pin::pin,
    task::{Context, Poll, Waker},
};

/// Hands control back to whoever polls the task. It waits for nothing.
pub async fn breathe() {
    let mut has_paused = false;
    std::future::poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}

/// Runs a task to its end.
pub fn finish<T>(task: impl Future<Output = T>) -> T {
    let mut task = pin!(task);
    loop {
        if let Poll::Ready(result) = task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
