//! The depth-first search through every play of one game, which alone can prove a loss.

use bitboard::{Key, Setup, State};

use super::goal::PackedGoal;
use super::losses;
use super::ordering::quick_cost;
use crate::depth_first::{DepthFirst, Event, Node, Status};
use crate::table::TranspositionTable;

/// What stays the same during a search.
pub struct Problem {
    pub setup: Setup,
    pub goal: PackedGoal,
    /// Plays that a win needed, and that went another way with the real order of the columns. Each is the keys of the
    /// states before and after it. They are passed over.
    barred: Vec<(Key, Key)>,
}

impl Node for State {
    type Game = Problem;
    /// A state is either covered by a loss, or searched whole.
    type Untried = ();

    fn key(&self, problem: &Problem) -> Key {
        losses::key(&problem.setup, self)
    }

    fn status(&self, problem: &Problem, value: Option<u16>) -> Status<()> {
        match value {
            Some(value) if losses::covers(&problem.setup, value, self.talon) => Status::Lost,
            _ if problem.goal.is_met(self) => Status::Won,
            _ => Status::Open(()),
        }
    }

    fn merge_loss(&self, problem: &Problem, value: Option<u16>) -> u16 {
        losses::merge_loss(&problem.setup, value, self.talon)
    }

    fn expand(&self, Problem { setup, barred, .. }: &Problem, (): (), mut offer: impl FnMut(State, i32)) {
        setup.plays(self, |_, child| {
            if barred.is_empty() || !barred.contains(&(self.key(None), child.key(None))) {
                offer(child, -quick_cost(setup, &child));
            }
        });
    }
}

pub struct Exhaustive {
    pub problem: Problem,
    search: DepthFirst<State>,
    losses: TranspositionTable,
}

pub enum Entered {
    /// Unless it is [expanded](Exhaustive::expand) next, it counts as lost.
    Open(State),
    Goal,
    /// Every state is lost.
    Nothing,
}

impl Exhaustive {
    pub fn new(setup: Setup, goal: PackedGoal, bytes: usize) -> Exhaustive {
        let problem = Problem { setup, goal, barred: Vec::new() };
        Exhaustive { problem, search: DepthFirst::new(), losses: TranspositionTable::new(bytes) }
    }

    /// Keeps every loss from earlier starts.
    pub fn start(&mut self, state: State) {
        self.search.start(&self.problem, state, 0);
    }

    /// Goes on to the next state that is not known to be lost.
    pub fn enter(&mut self) -> Entered {
        loop {
            match (self.search.step(&self.problem, &mut self.losses), self.search.deepest()) {
                (Event::Left, _) => {}
                (Event::Entered, Some(&state)) => return Entered::Open(state),
                (Event::Won, _) => return Entered::Goal,
                (Event::Lost, _) | (_, None) => return Entered::Nothing,
            }
        }
    }

    /// Lists the children of the state just entered.
    pub fn expand(&mut self) {
        self.search.expand(&self.problem, &self.losses);
    }

    /// The states from the first to the deepest.
    pub fn path(&self) -> impl Iterator<Item = &State> {
        self.search.path()
    }

    pub fn bar(&mut self, from: &State, to: &State) {
        self.problem.barred.push((from.key(None), to.key(None)));
    }

    /// If it has, running out of states proves nothing.
    pub fn has_barred_plays(&self) -> bool {
        !self.problem.barred.is_empty()
    }

    /// The goal must be no easier than it was, since the losses are kept. Barred plays are allowed again, and
    /// the losses are then forgotten, since they may rest on a bar.
    pub fn raise_goal(&mut self, goal: PackedGoal) {
        self.problem.goal = goal;
        if !std::mem::take(&mut self.problem.barred).is_empty() {
            self.losses.clear();
        }
    }
}
