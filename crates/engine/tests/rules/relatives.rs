//! The rules in which the relatives of Canfield differ from it.

use engine::{
    Card, Column, Deal, Deck, DeckError, Draw, Goal, IllegalMove, Pile, Position, Rank, RuleSet, Suit,
};

use crate::support::{after, cards, deal, deck, mode, refusal};

fn first_deal(rule_set: &'static RuleSet) -> Position {
    Position::with_rule_set(&Deal::FIRST.deck(), mode("classic-3-off"), rule_set)
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

#[test]
fn a_fixed_draw_overrides_the_mode() {
    let position = after(&first_deal(&RuleSet::CASINO), "D");
    assert_eq!((position.mode().draw, position.waste().len()), (Draw::One, 1));
}

#[test]
fn after_the_last_pass_the_stock_does_not_turn_and_the_waste_still_plays() {
    let position = after(&first_deal(&RuleSet::STOREHOUSE), &"D ".repeat(3 * 31 + 2));
    assert_eq!((refusal(&position, "D"), position.redeals_left()), (IllegalMove::NoPassesLeft, Some(0)));

    let deck = deck("AS | 5D 6D 7D 8D | |");
    let position =
        after(&Position::with_rule_set(&deck, mode("classic-1-off"), &RuleSet::CASINO), &"D ".repeat(34));
    assert_eq!(refusal(&position, "D"), IllegalMove::NoPassesLeft);
    assert_eq!(after(&position, "AC-F AD-F AH-F").cards_up(), 4);
}

#[test]
fn a_finish_counts_the_passes_that_it_needs() {
    const fn with_passes(passes: u8) -> RuleSet {
        RuleSet { passes: Some(passes), ..RuleSet::CLASSIC }
    }
    // The 7D is under the KD by the time that the 6D is up, so it needs a second pass.
    let layout = "AC | 2D 3D 4D 5D | 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AD | 7D KD 6D";
    let finish = |rule_set| {
        let position = Position::with_rule_set(&deck(layout), mode("classic-1-off"), rule_set);
        after(&position, "2C-F 3C-F 4C-F 5C-F 6C-F 7C-F 8C-F 9C-F TC-F JC-F QC-F KC-F AD-F").finishing_line()
    };
    assert_eq!(finish(&const { with_passes(1) }), None);
    assert!(finish(&const { with_passes(2) }).is_some());
}

#[test]
fn the_building_rule_says_which_suits_fit() {
    let fitting = |rule_set| {
        let position = first_deal(rule_set);
        Card::all().into_iter().filter(|&other| position.fits_on(other, card("AH"))).collect::<Vec<_>>()
    };
    assert_eq!(
        [&RuleSet::CASINO, &RuleSet::STOREHOUSE, &RuleSet::RAINBOW].map(fitting),
        ["KC KS", "KH", "KC KD KH KS"].map(cards)
    );
}

#[test]
fn an_open_reserve_is_face_up_and_in_the_view() {
    let [open, closed] = [&RuleSet::SUPERIOR, &RuleSet::RELAXED].map(first_deal);
    assert_eq!([open.face_up(Pile::Reserve), closed.face_up(Pile::Reserve)], [13, 1]);
    assert_eq!(open.view().guess(<[Card]>::reverse).reserve(), open.reserve());
    assert_ne!(closed.view().guess(<[Card]>::reverse).reserve(), closed.reserve());
}

#[test]
fn every_card_outside_the_stock_and_the_reserve_is_face_up() {
    let position = after(&first_deal(&RuleSet::CLASSIC), "QC-4 D D");
    let piles = [Pile::Stock, Pile::Waste, Pile::Column(Column::ALL[3]), Pile::Foundation(Suit::Diamonds)];
    assert_eq!(piles.map(|pile| position.face_up(pile)), [0, 6, 2, 1]);
}

#[test]
fn a_space_that_does_not_refill_takes_any_card_that_can_move() {
    let position = after(&first_deal(&RuleSet::SUPERIOR), "2S-3");
    assert_eq!((position.column(Column::ALL[1]), position.reserve().len()), (&[][..], 13));
    for mv in ["QC-2", "2S-2", "3H-2", "D JS-2"] {
        assert!(!after(&position, mv).column(Column::ALL[1]).is_empty(), "{mv}");
    }
}

#[test]
fn a_column_that_is_not_in_play_takes_no_card() {
    let position = first_deal(&RuleSet::CHAMELEON);
    assert_eq!(position.columns().collect::<Vec<_>>(), Column::ALL[..3]);
    assert_eq!(refusal(&position, "AD-4"), IllegalMove::NoSuchColumn);
}

#[test]
fn a_run_is_headed_by_the_columns_first_card_only_where_whole_columns_move() {
    let head = |rule_set, of| after(&first_deal(rule_set), "QC-4").run_head(card(of));
    assert_eq!([head(&RuleSet::CLASSIC, "QC"), head(&RuleSet::RELAXED, "QC")], [card("KH"), card("QC")]);
    assert_eq!(head(&RuleSet::CLASSIC, "AD"), card("AD"));
}

#[test]
fn a_safe_waste_card_waits_only_under_safe_auto_play_in_draw_3() {
    let waiting = |mode| after(&deal(mode, "AS | 5D 6D 7D 8D | | AD 9C AH"), "D").waste_card_waits();
    let modes = ["classic-3-safe", "classic-3-eager", "classic-3-off", "classic-1-safe"];
    assert_eq!(modes.map(waiting), [Some(card("AH")), None, None, None]);
}

#[test]
#[should_panic = "the stock is too large"]
fn a_rule_set_outside_its_limits_is_refused() {
    first_deal(&RuleSet { reserve_size: 5, ..RuleSet::CLASSIC });
}

#[test]
fn only_the_top_card_of_an_open_reserve_plays() {
    assert_eq!(refusal(&first_deal(&RuleSet::SUPERIOR), "AD-2"), IllegalMove::CoveredInReserve);
}

#[test]
fn ten_cards_break_even_at_the_casino() {
    let stakes = RuleSet::CASINO.stakes.unwrap();
    assert_eq!([1, 10, 52].map(|cards_up| stakes.profit(cards_up)), [-45, 0, 210]);
    assert_eq!([RuleSet::CASINO.goal(), RuleSet::RAINBOW.goal()], [Goal::CardsUp(10), Goal::Win]);
}

#[test]
fn named_piles_of_storehouse_list_the_four_twos() {
    let dealt = first_deal(&RuleSet::STOREHOUSE);
    let spaced = |cards: &[Card]| cards.iter().map(|card| format!("{card} ")).collect::<String>();
    let columns: Vec<Card> = dealt.columns().map(|column| dealt.column(column)[0]).collect();
    let (reserve, columns, stock) = (spaced(dealt.reserve()), spaced(&columns), spaced(dealt.stock()));
    let text = format!("foundation: 2C 2D 2H 2S\nreserve: {reserve}\ncolumns: {columns}\nstock: {stock}");
    let read = Deck::read(&text, &RuleSet::STOREHOUSE).unwrap();
    assert_eq!(Position::with_rule_set(&read, dealt.mode(), &RuleSet::STOREHOUSE), dealt);

    let swapped = text.replace("2C", "XX").replace("3C", "2C").replace("XX", "3C");
    assert_eq!(Deck::read(&swapped, &RuleSet::STOREHOUSE), Err(DeckError::Starters(Rank::TWO)));
}
