//! Making a puzzle of a moment at which the habits do not play what fits first.

use coach::analysis::{Verdicts, prospect, prospect_after, slices::finish};
use coach::habits::{Habits, lapse};
use coach::ladder::glance;
use deals::{Aim, Habit, Puzzle, Stage};
use engine::{Card, Deal, Goal, Mode, Move, Pile, Position, Suit};
use protocol::{Attempt, Chance, Obstacle, Prospect};
use solver::{Verdict, solve_for};

use crate::labels::{breach, level, plays, shape};
use crate::referee::{BUDGET, Referee};

/// What a glance must take the tempting move to cost, for the judge to be asked.
const WORTH_JUDGING: f32 = 0.2;
/// Of a better play's solution: its plays, and its moves with the turns.
const MOST_PLAYS: usize = 5;
const MOST_MOVES: usize = 25;

/// The least that the tempting move costs: twice what makes a mistake. In the first pass a cost is a mean over many
/// guesses at the stock, so it is smaller and surer.
pub fn plain_mistake(position: &Position) -> Chance {
    Chance(if position.unseen_stock() > 0 { 150 } else { 200 })
}

/// A moment of a game that is played by the habits.
pub struct Temptation {
    deal: Deal,
    /// From the deal to the position.
    moves: Vec<Move>,
    pub position: Position,
    pub tempting: Move,
    /// What the habits play instead, until the reserve's card leaves.
    instead: Vec<Move>,
    /// The one that the tempting move breaks, beside that line.
    pub habit: Habit,
}

/// Those of the deal, in the order of its game.
pub fn temptations(deal: Deal) -> Vec<Temptation> {
    let mut position = Position::new(&deal.deck(), Mode::default());
    let game = Habits::ALL.play_out(&mut position.clone());
    let mut found: Vec<Temptation> = Vec::new();
    for (count, &played) in game.iter().enumerate() {
        if let Some(tempting) = first_that_fits(&position).filter(|&mv| mv != played)
            && found.last().is_none_or(|last| last.tempting != tempting)
            && let instead = to_next_reserve_card(&position, &game[count..])
            && let Some(lapse) = lapse(&position.view(), tempting, instead)
        {
            let (moves, instead, position) = (game[..count].to_vec(), instead.to_vec(), position.clone());
            found.push(Temptation { deal, moves, position, tempting, instead, habit: lapse.habit });
        }
        position.play(played).expect("the move has been made once");
    }
    found
}

/// The play that whatever fits would make without turning. Under the classic rules it shuns no legal play.
fn first_that_fits(position: &Position) -> Option<Move> {
    position.legal_moves().first().copied().filter(|&mv| mv != Move::Turn)
}

fn to_next_reserve_card<'a>(start: &Position, line: &'a [Move]) -> &'a [Move] {
    let mut position = start.clone();
    let turns_up = |&mv: &Move| position.play(mv).is_ok() && position.reserve().len() < start.reserve().len();
    line.iter().position(turns_up).map_or(line, |last| &line[..=last])
}

/// The whole stock has been seen, and no reserve card can turn up before the goal is met.
pub fn shows_all_that_matters(position: &Position, goal: Goal) -> bool {
    let frees_top = position.top(Pile::Reserve).map(Goal::LeaveReserve) == Some(goal);
    position.unseen_stock() == 0 && (frees_top || position.reserve().len() <= 1)
}

impl Temptation {
    /// A puzzle in which the tempting move is proved to put a goal out of reach, for a cause that can be named.
    pub fn with_goal(&self) -> Option<Puzzle> {
        let position = &self.position;
        let next_up = Suit::ALL.into_iter().filter(|&suit| position.foundation(suit) < 13);
        let next_up = next_up.map(|suit| Card::new(position.base().above(position.foundation(suit)), suit));
        let goals =
            position.top(Pile::Reserve).map(Goal::LeaveReserve).into_iter().chain(next_up.map(Goal::GoUp));
        let mut fair = goals.chain([Goal::Win]).filter(|&goal| shows_all_that_matters(position, goal));
        fair.find_map(|goal| self.with(goal))
    }

    fn with(&self, goal: Goal) -> Option<Puzzle> {
        if solve_for(&self.position.after(self.tempting).ok()?, goal, BUDGET) != Verdict::Unwinnable {
            return None;
        }
        let Prospect::Reachable(solution) = finish(prospect(&self.position, goal, BUDGET)) else {
            return None;
        };
        let verdicts = Verdicts::new(self.position.clone(), BUDGET);
        let told = finish(prospect_after(&verdicts, &[self.tempting], goal));
        let is_explained =
            matches!(told, Prospect::Unreachable(Some(why)) if why.obstacle != Obstacle::Unnamed);
        self.puzzle(Aim::Goal(goal), solution).filter(|_| is_explained)
    }

    /// A puzzle in which the tempting move is a plain mistake, and the habits' own play is good.
    pub fn with_better_play(&self, referee: &mut Referee) -> Option<Puzzle> {
        // With nothing hidden a move wins or loses, which is a goal's business.
        if self.position.reserve().len() <= 2 || self.instead.is_empty() {
            return None;
        }
        // The judge is a hundred times slower than a glance.
        if glance(&self.position) - glance(&self.position.after(self.tempting).ok()?) < WORTH_JUDGING {
            return None;
        }
        let Attempt::Costs(cost) = referee.judge(&[self.tempting]) else { return None };
        if cost.chance < plain_mistake(&self.position) {
            return None;
        }
        let solution = referee
            .good_part(&self.instead)
            .filter(|line| plays(line) <= MOST_PLAYS && line.len() <= MOST_MOVES)?;
        self.puzzle(Aim::BetterPlay, solution.to_vec())
    }

    /// It has no rating yet.
    fn puzzle(&self, aim: Aim, solution: Vec<Move>) -> Option<Puzzle> {
        let &Temptation { deal, ref moves, ref position, tempting, .. } = self;
        let target = match aim {
            Aim::Goal(Goal::LeaveReserve(card) | Goal::GoUp(card)) => card.to_string(),
            Aim::Goal(Goal::Win | Goal::CardsUp(_)) => "win".into(),
            Aim::BetterPlay => "play".into(),
        };
        // A goal that one play meets asks for no thought, and a turn before the tempting move makes no better play.
        let first_play = solution.iter().copied().find(|&mv| mv != Move::Turn);
        if aim != Aim::BetterPlay && plays(&solution) < 2 || first_play == Some(tempting) {
            return None;
        }
        // The solution must teach what the habits' own play does.
        let lapse = lapse(&position.view(), tempting, &solution).filter(|lapse| lapse.habit == self.habit)?;
        Some(Puzzle {
            name: format!("{deal}-{}-{target}", moves.len()),
            level: level(aim, &solution)?,
            habit: lapse.habit,
            breach: Some(breach(lapse)),
            shape: shape(position, tempting, &solution),
            stage: Stage::of(position),
            moves: moves.clone(),
            rating: 0,
            place_in_chapter: None,
            deal,
            aim,
            solution,
            tempting,
        })
    }
}
