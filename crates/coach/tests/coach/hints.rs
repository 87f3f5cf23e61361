use coach::Adviser;
use engine::{Card, Deal, Deck, Mode, Position};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::dealt;

fn is_unseen(position: &Position, card: &Card) -> bool {
    let (reserve, stock) = (position.reserve(), position.stock());
    reserve[..reserve.len().saturating_sub(1)].contains(card)
        || stock[stock.len() - position.unseen_stock()..].contains(card)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn shuffling_the_unseen_cards_changes_neither_hint_nor_reason(
        number in 1..1_000_000u32,
        mode in prop::sample::select(Mode::all().collect::<Vec<_>>()),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 0..80),
        order in Just(Card::all().to_vec()).prop_shuffle(),
    ) {
        let mut position = dealt(number, mode);
        let mut moves = Vec::new();
        for choice in choices {
            let legal = position.legal_moves();
            if !legal.is_empty() {
                moves.push(*choice.get(&legal));
                position.play(moves[moves.len() - 1]).unwrap();
            }
        }

        let mut shuffled = order.into_iter().filter(|card| is_unseen(&position, card));
        let cards = *Deal::new(number).unwrap().deck().cards();
        let cards = cards.map(|card| if is_unseen(&position, &card) { shuffled.next().unwrap() } else { card });
        let mut other = Position::new(&Deck::new(&cards).unwrap(), mode);
        other.play_all(&moves).unwrap();

        prop_assert_eq!(Adviser::default().hint(&other.view()), Adviser::default().hint(&position.view()));
    }
}

#[test]
fn playing_out_is_exactly_the_hints_and_earlier_hints_change_none() {
    let mut warmed_up = Adviser::default();
    for (mode, number) in Mode::distinct().zip(1..) {
        let mut position = dealt(number, mode);
        let line = warmed_up.play_out(&mut position.clone());
        for (count, &mv) in line.iter().enumerate() {
            if count % 20 == 0 {
                assert_eq!(Adviser::default().hint(&position.view()), warmed_up.hint(&position.view()));
            }
            assert_eq!(warmed_up.hint(&position.view()).mv, Some(mv), "deal {number} in {mode}");
            position.play(mv).unwrap();
        }
        assert_eq!(warmed_up.hint(&position.view()).mv, None);
    }
}
