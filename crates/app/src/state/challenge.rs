//! A challenge that is being sent, taken up or compared.

use game::{Effort, parting};
use protocol::Chance;

#[derive(Clone, Debug)]
pub enum ChallengeSheet {
    Sending(Box<Effort>),
    Invitation(Box<Invitation>),
    Comparing(Box<Comparison>),
}

/// A friend's game, of which nothing but the claim may be shown yet.
#[derive(Clone, Debug)]
pub struct Invitation {
    pub rival: Effort,
    pub code: String,
    /// The player's own game of that deal, which can stand as the answer.
    pub earlier: Option<Effort>,
}

#[derive(Clone, Debug)]
pub struct Comparison {
    /// The challenge, and then the answer.
    pub sides: [Side; 2],
    /// See [`parting`].
    pub parting: Option<[usize; 2]>,
    /// It was read from an answer's link, so there is nothing to send back.
    pub is_received: bool,
    /// The graphs that are missing will not come.
    pub coach_failed: bool,
}

#[derive(Clone, Debug)]
pub struct Side {
    pub effort: Effort,
    pub is_own: bool,
    /// After each number of moves, as far as has been worked out.
    pub chances: Vec<Chance>,
    pub is_appraised: bool,
}

impl Comparison {
    pub fn new(efforts: [(Effort, bool); 2], is_received: bool) -> Comparison {
        Comparison {
            parting: parting([&efforts[0].0.line, &efforts[1].0.line]),
            sides: efforts.map(|(effort, is_own)| Side {
                effort,
                is_own,
                chances: Vec::new(),
                is_appraised: false,
            }),
            is_received,
            coach_failed: false,
        }
    }

    /// The coach goes through one game at a time.
    pub fn side_to_appraise(&mut self) -> Option<&mut Side> {
        self.sides.iter_mut().find(|side| !side.is_appraised).filter(|_| !self.coach_failed)
    }
}
