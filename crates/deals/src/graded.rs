//! Two bits for each of the first deals: not offered, easy, medium or hard.

use engine::{Deal, Mode};
use serde::{Deserialize, Serialize};

/// How hard a winnable deal is for a person, compared with the other winnable deals of its mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

    pub const fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// The grades of deals 1, 2, 3 and so on in one mode, four to a byte, the first in the lowest bits.
/// A deal that is lost or undecided has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GradeTable(Vec<u8>);

impl GradeTable {
    /// Where the mode's table lies, within the site.
    pub fn path(mode: Mode) -> String {
        format!("deals/{}.grades", mode.canonical())
    }

    pub fn from_bytes(bytes: Vec<u8>) -> GradeTable {
        GradeTable(bytes)
    }

    /// Packs the grades of consecutive deals, starting with deal 1.
    pub fn from_grades(grades: &[Option<Grade>]) -> GradeTable {
        let code = |grade: &Option<Grade>| grade.map_or(0, |grade| grade as u8 + 1);
        GradeTable(
            grades
                .chunks(4)
                .map(|four| four.iter().rfold(0, |byte, grade| byte << 2 | code(grade)))
                .collect(),
        )
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn grade(&self, deal: Deal) -> Option<Grade> {
        let index = deal.number() as usize - 1;
        let code = self.0.get(index / 4)? >> (index % 4 * 2) & 3;
        Some(Grade::ALL[usize::from(code.checked_sub(1)?)])
    }

    /// The deals of one grade, in rising order.
    pub fn deals(&self, grade: Grade) -> impl Iterator<Item = Deal> {
        (1..=self.0.len() as u32 * 4)
            .filter_map(Deal::new)
            .filter(move |&deal| self.grade(deal) == Some(grade))
    }
}
