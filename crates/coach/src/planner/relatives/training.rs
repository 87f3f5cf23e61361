//! Learns the evaluator's weights by self-play, with temporal differences.

use bitboard::{Setup, State};
use engine::{Autoplay, Deal, Draw, Mode, Position, Rules};

use super::evaluator::{Estimate, Evaluator};
use super::features::{INPUTS, OUTPUT_ROWS, features, output_rows};
use super::search::LineSearch;
use crate::network::learner::{FIRST_DEAL, Learner, Sample};
use crate::planner::setup_of;

/// How much of a target comes from the rest of the game rather than from the next estimate.
const LAMBDA: f32 = 0.6;
const UPDATES_PER_SAMPLE: usize = 1;
const STATES_PER_PLAN: usize = 120;
const GAMES_PER_COPY: u32 = 100;
const GAMES_PER_REPORT: u32 = 50_000;

/// Plays `games` games from random weights, and gives the bytes of the rules' file in `weights`.
pub fn train(rules: Rules, games: u32, report: impl Fn(String)) -> Vec<u8> {
    let mut learner = Learner::random(INPUTS, OUTPUT_ROWS);
    let (mut evaluator, mut total) = (Evaluator(learner.rounded()), Estimate { win: 0.0, cards_up: 0.0 });
    for game in 1..=games {
        let autoplay = if game % 5 == 0 { Autoplay::Off } else { Autoplay::Safe };
        let deal = Deal::new(FIRST_DEAL + game).expect("the deals do not run out");
        let (samples, outcome) =
            play(&evaluator, &Position::new(&deal.deck(), Mode::new(rules, Draw::One, autoplay)));
        samples
            .into_iter()
            .for_each(|sample| learner.take(sample, UPDATES_PER_SAMPLE, game as f32 / games as f32));
        total = Estimate { win: total.win + outcome.win, cards_up: total.cards_up + outcome.cards_up };
        if game % GAMES_PER_COPY == 0 {
            evaluator = Evaluator(learner.rounded());
        }
        if game % GAMES_PER_REPORT == 0 {
            let [won, cards_up] =
                [100.0 * total.win, total.cards_up].map(|sum| sum / GAMES_PER_REPORT as f32);
            report(format!("{game} games: {won:.2}% won, {cards_up:.2} cards up"));
            total = Estimate { win: 0.0, cards_up: 0.0 };
        }
    }
    learner.to_bytes()
}

/// One game, and how it ended.
fn play(evaluator: &Evaluator, dealt: &Position) -> (Vec<Sample>, Estimate) {
    let (all_known, mut state) = setup_of(dealt);
    let (mut path, mut hides_stock) = (Vec::new(), true);
    let outcome = loop {
        hides_stock &= !state.talon.stock.is_empty();
        let setup = all_known.hiding(state.reserve.saturating_sub(1), hides_stock);
        let search = LineSearch { rule_set: dealt.rule_set(), setup: &setup, evaluator: Some(evaluator) };
        let plan = search.best(state, STATES_PER_PLAN);
        plan.plays.iter().for_each(|&play| state = setup.after(&state, play));
        if !search.awaits_card(&state) {
            break plan.estimate;
        }
        path.push((features(&setup, &state), output_rows(&setup, &state), state, plan.estimate));
        state = reveal(&all_known, &setup, state);
    };
    let mut target = outcome;
    let samples = path.into_iter().rev().map(|(features, [win_rows, share_rows], state, estimate)| {
        let up = state.cards_up() as f32;
        let share = ((target.cards_up - up) / (52.0 - up).max(1.0)).max(0.0);
        let targets = vec![(win_rows.into(), target.win), (share_rows.into(), share)];
        let blend = |later: f32, own: f32| LAMBDA * later + (1.0 - LAMBDA) * own;
        target = Estimate {
            win: blend(target.win, estimate.win),
            cards_up: blend(target.cards_up, estimate.cards_up),
        };
        Sample { features, targets }
    });
    (samples.collect(), outcome)
}

fn reveal(all_known: &Setup, seen: &Setup, state: State) -> State {
    if seen.awaits_reserve_card(&state) {
        all_known.settled(state)
    } else {
        all_known.after_turn(&state).unwrap_or(state)
    }
}
