//! How cards fit into columns when they may lie in any arrangement. No column goes round from the first step to the last.

use crate::building::{BLACK, CLUBS_AND_DIAMONDS};
use crate::card::CLUBS;
use crate::{BuildingRule, Card, CardSet};

impl BuildingRule {
    /// How few columns the cards fit into, with `top` at the end of one.
    #[inline]
    pub(crate) fn fewest_columns(self, cards: CardSet, top: Card) -> usize {
        1 + self.outnumbering(cards.without(top), self.one_parent_each(cards | top)).1
    }

    /// The runs of `spare` cards that save one of those columns, by leading from a card that lacks a parent to one that
    /// lacks a child. A run has the first spare card of each group, and stands for those with any other.
    #[inline]
    pub(crate) fn joining_runs(
        self,
        cards: CardSet,
        top: Card,
        spare: CardSet,
    ) -> impl Iterator<Item = CardSet> {
        let (wanted, offered) = (self.one_parent_each(cards | top), cards.without(top));
        let lacking = self.interchangeable(self.outnumbering(wanted, offered).0);
        let left_over = self.outnumbering(offered, wanted).0;
        let run_from = move |mut card: Card| {
            let mut run = CardSet::from(card);
            while card.step() < 12 {
                let parents = self.parents(card);
                if parents.intersects(left_over) {
                    return Some(run);
                }
                // Where a parent is lacking anyway, a shorter run starts.
                card = (parents & spare).without(lacking).first()?;
                run |= card;
            }
            None
        };
        let firsts = (lacking & spare).without(CardSet::of_step(0));
        let is_first_of_group =
            move |&card: &Card| (self.interchangeable(card.into()) & spare).first() == Some(card);
        firsts.iter().filter(is_first_of_group).filter_map(run_from)
    }
}

/// [`BuildingRule::fewest_columns`] where any suit builds, if any of the `usable` cards may be added to the `needed` ones,
/// which are among them.
///
/// Going up the steps, it is best to carry on each column for as long as there is a card to put under it. So a step has
/// a second column if it has a second needed card, or if the step before had one and there is a second usable card; and
/// likewise for a first, third or fourth. With a bit for each, all the steps are worked out at once.
#[inline]
pub(crate) fn fewest_columns_with_stand_ins(needed: CardSet, usable: CardSet, top: Card) -> usize {
    let usable = tally(usable.without(top));
    let open = carried_up(tally(needed.without(top)), usable);
    let vacant = CardSet::of_step(top.step()).bits() & !open;
    let end = vacant & vacant.wrapping_neg();
    let open = open | carried_up(end, usable);
    (open & !(open << 4) | end).count_ones() as usize
}

/// For each step, as many of its lowest bits as it has cards.
#[inline]
fn tally(cards: CardSet) -> u64 {
    let (first, second) = (cards.bits() & CLUBS_AND_DIAMONDS, cards.bits() >> 1 & CLUBS_AND_DIAMONDS);
    let by_colour = first | second | (first & second) << 1;
    let (black, red) = (by_colour & BLACK, by_colour >> 2 & BLACK);
    let (one_red, two_reds) = (red & CLUBS, red >> 1 & CLUBS);
    black | red | black << 1 & (one_red * 0b0110) | black << 2 & (two_reds * 0b1100)
}

/// Carries each bit up the steps for as long as it is `usable`.
#[inline]
fn carried_up(mut open: u64, mut usable: u64) -> u64 {
    for bits in [4, 8, 16, 32] {
        open |= usable & open << bits;
        usable &= usable << bits;
    }
    open
}

#[cfg(test)]
mod tests {
    use engine::Building;
    use fastrand::Rng;

    use super::*;

    /// Some cards, one of them to be a top, and eight other cards.
    fn samples() -> impl Iterator<Item = (CardSet, Card, CardSet)> {
        (0..400).map(|seed| {
            let rng = &mut Rng::with_seed(seed);
            let lowest = rng.usize(1..8);
            let steps = lowest..13.min(lowest + rng.usize(5..13));
            let mut cards: Vec<Card> = steps.flat_map(CardSet::of_step).collect();
            rng.shuffle(&mut cards);
            let (spare, cards) = cards[..rng.usize(9..=20)].split_at(8);
            (cards.iter().copied().collect(), cards[0], spare.iter().copied().collect())
        })
    }

    fn subsets(cards: CardSet) -> impl Iterator<Item = CardSet> {
        let next = move |subset: &CardSet| Some(CardSet::from_bits(subset.bits().checked_sub(1)?) & cards);
        std::iter::successors(Some(cards), next)
    }

    #[test]
    fn stand_ins_save_as_many_columns_as_the_best_choice_of_them() {
        for (cards, top, spare) in samples() {
            let counts = subsets(spare)
                .map(|added| BuildingRule(Building::AnySuit).fewest_columns(cards | added, top));
            assert_eq!(Some(fewest_columns_with_stand_ins(cards, cards | spare, top)), counts.min());
        }
    }

    #[test]
    fn cards_that_save_a_column_include_a_joining_run_which_does_so_alone() {
        for rule in [Building::OtherColour, Building::AnySuit].map(BuildingRule) {
            for (cards, top, spare) in samples() {
                let saves = |&added: &CardSet| {
                    rule.fewest_columns(cards | added, top) < rule.fewest_columns(cards, top)
                };
                let runs: Vec<CardSet> = rule.joining_runs(cards, top, spare).collect();
                assert!(runs.iter().all(|run| run.is_subset(spare) && saves(run)), "{cards:?}");
                for added in subsets(spare).filter(saves) {
                    assert!(runs.iter().any(|run| run.is_subset(rule.interchangeable(added))), "{cards:?}");
                }
            }
        }
    }
}
