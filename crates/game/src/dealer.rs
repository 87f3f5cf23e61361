//! Choosing the next deal.

use deals::{DailyList, Grade, GradeTable};
use engine::{Deal, Mode};
use serde::{Deserialize, Serialize};

/// The last deal given from each table. Dealing starts at a random place and goes round the table in order,
/// so no deal comes twice until its grade is used up, even one that was never played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dealer(Vec<Bookmark>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Bookmark {
    mode: Mode,
    grade: Grade,
    deal: Deal,
}

impl Dealer {
    /// The next deal of the grade, passing over the recorded ones while any other is left.
    pub fn next(
        &mut self,
        table: &GradeTable,
        mode: Mode,
        grade: Grade,
        is_recorded: impl Fn(Deal) -> bool,
        random: u64,
    ) -> Option<Deal> {
        let mode = mode.canonical();
        let mut deals: Vec<Deal> = table.deals(grade).collect();
        let bookmark = self.0.iter().position(|mark| (mark.mode, mark.grade) == (mode, grade));
        let start = match bookmark.map(|at| self.0.remove(at)) {
            Some(last) => deals.partition_point(|&deal| deal <= last.deal),
            None => random.checked_rem(deals.len() as u64)? as usize,
        };
        deals.rotate_left(start);
        let deal = *deals.iter().find(|&&deal| !is_recorded(deal)).or(deals.first())?;
        self.0.push(Bookmark { mode, grade, deal });
        Some(deal)
    }
}

/// Any deal but the daily ones.
pub(crate) fn any_shuffle(random: u64) -> Deal {
    Deal::new((random % u64::from(DailyList::FIRST_CANDIDATE)) as u32).unwrap_or(Deal::FIRST)
}
