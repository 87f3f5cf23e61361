//! A mode's winnable deals, whichever kind of table has them.

use deals::{Grade, GradeTable, RatedTable, has_ratings};
use engine::{Deal, Mode};

/// Whether following the hints wins each deal of the mode's table, so that none needs a peek. Daily deals are not in it.
pub fn hints_win_every_deal(mode: Mode) -> bool {
    mode == Mode::default()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DealTable {
    Rated(RatedTable),
    /// A relative's.
    Graded(GradeTable),
}

impl DealTable {
    /// Where the mode's table lies, within the site.
    pub fn path(mode: Mode) -> String {
        if has_ratings(mode) { RatedTable::path(mode) } else { GradeTable::path(mode) }
    }

    /// None if the file is damaged, or lacks deals of some grade.
    pub fn from_bytes(mode: Mode, bytes: Vec<u8>) -> Option<DealTable> {
        if has_ratings(mode) {
            return RatedTable::from_bytes(&bytes).map(DealTable::Rated);
        }
        let table = GradeTable::from_bytes(bytes);
        let has_each_grade = Grade::ALL.into_iter().all(|grade| table.deals(grade).next().is_some());
        has_each_grade.then_some(DealTable::Graded(table))
    }

    pub(crate) fn deals(&self, mode: Mode, grade: Grade) -> Vec<Deal> {
        match self {
            DealTable::Rated(table) => (table.deals().iter())
                .filter_map(|&(deal, rating)| (Grade::of_rating(mode, rating) == grade).then_some(deal))
                .collect(),
            DealTable::Graded(table) => table.deals(grade).collect(),
        }
    }

    pub(crate) fn rating(&self, deal: Deal) -> Option<u16> {
        match self {
            DealTable::Rated(table) => table.rating(deal),
            DealTable::Graded(_) => None,
        }
    }
}
