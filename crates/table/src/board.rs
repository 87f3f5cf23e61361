//! What the table is told: the piles, and where their cards may go.

use engine::{Card, Pile};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// In the order that the focus moves through them.
    pub stacks: Vec<Stack>,
    /// The cards that can be picked up. There are none while the table is only being watched.
    pub grips: Vec<Grip>,
    /// Whether every card of the reserve is to be readable.
    pub has_open_reserve: bool,
}

/// A pile and its cards, from the bottom.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    pub pile: Pile,
    pub cards: Vec<Card>,
    /// How many cards from the top are face up.
    pub face_up: usize,
    /// How many cards arrive on it at a time, and so are fanned out together.
    pub packet: usize,
}

/// A card that can be picked up, with those on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grip {
    pub card: Card,
    /// The piles to light up while it is held.
    pub targets: Vec<Pile>,
}

impl Board {
    pub fn piles(&self) -> impl DoubleEndedIterator<Item = Pile> {
        self.stacks.iter().map(|stack| stack.pile)
    }

    pub fn grip(&self, card: Card) -> Option<&Grip> {
        self.grips.iter().find(|grip| grip.card == card)
    }

    /// The card with those on it.
    pub fn run_from(&self, card: Card) -> Vec<Card> {
        let cards =
            self.stacks.iter().filter(|stack| stack.cards.contains(&card)).flat_map(|stack| &stack.cards);
        cards.copied().skip_while(|&other| other != card).collect()
    }
}

impl Grip {
    /// Whether a drop on the pile reaches a target. Any foundation stands for the card's own.
    pub(crate) fn may_land_on(&self, pile: Pile) -> bool {
        let is_foundation = |pile: Pile| matches!(pile, Pile::Foundation(_));
        self.targets.iter().any(|&target| target == pile || is_foundation(target) && is_foundation(pile))
    }
}
