//! Play with no plan: the reserve's card if it can move, else any play at random, and a turn only when nothing fits.

use arrayvec::ArrayVec;
use engine::{Card, Move, Pile, Position, Runs};
use oorandom::Rand32;

/// Room for six cards to go up, and for ten runs to move to four columns each.
type Plays = ArrayVec<Move, 48>;

/// The game is played through the engine. At each look, each play is overlooked `slips` times in a hundred.
pub fn wins(mut position: Position, slips: u32, random: &mut Rand32) -> bool {
    // A whole pass lies between two puttings back of the waste. If nothing fits in it, nothing ever will.
    let mut idle_redeals = 0;
    while idle_redeals < 2 {
        let mut plays = plays(&position);
        let (has_play, talon) = (!plays.is_empty(), position.talon().len());
        plays.retain(|_| random.rand_range(0..100) >= slips);
        let is_from_reserve = |play: &Move| play.card() == position.top(Pile::Reserve);
        if plays.iter().any(is_from_reserve) {
            plays.retain(|play| is_from_reserve(play));
        }
        let chosen = (!plays.is_empty()).then(|| plays[random.rand_range(0..plays.len() as u32) as usize]);
        idle_redeals += u32::from(position.stock().is_empty());
        // With no cards left to turn, an overlooked play is simply looked for again.
        _ = position.play(chosen.unwrap_or(Move::Turn));
        if has_play || position.talon().len() < talon {
            idle_redeals = 0;
        }
    }
    position.is_won()
}

/// A move that only shifts cards to and fro is no play. So part of a column moves only to free a card that can go up, and
/// a whole one never moves into a space.
fn plays(position: &Position) -> Plays {
    let mut plays = Plays::new();
    for from in Position::sources() {
        let Some(top) = position.top(from) else { continue };
        plays.extend(position.fits_foundation(top).then_some(Move::Up(top)));
        let Pile::Column(column) = from else {
            plays.extend(builds(position, top, from, true));
            continue;
        };
        let cards = position.column(column);
        plays.extend(builds(position, cards[0], from, false));
        if position.rule_set().runs == Runs::Any {
            for pair in cards.windows(2).filter(|pair| position.fits_foundation(pair[0])) {
                plays.extend(builds(position, pair[1], from, true));
            }
        }
    }
    plays
}

fn builds(position: &Position, card: Card, from: Pile, may_fill: bool) -> impl Iterator<Item = Move> {
    let takes = move |top: Option<&Card>| top.map_or(may_fill, |&top| position.fits_on(card, top));
    position
        .columns()
        .filter(move |&to| Pile::Column(to) != from && takes(position.column(to).last()))
        .map(move |to| Move::Build(card, to))
}
