//! Which of the true claims about a loss may be told: those that name no unseen card, and that the move brought about.

use engine::{Card, Goal, Pile, Position};
use protocol::{Doom, Fate, Obstacle, Snag, Why};

use super::rescue::MissedWin;

/// What a player knew, and what they could have had.
pub struct Viewpoint<'a> {
    hidden: Vec<Card>,
    /// None where no one move is being explained.
    pub missed: Option<&'a MissedWin>,
}

impl<'a> Viewpoint<'a> {
    /// Of whoever chose the losing move.
    pub fn of_player(missed: &'a MissedWin) -> Viewpoint<'a> {
        let stock = missed.position.stock();
        let unseen_stock = &stock[stock.len() - missed.position.unseen_stock()..];
        Viewpoint {
            hidden: [face_down_reserve(&missed.position), unseen_stock].concat(),
            missed: Some(missed),
        }
    }

    /// Of a puzzle's solver, who is shown the stock and the card of the goal.
    pub fn of_puzzle(position: &Position, goal: Goal, missed: Option<&'a MissedWin>) -> Viewpoint<'a> {
        let is_secret = |&card: &Card| goal != Goal::LeaveReserve(card) && goal != Goal::GoUp(card);
        Viewpoint { hidden: face_down_reserve(position).iter().copied().filter(is_secret).collect(), missed }
    }

    /// The claim that a card is doomed, with no obstacle yet.
    pub fn doom(&self, card: Card, kind: Doom) -> Why {
        Why { card, kind, obstacle: Obstacle::Unnamed, is_hidden: self.hidden.contains(&card) }
    }

    pub fn may_name(&self, snag: Snag) -> bool {
        [snag.card].into_iter().chain(snag.fate.blocker()).all(|card| !self.hidden.contains(&card))
    }

    pub fn admits(&self, why: Why) -> bool {
        // Any other obstacle would tell what the hidden card is.
        (!why.is_hidden || matches!(why.obstacle, Obstacle::Missed(_)))
            && why.obstacle.cards().all(|card| !self.hidden.contains(&card))
            && why.obstacle.snags().any(|snag| self.is_new(why, snag))
    }

    /// Whether the snag was not yet there before the losing move. The missed win is the witness: on its way to saving
    /// the doomed card, it passes a position of which the claim is false.
    pub fn is_new(&self, why: Why, Snag { card, fate, later }: Snag) -> bool {
        let Some(missed) = self.missed else { return true };
        let holds = |position: &Position| match fate {
            Fate::Buried => true,
            Fate::Up => position.is_up(card),
            Fate::Covered(cover) => position
                .columns()
                .any(|column| position.column(column).windows(2).any(|two| two == [card, cover])),
            Fate::Trapped(_) | Fate::NeverTurnsUp => {
                position.talon().contains(&card) && position.top(Pile::Waste) != Some(card)
            }
            Fate::NoPlace => !matches!(position.pile_of(card), Pile::Column(_)),
        };
        // What lay on the table before is not the move's doing, even if it could have been undone.
        if matches!(fate, Fate::Up | Fate::Covered(_)) && holds(&missed.position) {
            return false;
        }
        for position in missed.positions() {
            let (is_needed, is_saved) = match why.kind {
                Doom::Reserve => {
                    (position.top(Pile::Reserve) == Some(why.card), !position.reserve().contains(&why.card))
                }
                Doom::Foundation => (position.fits_foundation(card), position.is_up(why.card)),
            };
            if (is_needed || !later) && !holds(&position) {
                return true;
            }
            if is_saved {
                break;
            }
        }
        false
    }
}

fn face_down_reserve(position: &Position) -> &[Card] {
    let reserve = position.reserve();
    &reserve[..reserve.len() - position.face_up(Pile::Reserve)]
}
