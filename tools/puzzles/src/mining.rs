//! Making a puzzle of the moment at which the simple player put a goal out of reach.

use coach::analysis::{prospect, slices::finish};
use coach::play_whatever_fits;
use deals::{Level, Puzzle};
use engine::{Card, Deal, Goal, Mode, Move, Pile, Position, Suit};
use protocol::{Prospect, Why};
use solver::{Budget, Verdict, solve_for};

/// Small, so that the page judges attempts at once.
const BUDGET: Budget = Budget { nodes: 20_000, bytes: 1 << 24 };

/// A game of the simple player, to its end.
pub struct Game {
    deal: Deal,
    moves: Vec<Move>,
    /// As dealt, and after each move.
    positions: Vec<Position>,
}

impl Game {
    pub fn played(deal: Deal) -> Game {
        let mut positions = vec![Position::new(&deal.deck(), Mode::default())];
        let moves = play_whatever_fits(&mut positions[0].clone());
        for (count, &mv) in moves.iter().enumerate() {
            positions.push(positions[count].after(mv).expect("the move has been made once"));
        }
        Game { deal, moves, positions }
    }

    /// The nearest goals that the game did not meet, the rarest kind of puzzle first.
    pub fn missed_goals(&self) -> Vec<Goal> {
        let end = &self.positions[self.moves.len()];
        let next_up =
            Suit::ALL.map(|suit| Goal::GoUp(Card::new(end.base().above(end.foundation(suit)), suit)));
        let goals =
            [Goal::Win].into_iter().chain(next_up).chain(end.top(Pile::Reserve).map(Goal::LeaveReserve));
        goals.filter(|goal| !goal.is_met(end)).collect()
    }

    pub fn puzzle(&self, goal: Goal) -> Option<Puzzle> {
        let earliest = self.positions.iter().position(|position| shows_all_that_matters(position, goal))?;
        let is_open = |position: &Position| matches!(solve_for(position, goal, BUDGET), Verdict::Winnable(_));
        let trap = earliest + self.positions[earliest..].partition_point(is_open).checked_sub(1)?;
        // The puzzle starts after the play before the trap, so the player turns to it as in a game.
        let turns = self.moves[earliest..trap].iter().rev().take_while(|&&mv| mv == Move::Turn).count();
        let start = &self.positions[trap - turns];

        let Prospect::Reachable(solution) = finish(prospect(start, goal, BUDGET)) else { return None };
        let level = level(goal, plays(&solution))?;
        if level == Level::Easy && !is_early_or_unwanted(&self.positions[trap], self.moves[trap], &solution) {
            return None;
        }
        let Prospect::Unreachable(Some(why)) = finish(prospect(&self.positions[trap + 1], goal, BUDGET))
        else {
            return None;
        };
        bears_on(why, start, &solution).then(|| {
            let (deal, moves) = (self.deal, self.moves[..trap - turns].to_vec());
            let target = match goal {
                Goal::Win => "win".into(),
                Goal::CardsUp(count) => count.to_string(),
                Goal::LeaveReserve(card) | Goal::GoUp(card) => card.to_string(),
            };
            Puzzle { name: format!("{deal}-{}-{target}", moves.len()), level, deal, moves, goal, solution }
        })
    }
}

/// The moves that are not turns.
pub fn plays(line: &[Move]) -> usize {
    line.iter().filter(|&&mv| mv != Move::Turn).count()
}

/// The whole stock has been seen, and no reserve card can turn up before the goal is met.
fn shows_all_that_matters(position: &Position, goal: Goal) -> bool {
    position.unseen_stock() == 0
        && match goal {
            Goal::LeaveReserve(card) => position.top(Pile::Reserve) == Some(card),
            Goal::Win | Goal::GoUp(_) | Goal::CardsUp(_) => position.reserve().len() <= 1,
        }
}

fn level(goal: Goal, plays: usize) -> Option<Level> {
    match (goal, plays) {
        // The last plays of a win take no thought.
        (Goal::Win, 7..=18) => Some(Level::Hard),
        (Goal::Win, _) => None,
        (_, 2..=3) => Some(Level::Easy),
        (_, 4..=6) => Some(Level::Medium),
        (_, 7..=10) => Some(Level::Hard),
        _ => None,
    }
}

/// Whether the trap is a waste card that is best skipped, or a play that the solution makes later.
fn is_early_or_unwanted(position: &Position, trap: Move, solution: &[Move]) -> bool {
    let first_play = solution.iter().find_map(|mv| mv.card());
    trap.card() != first_play && (trap.card() == position.top(Pile::Waste) || solution.contains(&trap))
}

/// Whether the solution plays or builds on a card that the trap's explanation says is out of reach.
fn bears_on(why: Why, start: &Position, solution: &[Move]) -> bool {
    let mut position = start.clone();
    solution.iter().any(|&mv| {
        let parent = if let Move::Build(..) = mv { position.top(mv.target()) } else { None };
        position.play(mv).expect("the solver's line is legal");
        why.obstacle.snags().any(|snag| [mv.card(), parent].contains(&Some(snag.card)))
    })
}
