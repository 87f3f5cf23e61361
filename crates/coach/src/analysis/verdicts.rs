//! The solver's verdicts on the positions of one line of play, found in slices and remembered.

use std::{cell::RefCell, rc::Rc};

use engine::{Goal, Move, Position};
use protocol::Outlook;
use solver::{Budget, Verdict};

use super::slices::solve_for_in_slices;

/// How many positions may turn out too hard before [`Verdicts::frontier`] settles for what it has.
const MOST_UNKNOWNS: usize = 3;

/// What has been proved about one deal in one mode. Clones share it.
#[derive(Clone)]
pub struct Verdicts {
    pub start: Position,
    /// To meet it is to win.
    pub(super) goal: Goal,
    pub(crate) budget: Budget,
    /// The player may have been told some of them, by a Rewind. Each clone has its own.
    pub(crate) were_told: bool,
    proved: Rc<RefCell<Proved>>,
}

/// The latest line from the deal to each kind of verdict.
#[derive(Default)]
struct Proved {
    to_win: Option<Vec<Move>>,
    to_loss: Option<Vec<Move>>,
    /// Only ever set when the deal itself has proved too hard.
    deal_is_unknown: bool,
    /// That of the line last asked about, so that all that is said of a game blames the same move.
    frontier: Option<(Vec<Move>, Frontier)>,
}

/// How far along a line the game is proved winnable, and from where it is proved lost, counted in moves.
#[derive(Clone, Default)]
pub struct Frontier {
    /// The count, and a line that wins from there.
    pub winnable: Option<(usize, Vec<Move>)>,
    pub lost: Option<usize>,
}

impl Frontier {
    /// The number of the move that leads straight from a win to a loss, and a line that wins in its place.
    pub fn losing_move(self) -> Option<(usize, Vec<Move>)> {
        let (kept, line) = self.winnable?;
        (self.lost == Some(kept + 1)).then_some((kept + 1, line))
    }
}

impl Verdicts {
    /// `budget` is for each position that is searched.
    pub fn new(start: Position, budget: Budget) -> Verdicts {
        Verdicts::for_goal(start, Goal::Win, budget)
    }

    pub fn for_goal(start: Position, goal: Goal, budget: Budget) -> Verdicts {
        Verdicts { start, goal, budget, were_told: false, proved: Rc::default() }
    }

    /// The position that a line reaches, or None if it is illegal.
    pub fn after(&self, moves: &[Move]) -> Option<Position> {
        let mut position = self.start.clone();
        position.play_all(moves).ok().map(|()| position)
    }

    fn cached(&self, moves: &[Move]) -> Option<Verdict> {
        let proved = self.proved.borrow();
        if let Some(rest) = proved.to_win.as_ref().and_then(|line| line.strip_prefix(moves)) {
            Some(Verdict::Winnable(rest.to_vec()))
        } else if proved.to_loss.as_ref().is_some_and(|line| moves.starts_with(line)) {
            Some(Verdict::Unwinnable)
        } else {
            (moves.is_empty() && proved.deal_is_unknown).then_some(Verdict::Unknown)
        }
    }

    pub async fn verdict(&self, moves: &[Move]) -> Verdict {
        if let Some(verdict) = self.cached(moves) {
            return verdict;
        }
        let Some(position) = self.after(moves) else { return Verdict::Unknown };
        let verdict = solve_for_in_slices(&position, self.goal, self.budget).await;
        let mut proved = self.proved.borrow_mut();
        match &verdict {
            Verdict::Winnable(line) => proved.to_win = Some([moves, line].concat()),
            Verdict::Unwinnable => proved.to_loss = Some(moves.to_vec()),
            Verdict::Unknown => proved.deal_is_unknown |= moves.is_empty(),
        }
        verdict
    }

    /// Remembers that `line` wins after `moves`, in place of any other win.
    pub(super) fn remember_win(&self, moves: &[Move], line: &[Move]) {
        self.proved.borrow_mut().to_win = Some([moves, line].concat());
    }

    pub async fn outlook(&self, moves: &[Move]) -> Outlook {
        match self.verdict(moves).await {
            Verdict::Winnable(line) => Outlook::Yes(line),
            Verdict::Unknown => Outlook::Unknown,
            Verdict::Unwinnable if self.verdict(&[]).await == Verdict::Unwinnable => Outlook::Never,
            Verdict::Unwinnable => Outlook::NotAnyMore,
        }
    }

    pub async fn frontier(&self, moves: &[Move]) -> Frontier {
        if let Some((_, known)) = self.proved.borrow().frontier.as_ref().filter(|(line, _)| line == moves) {
            return known.clone();
        }
        let frontier = self.bisect(moves).await;
        self.proved.borrow_mut().frontier = Some((moves.to_vec(), frontier.clone()));
        frontier
    }

    /// A game that is lost stays lost. The two ends of the line are tried first.
    async fn bisect(&self, moves: &[Move]) -> Frontier {
        let mut frontier = Frontier::default();
        let mut open: Vec<usize> = (0..=moves.len()).collect();
        let mut unknowns = 0;
        while unknowns <= MOST_UNKNOWNS && !open.is_empty() {
            let end = [moves.len(), 0].into_iter().find(|end| open.contains(end));
            let count = end.unwrap_or(open[open.len() / 2]);
            match self.verdict(&moves[..count]).await {
                Verdict::Winnable(mut line) => {
                    // For as long as the player made the same moves, the win was kept.
                    let shared = line.iter().zip(&moves[count..]).take_while(|(a, b)| a == b).count();
                    open.retain(|&other| other > count + shared);
                    frontier.winnable = Some((count + shared, line.split_off(shared)));
                }
                Verdict::Unwinnable => {
                    open.retain(|&other| other < count);
                    frontier.lost = Some(count);
                }
                Verdict::Unknown => {
                    open.retain(|&other| other != count);
                    unknowns += 1;
                }
            }
        }
        frontier
    }
}
