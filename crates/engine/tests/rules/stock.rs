//! Turning the stock.

use engine::{IllegalMove, Pile, Position};

use crate::support::{after, cards, deal, long_column, refusal};

fn draw_three() -> Position {
    deal("classic-3-off", "5C | 9C 9D 9H 9S || 5D 5H 5S 2C 3C 4C")
}

#[test]
fn the_last_card_turned_is_the_only_one_that_plays() {
    let position = after(&draw_three(), "D");
    assert_eq!(position.waste(), cards("5D 5H 5S"));
    assert_eq!(refusal(&position, "5H-F"), IllegalMove::CoveredInWaste);
    assert_eq!(after(&position, "5S-F 5H-F").waste(), cards("5D"));
}

#[test]
fn a_last_packet_of_one_two_or_three_cards_is_not_topped_up() {
    for (plays, last_packet) in [("", 1), ("5S-F 5H-F", 2), ("5S-F", 3)] {
        let mut position = after(&draw_three(), &format!("D {plays} {}", "D ".repeat(12)));
        while position.stock().len() > 3 {
            position = after(&position, "D");
        }
        let turned = after(&position, "D");
        assert_eq!(position.stock().len(), last_packet);
        assert_eq!(turned.waste(), [position.waste(), position.stock()].concat());
        assert_eq!(turned.top(Pile::Waste), position.stock().last().copied());
    }
}

#[test]
fn putting_the_waste_back_is_a_move_of_its_own_and_keeps_the_order() {
    let position = after(&draw_three(), &"D ".repeat(13));
    assert_eq!((position.waste(), position.stock()), (&[][..], draw_three().stock()));
    assert_eq!(after(&position, &"D ".repeat(13 * 100)), position);
}

#[test]
fn the_last_two_cards_turn_and_play_and_then_there_is_no_turn() {
    let two_left = long_column("classic", 49);
    assert_eq!(after(&two_left, "D D D").stock(), cards("3C 2D"));
    let one_left = after(&two_left, "D D 2D-2");
    assert_eq!(one_left.top(Pile::Waste), "3C".parse().ok());
    assert_eq!(refusal(&after(&one_left, "D D 3C-1"), "D"), IllegalMove::NothingToTurn);
}

#[test]
fn a_stock_card_stays_seen_once_it_has_been_turned() {
    let unseen = |moves: &str| after(&draw_three(), moves).unseen_stock();
    assert_eq!(["", "D", "D 5S-F", "D 5S-F D", &"D ".repeat(13)].map(unseen), [34, 31, 31, 28, 0]);
}
