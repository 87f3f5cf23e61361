//! Choosing the next deal.

use std::iter::from_fn;

use deals::{DailyList, Grade, RatedTable};
use engine::{Deal, Mode};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::{Origin, Rating, Record};

/// It remembers what it has dealt, so that no deal comes twice while another of its level is left, even one that
/// was never played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dealer(Vec<Bookmark>);

/// Before version 3 a mode had one for each grade, with no `earlier`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Bookmark {
    mode: Mode,
    /// The last one dealt.
    deal: Deal,
    /// Oldest first.
    #[serde(default)]
    earlier: Vec<Deal>,
}

impl Dealer {
    /// A level is the deals this near to its rating, which the player should win 56% to 75% of the time.
    const LEVEL_REACH: u16 = 75;
    /// Where fewer are that near, it is this many of the nearest. So a newcomer's level is the gentlest deals.
    pub const LEVEL_DEALS: usize = 60;
    /// A deal that was passed over does not come back within this many, if any other is unplayed.
    const RECENT: usize = 20;

    /// A deal that a player with this rating should win about two times in three. None if the table is empty.
    pub fn at_level(
        &mut self,
        table: &RatedTable,
        mode: Mode,
        player: Rating,
        is_played: impl Fn(Deal) -> bool,
        random: u64,
    ) -> Option<Deal> {
        let level = player.level();
        let near = table.deals().iter().filter(|(_, rating)| rating.abs_diff(level) <= Dealer::LEVEL_REACH);
        let deals = Vec::from_iter(nearest_first(table.deals(), level));
        let (of_level, beyond) = deals.split_at(near.count().max(Dealer::LEVEL_DEALS).min(deals.len()));
        self.next(mode, of_level, beyond, &is_played, random)
    }

    /// In order of preference: any of the level that is new; one of it that was dealt long ago and not played; the
    /// first unplayed one beyond it; and the one of the level that was dealt longest ago.
    pub(crate) fn next(
        &mut self,
        mode: Mode,
        level: &[Deal],
        beyond: &[Deal],
        is_played: &dyn Fn(Deal) -> bool,
        random: u64,
    ) -> Option<Deal> {
        let start = random.checked_rem(level.len() as u64)? as usize;
        let mut dealt = self.take_dealt(mode);
        let [was_dealt, of_level] =
            [&dealt[..], level].map(|deals| FxHashSet::from_iter(deals.iter().copied()));
        let (old, recent) = dealt.split_at(dealt.len().saturating_sub(Dealer::RECENT));
        let is_of_level = |deal: &&Deal| of_level.contains(*deal);
        let undealt = level[start..].iter().chain(&level[..start]).filter(|deal| !was_dealt.contains(deal));
        let unplayed = (undealt.clone().chain(old.iter().filter(is_of_level)))
            .chain(beyond.iter().filter(|deal| !was_dealt.contains(deal)))
            .chain(recent.iter().filter(is_of_level))
            .find(|&&deal| !is_played(deal));
        let deal = *unplayed.or_else(|| undealt.chain(dealt.iter().filter(is_of_level)).next())?;
        dealt.retain(|&earlier| earlier != deal);
        self.0.push(Bookmark { mode: mode.canonical(), deal, earlier: dealt });
        Some(deal)
    }

    /// Oldest first.
    fn take_dealt(&mut self, mode: Mode) -> Vec<Deal> {
        let bookmarks = self.0.extract_if(.., |bookmark| bookmark.mode == mode.canonical());
        bookmarks.flat_map(|bookmark| bookmark.earlier.into_iter().chain([bookmark.deal])).collect()
    }
}

/// The deals must be in rising rating.
fn nearest_first(deals: &[(Deal, u16)], level: u16) -> impl Iterator<Item = Deal> {
    let (mut easier, mut harder) = deals.split_at(deals.partition_point(|&(_, rating)| rating < level));
    from_fn(move || {
        let distance = |entry: Option<&(Deal, u16)>| entry.map_or(u16::MAX, |entry| entry.1.abs_diff(level));
        let is_easier_nearer = distance(easier.last()) < distance(harder.first());
        let nearest = if is_easier_nearer { easier.split_off_last() } else { harder.split_off_first() };
        nearest.map(|&(deal, _)| deal)
    })
}

/// A relative has no ratings, so its level is a grade: easy at first, one harder after two wins in a row without
/// help, and one easier after a loss. The entries come latest first.
pub(crate) fn grade_at_level<'a>(entries: impl Iterator<Item = &'a Record>, mode: Mode) -> Grade {
    let counted = entries.filter(|game| game.mode.rules == mode.rules && !game.practice);
    let mut graded = counted.filter_map(|game| match game.origin {
        Origin::Winnable(grade) => Some((game, grade)),
        _ => None,
    });
    let Some((last, grade)) = graded.next() else { return Grade::Easy };
    let before = graded.find(|(game, _)| game.id != last.id);
    let is_mastered = |(game, of_game): (&Record, Grade)| of_game == grade && game.won && !game.used.help;
    let step = if is_mastered((last, grade)) && before.is_some_and(is_mastered) {
        1
    } else {
        -isize::from(!last.won)
    };
    (grade as usize).checked_add_signed(step).and_then(|next| Grade::ALL.get(next).copied()).unwrap_or(grade)
}

/// Any deal but the daily ones.
pub(crate) fn any_shuffle(random: u64) -> Deal {
    Deal::new((random % u64::from(DailyList::FIRST_CANDIDATE)) as u32).unwrap_or(Deal::FIRST)
}
