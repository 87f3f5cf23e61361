//! What is drawn of the cards, at rest and in the air.

use engine::{Card, Pile, Suit};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use table::{Arranging, Board, Cards, Drag, Grip, Leg, Motion, Point, Scene, Sprite, Stack, Style};

use crate::{board, laid_out};

const FOUNDATION: Pile = Pile::Foundation(Suit::Clubs);

fn scene(board: &Board) -> Scene {
    laid_out(board.clone(), Point::new(390.0, 700.0), Style::default())
}

fn arrange(cards: &mut Cards, board: &Board, drag: Option<&Drag>, motion: &Motion, now_ms: u64) {
    cards.arrange(&Arranging { scene: &scene(board), drag, is_wheel: false, motion, pace: 100, now_ms });
}

fn at_rest(board: &Board) -> Cards {
    let mut cards = Cards::default();
    arrange(&mut cards, board, None, &Motion::Instant, 0);
    cards
}

fn stack(board: &mut Board, pile: Pile) -> &mut Stack {
    board.stacks.iter_mut().find(|stack| stack.pile == pile).unwrap()
}

/// Moves up to `count` cards one after another, and gives them.
fn shift(board: &mut Board, from: Pile, to: Pile, count: usize) -> Vec<Card> {
    let moved: Vec<Card> = (0..count).map_while(|_| stack(board, from).cards.pop()).collect();
    stack(board, to).cards.extend(&moved);
    for stack in board.stacks.iter_mut().filter(|stack| !matches!(stack.pile, Pile::Stock | Pile::Reserve)) {
        stack.face_up = stack.cards.len();
    }
    moved
}

fn face(cards: &Cards, card: Card) -> Sprite {
    cards.sprites().into_iter().find(|sprite| sprite.card == card && sprite.is_face).unwrap()
}

#[test]
fn at_rest_a_face_down_card_has_no_sprite_and_a_covered_one_no_picture() {
    let cards = at_rest(&board(&[1, 1, 1, 1], 9));
    let sprites = cards.sprites();
    assert_eq!(sprites.len(), 4 + 9 + 1);
    assert!(sprites.iter().all(|sprite| sprite.is_face && sprite.flight.is_none()));
    assert_eq!(sprites.iter().filter(|sprite| sprite.has_picture).count(), 4 + 3 + 1);
    assert_eq!((cards.backs(Pile::Stock).len(), cards.backs(Pile::Reserve).len()), (4, 12));
}

#[test]
fn a_turn_flips_three_cards_and_all_its_flights_end_together() {
    let mut board = board(&[1, 1, 1, 1], 9);
    let mut cards = at_rest(&board);
    let first = shift(&mut board, Pile::Stock, Pile::Waste, 3);
    arrange(&mut cards, &board, None, &Motion::Cascade { first, following: Vec::new() }, 0);
    let flights: Vec<_> = cards.sprites().iter().filter_map(|sprite| sprite.flight).collect();
    let count = |wanted| flights.iter().filter(|(_, leg)| *leg == wanted).count();
    assert_eq!([Leg::Closing, Leg::Opening, Leg::Whole].map(count), [3, 3, 2]);
    assert!(flights.iter().all(|(flight, _)| flight.ends_at_ms() == 310));
}

#[test]
fn a_card_shows_until_the_one_that_will_cover_it_has_landed() {
    let mut board = board(&[1, 1, 1, 1], 9);
    let beneath = shift(&mut board, Pile::Waste, FOUNDATION, 1)[0];
    let mut cards = at_rest(&board);
    shift(&mut board, Pile::Waste, FOUNDATION, 1);
    arrange(&mut cards, &board, None, &Motion::Together, 0);
    assert!(face(&cards, beneath).has_picture);
    cards.land(240);
    assert!(!face(&cards, beneath).has_picture);
}

#[test]
fn a_waste_that_is_turned_over_becomes_the_stock_only_once_it_has_landed() {
    let mut board = board(&[1, 1, 1, 1], 0);
    shift(&mut board, Pile::Stock, Pile::Waste, 34);
    let mut cards = at_rest(&board);
    shift(&mut board, Pile::Waste, Pile::Stock, 34);
    arrange(&mut cards, &board, None, &Motion::Together, 0);
    assert_eq!(cards.backs(Pile::Stock), []);
    assert!(cards.sprites().iter().filter(|sprite| sprite.flight.is_some()).count() <= 10);
    cards.land(240);
    assert_eq!(cards.backs(Pile::Stock).len(), 4);
}

#[test]
fn a_dropped_card_flies_on_from_where_it_was_let_go() {
    let mut board = board(&[1, 1, 1, 1], 0);
    shift(&mut board, Pile::Stock, FOUNDATION, 2);
    let [beneath, card] = stack(&mut board, FOUNDATION).cards[..] else { unreachable!() };
    let mut cards = at_rest(&board);
    let (home, offset) = (face(&cards, card).pose.at, Point::new(40.0, 90.0));
    let drag = Drag { grip: Grip { card, targets: Vec::new() }, cards: vec![card], offset };
    arrange(&mut cards, &board, Some(&drag), &Motion::Together, 0);
    cards.follow(&drag);
    assert!(face(&cards, beneath).has_picture);
    arrange(&mut cards, &board, None, &Motion::Together, 500);
    let (flight, _) = face(&cards, card).flight.unwrap();
    assert_eq!((flight.from.at, flight.to.at), (home + offset, home));
}

#[test]
fn a_card_that_is_called_back_turns_round_in_the_air() {
    let before = board(&[1, 1, 1, 1], 3);
    let (mut cards, mut after) = (at_rest(&before), before.clone());
    let card = shift(&mut after, Pile::Waste, FOUNDATION, 1)[0];
    arrange(&mut cards, &after, None, &Motion::Together, 0);
    let (out, _) = face(&cards, card).flight.unwrap();
    arrange(&mut cards, &before, None, &Motion::Together, 120);
    let (back, _) = face(&cards, card).flight.unwrap();
    assert!((back.from.at - (out.from.at + (out.to.at - out.from.at) * 0.875)).length() < 0.01);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn however_moves_overlap_piles_keep_their_order_and_end_as_if_nothing_had_flown(
        moves in prop::collection::vec((0..11usize, 0..11usize, 1..5usize, 0..300u64), 1..20),
    ) {
        let mut board = board(&[1, 1, 1, 1], 3);
        let (mut cards, mut now_ms) = (at_rest(&board), 0);
        for (from, to, count, pause_ms) in moves {
            let [from, to] = [from, to].map(|index| board.stacks[index].pile);
            let mut first = shift(&mut board, from, to, count);
            let following = first.split_off(first.len().min(1));
            now_ms += pause_ms;
            cards.land(now_ms);
            arrange(&mut cards, &board, None, &Motion::Cascade { first, following }, now_ms);
            for Stack { cards: pile, face_up, .. } in &board.stacks {
                let faces = pile[pile.len().saturating_sub(*face_up)..].iter().map(|&card| face(&cards, card));
                prop_assert!(faces.filter(|sprite| sprite.has_picture).map(|sprite| sprite.z).is_sorted());
            }
        }
        cards.land(now_ms + 2000);
        prop_assert_eq!(cards.sprites(), at_rest(&board).sprites());
        prop_assert_eq!(cards.backs(Pile::Stock), at_rest(&board).backs(Pile::Stock));
    }
}
