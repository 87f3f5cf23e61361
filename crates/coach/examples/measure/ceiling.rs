//! How many wins no fair player could keep, because different reserves call for different plans.

use coach::Adviser;
use engine::{Move, Position, View};
use oorandom::Rand32;
use solver::{Budget, Verdict, solve};

use crate::{games::Game, mean_and_error};

const GUESSES: usize = 24;
const BUDGET: Budget = Budget { nodes: 5_000, bytes: 1 << 20 };

pub fn report(games: &[Game]) {
    let mut random = Rand32::new(0);
    let losses: Vec<f64> = games.iter().map(|game| 100.0 * forced_loss(game, &mut random)).collect();
    let (loss, error) = mean_and_error(&losses);
    println!("Forced gambles lose {loss:.1} points a game, with a standard error of {error:.1}");
}

/// The sum over a game's decisions: one for each reserve card, once the stock has been seen.
fn forced_loss(game: &Game, random: &mut Rand32) -> f64 {
    let mut decisions: Vec<Position> = game
        .positions()
        .filter(|position| position.unseen_stock() == 0 && position.reserve().len() > 2)
        .collect();
    decisions.dedup_by_key(|position| position.reserve().len());
    decisions.iter().map(|position| gamble(&position.view(), random)).sum()
}

/// The share of guesses that some plan wins, less the share that the best single plan does.
fn gamble(view: &View, random: &mut Rand32) -> f64 {
    let mut guess = |_| {
        view.guess(|unseen| {
            (1..unseen.len())
                .for_each(|last| unseen.swap(last, random.rand_range(0..last as u32 + 1) as usize))
        })
    };
    let guesses: [Position; GUESSES] = std::array::from_fn(&mut guess);
    let wins_of = |plan: &[Move]| {
        guesses.each_ref().map(|guess| {
            let mut end = guess.clone();
            end.play_all(plan).expect("a plan needs no unseen card");
            solve(&end, BUDGET) != Verdict::Unwinnable
        })
    };
    // The hint's plan, and the solver's for each guess that no plan so far wins.
    let mut plans = vec![wins_of(&Adviser::default().hint(view).plan)];
    for (index, guess) in guesses.iter().enumerate() {
        if !plans.iter().any(|wins| wins[index])
            && let Verdict::Winnable(line) = solve(guess, BUDGET)
        {
            plans.push(wins_of(to_next_reserve_card(guess, &line)));
        }
    }
    let by_any = (0..GUESSES).filter(|&index| plans.iter().any(|wins| wins[index])).count();
    let by_best = plans.iter().map(|wins| wins.iter().filter(|&&won| won).count()).max().unwrap_or(0);
    (by_any - by_best) as f64 / GUESSES as f64
}

fn to_next_reserve_card<'a>(start: &Position, win: &'a [Move]) -> &'a [Move] {
    let mut position = start.clone();
    let last = win.iter().position(|&mv| position.play(mv).is_ok() && position.reserve() != start.reserve());
    &win[..=last.expect("a win empties the reserve")]
}
