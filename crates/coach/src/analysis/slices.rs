//! Long work is written as `async` code that waits for nothing, and only pauses between slices.

use std::future::poll_fn;
use std::mem::replace;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use engine::{Goal, Position};
use solver::{Budget, Search, Verdict};

/// A few milliseconds of search.
pub const SLICE_NODES: u64 = 8_192;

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

pub async fn solve_for_in_slices(position: &Position, goal: Goal, budget: Budget) -> Verdict {
    let mut search = Search::for_goal(position, goal, budget);
    in_slices(|| search.run(SLICE_NODES)).await
}

/// Does `slice` until it has a result, with a pause before each.
pub async fn in_slices<T>(mut slice: impl FnMut() -> Option<T>) -> T {
    loop {
        pause().await;
        if let Some(result) = slice() {
            return result;
        }
    }
}
