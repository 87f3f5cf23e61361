//! What the player has typed or tapped in, kept so that no slip loses it.

use engine::Card;
use serde::{Deserialize, Serialize};

use crate::Player;

/// Longer than any deck or link, and too short to crowd the games out of storage.
const LONGEST_DRAFT_CHARS: usize = 10_000;

/// A place to type in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// A deal's number, or a link.
    Number,
    Deck,
    /// What the player's challenges are signed with.
    Name,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Drafts {
    pub number: String,
    pub deck: DeckDraft,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
}

/// A deck from a real table, perhaps unfinished.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct DeckDraft {
    pub text: String,
    /// The card in each place, in the order that a person reads a table. It stands in place of the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tapped: Option<Vec<Option<Card>>>,
}

impl Player {
    /// As of the last [`Player::refresh_drafts`] or change.
    pub fn drafts(&self) -> &Drafts {
        &self.drafts.value
    }

    pub fn refresh_drafts(&mut self) {
        self.drafts.refresh(&self.store);
    }

    pub fn keep_draft(&mut self, field: Field, text: &str) {
        let text = text.chars().take(LONGEST_DRAFT_CHARS).collect();
        self.drafts.change(&self.store, |drafts| match field {
            Field::Number => drafts.number = text,
            Field::Name => drafts.name = text,
            Field::Deck => drafts.deck = DeckDraft { text, tapped: None },
        });
    }

    pub fn keep_deck(&mut self, deck: DeckDraft) {
        self.drafts.change(&self.store, |drafts| drafts.deck = deck);
    }
}
