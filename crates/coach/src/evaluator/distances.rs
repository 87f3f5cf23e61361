//! How many cards stand between each card and a column or its foundation, wherever in the talon they lie.

use bitboard::CardSet;

use crate::packed::PackedPosition;
use crate::packed::cards::{BASE_CARDS, Code, DECK, Set, children, has};

pub const COLUMN_DISTANCES: usize = 7;
pub const FOUNDATION_DISTANCES: usize = 6;

pub struct Distances {
    pub reachable: Set,
    /// Ever larger sets: the cards that a column takes now; after one card that turning shows; after one,
    /// two, or any number of talon cards; and after any card that is still loose.
    pub to_column: [Set; COLUMN_DISTANCES - 1],
    /// Ever larger sets: the cards that go up next; within two, five, or any number of cards, none of them
    /// hidden; and behind one hidden card.
    to_foundation: [Set; FOUNDATION_DISTANCES - 1],
}

impl Distances {
    pub fn of(packed: &PackedPosition) -> Distances {
        let reachable = packed.reachable();
        let carriers = if packed.variant.autoplay.is_on() { !BASE_CARDS } else { DECK };
        let now = children(packed.tops());
        let extend = |reached: Set, by: Set| reached | children(reached & by & carriers);
        let one = extend(now, packed.in_talon);
        let two = extend(one, packed.in_talon);
        let any = (0..5).fold(two, |reached, _| extend(reached, packed.in_talon));
        let some_day = any | children((packed.in_talon | packed.hidden) & carriers);

        let above = |cards| CardSet::from_bits(cards).higher_in_suit().bits();
        let blocked = above(packed.hidden);
        let next = packed.next_up();
        let near = next | next << 4 | next << 8;
        Distances {
            reachable,
            to_column: [now, extend(now, reachable), one, two, any, some_day],
            to_foundation: [
                next,
                near & !blocked,
                (near | near << 12) & !blocked,
                !blocked,
                !above(blocked & packed.hidden),
            ],
        }
    }

    pub fn column_distance(&self, card: Code) -> usize {
        self.to_column.iter().filter(|&&cards| !has(cards, card)).count()
    }

    /// The distance of the furthest of these cards.
    pub fn foundation_distance(&self, cards: Set) -> usize {
        self.to_foundation.iter().filter(|&&within| cards & !within != 0).count()
    }
}
