//! The depth-first search through every play of one game, which alone can prove a loss.

use bitboard::{DeadlockTester, Key, Setup, State};

use super::goal::PackedGoal;
use super::losses;
use super::ordering::quick_cost;
use crate::depth_first::{DepthFirst, Event, Node, Status};
use crate::table::TranspositionTable;

/// So many steps of a test for a deadlock take about as long as a node, and count as one.
const STEPS_PER_NODE: u64 = 4;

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
            _ if problem.goal.is_met(&problem.setup.with_cards_at_hand_up(self)) => Status::Won,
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
    /// Only a win needs every card, so no lesser goal is tested.
    deadlocks: Option<DeadlockTester>,
    /// How many nodes its tests have been counted as.
    test_nodes: u64,
}

pub enum Entered {
    /// Unless it is [expanded](Exhaustive::expand) next, it counts as lost.
    Open(State),
    Goal,
    /// Every state is lost.
    Nothing,
}

impl Exhaustive {
    /// Every state that it searches must follow from `first`.
    pub fn new(setup: Setup, first: &State, goal: PackedGoal, bytes: usize) -> Exhaustive {
        let deadlocks = DeadlockTester::new(&setup, first).filter(|_| goal.is_win());
        let problem = Problem { setup, goal, barred: Vec::new() };
        Exhaustive {
            problem,
            search: DepthFirst::new(),
            losses: TranspositionTable::new(bytes),
            deadlocks,
            test_nodes: 0,
        }
    }

    /// Goes on to another relaxation of the same game. It forgets the losses, and keeps their memory.
    pub fn change_to(&mut self, relaxation: Setup) {
        self.problem.setup = relaxation;
        self.losses.clear();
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

    /// Lists the children of the state just entered, unless it is deadlocked.
    pub fn expand(&mut self) {
        let tested = self.deadlocks.as_mut().zip(self.search.deepest());
        if !tested.is_some_and(|(tester, state)| tester.is_deadlocked(&self.problem.setup, state)) {
            self.search.expand(&self.problem, &self.losses);
        }
    }

    /// Whether the next node goes to the tests for deadlocks that have been made, so that budgets count them too.
    pub fn takes_node_for_tests(&mut self) -> bool {
        let is_owed =
            self.deadlocks.as_ref().is_some_and(|tester| self.test_nodes < tester.steps() / STEPS_PER_NODE);
        self.test_nodes += u64::from(is_owed);
        is_owed
    }

    /// The states from the first to the deepest.
    pub fn path(&self) -> impl Iterator<Item = &State> {
        self.search.path()
    }

    pub fn depth(&self) -> usize {
        self.search.depth()
    }

    /// The state at this index of the path is lost, and so are those that follow from it.
    pub fn give_up_from(&mut self, index: usize) {
        while self.search.depth() > index {
            self.search.leave(&self.problem, &mut self.losses);
        }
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
