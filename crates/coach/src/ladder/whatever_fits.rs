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

#[cfg(test)]
mod tests {
    use engine::{Deal, Mode};

    use super::*;

    #[test]
    fn every_play_is_legal_and_where_only_whole_columns_move_every_legal_move_of_a_card_is_a_play() {
        let mut random = Rand32::new(1);
        for (number, mode) in (1..=100).zip(Vec::from_iter(Mode::of_canfield()).into_iter().cycle()) {
            let mut position = Position::new(&Deal::new(number).unwrap().deck(), mode);
            for _ in 0..200 {
                let (plays, legal) = (plays(&position), position.legal_moves());
                assert!(plays.iter().all(|play| legal.contains(play)), "deal {number}");
                let is_whole = position.rule_set().runs == Runs::WholeColumn;
                assert!(!is_whole || legal.iter().all(|mv| *mv == Move::Turn || plays.contains(mv)));
                if !legal.is_empty() {
                    position.play(legal[random.rand_range(0..legal.len() as u32) as usize]).unwrap();
                }
            }
        }
    }
}
