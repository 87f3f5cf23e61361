//! How the ladder's players fare in games that had no part in a rating.

use coach::ladder::{Rung, Shares};
use engine::{Deal, Mode, Position};

/// In one round.
const GAMES: [u32; Rung::ALL.len()] = [8, 4, 4, 2];

pub fn shares_won(deal: Deal, mode: Mode, rounds: u32) -> Shares {
    let dealt = Position::new(&deal.deck(), mode);
    Rung::ALL.map(|rung| {
        let games = rounds * GAMES[rung as usize];
        (0..games).filter(|game| rung.wins(&dealt, Rung::FIRST_FRESH_GAME + game)).count() as f32
            / games as f32
    })
}

pub fn mean(all: impl ExactSizeIterator<Item = Shares>) -> Shares {
    let count = all.len() as f32;
    all.fold(Shares::default(), |sum, shares| std::array::from_fn(|rung| sum[rung] + shares[rung] / count))
}
