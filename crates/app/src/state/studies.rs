//! The coach going through the games that have ended. Unlike other requests, it goes on when the table changes.

use game::{GameId, Study};

#[derive(Debug, Default)]
pub struct Studies {
    pub under_way: Option<Studying>,
    /// The games at which the worker failed. They wait for the next visit, in case one of them was the cause.
    pub given_up: Vec<GameId>,
}

#[derive(Debug)]
pub struct Studying {
    pub study: Study,
    /// The index of the passage that the request is about.
    pub passage: usize,
    pub request: u32,
}

impl Studies {
    pub fn give_up(&mut self) {
        self.given_up.extend(self.under_way.take().map(|studying| studying.study.id));
    }
}
