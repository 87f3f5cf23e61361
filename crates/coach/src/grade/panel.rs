//! Fast players who follow rules of thumb, sometimes overlook a play, and never look ahead. They play through the engine.
//!
//! Any change here changes grades, so the tables must be rebuilt after it.

use engine::{Card, Move, Pile, Position, Runs};
use oorandom::Rand32;

const GAMES_EACH: usize = 64;
/// A player gives up after this many plays, or this many passes in a row without one.
const MOST_PLAYS: usize = 160;
const MOST_IDLE_PASSES: usize = 6;

/// How often a player makes each kind of play on coming to it, in percent.
struct Habits {
    /// From the reserve or a column; or a waste card that is safe to play up, or lets one of those move.
    plain: u32,
    /// Any other waste card, to its foundation.
    waste_up: u32,
    /// Any other waste card, to a column.
    waste_build: u32,
}

const PANEL: [Habits; 3] = [
    Habits { plain: 90, waste_up: 90, waste_build: 85 },
    Habits { plain: 85, waste_up: 70, waste_build: 45 },
    Habits { plain: 95, waste_up: 50, waste_build: 15 },
];

/// How a player's look for a play ends.
enum Look {
    Played,
    /// The waste has been put back.
    PassedAll,
    NothingFits,
}

/// How many of its 192 games the panel wins.
pub fn wins(dealt: &Position, mut random: Rand32) -> u32 {
    let games = PANEL.iter().flat_map(|habits| [habits; GAMES_EACH]);
    games.map(|habits| u32::from(habits.wins(dealt.clone(), &mut random))).sum()
}

impl Habits {
    fn wins(&self, mut position: Position, random: &mut Rand32) -> bool {
        let mut idle_passes = 0;
        for _ in 0..MOST_PLAYS {
            idle_passes = match self.look(&mut position, random) {
                Look::Played => 0,
                Look::PassedAll if idle_passes + 1 < MOST_IDLE_PASSES => idle_passes + 1,
                Look::PassedAll | Look::NothingFits => break,
            };
        }
        position.is_won()
    }

    /// Looks at the reserve and the columns, and then turns through the rest of this pass and one more. Each move is
    /// made or passed before the next is looked at, so no choice depends on a card that is still face down.
    fn look(&self, position: &mut Position, random: &mut Rand32) -> Look {
        let mut has_passed = false;
        let mut takes = |percent| {
            has_passed = true;
            random.rand_range(0..100) < percent
        };
        let mut chosen = moves_on_table(position).find(|_| takes(self.plain));
        let (mut passes_left, mut looked_at) = (1 + usize::from(!position.waste().is_empty()), [false; 52]);
        while chosen.is_none() {
            if let Some(card) = position.top(Pile::Waste)
                && !std::mem::replace(&mut looked_at[card.index()], true)
            {
                let mut moves =
                    up(position, card).into_iter().chain(builds(position, card, Pile::Waste, true));
                chosen = moves.find(|&mv| takes(self.percent_from_waste(position, card, mv)));
                continue;
            }
            let talon_len = position.talon().len();
            if passes_left == 0 || position.play(Move::Turn).is_err() {
                return if has_passed { Look::PassedAll } else { Look::NothingFits };
            }
            if position.talon().len() < talon_len {
                // Auto-play has taken the card. That counts as a play that nobody overlooks.
                takes(100);
                return Look::Played;
            }
            passes_left -= usize::from(position.waste().is_empty());
        }
        position.play_all(chosen.as_slice()).expect("the panel looks only at legal moves");
        Look::Played
    }

    fn percent_from_waste(&self, position: &Position, card: Card, mv: Move) -> u32 {
        let bottoms = position.columns().filter_map(|column| position.column(column).first());
        let mut waiting = bottoms.chain(position.reserve().last());
        match mv {
            Move::Up(_) if !position.is_safe_up(card) => self.waste_up,
            Move::Build(..) if !waiting.any(|&other| position.fits_on(other, card)) => self.waste_build,
            _ => self.plain,
        }
    }
}

/// From the reserve and each column. Part of a column moves only to free a card that can go up.
fn moves_on_table(position: &Position) -> impl Iterator<Item = Move> {
    let from_reserve = position
        .top(Pile::Reserve)
        .into_iter()
        .flat_map(|card| up(position, card).into_iter().chain(builds(position, card, Pile::Reserve, false)));
    let from_columns = position.columns().flat_map(move |column| {
        let (cards, from) = (position.column(column), Pile::Column(column));
        let splittable = if position.rule_set().runs == Runs::Any { cards } else { &[] };
        let freeing = splittable.windows(2).rev().filter(|pair| position.fits_foundation(pair[0]));
        let top_up = cards.last().and_then(|&top| up(position, top));
        let whole = cards.first().into_iter().flat_map(move |&bottom| builds(position, bottom, from, false));
        top_up
            .into_iter()
            .chain(whole)
            .chain(freeing.flat_map(move |pair| builds(position, pair[1], from, true)))
    });
    from_reserve.chain(from_columns)
}

fn up(position: &Position, card: Card) -> Option<Move> {
    position.fits_foundation(card).then_some(Move::Up(card))
}

/// Onto each other column that takes the card, and then perhaps into the first space.
fn builds(position: &Position, card: Card, from: Pile, may_fill: bool) -> impl Iterator<Item = Move> {
    let others = position.columns().filter(move |&column| Pile::Column(column) != from);
    let onto = others.filter(move |&column| {
        position.column(column).last().is_some_and(|&top| position.fits_on(card, top))
    });
    let space = position.columns().find(|&column| may_fill && position.column(column).is_empty());
    onto.chain(space).map(move |column| Move::Build(card, column))
}
