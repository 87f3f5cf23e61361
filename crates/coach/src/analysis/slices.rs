//! Long work is written as `async` code that waits for nothing, and only pauses between slices.

use std::future::poll_fn;
use std::mem::replace;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use engine::Position;
use solver::{Budget, Search, Verdict};

/// A few milliseconds of search.
const SLICE_NODES: u64 = 8_192;

/// Does the next slice, and gives the result if that was the last.
pub fn advance<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Does every slice, one after another.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = advance(work.as_mut()) {
            return result;
        }
    }
}

/// Ends the slice.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| if replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

pub async fn solve_in_slices(position: &Position, budget: Budget) -> Verdict {
    let mut search = Search::new(position, budget);
    loop {
        pause().await;
        if let Some(verdict) = search.run(SLICE_NODES) {
            return verdict;
        }
    }
}
