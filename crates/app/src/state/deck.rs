//! The sheet on which a deck from a real table is laid out. Its cards are the player's stored draft.

use engine::Card;
use game::DeckDraft;

use crate::DeckPanel;
use crate::laying::Consequence;

#[derive(Debug, Default)]
pub struct DeckSheet {
    pub panel: DeckPanel,
    /// The place for the next card. None stands for the first gap.
    pub chosen: Option<usize>,
    pub last_change: Option<DeckChange>,
    /// The draft before each change, and the place that was chosen then.
    pub earlier: Vec<(DeckDraft, Option<usize>)>,
    /// Counts the changes to the text that were not typed here, after each of which the field is filled afresh.
    pub rewrites: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckChange {
    Laid(Card, Option<Consequence>),
    Typed,
    Cleared,
}
