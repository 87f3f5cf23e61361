//! Thousands of visits of random messages, in two tabs, with what must hold checked after every one.

mod happenings;
mod invariants;
mod openings;
mod seen;
mod world;

use std::thread;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRunner};

use happenings::any_happening;
use openings::any_opening;
use seen::Seen;
use world::World;

/// Each has a thread, since this is the longest test and the last to start.
const SEEDS: [u64; 2] = [1894, 1895];
const VISITS_A_SEED: u32 = 1_000;

#[test]
fn no_visit_loses_a_card_or_a_move_counts_a_game_twice_writes_unasked_or_waits_for_good() {
    let seen = &Seen::default();
    thread::scope(|scope| {
        for seed in SEEDS {
            scope.spawn(move || run_visits(seed, seen));
        }
    });
    seen.assert_everything_came_up();
}

fn run_visits(seed: u64, seen: &Seen) {
    let config = Config {
        cases: VISITS_A_SEED,
        // Unoptimised, the default generator would take a third of the time.
        rng_algorithm: RngAlgorithm::XorShift,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..Config::default()
    };
    let visit = (any::<u64>(), any_opening(), prop::collection::vec((0..2usize, any_happening()), 1..100));
    let outcome = TestRunner::new(config).run(&visit, |(seed, opening, happenings)| {
        let mut world = World::new(seed, opening, seen);
        happenings.into_iter().for_each(|(tab, happening)| world.happen(tab, happening));
        world.end();
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
