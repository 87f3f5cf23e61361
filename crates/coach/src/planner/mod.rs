//! The planners, which choose the hints and estimate the chance. Each is given only a [`View`], so none can peek.

pub mod canfield;
pub mod relatives;
mod tree;

use bitboard::{Setup, State};
use engine::{Move, Position, Rules, View};
use protocol::Chance;

use self::canfield::CanfieldPlanner;
use self::relatives::RelativePlanner;

/// A way to play some rule sets. Each answer is a function of the view: what a planner remembers only saves time.
pub trait Planner {
    /// None if no move is useful. Following these moves always comes to an end.
    fn next_move(&mut self, view: &View) -> Option<Move>;

    /// Of winning by following the moves; or where there are stakes, the share of the deck that is expected to go up.
    ///
    /// None if it can rate only a position that is about to turn up a card. The chance is then that
    /// [after](Planner::chance_after) the move that does so, which the caller finds by following the moves.
    fn chance(&mut self, view: &View) -> Option<Chance>;

    /// The chance after a legal move, before any card that it turns up is seen. The view must hide something.
    ///
    /// None if the move turns up no card, and the chance is simply that of the next view.
    fn chance_after(&mut self, view: &View, mv: Move) -> Option<Chance>;

    /// The chance after a legal move, and the share of the deck that is then expected to go up. None for a game that is
    /// judged by its chance alone.
    fn chance_and_cards_after(&mut self, _view: &View, _mv: Move) -> Option<[Chance; 2]> {
        None
    }

    /// Whether the view hides nothing, and the solver proves that no line wins.
    fn is_proved_lost(&mut self, view: &View) -> bool;
}

/// A planner for each rule set that a [`Mode`](engine::Mode) can name.
#[derive(Default)]
pub struct Planners {
    pub canfield: CanfieldPlanner,
    pub relatives: RelativePlanner,
}

impl Planners {
    pub fn for_view(&mut self, view: &View) -> &mut dyn Planner {
        match view.sorted_guess().mode().rules {
            Rules::Classic | Rules::Relaxed => &mut self.canfield,
            Rules::Superior | Rules::Storehouse | Rules::Rainbow | Rules::Chameleon | Rules::Casino => {
                &mut self.relatives
            }
        }
    }
}

/// With every card of the position known.
pub fn setup_of(position: &Position) -> (Setup, State) {
    Setup::new(position).expect("bitboard plays every mode")
}

/// With only the cards that have been seen.
pub fn setup_as_seen(position: &Position) -> (Setup, State) {
    Setup::as_seen(position).expect("bitboard plays every mode")
}
