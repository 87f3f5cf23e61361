//! What a play that the hint passes up would do to another card that has been seen.
//!
//! Each harm is a fact. Where there are several, the one that is told is that which the plan would feel first.

use engine::{Card, Draw, Event, Move, Pile, Position};
use protocol::{Harm, Moment, Place};

use super::places::{place_of, places_for};
use crate::progress::turns_up_a_card;

/// Two passes, which reach every card that turning ever shows.
const MOST_TURNS: usize = 26;

/// A hint's plan, as the cards that it plays and where.
pub(super) struct Intention<'a> {
    start: &'a Position,
    plays: Vec<(Card, Place)>,
    end: Position,
}

/// The plan, made after another play.
#[derive(PartialEq, Eq)]
enum Replay {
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
            plays.extend(mv.card().map(|card| (card, place_of(&end, mv))));
            _ = end.play_observed(mv, |event| match event {
                Event::AutoPlay(card, _) if is_seen(start, card) => plays.push((card, Place::Foundation)),
                _ => {}
            });
        }
        Intention { start, plays, end }
    }

    /// Whether the plan makes one of these plays, and would lose nothing if that came first.
    pub fn only_postpones(&self, ways: &[Move]) -> bool {
        ways.iter().any(|&play| {
            let (Some(index), Ok(after)) = (self.index_of(play), self.start.after(play)) else {
                return false;
            };
            if after.talon() != self.start.talon() {
                return self.replay(&after).end() == Some(&self.end);
            }
            lost_places(self.start, play)
                .iter()
                .all(|&(card, place, _)| !self.plays[..index].contains(&(card, place)))
        })
    }

    /// Where among its plays the plan makes this one.
    fn index_of(&self, play: Move) -> Option<usize> {
        let same = (play.card()?, place_of(self.start, play));
        self.plays.iter().position(|&planned| planned == same)
    }

    /// `ways` are the plays of one card. A harm that names no place is true of them all.
    pub fn harm_of(&self, ways: &[Move]) -> Option<Harm> {
        let lost_by = |&play: &Move| {
            let lost = lost_places(self.start, play).into_iter();
            lost.filter(move |&(card, place, _)| self.keeps_from(play, (card, place)))
        };
        let lost_places: Vec<_> = ways.iter().flat_map(lost_by).collect();
        let first = |counts: &dyn Fn(Card, Place) -> bool| {
            lost_places.iter().find(|&&(card, place, _)| counts(card, place)).map(|&(.., harm)| harm)
        };
        first(&|card, place| self.plays.contains(&(card, place)))
            .or_else(|| self.hidden_card(ways, &|card| places_for(&self.end, card).next().is_some()))
            .or_else(|| first(&|card, place| place != Place::Foundation && is_at_hand(&self.end, card)))
            .or_else(|| self.hidden_card(ways, &|card| is_one_play_from_a_place(&self.end, card)))
            .or_else(|| first(&|card, place| place != Place::Space && self.leaves_waiting(card, place)))
    }

    /// Whether the plan spares the other card's play: it does not make `play` itself, or only afterwards.
    fn keeps_from(&self, play: Move, other: (Card, Place)) -> bool {
        self.index_of(play).is_none_or(|index| self.plays[..index].contains(&other))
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

    /// Whether the card has still to be played when the plan is over, and could want that place.
    fn leaves_waiting(&self, card: Card, place: Place) -> bool {
        match place {
            Place::Foundation => self.end.step(card) <= self.end.foundation(card.suit()) + 1,
            _ => can_be_built(&self.end, card),
        }
    }

    /// A card that taking the top waste card keeps from turning up: one that the plan plays, or else one that `is_useful`.
    fn hidden_card(&self, ways: &[Move], is_useful: &dyn Fn(Card) -> bool) -> Option<Harm> {
        let (start, taken) = (self.start, ways.first()?.card()?);
        if start.mode().draw == Draw::One || start.unseen_stock() > 0 || start.pile_of(taken) != Pile::Waste {
            return None;
        }
        let afters: Vec<Position> = ways.iter().flat_map(|&play| start.after(play)).collect();
        let replays: Vec<Replay> = afters.iter().map(|after| self.replay(after)).collect();
        let loses = |card, from: &Position, shown: Option<Vec<Card>>| {
            from.talon().contains(&card) && shown.is_some_and(|shown| !shown.contains(&card))
        };
        let is_lost_next_pass = |card| {
            self.next_pass(start).is_some_and(|shown| shown.contains(&card))
                && afters.iter().all(|after| loses(card, after, self.next_pass(after)))
        };
        let hides =
            |card, moment| Harm::Hides(card, if is_lost_next_pass(card) { Moment::NextPass } else { moment });

        let mut planned = self.plays.iter().map(|&(card, _)| card);
        let is_missed = |&card: &Card| replays.iter().all(|replay| *replay == Replay::Misses(card));
        if let Some(card) = planned.clone().find(is_missed) {
            return Some(hides(card, Moment::InPlan));
        }
        let mut useful = self.shown_by_turning(&self.end)?.into_iter().filter(|&card| is_useful(card));
        let ends: Option<Vec<&Position>> = replays.iter().map(Replay::end).collect();
        let lost = match ends {
            Some(ends) => {
                useful.find(|&card| ends.iter().all(|end| loses(card, end, self.shown_by_turning(end))))
            }
            None => planned
                .find(|&card| is_lost_next_pass(card))
                .or_else(|| useful.find(|&card| is_lost_next_pass(card))),
        };
        lost.map(|card| hides(card, Moment::AfterPlan))
    }

    /// Makes the plan's plays in their order, each as soon as turning allows. One that has been made is left out.
    fn replay(&self, after: &Position) -> Replay {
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

    /// The top waste card, and those that turning brings up in the rest of this pass and in the next.
    fn shown_by_turning(&self, from: &Position) -> Option<Vec<Card>> {
        self.is_left_alone(from).then(|| turning(from).filter_map(|turned| turned.top(Pile::Waste)).collect())
    }

    /// Those that it brings up once the waste has been put back.
    fn next_pass(&self, from: &Position) -> Option<Vec<Card>> {
        let put_back = turning(from).skip_while(|turned| !turned.waste().is_empty());
        self.is_left_alone(from).then(|| put_back.filter_map(|turned| turned.top(Pile::Waste)).collect())
    }

    /// Whether auto-play takes no card as the stock is turned, and can have taken none for the sake of a hidden card.
    fn is_left_alone(&self, from: &Position) -> bool {
        !from.mode().autoplays_waste()
            || !turns_up_a_card(self.start, from)
                && turning(from).all(|turned| turned.talon() == from.talon())
    }
}

impl Replay {
    fn end(&self) -> Option<&Position> {
        if let Replay::Ends(end) = self { Some(end) } else { None }
    }
}

fn turning(from: &Position) -> impl Iterator<Item = Position> + use<> {
    std::iter::successors(Some(from.clone()), |turned| turned.after(Move::Turn).ok()).take(MOST_TURNS + 1)
}

/// Each seen card that the play takes a place from, that place, and how.
fn lost_places(before: &Position, play: Move) -> Vec<(Card, Place, Harm)> {
    let (Some(played), Ok(after)) = (play.card(), before.after(play)) else { return Vec::new() };
    let keeps = |card, place| places_for(&after, card).any(|open| open == place);
    let tops = after.columns().filter_map(|column| after.top(Pile::Column(column)));
    let has_other_parent = |card| tops.clone().any(|top| is_seen(before, top) && after.fits_on(card, top));
    let others = Card::all().into_iter().filter(|&card| {
        let needs_a_place = can_be_built(before, card) && !before.is_safe_up(card) && !after.is_up(card);
        card != played && is_seen(before, card) && needs_a_place && !has_other_parent(card)
    });
    match place_of(before, play) {
        // Auto-play has taken it straight up again.
        Place::On(_) | Place::Space if after.is_up(played) => Vec::new(),
        Place::Foundation => others
            .filter(|&card| before.fits_on(card, played))
            .map(|card| (card, Place::On(played), Harm::RemovesParent(card)))
            .collect(),
        Place::Space => others
            .filter(|&card| before.talon().contains(&card) || before.reserve().contains(&card))
            .filter(|&card| !keeps(card, Place::Space))
            .map(|card| (card, Place::Space, Harm::TakesSpace(card)))
            .collect(),
        Place::On(top) => others
            .filter(|&card| before.fits_on(card, top))
            .map(|card| (card, Place::On(top), Harm::TakesPlace { of: card, on: top }))
            .chain([(top, Place::Foundation, Harm::Covers(top))])
            .collect(),
    }
}

/// The place of one of the ways, if an unseen card might have wanted what it uses up.
pub(super) fn place_kept_for_unseen(position: &Position, ways: &[Move]) -> Option<Place> {
    let unseen = || Card::all().into_iter().filter(|&card| !is_seen(position, card));
    let is_wanted = |parent| unseen().any(|card| position.fits_on(card, parent));
    let kept = |&play: &Move| match place_of(position, play) {
        Place::On(top) => is_wanted(top).then_some(Place::On(top)),
        Place::Foundation => is_wanted(play.card()?).then_some(Place::Foundation),
        Place::Space => unseen().next().map(|_| Place::Space),
    };
    ways.iter().find_map(kept)
}

fn is_seen(position: &Position, card: Card) -> bool {
    let (reserve, talon) = (position.reserve(), position.talon());
    !reserve[..reserve.len() - position.face_up(Pile::Reserve)].contains(&card)
        && !talon[talon.len() - position.unseen_stock()..].contains(&card)
}

/// Whether it has yet to be built on another card.
fn can_be_built(position: &Position, card: Card) -> bool {
    match position.pile_of(card) {
        Pile::Column(column) => position.column(column)[0] == card,
        pile => !matches!(pile, Pile::Foundation(_)),
    }
}

/// Whether it could be built after nothing but turns.
fn is_at_hand(position: &Position, card: Card) -> bool {
    match position.pile_of(card) {
        Pile::Reserve => position.top(Pile::Reserve) == Some(card),
        Pile::Waste | Pile::Stock => turning(position).any(|turned| turned.top(Pile::Waste) == Some(card)),
        Pile::Column(_) | Pile::Foundation(_) => can_be_built(position, card),
    }
}

/// Whether a card that it could follow, up or in a column, has a place.
fn is_one_play_from_a_place(position: &Position, card: Card) -> bool {
    let could_be_parent = |parent: Card| {
        position.fits_on(card, parent)
            && can_be_built(position, parent)
            && places_for(position, parent).any(|place| place != Place::Foundation)
    };
    position.step(card) == position.foundation(card.suit()) + 1
        || Card::all().into_iter().any(could_be_parent)
}
