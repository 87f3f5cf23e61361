//! The player who grades the relatives. Wins are too rare in some to count, so it counts the cards that go up.
//!
//! Any change here changes grades, so the tables must be rebuilt after it.

use bitboard::{Play, Setup, Source, State, Target};
use engine::{Mode, Position, Rules};
use oorandom::Rand32;

use crate::planner::setup_of;

const GAMES: usize = 24;
/// With unlimited passes, a player gives up after this many turns in a row.
const MOST_IDLE_TURNS: usize = 30;

/// The cards up at the ends of all its games.
pub fn cards_up(dealt: &Position, mut random: Rand32) -> u32 {
    let (setup, start) = setup_of(dealt);
    (0..GAMES).map(|_| play(&setup, start, &mut random).cards_up() as u32).sum()
}

/// The fewest [`cards_up`] of a medium deal and of an easy one. Each grade gets from a fifth to three fifths of
/// the deals that are quickly proved winnable. A game with stakes has no grades.
pub fn fewest_cards_up(mode: Mode) -> Option<(u32, u32)> {
    match mode.rules {
        Rules::Superior => Some((185, 345)),
        Rules::Storehouse => Some((1_165, 1_248)),
        Rules::Rainbow => Some((465, 665)),
        Rules::Chameleon if mode.autoplay.is_on() => Some((415, 565)),
        Rules::Chameleon => Some((330, 445)),
        Rules::Casino | Rules::Classic | Rules::Relaxed => None,
    }
}

/// Each play that needs no turn is taken or passed on its own, so no choice depends on a card that is still face down.
fn play(setup: &Setup, mut state: State, random: &mut Rand32) -> State {
    let mut idle_turns = 0;
    while !state.is_won() && (setup.limits_passes || idle_turns < MOST_IDLE_TURNS) {
        let (turned, mut first, mut taken) = (setup.after_turn(&state), None, None);
        setup.plays_without_turning(&state, |play, after| {
            first = first.or(Some(after));
            taken =
                taken.or_else(|| (random.rand_range(0..100) < percent_taken(&state, play)).then_some(after));
        });
        idle_turns = if taken.is_some() { 0 } else { idle_turns + 1 };
        let Some(next) = taken.or(turned).or(first) else { break };
        state = next;
    }
    state
}

fn percent_taken(state: &State, play: Play) -> u32 {
    match (play.from, play.to) {
        (Source::Waste, Target::Space) if state.reserve > 0 => 0,
        (Source::Waste, Target::Space) => 60,
        (Source::Waste, Target::On(_)) => 90,
        _ => 97,
    }
}
