//! What the player has typed, kept so that no slip loses it.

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
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Drafts {
    pub number: String,
    pub deck: String,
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
            Field::Deck => drafts.deck = text,
        });
    }
}
