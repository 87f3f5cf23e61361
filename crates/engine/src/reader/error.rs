//! What can be wrong with the text of a deck.

use crate::{Card, DealtPile, Excerpt, ParseError, Rank, Rules};

/// Why a text is not a deck.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    #[error(transparent)]
    Cards(#[from] ParseError),
    #[error("the text has no cards: write each as a rank and a suit, such as AS, 7H or TD")]
    NoCards,
    #[error("line {line}: {}", ParseError::Card(.word.clone()))]
    UnknownWord { word: Excerpt, line: usize },
    #[error("{card} appears twice in the deck, and {missing} is missing")]
    Doubled { card: Card, missing: Card },
    #[error("{word} appears twice, and either could be {} or {}: write those two as such", .cards[0], .cards[1])]
    TwoReadings { word: Excerpt, cards: [Card; 2] },
    #[error("{0} is not a pile: the piles are foundation, reserve, columns and stock")]
    UnknownPile(Excerpt),
    #[error("the line for the {0} is missing")]
    MissingPile(DealtPile),
    #[error("there are two lines for the {0}")]
    RepeatedPile(DealtPile),
    #[error("the number of cards in the {pile} must be {expected} under these rules, and is {count}")]
    PileSize { pile: DealtPile, count: usize, expected: usize },
    #[error("the foundation must have the four cards of rank {}", .0.label())]
    Starters(Rank),
    #[error("the link is to a game of {0}, which is laid out differently: choose those rules")]
    OtherGame(Rules),
    #[error("this is not a deal in Solvitaire's JSON: {0}")]
    Json(String),
    #[error("the text is longer than the limit of {} characters for a deck", DeckError::MOST_CHARACTERS)]
    TooLong,
}

impl DeckError {
    /// White space is not counted. A deck with every card's name in full has about a thousand.
    pub const MOST_CHARACTERS: usize = 10_000;
}
