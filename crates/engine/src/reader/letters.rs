//! Letters that stand for one rank in one language, and for another in another. The rest of the deck decides.

use super::tokens::{Meaning, Token};
use crate::spelling::Spelt;
use crate::{Card, DeckError, Excerpt, Rank};

/// Each letter, and the number of the rank that it less often means: R for *reina*, a Latin T for the Russian Ace,
/// and the Cyrillic letter that looks like it for a ten.
const SECOND_MEANINGS: [(char, u8); 3] = [('r', 12), ('t', 1), ('т', 10)];

/// Gives a letter its second meaning if the deck writes only its first in some other way. Fails if the letter has
/// to stand for both, and leaves gaps, since nothing tells which card is which.
pub fn settle(tokens: &mut [Token]) -> Result<(), DeckError> {
    for (letter, number) in SECOND_MEANINGS {
        let (mut lettered, mut others): (Vec<(&mut Spelt, &str)>, Vec<Rank>) = Default::default();
        for token in tokens.iter_mut() {
            let Meaning::Card(spelt) = &mut token.meaning else { continue };
            if spelt.initial == letter {
                lettered.push((spelt, token.word.text));
            } else {
                others.push(spelt.card.rank());
            }
        }
        let second = Rank::KING.above(number);
        let other_card = |card: Card| Card::new(second, card.suit());
        let Some((first, _)) = lettered.first().filter(|_| !others.contains(&second)) else { continue };
        if others.contains(&first.card.rank()) {
            lettered.into_iter().for_each(|(spelt, _)| spelt.card = other_card(spelt.card));
            continue;
        }
        let is_doubled = |card: Card| lettered.iter().filter(|(spelt, _)| spelt.card == card).count() == 2;
        // Fewer is a slip in a deck that is not finished.
        let is_both = lettered.len() == 8;
        if let Some((spelt, word)) = lettered.iter().find(|(spelt, _)| is_both && is_doubled(spelt.card)) {
            let cards = [spelt.card, other_card(spelt.card)];
            let word = Excerpt::of(word);
            for token in tokens {
                if matches!(token.meaning, Meaning::Card(spelt) if spelt.initial == letter) {
                    token.meaning = Meaning::Gap;
                }
            }
            return Err(DeckError::TwoReadings { word, cards });
        }
    }
    Ok(())
}
