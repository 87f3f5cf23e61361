//! The figures that take the whole log to work out.

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

use engine::Mode;

use crate::{Bests, GameId, Record, Statistics};

/// It lasts until the log changes. Each figure is worked out when first asked for, not at each frame that shows it.
pub(crate) struct Summary {
    /// Each game once, oldest first.
    pub records: Rc<[Record]>,
    profit: OnceCell<i64>,
    /// Of the game last asked about.
    bests: Cell<Option<(GameId, Bests)>>,
}

impl Summary {
    pub fn new(records: Vec<Record>) -> Summary {
        Summary { records: records.into(), profit: OnceCell::new(), bests: Cell::new(None) }
    }

    /// Of all the games with stakes.
    pub fn profit(&self) -> i64 {
        *self.profit.get_or_init(|| self.records.iter().filter_map(Record::profit).map(i64::from).sum())
    }

    pub fn bests_set_by(&self, id: GameId, mode: Mode) -> Bests {
        let bests = match self.bests.get() {
            Some((known, bests)) if known == id => bests,
            _ => Statistics::new(&self.records, mode.rules, mode.draw).bests_set_by(id),
        };
        self.bests.set(Some((id, bests)));
        bests
    }
}
