//! What holds in every position of every game.

use engine::{Autoplay, Card, Column, Deck, Move, Pile, Position};
use proptest::prelude::*;

use crate::support::{any_deal, any_game, piles, seeded};

fn every_move() -> Vec<Move> {
    let of_card = |card| Column::ALL.map(|to| Move::Build(card, to)).into_iter().chain([Move::Up(card)]);
    Card::all().into_iter().flat_map(of_card).chain([Move::Turn]).collect()
}

fn progress(position: &Position) -> (u8, usize, usize) {
    (position.cards_up(), position.reserve().len(), position.talon().len())
}

proptest! {
    #![proptest_config(seeded(192))]

    #[test]
    fn there_are_always_52_distinct_cards_each_in_its_pile(game in any_game()) {
        for position in game {
            let mut cards: Vec<Card> = piles().flat_map(|pile| position.cards(pile)).collect();
            cards.sort();
            prop_assert_eq!(cards, Card::all());
            prop_assert!(piles().all(|pile| position.cards(pile).iter().all(|&card| position.pile_of(card) == pile)));
        }
    }

    #[test]
    fn exactly_the_listed_moves_play_and_the_others_change_nothing(game in any_game()) {
        for position in game.iter().step_by(5) {
            let listed = position.legal_moves();
            for mv in every_move() {
                let mut next = position.clone();
                let played = next.play(mv).is_ok();
                prop_assert_eq!(listed.iter().filter(|&&other| other == mv).count(), usize::from(played));
                prop_assert_eq!(position.check(mv).is_ok(), played);
                prop_assert_eq!(next != *position, played);
            }
        }
    }

    #[test]
    fn no_refill_or_auto_play_is_ever_left_waiting(game in any_game()) {
        for position in game {
            for column in position.columns() {
                let top = position.top(Pile::Column(column));
                let is_due = top.is_some_and(|card| position.is_safe_up(card));
                prop_assert!(top.is_some() || position.reserve().is_empty() || !position.rule_set().refills);
                prop_assert!(!is_due || position.mode().autoplay == Autoplay::Off);
            }
        }
    }

    #[test]
    fn a_stuck_game_stays_stuck_and_never_gets_further(game in any_game()) {
        if let Some(from) = game.iter().position(Position::is_stuck) {
            prop_assert!(game[from..].iter().all(|later| progress(later) == progress(&game[from])));
            prop_assert!(game[game.len() - 1].is_stuck());
        }
    }

    #[test]
    fn a_finishing_line_wins_without_building(game in any_game()) {
        for mut position in game.into_iter().step_by(10) {
            if let Some(line) = position.finishing_line() {
                prop_assert!(!line.iter().any(|mv| matches!(mv, Move::Build(..))));
                prop_assert!(position.play_all(&line).is_ok() && position.is_won());
            }
        }
    }

    #[test]
    fn reordering_the_unseen_cards_changes_neither_the_view_nor_the_moves(game in any_game(), by in 1..46usize) {
        for position in game.iter().step_by(5) {
            let other = position.view().guess(|unseen| unseen.rotate_left(by % unseen.len().max(1)));
            prop_assert_eq!(other.view(), position.view());
            prop_assert_eq!(other.legal_moves(), position.legal_moves());
            prop_assert_eq!(other.waste(), position.waste());
        }
    }

    #[test]
    fn a_view_shows_the_cards_that_have_been_face_up_and_no_others(
        deal in any_deal(),
        swapped in prop::sample::subsequence((1..52).collect::<Vec<usize>>(), 2),
        turns in 0..15usize,
    ) {
        let mut cards = *deal.deck().cards();
        let view = |cards: &[Card]| {
            let mut position = Position::new(&Deck::new(cards).unwrap(), crate::support::mode("classic-3-off"));
            position.play_all(&vec![Move::Turn; turns]).unwrap();
            position.view()
        };
        let before = view(&cards);
        cards.swap(swapped[0], swapped[1]);
        let is_seen = |place: &usize| (13..18 + 3 * turns).contains(place);
        prop_assert_eq!(view(&cards) != before, swapped.iter().any(is_seen));
    }
}
