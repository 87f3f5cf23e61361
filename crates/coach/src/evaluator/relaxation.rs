//! How soon each card could move if no play ever spoiled another: a relaxed planning graph.
//!
//! Each round makes every play that is open, and all that could be reached or built on stays so. The hidden
//! cards never move, so a card that waits for one of them is out of reach.

use crate::packed::PackedPosition;
use crate::packed::cards::{BASE_CARDS, Code, DECK, Set, bit, children, has, members};

/// The last round of each level. A card that misses them all is at [`NEVER`].
const LAST_ROUNDS: [usize; 6] = [0, 1, 2, 3, 5, 16];
pub const NEVER: usize = LAST_ROUNDS.len();
pub const LEVELS: usize = NEVER + 1;

/// Every third place in the talon, from the first.
const THIRDS: u64 = 0x9249_2492_4924_9249;

/// Ever larger sets of cards, one for each level.
#[derive(Default)]
pub struct Levels([Set; NEVER]);

impl Levels {
    pub fn of(&self, card: Code) -> usize {
        self.0.iter().filter(|&&cards| !has(cards, card)).count()
    }

    pub fn by(&self, level: usize) -> Set {
        self.0[level]
    }
}

#[derive(Default)]
pub struct Relaxation {
    /// When a card is on top of the waste or of a column.
    pub uncovered: Levels,
    /// When a column would take it.
    pub fits_column: Levels,
    /// When its foundation would take it.
    pub fits_foundation: Levels,
    /// When it can be played. For the head of a column, that makes a space.
    pub played: Levels,
}

impl Relaxation {
    pub fn of(packed: &PackedPosition) -> Relaxation {
        let talon = packed.talon();
        let (mut place_of, mut under) = ([0; 52], [0; 52]);
        for (place, &card) in talon.iter().enumerate() {
            place_of[usize::from(card)] = place;
        }
        let mut heads = 0;
        for run in packed.columns.iter().filter(|run| !run.is_empty()) {
            heads |= bit(run.head);
            for depth in 1..run.len {
                under[usize::from(run.card(depth - 1))] = bit(run.card(depth));
            }
        }
        let stays_down = if packed.variant.autoplay.is_on() { !BASE_CARDS } else { DECK };

        let (mut up, mut carriers, mut played) = (packed.up, packed.tops(), 0);
        let mut uncovered = carriers | packed.reachable();
        let (mut taken_places, mut reached_places) = (0, 0);
        let (mut relaxation, mut level) = (Relaxation::default(), 0);
        for round in 0.. {
            let (fits_foundation, fits_column) = ((up << 4 | BASE_CARDS) & DECK, children(carriers));
            let going_up = uncovered & fits_foundation & !up;
            let built = uncovered & packed.in_talon & fits_column;
            let moving = (going_up | built | heads & fits_column) & !played;
            played |= moving;
            let is_settled = moving | going_up | built & stays_down & !carriers == 0;
            while level < NEVER && (is_settled || LAST_ROUNDS[level] == round) {
                relaxation.uncovered.0[level] = uncovered;
                relaxation.fits_column.0[level] = fits_column;
                relaxation.fits_foundation.0[level] = fits_foundation;
                relaxation.played.0[level] = played;
                level += 1;
            }
            if level == NEVER {
                break;
            }

            let bared = members(going_up).fold(0, |cards, card| cards | under[usize::from(card)]);
            up |= going_up;
            carriers |= bared | built & stays_down;
            uncovered |= bared;
            for card in members(moving & packed.in_talon) {
                taken_places |= 1 << place_of[usize::from(card)];
            }
            let regrouped = regrouped(taken_places) & ((1 << talon.len()) - 1);
            for place in members(regrouped & !reached_places) {
                uncovered |= bit(talon[usize::from(place)]);
            }
            reached_places = regrouped;
        }
        relaxation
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
