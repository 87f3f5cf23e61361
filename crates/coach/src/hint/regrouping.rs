//! The cards that taking the top waste card would keep from turning up.

use engine::{Card, Draw, Move, Pile, Position};
use protocol::{Harm, Moment};

use super::intention::{Intention, Replay};
use super::places::turning;
use crate::progress::turns_up_a_card;

/// What each play of the top waste card leads to. A card counts as hidden only if it is after them all.
pub(super) struct Regrouping<'a> {
    intention: &'a Intention<'a>,
    afters: Vec<Position>,
    replays: Vec<Replay>,
}

impl<'a> Regrouping<'a> {
    /// None unless the ways take a card from the waste, in Draw 3. In the first pass they regroup only unseen cards.
    pub fn new(intention: &'a Intention, ways: &[Move]) -> Option<Regrouping<'a>> {
        let (start, card) = (intention.start, ways.first()?.card()?);
        if start.mode().draw == Draw::One || start.unseen_stock() > 0 || start.pile_of(card) != Pile::Waste {
            return None;
        }
        let afters: Vec<Position> = ways.iter().flat_map(|&play| start.after(play)).collect();
        let replays = afters.iter().map(|after| intention.replay(after)).collect();
        Some(Regrouping { intention, afters, replays })
    }

    /// The card at which the plan would fail.
    pub fn missed_by_plan(&self) -> Option<Harm> {
        let Replay::Misses(card) = self.replays[0] else { return None };
        self.replays
            .iter()
            .all(|replay| *replay == Replay::Misses(card))
            .then(|| self.hides(card, Moment::InPlan))
    }

    /// A card that turns up when the plan is over, and `is_useful` then. Where the plan could no longer be made, there is
    /// only the next pass to compare, and its own cards come first.
    pub fn missed_later(&self, is_useful: impl Fn(Card) -> bool) -> Option<Harm> {
        let Intention { plays, end, .. } = self.intention;
        let mut useful = self.shown_from_now(end)?.into_iter().filter(|&card| is_useful(card));
        let card = match self.replays.iter().map(Replay::end).collect::<Option<Vec<_>>>() {
            Some(ends) => {
                useful.find(|&card| ends.iter().all(|end| is_missing(card, end, self.shown_from_now(end))))
            }
            None => {
                plays.iter().map(|&(card, _)| card).chain(useful).find(|&card| self.is_lost_next_pass(card))
            }
        };
        card.map(|card| self.hides(card, Moment::AfterPlan))
    }

    /// The next pass is the easiest to see, since the tracker shows it.
    fn hides(&self, card: Card, otherwise: Moment) -> Harm {
        Harm::Hides(card, if self.is_lost_next_pass(card) { Moment::NextPass } else { otherwise })
    }

    fn is_lost_next_pass(&self, card: Card) -> bool {
        self.shown_next_pass(self.intention.start).is_some_and(|shown| shown.contains(&card))
            && self.afters.iter().all(|after| is_missing(card, after, self.shown_next_pass(after)))
    }

    /// The top waste card, and those that turning brings up in the rest of this pass and in the next.
    fn shown_from_now(&self, from: &Position) -> Option<Vec<Card>> {
        self.is_left_alone(from).then(|| turning(from).filter_map(|turned| turned.top(Pile::Waste)).collect())
    }

    /// Those that it brings up once the waste has been put back.
    fn shown_next_pass(&self, from: &Position) -> Option<Vec<Card>> {
        let put_back = turning(from).skip_while(|turned| !turned.waste().is_empty());
        self.is_left_alone(from).then(|| put_back.filter_map(|turned| turned.top(Pile::Waste)).collect())
    }

    /// Whether auto-play takes no card as the stock is turned, and can have taken none for the sake of a hidden card.
    fn is_left_alone(&self, from: &Position) -> bool {
        !from.mode().autoplays_waste()
            || !turns_up_a_card(self.intention.start, from)
                && turning(from).all(|turned| turned.talon() == from.talon())
    }
}

fn is_missing(card: Card, from: &Position, shown: Option<Vec<Card>>) -> bool {
    from.talon().contains(&card) && shown.is_some_and(|shown| !shown.contains(&card))
}
