//! How the win that was thrown away gets a card out of the reserve.

use engine::{Card, Event, Move, Position};

use super::evidence::predecessor;

/// The win that a losing move threw away.
pub struct MissedWin {
    /// Before that move.
    pub position: Position,
    pub played: Move,
    pub line: Vec<Move>,
}

pub struct Rescue {
    pub exit: Exit,
    /// The builds that make the place for the card, or for the column that it replaces. The last comes first.
    pub run: Vec<Use>,
    /// What the line does with any card until then, in order.
    pub uses: Vec<Use>,
}

/// How a card leaves the reserve.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Up,
    Build,
    /// Into the space that the column of `head` leaves, when it is built on `after` or follows it up.
    Space {
        head: Card,
        after: Option<Card>,
    },
}

#[derive(Clone, Copy)]
pub enum Use {
    Played(Card),
    BuiltOn { card: Card, by: Card },
}

impl MissedWin {
    /// The position before the losing move, and each that the line leads to.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.line.iter();
        std::iter::successors(Some(self.position.clone()), move |position| {
            position.after(*moves.next()?).ok()
        })
    }

    pub fn rescue_of(&self, card: Card) -> Option<Rescue> {
        let (mut position, mut uses) = (self.position.clone(), Vec::new());
        for &mv in &self.line {
            let (before, mut filled) = (position.clone(), None);
            let observe = |event| match event {
                Event::Refill(refill, column) if refill == card => filled = Some(column),
                Event::Refill(..) | Event::AutoPlay(..) => {}
            };
            position.play_observed(mv, observe).ok()?;
            let parent = if let Move::Build(..) = mv { before.top(mv.target()) } else { None };
            uses.extend(parent.zip(mv.card()).map(|(card, by)| Use::BuiltOn { card, by }));
            uses.extend(mv.card().map(Use::Played));
            if position.reserve().contains(&card) {
                continue;
            }
            let (exit, mover) = match filled.and_then(|column| before.column(column).first()) {
                Some(&head) => {
                    let after = parent.filter(|_| mv.card() == Some(head)).or(predecessor(&before, head));
                    (Exit::Space { head, after }, head)
                }
                None if position.is_up(card) => (Exit::Up, card),
                None => (Exit::Build, card),
            };
            return Some(Rescue { exit, run: run_under(mover, &uses), uses });
        }
        None
    }
}

/// The build of `lowest`, then that of the card it went on, and so on.
fn run_under(mut lowest: Card, uses: &[Use]) -> Vec<Use> {
    let mut run = Vec::new();
    for &used in uses.iter().rev() {
        if let Use::BuiltOn { card, by } = used
            && by == lowest
        {
            run.push(used);
            lowest = card;
        }
    }
    run
}
