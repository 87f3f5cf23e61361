//! The files in `site/deals`.

use deals::{DailyList, Grade, GradeTable};
use engine::Mode;

fn shipped(path: String) -> Vec<u8> {
    std::fs::read(format!("../../site/{path}")).unwrap()
}

#[test]
fn every_mode_has_ten_thousand_deals_and_two_thousand_of_each_grade() {
    for mode in Mode::all() {
        let table = GradeTable::from_bytes(shipped(GradeTable::path(mode)));
        let counts = Grade::ALL.map(|grade| table.deals(grade).count());
        assert!(counts.iter().sum::<usize>() >= 10_000, "{mode}: {counts:?}");
        assert!(counts.iter().all(|&count| count >= 2_000), "{mode}: {counts:?}");
    }
}

#[test]
fn every_mode_has_ten_years_of_daily_deals() {
    for mode in Mode::all() {
        assert!(DailyList::from_bytes(shipped(DailyList::path(mode))).deals().count() >= 3_653, "{mode}");
    }
}

/// If this fails, restore the lists. Players have shared results by date, so the checksum must not follow.
#[test]
fn a_dates_deal_never_changes() {
    let lists = Mode::distinct().map(|mode| DailyList::from_bytes(shipped(DailyList::path(mode))));
    let checksum = lists.fold(0u64, |sum, list| {
        list.deals().fold(sum, |sum, deal| sum.wrapping_mul(1_000_003).wrapping_add(deal.number().into()))
    });
    assert_eq!(checksum, 11_474_200_770_176_794_711);
}
