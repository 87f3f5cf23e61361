//! Thousands of visits of random messages, in two tabs, with what must hold checked after every one.

mod happenings;
mod invariants;
mod world;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRunner};

use happenings::{any_happening, any_opening};
use world::{Seen, World};

const VISITS: u32 = 2_000;

#[test]
fn no_visit_loses_a_card_or_a_move_counts_a_game_twice_writes_unasked_or_waits_for_good() {
    let config = Config {
        cases: VISITS,
        // Unoptimised, the default generator would take a third of the time.
        rng_algorithm: RngAlgorithm::XorShift,
        rng_seed: RngSeed::Fixed(1894),
        failure_persistence: None,
        ..Config::default()
    };
    let visit = (any::<u64>(), any_opening(), prop::collection::vec((0..2usize, any_happening()), 1..100));
    let seen = Seen::default();
    let outcome = TestRunner::new(config).run(&visit, |(seed, opening, happenings)| {
        let mut world = World::new(seed, opening, &seen);
        happenings.into_iter().for_each(|(tab, happening)| world.happen(tab, happening));
        world.end();
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    seen.assert_everything_came_up();
}
