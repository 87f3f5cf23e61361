//! How soon each card could move if no play ever spoiled another. Planners know this as a relaxed planning graph.
//!
//! Each wave makes every play that is open, and all that could be reached or built on stays so. The hidden cards never
//! move, so a card that waits for one of them is out of reach.

use bitboard::{Card, CardSet, Member, PlaceSet};

use super::piles::{BUILDING, Piles};

/// The last wave of each level. A card that misses them all is at [`NEVER`].
const LAST_WAVES: [usize; 6] = [0, 1, 2, 3, 5, 16];
pub const NEVER: usize = LAST_WAVES.len();
pub const LEVELS: usize = NEVER + 1;

/// Every third place in the talon, from the first.
const THIRDS: u64 = 0x9249_2492_4924_9249;

/// Ever larger sets of cards, one for each level.
#[derive(Default)]
pub struct Levels([CardSet; NEVER]);

impl Levels {
    pub fn of(&self, card: Card) -> usize {
        self.0.iter().filter(|cards| !cards.contains(card)).count()
    }

    pub fn by(&self, level: usize) -> CardSet {
        self.0[level]
    }
}

#[derive(Default)]
pub struct Timetable {
    /// When a card is on top of the waste or of a column.
    pub uncovered: Levels,
    /// When a column would take it.
    pub fits_column: Levels,
    /// When its foundation would take it.
    pub fits_foundation: Levels,
    /// When it can be played. For the bottom card of a column, that makes a space.
    pub played: Levels,
}

impl Timetable {
    pub fn of(piles: &Piles) -> Timetable {
        let Piles { mut up, ref columns, tops, bottoms, ref talon, in_talon, turned_to, may_stay, .. } =
            *piles;
        let mut place_of = [0; 52];
        for (place, card) in talon.iter().enumerate() {
            place_of[usize::from(card.index())] = place as u8;
        }

        let (mut parents, mut uncovered, mut played) = (tops, tops | turned_to, CardSet::EMPTY);
        let (mut taken_places, mut reached_places) = (0, PlaceSet::EMPTY);
        let (mut timetable, mut level) = (Timetable::default(), 0);
        for wave in 0.. {
            let (fits_foundation, fits_column) =
                (up.later_by(1) | CardSet::of_step(0), BUILDING.children(parents));
            let going_up = (uncovered & fits_foundation).without(up);
            let built = uncovered & in_talon & fits_column;
            let moving = (going_up | built | bottoms & fits_column).without(played);
            played |= moving;
            let is_settled = (moving | going_up | (built & may_stay).without(parents)).is_empty();
            while level < NEVER && (is_settled || LAST_WAVES[level] == wave) {
                timetable.uncovered.0[level] = uncovered;
                timetable.fits_column.0[level] = fits_column;
                timetable.fits_foundation.0[level] = fits_foundation;
                timetable.played.0[level] = played;
                level += 1;
            }
            if level == NEVER {
                break;
            }

            for column in columns {
                let bared = BUILDING.parents(going_up & column.cards) & column.cards;
                parents |= bared;
                uncovered |= bared;
            }
            up |= going_up;
            parents |= built & may_stay;
            for card in moving & in_talon {
                taken_places |= 1 << place_of[usize::from(card.index())];
            }
            let regrouped = PlaceSet::from_bits(regrouped(taken_places) & ((1 << talon.len()) - 1));
            for place in regrouped.without(reached_places) {
                uncovered |= talon[usize::from(place.index())];
            }
            reached_places = regrouped;
        }
        timetable
    }
}

/// The places of the talon that can come to the top of a packet once any of the `taken` ones are empty:
/// those just under one, and those that one or two gaps before them shift there.
fn regrouped(taken: u64) -> u64 {
    let after_first = |places: u64| places ^ places.wrapping_neg();
    taken >> 1 | after_first(taken) & THIRDS | after_first(taken & taken.wrapping_sub(1)) & THIRDS << 1
}

#[cfg(test)]
mod tests {
    use super::regrouped;

    #[test]
    fn one_gap_shifts_the_later_packets_by_one_card_and_two_gaps_by_two() {
        let places = |taken| (0..12).filter(|place| regrouped(taken) >> place & 1 == 1).collect::<Vec<_>>();
        assert_eq!(places(0), [0; 0]);
        assert_eq!(places(1 << 5), [4, 6, 9]);
        assert_eq!(places(1 << 2 | 1 << 8), [1, 3, 6, 7, 9, 10]);
    }
}
