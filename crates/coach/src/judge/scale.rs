//! How much a cost weighs: what is a mistake, what is a swing of luck, and what a game's accuracy is.

use protocol::{Chance, Cost};

use super::Episode;

/// The least weight that makes a mistake, in thousandths of a win.
const MISTAKE: u32 = 100;
/// The least that makes the luck of a card worth telling.
const SWING: u32 = 150;
/// A quarter of the deck counts as much as a win does where games are judged by their chance.
const WEIGHT_OF_CARDS: u32 = 4;

pub fn weight(cost: Cost) -> u32 {
    u32::from(cost.told().0) * if cost.cards.is_some() { WEIGHT_OF_CARDS } else { 1 }
}

/// Whether it is beyond the error of the estimates.
pub fn is_noticeable(cost: Cost) -> bool {
    weight(cost) >= Chance::NOTICEABLE.0.into()
}

/// Whether a hint should warn of it: half a mistake. Less hardly matters to a player.
pub fn is_worth_a_warning(cost: Cost) -> bool {
    2 * weight(cost) >= MISTAKE
}

pub fn is_mistake(cost: Cost) -> bool {
    weight(cost) >= MISTAKE
}

/// Where there are stakes, the change is one of cards.
pub fn is_swing(change: i16, has_stakes: bool) -> bool {
    let chance = Chance(change.unsigned_abs());
    weight(Cost { chance, cards: has_stakes.then_some(chance) }) >= SWING
}

/// What several moves give up together.
pub fn total(costs: impl IntoIterator<Item = Cost>) -> Cost {
    let add = |one: Chance, other: Chance| Chance(one.0 + other.0).min(Chance::WON);
    costs.into_iter().fold(Cost::default(), |sum, cost| Cost {
        chance: add(sum.chance, cost.chance),
        cards: [sum.cards, cost.cards].into_iter().flatten().reduce(add),
    })
}

/// What a game's accuracy is made from.
#[derive(Default)]
pub struct Tally {
    pub decisions: usize,
    given_up: u32,
    plays_passed_up: usize,
}

impl Tally {
    pub fn add(&mut self, episode: &Episode) {
        self.decisions += episode.rulings.iter().filter(|ruling| ruling.is_decision).count();
        if is_noticeable(episode.cost) {
            self.given_up += weight(episode.cost);
            self.plays_passed_up += episode.plays_passed_up().count();
        }
    }

    /// 100 for giving up nothing, and 50 for giving up as much as one certain win. It goes by the sum of the costs
    /// and not their mean, so that turns and easy moves cannot pad it.
    ///
    /// Whoever turns past every play soon has little left to give up. So it is also cut by the share of decisions that did so.
    pub fn accuracy(&self) -> u8 {
        let share_taken = 1.0 - self.plays_passed_up as f64 / self.decisions.max(1) as f64;
        (share_taken * 100_000.0 / f64::from(1_000 + self.given_up)).round() as u8
    }
}

#[cfg(test)]
mod tests {
    use super::{Chance, Cost, Episode, Tally};

    fn accuracy(costs: &[Cost]) -> u8 {
        let mut tally = Tally::default();
        costs.iter().for_each(|&cost| tally.add(&Episode { rulings: Vec::new(), cost, is_mistake: false }));
        tally.accuracy()
    }

    #[test]
    fn accuracy_falls_with_what_is_given_up_and_ignores_what_is_too_small_to_tell() {
        let chance = |thousandths| Cost { chance: Chance(thousandths), cards: None };
        assert_eq!(accuracy(&[]), 100);
        assert_eq!(accuracy(&[chance(19); 50]), 100);
        assert_eq!(accuracy(&[100, 0, 150].map(chance)), 80);
        assert_eq!(accuracy(&[chance(1000)]), 50);
        assert_eq!(accuracy(&[Cost { chance: Chance(1), cards: Some(Chance(250)) }]), 50);
    }
}
