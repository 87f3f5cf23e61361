//! Guesses at unseen cards. They are seeded by the cards alone, so they are the same everywhere.

use engine::{Card, Position, View};
use oorandom::Rand32;

pub fn shuffle<T>(items: &mut [T], random: &mut Rand32) {
    for last in 1..items.len() {
        items.swap(last, random.rand_range(0..last as u32 + 1) as usize);
    }
}

pub fn seeded_by(cards: &[Card]) -> Rand32 {
    Rand32::new(
        cards.iter().fold(0, |seed: u64, card| seed.wrapping_mul(53).wrapping_add(card.index() as u64)),
    )
}

/// Endless positions that fit the view.
pub fn guesses(view: &View) -> impl Iterator<Item = Position> {
    let mut random = seeded_by(view.sorted_guess().talon());
    std::iter::repeat_with(move || view.guess(|unseen| shuffle(unseen, &mut random)))
}

/// Whether at most one card is unseen, so that no other position has the same view.
pub fn hides_nothing(position: &Position) -> bool {
    position.unseen() <= 1
}
