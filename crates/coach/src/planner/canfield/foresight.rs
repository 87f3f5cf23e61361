//! Players who plan as the hints do, but see less far and judge less well. They are quick enough to play a deal many times.

use bitboard::{Setup, State};
use engine::Position;
use oorandom::Rand32;

use super::evaluator::Evaluator;
use super::lookahead::Lookahead;
use super::strength::{Effort, Strength};
use super::{showing_reserve_top, with_stock_known};
use crate::planner::setup_of;

/// How well a player plans.
#[derive(Clone, Copy)]
pub struct Foresight {
    /// How many positions it pictures to find ways to the next reserve card, and then to find any way on.
    pub breadth: usize,
    pub depth: usize,
    /// The most by which it misjudges the chance of a plan, from 0 to 1.
    pub error: f32,
    /// How many times in a hundred it plays whatever fits, in place of planning.
    pub haste: u32,
}

thread_local! {
    /// Kept because reading the evaluator's weights takes longer than a game.
    static LOOKAHEAD: std::cell::RefCell<Lookahead> = Lookahead::new(Evaluator::default()).into();
}

impl Foresight {
    /// It looks through the stock first, and plans only as far as the next hidden card of the reserve.
    pub fn wins(self, dealt: &Position, random: &mut Rand32) -> bool {
        let (all_known, mut state) = setup_of(dealt);
        while !state.talon.stock.is_empty()
            && let Some(turned) = all_known.after_turn(&state)
        {
            state = turned;
        }
        let mut seen = showing_reserve_top(&all_known, &state);
        while !state.is_won() {
            let Some(next) = self.go_on(&seen, &state, random) else { return false };
            state = next;
            while seen.awaits_reserve_card(&state) {
                seen = showing_reserve_top(&all_known, &state);
                state = seen.settled(state);
            }
        }
        true
    }

    /// The state after its next plan, or after one play if it has none. None if there is no play.
    fn go_on(self, seen: &Setup, state: &State, random: &mut Rand32) -> Option<State> {
        let plans = random.rand_range(0..100) >= self.haste;
        let planned = plans.then(|| self.end_of_plan(seen, state, random)).flatten();
        planned.or_else(|| first_play_met(seen, state, random))
    }

    fn end_of_plan(self, seen: &Setup, state: &State, random: &mut Rand32) -> Option<State> {
        let effort = Effort { breadth: self.breadth, depth: self.depth };
        LOOKAHEAD.with_borrow_mut(|lookahead| {
            let ends = lookahead.ends(seen, state, effort).filter(|(end, _)| end != state);
            let judged = ends.map(|(end, chance)| (end, chance + self.error * random.rand_float()));
            judged.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(end, _)| end)
        })
    }
}

/// A rough chance of winning in Canfield, from 0 to 1, for sifting many positions. It sees the stock but not the reserve.
pub fn glance(position: &Position) -> f32 {
    let (setup, state) = with_stock_known(position);
    LOOKAHEAD.with_borrow_mut(|lookahead| lookahead.chance(&setup, &state, Strength::FULL.reply))
}

/// One at random of the plays that need the fewest turns.
fn first_play_met(seen: &Setup, state: &State, random: &mut Rand32) -> Option<State> {
    let (mut stop, mut met, mut chosen) = (None, 0, None);
    seen.plays(state, |play, after| {
        if *stop.get_or_insert(play.stop) == play.stop {
            met += 1;
            chosen = if random.rand_range(0..met) == 0 { Some(after) } else { chosen };
        }
    });
    chosen
}

#[cfg(test)]
mod tests {
    use engine::{Deal, Deck, Mode};

    use super::*;

    #[test]
    fn the_order_of_the_hidden_reserve_changes_no_plan() {
        let player = Foresight { breadth: 100, depth: 400, error: 0.1, haste: 20 };
        let first_plan = |dealt: &Position, seed| {
            let (all_known, state) = setup_of(dealt);
            player.go_on(&showing_reserve_top(&all_known, &state), &state, &mut Rand32::new(seed))
        };
        for (number, mode) in (1..=100).zip(Vec::from_iter(Mode::of_canfield()).into_iter().cycle()) {
            let mut cards = *Deal::new(number).unwrap().deck().cards();
            let dealt = Position::new(&Deck::new(&cards).unwrap(), mode);
            cards[1..dealt.reserve().len()].reverse();
            let twin = Position::new(&Deck::new(&cards).unwrap(), mode);
            assert_eq!(first_plan(&dealt, number.into()), first_plan(&twin, number.into()), "deal {number}");
        }
    }
}
