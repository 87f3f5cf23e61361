//! Cards that move unasked.

use engine::{Column, Event, Mode, Pile, Position};

use crate::support::{after, cards, deal};

fn is_up(position: &Position, card: &str) -> bool {
    position.is_up(card.parse().unwrap())
}

#[test]
fn steps_0_and_1_go_up_as_part_of_the_deal_but_step_2_waits() {
    let position = deal("classic-3-safe", "KC | KH AH 2H 9D | 7S 7C 7D |");
    assert_eq!(["KH", "AH", "2H"].map(|card| is_up(&position, card)), [true, true, false]);
}

#[test]
fn a_higher_card_goes_up_once_both_cards_that_build_on_it_are_up() {
    let position = deal("classic-3-safe", "5C | 5H 6H 7H 6C | 5S 9D 9C 9S 9H | 2C 2D 6S");
    assert!(!is_up(&after(&position, "D"), "7H"));
    assert!(is_up(&after(&position, "D 6S-F"), "7H"));
}

#[test]
fn the_top_reserve_card_goes_up_whenever_it_fits() {
    let position = deal("classic-3-safe", "5C | 9C 9D 9H 9S | 6C 7C 8C 2D |");
    assert_eq!(position.top(Pile::Reserve), "2D".parse().ok());
}

#[test]
fn the_waste_plays_itself_when_eager_or_when_safe_in_draw_1() {
    let plays_waste = |mode: &Mode| {
        let stock = ["5H", "2C 2D 5H"][mode.draw.cards() / 3];
        is_up(&after(&deal(&mode.to_string(), &format!("5C | 9C 9D 9H 9S || {stock}")), "D"), "5H")
    };
    let modes: Vec<String> = Mode::all().filter(plays_waste).take(3).map(|mode| mode.to_string()).collect();
    assert_eq!(modes, ["classic-3-eager", "classic-1-safe", "classic-1-eager"]);
    assert_eq!((Mode::of_canfield().filter(plays_waste).count(), Mode::of_canfield().count()), (4, 10));
}

#[test]
fn with_auto_play_off_nothing_goes_up() {
    assert_eq!(after(&deal("relaxed-1-off", "5C | 5H 6C 9H 9S | 5D | 5S"), "D").cards_up(), 1);
}

#[test]
fn a_space_is_filled_before_each_card_goes_up_and_the_reserve_goes_first() {
    let mut position = deal("classic-3-safe", "5C | 9S TH 6D 2C | 3H 5D 5S KS KH |");
    let mut events = Vec::new();
    position.play_observed("9S-2".parse().unwrap(), |event| events.push(event)).unwrap();
    let [first, _, third, _] = Column::ALL;
    let card = |name: &str| cards(name)[0];
    let expected = [
        Event::Refill(card("3H"), first),
        Event::AutoPlay(card("5D"), Pile::Reserve),
        Event::AutoPlay(card("5S"), Pile::Reserve),
        Event::AutoPlay(card("6D"), Pile::Column(third)),
        Event::Refill(card("KS"), third),
    ];
    assert_eq!(events, expected);
}
