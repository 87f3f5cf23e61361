//! How many cards stand between each card and a column or its foundation, wherever in the talon they lie.

use bitboard::{Card, CardSet};

use super::piles::{BUILDING, Piles};

pub const COLUMN_DISTANCES: usize = 7;
pub const FOUNDATION_DISTANCES: usize = 6;

pub struct Distances {
    /// Ever larger sets: the cards that a column takes now; after one card that turning shows; after one,
    /// two, or any number of talon cards; and after any card of the talon or the reserve.
    pub to_column: [CardSet; COLUMN_DISTANCES - 1],
    /// Ever larger sets: the cards that go up next; within two, five, or any number of cards, none of them
    /// hidden; and behind one hidden card.
    to_foundation: [CardSet; FOUNDATION_DISTANCES - 1],
}

impl Distances {
    pub fn of(piles: &Piles) -> Distances {
        let Piles { next_up, hidden, tops, in_talon, turned_to, may_stay, .. } = *piles;
        let now = BUILDING.children(tops);
        let extend = |reached: CardSet, by: CardSet| reached | BUILDING.children(reached & by & may_stay);
        let one = extend(now, in_talon);
        let two = extend(one, in_talon);
        let any = (0..5).fold(two, |reached, _| extend(reached, in_talon));
        let some_day = any | BUILDING.children((in_talon | hidden) & may_stay);

        let blocked = hidden.higher_in_suit();
        let near = next_up | next_up.later_by(1) | next_up.later_by(2);
        Distances {
            to_column: [now, extend(now, turned_to), one, two, any, some_day],
            to_foundation: [
                next_up,
                near.without(blocked),
                (near | near.later_by(3)).without(blocked),
                !blocked,
                !(blocked & hidden).higher_in_suit(),
            ],
        }
    }

    pub fn column_distance(&self, card: Card) -> usize {
        self.to_column.iter().filter(|cards| !cards.contains(card)).count()
    }

    /// The distance of the furthest of these cards.
    pub fn foundation_distance(&self, cards: CardSet) -> usize {
        self.to_foundation.iter().filter(|&&within| !cards.is_subset(within)).count()
    }
}
