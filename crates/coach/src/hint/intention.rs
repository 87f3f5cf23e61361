//! A hint's plan as the cards that it plays and where, so that it can be tried again after another play.

use engine::{Card, Event, Move, Pile, Position};
use protocol::Place;

use super::places::{is_seen, place_of, turning};
use crate::progress::turns_up_a_card;

pub(super) struct Intention<'a> {
    pub start: &'a Position,
    /// Those of auto-play too.
    pub plays: Vec<(Card, Place)>,
    pub end: Position,
}

/// The plan, made after another play.
#[derive(PartialEq, Eq)]
pub(super) enum Replay {
    Ends(Box<Position>),
    /// Turning does not bring up this card when its play is due.
    Misses(Card),
    /// A play has no place, or a hidden card turns up.
    BreaksOff,
}

impl<'a> Intention<'a> {
    pub fn new(start: &'a Position, plan: &[Move]) -> Intention<'a> {
        let (mut end, mut plays) = (start.clone(), Vec::new());
        for &mv in plan {
            // Auto-play might take the card that the turn shows, which is only a guess.
            if end.after(mv).is_ok_and(|after| after.unseen_stock() < end.unseen_stock()) {
                break;
            }
            plays.extend(mv.card().map(|card| (card, place_of(&end, mv))));
            _ = end.play_observed(mv, |event| match event {
                Event::AutoPlay(card, _) if is_seen(start, card) => plays.push((card, Place::Foundation)),
                _ => {}
            });
        }
        Intention { start, plays, end }
    }

    /// Where among its plays the plan makes this one.
    pub fn index_of(&self, play: Move) -> Option<usize> {
        let same = (play.card()?, place_of(self.start, play));
        self.plays.iter().position(|&planned| planned == same)
    }

    /// The reserve's card, if each of the ways would free a column for it, and the plan moves it with none of them.
    pub fn spares_space_for(&self, ways: &[Move]) -> Option<Card> {
        let reserve = self.start.top(Pile::Reserve).filter(|card| !self.end.reserve().contains(card))?;
        let is_spared = |play: &Move| {
            let Some(card) = play.card() else { return false };
            let Pile::Column(column) = self.start.pile_of(card) else { return false };
            self.start.column(column)[0] == card && self.end.column(column).first() == Some(&card)
        };
        ways.iter().all(is_spared).then_some(reserve)
    }

    /// Makes the plan's plays in their order, each as soon as turning allows. One that has been made is left out.
    pub fn replay(&self, after: &Position) -> Replay {
        let rests_on_guess = |position: &Position| turns_up_a_card(self.start, position);
        let mut position = after.clone();
        for &(card, place) in &self.plays {
            let pile = after.pile_of(card);
            let is_built = matches!(pile, Pile::Column(_))
                && pile != self.start.pile_of(card)
                && pile == position.pile_of(card);
            if position.is_up(card) || is_built && place != Place::Foundation {
                continue;
            }
            if rests_on_guess(&position) {
                return Replay::BreaksOff;
            }
            if position.talon().contains(&card) {
                let is_shown =
                    |turned: &Position| turned.top(Pile::Waste) == Some(card) || turned.is_up(card);
                let stop = turning(&position).find(|turned| rests_on_guess(turned) || is_shown(turned));
                let Some(stop) = stop else { return Replay::Misses(card) };
                position = stop;
            }
            let is_planned = |&mv: &Move| mv.card() == Some(card) && place_of(&position, mv) == place;
            match position.legal_moves().into_iter().find(is_planned) {
                Some(mv) => _ = position.play(mv),
                None if position.is_up(card) => {}
                None => return Replay::BreaksOff,
            }
        }
        Replay::Ends(Box::new(position))
    }
}

impl Replay {
    pub fn end(&self) -> Option<&Position> {
        if let Replay::Ends(end) = self { Some(end) } else { None }
    }
}
