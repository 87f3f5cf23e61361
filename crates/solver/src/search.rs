//! The depth-first search, which can be paused.

use engine::Position;

use crate::cards::{Cards, DECK, children, each, first, index};
use crate::game::{Game, State};
use crate::open_stock::OpenStock;
use crate::steps::{Step, Target, shiftable};
use crate::table::{Key, Table};
use crate::talon::Stops;
use crate::{Budget, Verdict, line};

pub fn sort_by_key<T>(items: &mut [T], key: impl Fn(&T) -> i32) {
    items.sort_by_key(key);
}

/// How a search treats the order of the columns, which decides ties in auto-play.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ties {
    /// Ignores the order, and tries every outcome of a tie. A loss is a proof, but a win may not be real.
    AnyOutcome,
    /// Ignores the order, and tries the real outcome alone. A win is real, but a loss is no proof.
    RealOutcome,
    /// Tells the orders apart.
    Exact,
}

#[derive(Clone, Copy)]
struct Child {
    state: State,
    step: Step,
    /// False when a tie went another way than it really does.
    real: bool,
    promise: i32,
}

struct Frame {
    child: Child,
    key: Key,
    /// Where this frame's part of `waiting` starts.
    start: usize,
    entered_at: u64,
    /// The node count from which the open-stock game is worth asking.
    ask_at: u64,
}

/// A search in progress.
pub struct Search {
    position: Position,
    game: Game,
    start: State,
    node_limit: u64,
    nodes: u64,
    ties: Ties,
    table: Table,
    open_stock: OpenStock,
    frames: Vec<Frame>,
    /// The states still to try, those of the deepest frame last.
    waiting: Vec<Child>,
    /// How many frames, from the first, are known to be won in the open-stock game.
    promising: usize,
    restarts: u32,
    restart_at: u64,
    random: u64,
    verdict: Option<Verdict>,
}

impl Search {
    pub fn new(position: &Position, budget: Budget) -> Search {
        let (game, start) = Game::new(position);
        let mut search = Search {
            position: position.clone(),
            game,
            start,
            node_limit: budget.nodes,
            nodes: 0,
            ties: Ties::AnyOutcome,
            table: Table::new(budget.bytes),
            open_stock: OpenStock::default(),
            frames: Vec::new(),
            waiting: Vec::new(),
            promising: 0,
            restarts: 0,
            restart_at: 0,
            random: 1,
            verdict: None,
        };
        search.restart();
        search
    }

    /// Searches about `slice_nodes` more positions. `None` means that it must be called again.
    pub fn run(&mut self, slice_nodes: u64) -> Option<Verdict> {
        let pause_at = self.nodes.saturating_add(slice_nodes.max(1));
        while self.verdict.is_none() && self.nodes < pause_at {
            self.verdict = self.advance();
        }
        self.verdict.clone()
    }

    /// How many positions have been expanded so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn restart(&mut self) {
        self.frames.clear();
        self.waiting.clear();
        self.promising = 0;
        self.waiting.push(Child {
            state: self.start,
            step: Step::new(1, Target::Up),
            real: true,
            promise: 0,
        });
        self.restart_at = self.nodes + 2000 + self.nodes * 10 / 100;
    }

    fn advance(&mut self) -> Option<Verdict> {
        if let Some(frame) = self.frames.last() {
            if frame.start == self.waiting.len() {
                self.abandon();
                return None;
            }
            if self.frames.len() > self.promising
                && self.nodes >= frame.ask_at
                && self.nodes < self.node_limit
            {
                self.ask_open_stock();
                return None;
            }
            if self.nodes >= self.restart_at {
                self.restarts += 1;
                self.restart();
            }
        }
        let Some(child) = self.waiting.pop() else { return self.exhausted() };
        if child.state.is_won() {
            return self.won(child);
        }
        let halts = self.game.halts(&child.state);
        let stops = child.state.talon.stops(halts);
        let key = self.key(&child.state, stops & halts != 0);
        let untried = self.table.get(key).map_or(stops, |note| stops & !child.state.talon.noted(note));
        if untried == 0 {
            return None;
        }
        if self.nodes >= self.node_limit {
            return Some(Verdict::Unknown);
        }
        self.nodes += 1;
        let start = self.waiting.len();
        self.frames.push(Frame { child, key, start, entered_at: self.nodes, ask_at: self.nodes + 30 });
        self.expand(&child.state, untried, stops & !halts);
        sort_by_key(&mut self.waiting[start..], |child| child.promise);
        None
    }

    /// Notes the deepest frame as lost, and leaves it.
    fn abandon(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        self.waiting.truncate(frame.start);
        self.promising = self.promising.min(self.frames.len());
        let note = self.table.get(frame.key).unwrap_or(0);
        self.table.set(frame.key, frame.child.state.talon.add_to(note));
    }

    fn ask_open_stock(&mut self) {
        let Some(frame) = self.frames.last_mut() else { return };
        let allowance = ((self.nodes - frame.entered_at) * 4).min(20_000);
        let limit = self.node_limit.min(self.nodes + allowance);
        let wins =
            self.open_stock.wins(&self.game, &frame.child.state, &mut self.table, &mut self.nodes, limit);
        match wins {
            Some(true) => self.promising = self.frames.len(),
            Some(false) => self.abandon(),
            None => frame.ask_at = self.nodes + allowance / 4,
        }
    }

    fn exhausted(&mut self) -> Option<Verdict> {
        if self.ties != Ties::RealOutcome {
            return Some(Verdict::Unwinnable);
        }
        self.ties = Ties::Exact;
        self.table.clear();
        self.restart();
        None
    }

    fn won(&mut self, last: Child) -> Option<Verdict> {
        let path = || self.frames.iter().map(|frame| frame.child).chain([last]).skip(1);
        if path().all(|child| child.real) {
            let line =
                line::tidy(&self.position, &self.game, self.start, path().map(|child| child.step).collect());
            debug_assert!(line.is_some(), "the engine refused a line");
            return Some(line.map_or(Verdict::Unknown, Verdict::Winnable));
        }
        self.ties = Ties::RealOutcome;
        self.restart();
        None
    }

    fn key(&self, state: &State, halted: bool) -> Key {
        let layout = &state.layout;
        let ordered = self.ties == Ties::Exact && state.reserve > 0;
        let cursor_matters = self.game.autoplays_waste && (halted || !state.talon.in_rhythm());
        let cursor = if cursor_matters { u64::from(state.talon.waste) + 1 } else { 0 };
        let bottoms = if self.game.relaxed && state.reserve == 0 { 0 } else { layout.bottoms };
        let crossings = if self.game.relaxed && !ordered { 0 } else { layout.crossings() };
        let [a, b, c, d] = state.order;
        let comparisons = [a < b, a < c, a < d, b < c, b < d, c < d];
        let order = if ordered {
            comparisons.into_iter().fold(0, |bits, less| bits << 1 | u64::from(less))
        } else {
            0
        };
        [layout.laid | cursor << 52, layout.up | bottoms | order << 52, crossings]
    }

    fn expand(&mut self, state: &State, stops: Stops, quiet: Stops) {
        let Search { game, waiting, ties, random, restarts, .. } = self;
        let talon = game.talon(&state.layout, state.reserve);
        let at_hand =
            state.layout.laid | game.reserve_top(state.reserve) | if game.draws_one { talon } else { 0 };
        let never_needed = if game.autoplay { 0 } else { game.safe(&state.layout) & at_hand };
        let cards = if never_needed == 0 { DECK } else { first(never_needed) };
        let arrangements = if *ties == Ties::Exact && game.relaxed && state.reserve > 0 {
            1 << shiftable(&state.layout).count_ones()
        } else {
            1
        };
        let noise = if *restarts == 0 { 0 } else { 200 };
        let mut push = |step: Step, penalty: i32| {
            let mut unsettled = *state;
            game.make(&mut unsettled, step, &mut |_| {});
            let mut next = unsettled;
            let tied = game.settle(&mut next);
            *random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let promise =
                promise(game, state, step, &next) - penalty + (((*random >> 32) * noise) >> 32) as i32;
            let stirs = |next: &State| {
                next.layout.up != state.layout.up
                    && (game.due_in_talon(next) != 0 || next.layout.up & talon != 0)
            };
            let mut stirred = stirs(&next);
            waiting.push(Child { state: next, step, real: true, promise });
            if tied && *ties == Ties::AnyOutcome {
                for other in game.outcomes(unsettled) {
                    if other.layout != next.layout || other.talon != next.talon {
                        stirred |= stirs(&other);
                        waiting.push(Child { state: other, step, real: false, promise: -100000 });
                    }
                }
            }
            stirred
        };
        game.steps(state, stops, cards, |step| {
            for shifts in 0..arrangements {
                let step = Step { shifts, ..step };
                if push(step, i32::from(shifts) * 1000) && step.card() & talon == 0 {
                    for stop in each(quiet & !(1 << state.talon.waste)) {
                        push(Step { stop: Some(index(stop)), ..step }, 10000);
                    }
                }
            }
        });
    }
}

fn promise(game: &Game, before: &State, step: Step, after: &State) -> i32 {
    let card = step.card();
    let from_talon = card & game.talon(&before.layout, before.reserve) != 0;
    let wanting: Cards = after.layout.bottoms | game.reserve_top(after.reserve);
    let mut score = 300 * i64::from(before.reserve - after.reserve);
    match step.target {
        Target::Up if card & game.safe(&before.layout) != 0 => score += 200,
        Target::Up => score += if from_talon { 60 } else { 80 },
        Target::Onto(_) if !from_talon => score += 70,
        Target::Onto(_) if children(card) & wanting != 0 => score += 120,
        Target::Onto(_) => score += 20,
        Target::Space => {}
    }
    if from_talon {
        score -= i64::from(before.talon.turns_to(before.talon.stop_of(game.place(card))));
    }
    score as i32
}
