//! The files in `site/deals`.

use deals::{DailyList, Grade, GradeTable, RatedTable, has_ratings, has_tables};
use engine::{Building, Mode, Position};

fn shipped(path: String) -> Vec<u8> {
    std::fs::read(format!("../../site/{path}")).unwrap()
}

fn modes_with_tables() -> impl Iterator<Item = Mode> {
    Mode::all().filter(|&mode| has_tables(mode))
}

fn has_rare_wins(mode: Mode) -> bool {
    mode.rules.rule_set().building == Building::AnySuit
}

#[test]
fn a_table_has_ten_thousand_deals_or_where_wins_are_rare_one_thousand_and_a_fifth_as_many_of_each_grade() {
    for mode in modes_with_tables().filter(|&mode| !has_ratings(mode)) {
        let table = GradeTable::from_bytes(shipped(GradeTable::path(mode)));
        let (counts, least) = (
            Grade::ALL.map(|grade| table.deals(grade).count()),
            if has_rare_wins(mode) { 1_000 } else { 10_000 },
        );
        assert!(counts.iter().sum::<usize>() >= least, "{mode}: {counts:?}");
        assert!(counts.iter().all(|&count| count >= least / 5), "{mode}: {counts:?}");
    }
}

#[test]
fn canfield_offers_two_thousand_deals_a_mode_and_twice_that_by_default_over_the_whole_scale() {
    for mode in Mode::of_canfield() {
        let table = RatedTable::from_bytes(&shipped(RatedTable::path(mode))).unwrap();
        let least = if mode == Mode::default() { 4_000 } else { 2_000 };
        assert!(table.deals().len() >= least, "{mode}");
        for from in (400..1_800).step_by(200) {
            let in_band = table.deals().iter().filter(|entry| (from..from + 200).contains(&entry.1));
            assert!(in_band.count() >= least / 20, "{mode} from {from}");
        }
        assert!(table.deals().iter().all(|entry| !DailyList::is_candidate(entry.0)), "{mode}");
    }
}

#[test]
fn no_rated_deal_starts_with_more_than_three_cards_up() {
    for mode in Mode::of_canfield() {
        for &(deal, _) in RatedTable::from_bytes(&shipped(RatedTable::path(mode))).unwrap().deals() {
            assert!(Position::new(&deal.deck(), mode).cards_up() <= 3, "deal {deal} in {mode}");
        }
    }
}

#[test]
fn a_daily_list_lasts_ten_years() {
    for mode in modes_with_tables() {
        let days = DailyList::from_bytes(shipped(DailyList::path(mode))).deals().count();
        assert!(days >= 3_653, "{mode}");
    }
}

/// If this fails, restore the lists. Players have shared results by date, so the checksum must not follow.
#[test]
fn a_dates_deal_never_changes() {
    assert_eq!(checksum(Mode::of_canfield().map(whole_list)), 11_474_200_770_176_794_711);
    let relatives = || Mode::of_relatives().filter(|&mode| has_tables(mode));
    assert_eq!(checksum(relatives().map(list_of_release_2)), 3_085_413_872_862_346_461);
    assert_eq!(checksum(relatives().map(whole_list)), 1_697_278_075_118_644_322);
}

fn whole_list(mode: Mode) -> Vec<u8> {
    shipped(DailyList::path(mode))
}

/// Those of Rainbow and Chameleon lasted two years.
fn list_of_release_2(mode: Mode) -> Vec<u8> {
    let bytes = match &*mode.canonical().to_string() {
        "rainbow-1-safe" => 713,
        "rainbow-1-off" => 1_375,
        "chameleon-1-safe" => 3_088,
        "chameleon-1-off" => 1_138,
        _ => usize::MAX,
    };
    whole_list(mode).into_iter().take(bytes).collect()
}

fn checksum(lists: impl Iterator<Item = Vec<u8>>) -> u64 {
    lists.map(DailyList::from_bytes).fold(0, |sum, list| {
        list.deals()
            .fold(sum, |sum: u64, deal| sum.wrapping_mul(1_000_003).wrapping_add(deal.number().into()))
    })
}
