use deals::{DailyList, Grade, GradeTable, RatedTable, expected_score};
use engine::Deal;

fn numbers(deals: impl Iterator<Item = Deal>) -> Vec<u32> {
    deals.map(Deal::number).collect()
}

#[test]
fn a_table_packs_four_deals_to_a_byte_from_the_lowest_bits() {
    let grades = [Some(Grade::Easy), None, Some(Grade::Hard), Some(Grade::Medium), Some(Grade::Easy)];
    let table = GradeTable::from_grades(&grades);
    assert_eq!(table.as_bytes(), [0b10_11_00_01, 0b01]);
    assert_eq!([1, 2, 3, 4, 5].map(|number| table.grade(Deal::new(number).unwrap())), grades);
    assert_eq!(numbers(table.deals(Grade::Easy)), [1, 5]);
}

#[test]
fn a_deal_past_the_end_of_a_table_has_no_grade() {
    let table = GradeTable::from_bytes(vec![0xff]);
    assert_eq!(table.grade(Deal::new(5).unwrap()), None);
    assert_eq!(table.grade(Deal::LAST), None);
}

#[test]
fn days_take_the_chosen_deals_in_order_and_then_start_again() {
    let mut chosen = [false; 10];
    (chosen[1], chosen[9]) = (true, true);
    let list = DailyList::from_choices(&chosen);
    assert_eq!(list.as_bytes(), [0b10, 0b10]);
    assert_eq!(
        numbers((0..3).filter_map(|day| list.deal(day))),
        [2_000_000_002, 2_000_000_010, 2_000_000_002]
    );
}

#[test]
fn a_list_with_no_deal_has_none_for_any_day() {
    assert_eq!(DailyList::from_bytes(vec![0, 0]).deal(7), None);
}

#[test]
fn a_deal_belongs_to_the_latest_of_its_days_that_has_come() {
    let list = DailyList::from_choices(&[false, true, true, false, true]);
    let second = list.deal(1).unwrap();
    let days = [0, 1, 3, 4, u16::MAX].map(|latest| list.day_of(second, latest));
    assert_eq!(days, [None, Some(1), Some(1), Some(4), Some(u16::MAX - 2)]);
    assert!((0..20).all(|day| list.day_of(list.deal(day).unwrap(), day) == Some(day)));
}

#[test]
fn a_deal_that_is_not_listed_belongs_to_no_day() {
    let passed_over = Deal::new(DailyList::FIRST_CANDIDATE).unwrap();
    for list in [DailyList::from_choices(&[false, true]), DailyList::from_bytes(Vec::new())] {
        assert_eq!([Deal::FIRST, passed_over, Deal::LAST].map(|deal| list.day_of(deal, 100)), [None; 3]);
    }
}

fn rated() -> RatedTable {
    RatedTable::new([(Deal::LAST, 0), (Deal::FIRST, 2_550), (Deal::new(129).unwrap(), 1_000)])
}

#[test]
fn a_rated_table_reads_back_in_rising_rating() {
    let table = RatedTable::from_bytes(&rated().to_bytes()).unwrap();
    assert_eq!(numbers(table.deals().iter().map(|entry| entry.0)), [Deal::LAST.number(), 129, 1]);
    assert_eq!(
        [1, 2, 129].map(|number| table.rating(Deal::new(number).unwrap())),
        [Some(2_550), None, Some(1_000)]
    );
}

#[test]
fn a_rated_table_that_is_cut_short_or_has_a_wrong_bit_is_refused() {
    let bytes = rated().to_bytes();
    for index in 0..bytes.len() {
        assert_eq!(RatedTable::from_bytes(&bytes[..index]), None);
        for bit in 0..8 {
            let mut damaged = bytes.clone();
            damaged[index] ^= 1 << bit;
            assert_eq!(RatedTable::from_bytes(&damaged), None);
        }
    }
}

#[test]
fn a_player_400_above_a_deal_wins_it_ten_times_in_eleven() {
    assert!((expected_score(1_400.0, 1_000.0) - 10.0 / 11.0).abs() < 1e-6);
    assert_eq!(expected_score(700.0, 700.0), 0.5);
}
