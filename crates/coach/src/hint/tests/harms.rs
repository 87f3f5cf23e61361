//! What a hint says that it protects, played through the engine with the real hidden cards.

use engine::{Card, Deal, Mode, Move, Pile, Position};
use protocol::{Harm, Moment, Place, Reason};

use super::{Adviser, can_play, hasty, turning};

pub fn ways_of(position: &Position, card: Card) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|mv| mv.card() == Some(card)).collect()
}

fn target(position: &Position, mv: Move) -> Place {
    let Move::Build(_, to) = mv else { return Place::Foundation };
    position.column(to).last().map_or(Place::Space, |&top| Place::On(top))
}

fn turns_up(position: &Position, card: Card) -> bool {
    turning(position).any(|turned| turned.top(Pile::Waste) == Some(card) || turned.is_up(card))
}

fn turns_up_next_pass(position: &Position, card: Card) -> bool {
    let next_pass = turning(position).skip_while(|turned| !turned.waste().is_empty());
    next_pass.take(13).any(|turned| turned.top(Pile::Waste) == Some(card) || turned.is_up(card))
}

/// Makes the plan's plays after `first`. Gives the end, or the first card that turning does not bring up.
fn plan_after(before: &Position, first: Move, plan: &[Move]) -> Result<Position, Card> {
    let (mut planned, mut tried) = (before.clone(), before.after(first).unwrap());
    for &mv in plan {
        let (place, talon) = (target(&planned, mv), planned.talon().to_vec());
        planned.play(mv).unwrap();
        let taken_unasked = talon.iter().rev().copied().filter(|&card| planned.is_up(card));
        for card in mv.card().into_iter().chain(taken_unasked) {
            if tried.talon().contains(&card) {
                let shows = |turned: &Position| turned.top(Pile::Waste) == Some(card) || turned.is_up(card);
                let stop = turning(&tried).find(shows).ok_or(card)?;
                tried = stop;
            }
            let place = if mv.card() == Some(card) { place } else { Place::Foundation };
            if let Some(same) = ways_of(&tried, card).into_iter().find(|&way| target(&tried, way) == place) {
                tried.play(same).unwrap();
            }
        }
    }
    Ok(tried)
}

pub fn is_harmed(before: &Position, held: Card, harm: Harm, plan: &[Move]) -> bool {
    let (ways, wanted, mut end) = (ways_of(before, held), harm.card(), before.clone());
    end.play_all(plan).unwrap();
    let after =
        |place| ways.iter().find(|&&mv| target(before, mv) == place).map(|&mv| before.after(mv).unwrap());
    // A card that the play turns up may be a new parent, which nobody could know.
    let is_left_without_parent = |after: Position| {
        let mut tops = after.columns().filter_map(|column| after.top(Pile::Column(column)));
        after.unseen() < before.unseen() || !tops.any(|top| after.fits_on(wanted, top))
    };
    let is_true = match harm {
        Harm::Hides(_, Moment::NextPass) => {
            turns_up_next_pass(before, wanted)
                && ways.iter().all(|&mv| !turns_up_next_pass(&before.after(mv).unwrap(), wanted))
        }
        Harm::Hides(_, Moment::InPlan) => {
            !end.talon().contains(&wanted)
                && ways.iter().all(|&mv| plan_after(before, mv, plan) == Err(wanted))
        }
        Harm::Hides(_, Moment::AfterPlan) => {
            let is_hidden = |end: Position| end.talon().contains(&wanted) && !turns_up(&end, wanted);
            turns_up(&end, wanted) && ways.iter().all(|&mv| plan_after(before, mv, plan).is_ok_and(is_hidden))
        }
        Harm::TakesPlace { on, is_planned, .. } => {
            let mut reached = before.clone();
            let plays_there = |&mv: &Move| {
                let is_that_play = mv.card() == Some(wanted) && target(&reached, mv) == Place::On(on);
                reached.play(mv).is_ok() && is_that_play
            };
            is_planned == plan.iter().any(plays_there)
                && before.fits_on(wanted, on)
                && after(Place::On(on)).is_some_and(is_left_without_parent)
        }
        Harm::RemovesParent(_) => {
            before.fits_on(wanted, held) && after(Place::Foundation).is_some_and(is_left_without_parent)
        }
        Harm::TakesSpace(_) => after(Place::Space).is_some_and(|after| {
            turning(&after).all(|turned| {
                turned.cards_up() > after.cards_up() || !can_play(&turned, wanted, Place::Space)
            })
        }),
        Harm::Covers(_) => after(Place::On(wanted)).is_some_and(|after| {
            after.unseen() < before.unseen()
                || after.top(after.pile_of(wanted)) != Some(wanted) && !after.is_up(wanted)
        }),
    };
    is_true && !ways.is_empty() && !before.is_up(wanted) && has_been_seen(before, wanted)
}

/// Only a seen card lies in the same place whatever the order of the others.
pub fn has_been_seen(position: &Position, card: Card) -> bool {
    let mut unseen = Vec::new();
    position.view().guess(|cards| unseen = cards.to_vec());
    !unseen.contains(&card)
}

#[test]
fn four_in_five_hints_that_hold_back_a_card_name_another_that_it_would_harm() {
    let (mut adviser, mut held, mut named) = (hasty(3_000), 0, 0);
    for number in 101..=116 {
        let start = Position::new(&Deal::new(number).unwrap().deck(), Mode::default());
        let mut position = start.clone();
        for mv in adviser.play_out(&mut start.clone()) {
            let view = position.view();
            if adviser.holds_back_a_card(&view) {
                held += 1;
                named += usize::from(matches!(adviser.hint(&view).reason, Reason::Holds { .. }));
            }
            position.play(mv).unwrap();
        }
    }
    assert!(held > 50 && 5 * named >= 4 * held, "{named} of {held}");
}

#[test]
fn a_card_that_is_as_good_to_take_as_to_leave_is_not_mentioned() {
    let mut position = Position::new(&Deal::new(14).unwrap().deck(), Mode::default());
    let mut adviser = Adviser::default();
    let mut passed_in_silence = 0;
    for mv in adviser.play_out(&mut position.clone()) {
        let view = position.view();
        let could_take = position.top(Pile::Waste).is_some_and(|top| !ways_of(&position, top).is_empty());
        if mv == Move::Turn && could_take && !adviser.holds_back_a_card(&view) {
            assert_eq!(adviser.hint(&view).reason.cards_at_stake(), []);
            passed_in_silence += 1;
        }
        position.play(mv).unwrap();
    }
    assert!(passed_in_silence > 0);
}
