use coach::{Adviser, appraise, play_whatever_fits};
use engine::{Card, Deal, Deck, Mode, Move, Position, Rules, parse_moves};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use protocol::{Chance, Reason};
use solver::{Budget, Verdict, solve};

use crate::{AMPLE, dealt, is_unseen};

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Default::default() })]

    #[test]
    fn shuffling_the_unseen_cards_changes_neither_the_hint_nor_the_appraisal(
        number in 1..1_000_000u32,
        mode in prop::sample::select(Mode::all().collect::<Vec<_>>()),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 0..50),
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
        // With no budget the solver proves nothing, which leaves what the seen cards show.
        let fairly = |start: &Position| appraise(start, &moves, Budget { nodes: 0, ..AMPLE });
        prop_assert_eq!(fairly(&other), fairly(&dealt(number, mode)));
        other.play_all(&moves).unwrap();

        prop_assert_eq!(Adviser::default().hint(&other.view()), Adviser::default().hint(&position.view()));
    }
}

fn count_unseen(position: &Position) -> usize {
    Card::all().iter().filter(|card| is_unseen(position, card)).count()
}

/// A plan is legal, and only its last move may turn up a card.
fn check_plan(position: &Position, plan: &[Move]) {
    let (mut reached, (&last, before)) = (position.clone(), plan.split_last().unwrap());
    reached.play_all(before).unwrap();
    assert_eq!(count_unseen(&reached), count_unseen(position));
    reached.play(last).unwrap();
}

#[test]
fn playing_out_is_exactly_the_hints_which_keep_to_their_plan_and_earlier_hints_change_none() {
    let mut warmed_up = Adviser::default();
    for (mode, number) in Mode::distinct().zip(1..).step_by(3) {
        let mut position = dealt(number, mode);
        let line = warmed_up.play_out(&mut position.clone());
        let mut planned = Vec::new();
        for (count, &mv) in line.iter().enumerate() {
            let hint = warmed_up.hint(&position.view());
            if count % 40 == 0 {
                assert_eq!(Adviser::default().hint(&position.view()), hint);
            }
            assert_eq!((hint.mv, hint.plan[0]), (Some(mv), mv), "deal {number} in {mode}");
            assert!(planned.is_empty() || planned == hint.plan, "deal {number} in {mode}");
            check_plan(&position, &hint.plan);
            planned = hint.plan[1..].to_vec();
            position.play(mv).unwrap();
        }
        let last = warmed_up.hint(&position.view());
        let certainty = match position.rule_set().stakes {
            _ if position.is_won() => Chance::WON,
            Some(_) => Chance::estimated(f32::from(position.cards_up()) / 52.0),
            None => Chance::LOST,
        };
        assert_eq!((last.mv, last.plan, last.chance), (None, Vec::new(), certainty));
    }
}

#[test]
fn with_nothing_hidden_hints_keep_a_win_and_say_when_there_is_none() {
    let rows: Vec<&str> = include_str!("../../../../data/endgames.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 2);
    for row in rows {
        let [deal, rules, draw, autoplay, loses, _, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let mode = Mode {
            rules: rules.parse().unwrap(),
            draw: draw.parse().unwrap(),
            autoplay: autoplay.parse().unwrap(),
        };
        let (mut position, mut adviser) = (dealt(deal.parse().unwrap(), mode), Adviser::default());
        position.play_all(&parse_moves(moves).unwrap()).unwrap();

        let hint = adviser.hint(&position.view());
        assert_eq!(hint.chance, Chance::WON, "deal {deal}");
        assert!(matches!(solve(&position.after(hint.mv.unwrap()).unwrap(), AMPLE), Verdict::Winnable(_)));

        let lost = adviser.hint(&position.after(loses.parse().unwrap()).unwrap().view());
        assert_eq!((lost.reason, lost.chance), (Reason::CannotBeWon, Chance::LOST), "deal {deal}");

        adviser.play_out(&mut position);
        assert!(position.is_won(), "deal {deal}");
    }
}

#[test]
fn in_the_relatives_hints_send_more_cards_up_than_playing_whatever_fits() {
    let mut adviser = Adviser::default();
    for (rules, games) in
        [(Rules::Superior, 4), (Rules::Rainbow, 600), (Rules::Chameleon, 300), (Rules::Casino, 3_000)]
    {
        let (mut by_hints, mut by_fit) = (0, 0);
        for number in 1..=games {
            let mut ends = [(); 2].map(|()| dealt(number, Mode { rules, ..Mode::default() }));
            adviser.play_out(&mut ends[0]);
            play_whatever_fits(&mut ends[1]);
            by_hints += u32::from(ends[0].cards_up());
            by_fit += u32::from(ends[1].cards_up());
        }
        assert!(by_hints > by_fit, "{rules}: {by_hints} against {by_fit}");
    }
}
