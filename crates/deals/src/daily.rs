//! The daily deals. A list is frozen: a date's deal must be the same in every release.

use engine::{Deal, Mode};

/// One bit for each deal from [`DailyList::FIRST_CANDIDATE`] on, lowest bit first, set for those that are
/// proved winnable and chosen. Day 0 has the first, and the list starts again when it runs out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyList(Vec<u8>);

impl DailyList {
    /// New game deals only numbers below this one.
    pub const FIRST_CANDIDATE: u32 = 2_000_000_001;

    pub fn is_candidate(deal: Deal) -> bool {
        deal.number() >= DailyList::FIRST_CANDIDATE
    }

    /// Where the mode's list lies, within the site.
    pub fn path(mode: Mode) -> String {
        format!("deals/{}.daily", mode.canonical())
    }

    pub fn from_bytes(bytes: Vec<u8>) -> DailyList {
        DailyList(bytes)
    }

    /// Packs one choice for each consecutive candidate.
    pub fn from_choices(chosen: &[bool]) -> DailyList {
        DailyList(
            chosen
                .chunks(8)
                .map(|eight| eight.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit)))
                .collect(),
        )
    }

    /// The candidate that comes after all those that it has a bit for.
    pub fn next_candidate(&self) -> u32 {
        DailyList::FIRST_CANDIDATE + 8 * self.0.len() as u32
    }

    /// The same days, and then one for each that is chosen from the [next candidate](Self::next_candidate) on.
    pub fn lengthened(&self, chosen: &[bool]) -> DailyList {
        DailyList([self.as_bytes(), DailyList::from_choices(chosen).as_bytes()].concat())
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn deals(&self) -> impl Iterator<Item = Deal> + Clone {
        (0..self.0.len() * 8)
            .filter(|index| self.0[index / 8] >> (index % 8) & 1 == 1)
            .filter_map(|index| Deal::new(DailyList::FIRST_CANDIDATE + index as u32))
    }

    /// The deal of a day, counted from 1 January 2026. None only if the list is empty.
    pub fn deal(&self, day: u16) -> Option<Deal> {
        self.deals().cycle().nth(day.into())
    }

    /// The latest day up to `latest` whose deal this is.
    pub fn day_of(&self, deal: Deal, latest: u16) -> Option<u16> {
        let first = self.deals().position(|other| other == deal)?;
        let since = usize::from(latest).checked_sub(first)?;
        Some(latest - (since % self.deals().count()) as u16)
    }
}
