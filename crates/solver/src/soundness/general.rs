//! Holds the general solver against the plain search.

use engine::{Card, Goal, Mode, Position};
use fastrand::Rng;

use super::{
    AMPLE, BUDGET, Scope, WITHOUT_BEAMS, any_deal, assert_verdict, in_each_mode, largest_plain_search,
    reckless_game,
};
use crate::{Budget, MostUp, Verdict, solve};

/// For each seed. These are far cheaper to find than a win, and the most cards up shows a lost line just as well.
const RANDOM_GAMES: usize = 8;

fn assert_decided(start: &Position, goal: Goal, can_be_met: bool) {
    for budget in [Budget { bytes: 400_000, ..AMPLE }, AMPLE] {
        assert_verdict(start, goal, budget, can_be_met);
    }
}

/// `solved` is a plain search. Compares goals at its first position, and the win at some others.
fn compare(solved: &[(Position, bool)], rng: &mut Rng) {
    let Some((start, _)) = solved.first() else { return };
    let leaving = start.reserve().iter().map(|&card| Goal::LeaveReserve(card));
    for goal in rng.choose_multiple(leaving.chain(Card::all().map(Goal::GoUp)), 4) {
        assert_decided(start, goal, solved.iter().any(|(position, _)| goal.is_met(position)));
    }
    let most_up = solved.iter().map(|(position, _)| position.cards_up()).max();
    for budget in [Budget { bytes: 400_000, ..AMPLE }, AMPLE] {
        let mut search = MostUp::new(start, budget);
        assert!(std::iter::repeat_with(|| search.run(u64::MAX)).flatten().next().unwrap(), "{start:?}");
        assert_eq!(Some(search.best().0), most_up, "{start:?}");
    }
    for (position, winnable) in rng.choose_multiple(solved.iter(), 8) {
        assert_decided(position, Goal::Win, *winnable);
    }
}

fn random_game(mode: Mode, rng: &mut Rng) -> Vec<Position> {
    let start = any_deal(mode, rng);
    let next = |position: &Position| position.after(rng.choice(position.legal_moves())?).ok();
    std::iter::successors(Some(start), next).take(400).collect()
}

/// Two thirds of the way through a win. Earlier positions are too large for the plain search.
fn late_in_a_win(mode: Mode, rng: &mut Rng) -> Position {
    loop {
        let mut position = any_deal(mode, rng);
        if let Verdict::Winnable(line) = solve(&position, Budget { nodes: 1_500, ..BUDGET }) {
            position.play_all(&line[..line.len() * 2 / 3]).unwrap();
            return position;
        }
    }
}

fn compare_with_plain_search(mode: Mode, scope: &Scope) {
    let (mut wins_found, mut plain_searches) = (0, 0);
    for seed in scope.seeds.clone() {
        let rng = &mut Rng::with_seed(seed);
        let (won, lost) = reckless_game(late_in_a_win(mode, rng), rng);
        // The game itself shows that these can be won, also where shifts make too many positions for the plain search.
        for position in won.iter().step_by(3) {
            let verdict = solve(position, Budget { nodes: 2_000, ..WITHOUT_BEAMS });
            assert_ne!(verdict, Verdict::Unwinnable, "{position:?}");
            wins_found += usize::from(verdict != Verdict::Unknown);
        }
        let mut games = vec![won, lost];
        games.extend(std::iter::repeat_with(|| random_game(mode, rng)).take(RANDOM_GAMES));
        for game in games {
            let solved = largest_plain_search(&game, 6 + game.len() / 12, scope);
            compare(&solved, rng);
            plain_searches += usize::from(!solved.is_empty());
        }
    }
    eprintln!("{mode}: {wins_found} wins found, {plain_searches} plain searches");
    assert!(wins_found > 0 && plain_searches > 0, "{mode}");
}

#[test]
fn the_general_solver_agrees_with_a_plain_search_in_every_relative() {
    in_each_mode(Mode::of_relatives(), |mode| {
        compare_with_plain_search(mode, &Scope { seeds: 0..1, most_positions: 10_000 })
    });
}

#[test]
#[ignore = "takes minutes; run it after any change to a shortcut"]
fn the_general_solver_agrees_with_a_plain_search_on_many_more_games() {
    in_each_mode(Mode::of_relatives(), |mode| {
        compare_with_plain_search(mode, &Scope { seeds: 1..40, most_positions: 10_000 })
    });
}
