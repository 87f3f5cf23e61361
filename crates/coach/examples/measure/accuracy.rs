//! Appraisals of the deals that the hints win, or break even on, as each of three players plays them.

use std::time::Instant;

use coach::analysis::{Verdicts, review_in_slices, slices::finish};
use coach::appraisal::appraise_in_slices;
use coach::{Scheduler, play_whatever_fits};
use engine::Move;
use protocol::Cause;
use solver::Budget;

use crate::{games::Game, mean, percentile};

/// Less than the page's, which would spend most of its time on a few deals of Rainbow.
const BUDGET: Budget = Budget { nodes: 100_000, ..Scheduler::BUDGET };

pub fn report(games: &[Game]) {
    let meets_aim = |game: &&Game| {
        let mut end = game.start();
        end.play_all(&game.line).is_ok() && end.rule_set().goal().is_met(&end)
    };
    let won: Vec<&Game> = games.iter().filter(meets_aim).collect();
    println!("{} of {} deals", won.len(), games.len());
    report_player("Following hints", &won, |game| game.line.clone());
    report_player("Whatever fits", &won, |game| play_whatever_fits(&mut game.start()));
    if won.iter().all(|game| game.start().redeals_left().is_some()) {
        report_player("Only turning", &won, |game| {
            let mut position = game.start();
            std::iter::from_fn(|| position.play(Move::Turn).ok().map(|()| Move::Turn)).collect()
        });
    }
}

fn report_player(name: &str, games: &[&Game], play: impl Fn(&Game) -> Vec<Move>) {
    let (mut accuracies, mut mistakes, mut causes, mut times) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for game in games {
        let (line, start) = (play(game), game.start());
        let verdicts = Verdicts::for_goal(start.clone(), start.rule_set().goal(), BUDGET);
        causes.extend(finish(review_in_slices(&verdicts, &line, |_| {})).blame.map(|blame| blame.cause));
        let begun = Instant::now();
        let appraisal = finish(appraise_in_slices(&verdicts, &line, |_| {}));
        times.push(begun.elapsed().as_secs_f64());
        accuracies.extend(appraisal.accuracy.map(f64::from));
        mistakes.push(appraisal.mistakes.len() as f64);
    }
    let [least, most] = [0, 100].map(|percent| percentile(&mut accuracies, percent));
    let faulted = mistakes.iter().filter(|&&count| count > 0.0).count();
    let blamed = causes.iter().filter(|&&cause| cause == Cause::Mistake).count();
    println!("{name}: accuracy {:.0}, from {least} to {most}", mean(accuracies));
    println!("  {faulted} games with a mistake, and {:.1} mistakes a game", mean(mistakes));
    println!("  {blamed} of {} losing moves are mistakes", causes.len());
    println!("  an appraisal takes {:.2} s at the median", percentile(&mut times, 50));
}
