//! Plays careless, idle and careful games in every rule set, and holds each claim of each review against the
//! positions before and after the move.

use coach::analysis::slices::finish;
use coach::analysis::{Verdicts, review_in_slices};
use coach::appraisal::appraise_in_slices;
use coach::{Adviser, attempt};
use engine::{Mode, Move, Position, Rules, format_moves};
use oorandom::Rand32;
use protocol::{Appraisal, Attempt, Blame, Cause, Chance, Mistake, Retry};
use solver::{Budget, Search, Verdict};

use crate::why::Loss;
use crate::{AMPLE, after, dealt, mode_of, only_turn};

const BUDGET: Budget = Budget { nodes: 10_000, ..AMPLE };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Player {
    Careless,
    Idle,
    Careful,
}

impl Player {
    fn play(self, start: &Position, most_moves: usize, random: &mut Rand32) -> Vec<Move> {
        let (mut position, mut adviser) = (start.clone(), Adviser::default());
        let next_move = || {
            let mv = if self == Player::Careful {
                adviser.next_move(&position.view())?
            } else {
                let legal = position.legal_moves();
                *legal.get(random.rand_range(0..legal.len().max(1) as u32) as usize)?
            };
            position.play(mv).ok().map(|()| mv)
        };
        match self {
            Player::Idle => only_turn(start),
            Player::Careless | Player::Careful => std::iter::from_fn(next_move).take(most_moves).collect(),
        }
    }
}

struct Game {
    start: Position,
    moves: Vec<Move>,
}

/// How many claims of each kind have been checked.
#[derive(Debug, Default)]
struct Tally {
    mistakes: usize,
    runs_of_turns: usize,
    swings: usize,
    lost_by_mistake: usize,
    lost_by_luck: usize,
    explained: usize,
    hidden: usize,
}

fn verdict(position: &Position, budget: Budget) -> Verdict {
    let mut search = Search::for_goal(position, position.rule_set().goal(), budget);
    std::iter::repeat_with(|| search.run(budget.nodes)).flatten().next().unwrap()
}

impl Game {
    /// The position in which the move with this number was made.
    fn before(&self, number: usize) -> Position {
        after(&self.start, &self.moves[..number - 1])
    }

    /// With nothing remembered, as after a reload.
    fn verdicts(&self) -> Verdicts {
        Verdicts::for_goal(self.start.clone(), self.start.rule_set().goal(), BUDGET)
    }

    fn retry(&self, number: usize, is_loss: bool, tried: &[Move]) -> Attempt {
        let retry = Retry { from: number - 1, blamed: self.moves[number - 1], is_loss };
        finish(attempt(&self.verdicts(), &[&self.moves[..number - 1], tried].concat(), retry))
    }

    fn check(&self, player: Player, tally: &mut Tally) {
        let verdicts = self.verdicts();
        let review = finish(review_in_slices(&verdicts, &self.moves, |_| {}));
        let appraisal = finish(appraise_in_slices(&verdicts, &self.moves, |_| {}));
        assert_eq!(appraisal.chances.len(), self.moves.len() + 1);
        assert!(appraisal.mistakes.len() <= appraisal.decisions);
        assert!(appraisal.mistakes.is_empty() || appraisal.accuracy < Some(100));
        // Only a proof with nothing hidden can find fault with a hint.
        let is_faultless = appraisal.mistakes.iter().all(|mistake| self.before(mistake.number).unseen() <= 1);
        assert!(player != Player::Careful || is_faultless);

        for swing in &appraisal.swings {
            assert!(self.before(swing.number + 1).unseen() < self.before(swing.number).unseen());
            assert!(self.before(swing.number).unseen() > 1, "a card that can be deduced brings no luck");
            tally.swings += 1;
        }
        let losing_move = review.lost_from.filter(|_| review.blame.is_some());
        for mistake in &appraisal.mistakes {
            self.check_mistake(mistake, losing_move == Some(mistake.number));
            tally.mistakes += 1;
            tally.runs_of_turns += usize::from(mistake.turns.is_some());
        }
        if let Some((number, blame)) = losing_move.zip(review.blame) {
            self.check_blame(number, &blame, &appraisal);
            *if blame.cause == Cause::Luck { &mut tally.lost_by_luck } else { &mut tally.lost_by_mistake } +=
                1;
            tally.explained += blame.why.map_or(0, |why| why.obstacle.snags().take(1).count());
            tally.hidden += usize::from(blame.why.is_some_and(|why| why.is_hidden));
        }
    }

    fn check_mistake(&self, &Mistake { number, better, ref line, cost, turns, .. }: &Mistake, is_loss: bool) {
        let before = self.before(number);
        assert!(better == line[0] && better != self.moves[number - 1] && cost.told() > Chance(0));
        after(&before, line);
        if is_loss && before.unseen() <= 1 {
            return;
        }
        assert_eq!(Adviser::default().next_move(&before.view()), Some(better));
        assert_eq!(
            cost.cards.is_some(),
            before.redeals_left().is_some() && (before.unseen() > 1 || before.rule_set().stakes.is_some())
        );
        assert!(
            cost.cards
                .is_none_or(|cards| cards.tenths_of_cards() <= 10 * u32::from(52 - self.start.cards_up()))
        );

        let (first, last) = turns.unwrap_or((number, number));
        let played = &self.moves[first - 1..last];
        assert!(
            (first..=last).contains(&number)
                && (turns.is_none() || played.iter().all(|&mv| mv == Move::Turn))
        );
        assert_eq!(self.retry(first, false, played), Attempt::Costs(cost));
        assert!(matches!(self.retry(number, false, &self.moves[number - 1..number]), Attempt::Costs(_)));
        assert!(!matches!(self.retry(number, false, &[better]), Attempt::Costs(_)) || before.unseen() <= 1);
    }

    fn check_blame(&self, number: usize, blame: &Blame, appraisal: &Appraisal) {
        let (before, played) = (self.before(number), self.moves[number - 1]);
        assert!(
            before.rule_set().goal().is_met(&after(&before, &blame.line)) && blame.line[0] == blame.better
        );
        assert_eq!(verdict(&before.after(played).unwrap(), AMPLE), Verdict::Unwinnable);

        let mistake = appraisal.mistakes.iter().find(|mistake| mistake.number == number);
        assert_eq!(
            mistake.map(|mistake| mistake.cost),
            (blame.cause == Cause::Mistake).then_some(blame.cost)
        );
        assert!(blame.cause == Cause::Mistake || before.unseen() > 1, "luck needs a hidden card");

        Loss::new(before, played).assert_explained(blame);
        assert_eq!(self.retry(number, true, &[played]), Attempt::Loses(blame.why));
        assert!(!matches!(self.retry(number, true, &[blame.better]), Attempt::Loses(_)));
    }
}

/// Each player plays `games` deals in each mode, on which the aim is proved within reach.
fn check_games(modes: impl Iterator<Item = Mode>, games: usize, most_moves: usize) {
    let (mut random, mut tally) = (Rand32::new(16), Tally::default());
    for mode in modes {
        for player in [Player::Careless, Player::Idle, Player::Careful].repeat(games) {
            let is_winnable =
                |&number: &u32| matches!(verdict(&dealt(number, mode), BUDGET), Verdict::Winnable(_));
            let number = (random.rand_range(1..1_000_000)..).find(is_winnable).unwrap();
            let start = dealt(number, mode);
            let moves = player.play(&start, most_moves, &mut random);
            println!("{player:?}, in {mode}, on deal {number}: {}", format_moves(&moves));
            Game { start, moves }.check(player, &mut tally);
        }
    }
    println!("{tally:?}");
    let Tally { mistakes, runs_of_turns, swings, lost_by_mistake, lost_by_luck, explained, hidden } = tally;
    assert!(
        ![mistakes, runs_of_turns, swings, lost_by_mistake, lost_by_luck, explained, hidden].contains(&0)
    );
}

#[test]
fn every_claim_of_a_review_is_true_in_every_rule_set() {
    check_games(Rules::ALL.iter().copied().map(mode_of), 1, 40);
}

#[test]
#[ignore = "takes minutes; run it after any change to the judge"]
fn every_claim_of_a_review_is_true_in_whole_games_of_every_mode() {
    check_games(Mode::distinct(), 2, 150);
}
