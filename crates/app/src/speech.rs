//! What a screen reader says: each change once, in order, and briefly.

use engine::{Card, Event, Move, Pile, Position};
use game::Played;
use words::{Text, say};

/// More auto-plays than this are counted instead of named.
const MOST_NAMED: usize = 3;

/// A pile and everything that can be seen in it.
pub fn pile(position: &Position, pile: Pile) -> Text {
    let cards = position.cards(pile);
    let count = cards.len();
    match (pile, cards.split_last()) {
        (Pile::Stock, _) => {
            let can_turn_over = count == 0 && position.check(Move::Turn).is_ok();
            let stock = if can_turn_over { say::pile_stock_turn_over() } else { say::pile_stock(count) };
            pass(position).map_or(stock.clone(), |pass| say::pile_stock_with_pass(pass, stock))
        }
        (Pile::Reserve, Some((&top, beneath @ [_, ..]))) if position.rule_set().open_reserve => {
            say::pile_reserve_open(names(beneath.iter().rev()), count, top)
        }
        (Pile::Reserve, None) => say::pile_reserve_empty(),
        (Pile::Reserve, Some((&top, _))) => say::pile_reserve(count, top),
        (Pile::Waste, None) => say::pile_waste_empty(),
        (Pile::Waste, Some((&top, beneath))) => {
            match &beneath[count.saturating_sub(position.mode().draw.cards())..] {
                [] => say::pile_waste(count, top),
                fanned => say::pile_waste_fanned(names(fanned), count, top),
            }
        }
        (Pile::Column(_), None) => say::pile_column_empty(pile),
        (Pile::Column(_), Some(_)) => say::pile_column(names(&cards), pile),
        (Pile::Foundation(suit), None) => say::pile_foundation_empty(position.base(), suit),
        (Pile::Foundation(suit), Some((top, _))) => say::pile_foundation(count, top.rank(), suit),
    }
}

/// Which pass it is, where they are limited.
pub fn pass(position: &Position) -> Option<Text> {
    let (passes, left) = position.rule_set().passes.zip(position.redeals_left())?;
    Some(if left == 0 {
        say::pass_last(passes.into())
    } else {
        say::pass_number((passes - left).into(), passes.into())
    })
}

/// A move, its refills and auto-plays, and the cards that it brought to the top of the reserve and the waste.
pub fn played(played: &Played, after: &Position) -> Vec<Text> {
    // The top card of a packet comes first, so that a player in a hurry need not hear the rest.
    let mut said = vec![match played.turned.split_last() {
        None if let (Move::Build(card, to), 1..) = (played.mv, played.carried) => {
            say::said_run(card, played.carried, Pile::Column(to))
        }
        None => say::said_move(played.mv),
        Some((&top, [])) => say::spoken_card(top),
        Some((&top, beneath)) => say::said_packet(names(beneath.iter().rev()), top),
    }];
    said.extend(pass(after).filter(|_| played.mv == Move::Turn && played.turned.is_empty()));
    let auto_plays = played.events.iter().filter(|event| matches!(event, Event::AutoPlay(..))).count();
    said.extend(played.events.iter().filter_map(|event| match *event {
        Event::Refill(card, column) => Some(say::said_refill(card, Pile::Column(column))),
        Event::AutoPlay(card, _) => (auto_plays <= MOST_NAMED).then(|| say::said_goes_up(card)),
    }));
    said.extend((auto_plays > MOST_NAMED).then(|| say::said_many_go_up(auto_plays)));
    let sources = played.events.iter().map(|event| match *event {
        Event::Refill(..) => Pile::Reserve,
        Event::AutoPlay(_, from) => from,
    });
    let lost_a_card = |&pile: &Pile| played.from == pile || sources.clone().any(|from| from == pile);
    said.extend([Pile::Reserve, Pile::Waste].into_iter().filter(lost_a_card).map(|pile| top(after, pile)));
    said
}

/// Names each top card that differs from `before`. With no `before`, names every top card.
pub fn changed_tops(before: Option<&Position>, after: &Position) -> Vec<Text> {
    let has_changed = |&pile: &Pile| before.and_then(|before| before.top(pile)) != after.top(pile);
    Position::sources().filter(has_changed).map(|pile| top(after, pile)).collect()
}

fn top(position: &Position, pile: Pile) -> Text {
    position.top(pile).map_or(say::said_empty(pile), |top| say::said_top(pile, top))
}

fn names<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Vec<Text> {
    cards.into_iter().map(|&card| say::spoken_card(card)).collect()
}
