//! A seeded sample of the shipped deals is proved, and rated or graded, again.

use coach::{Assessment, assess, ladder};
use deals::{DailyList, Grade, GradeTable, RatedTable, has_ratings, has_tables};
use engine::{Deal, Mode, Position};
use oorandom::Rand32;

use crate::AMPLE;

const SAMPLE: usize = 4;

fn shipped(path: String) -> Vec<u8> {
    std::fs::read(format!("../../site/{path}")).unwrap()
}

fn sample(deals: impl Iterator<Item = Deal>) -> impl Iterator<Item = Deal> {
    let (deals, mut random): (Vec<Deal>, _) = (deals.collect(), Rand32::new(7));
    (0..SAMPLE).map(move |_| deals[random.rand_range(0..deals.len() as u32) as usize])
}

#[test]
fn a_deal_in_a_table_is_winnable_and_has_that_grade() {
    for mode in Mode::of_relatives().filter(|&mode| has_tables(mode)) {
        let table = GradeTable::from_bytes(shipped(GradeTable::path(mode)));
        for grade in Grade::ALL {
            for deal in sample(table.deals(grade)) {
                assert_eq!(
                    assess(&deal.deck(), mode, AMPLE),
                    Assessment::Winnable(grade),
                    "deal {deal} in {mode}"
                );
            }
        }
    }
}

#[test]
fn a_daily_deal_is_winnable_and_in_a_relative_not_hard() {
    for mode in Mode::distinct().filter(|&mode| has_tables(mode)) {
        for deal in sample(DailyList::from_bytes(shipped(DailyList::path(mode))).deals()) {
            let found = assess(&deal.deck(), mode, AMPLE);
            let Assessment::Winnable(grade) = found else { panic!("deal {deal} in {mode}: {found:?}") };
            assert!(has_ratings(mode) || grade != Grade::Hard, "deal {deal} in {mode}");
        }
    }
}

fn rated(mode: Mode) -> RatedTable {
    RatedTable::from_bytes(&shipped(RatedTable::path(mode))).unwrap()
}

#[test]
fn a_rated_deal_is_winnable_and_has_that_rating_and_its_grade() {
    for mode in Mode::of_canfield() {
        let table = rated(mode);
        for deal in sample(table.deals().iter().map(|entry| entry.0)) {
            let rating = ladder::rating(&Position::new(&deal.deck(), mode));
            assert_eq!(table.rating(deal), Some(rating), "deal {deal} in {mode}");
            assert_eq!(
                assess(&deal.deck(), mode, AMPLE),
                Assessment::Winnable(Grade::of_rating(mode, rating))
            );
        }
    }
}

/// A change to the hints shows first on the hardest deals. If this fails, the tables must be rebuilt.
#[test]
fn the_hints_win_the_hardest_deals_of_the_default_mode() {
    for &(deal, _) in rated(Mode::default()).deals().iter().rev().take(SAMPLE) {
        assert!(ladder::hints_win(&Position::new(&deal.deck(), Mode::default())), "deal {deal}");
    }
}

#[test]
fn a_deal_that_the_hints_lose_too_is_rated_above_every_deal_on_offer() {
    let mode = Mode::default();
    // It can be won, but not by any player of the ladder.
    let dealt = crate::dealt(8, mode);
    assert!(ladder::rating(&dealt) > rated(mode).deals().last().unwrap().1);
}

#[test]
fn a_search_gives_up_only_on_points_that_are_not_wanted() {
    for number in 1..=20 {
        let dealt = crate::dealt(number, Mode::default());
        let points = ladder::points(&dealt);
        let tally = ladder::tally_if(&dealt, |possible| possible.contains(&points));
        assert_eq!(tally.map(|tally| tally.points), Some(points));
        assert_eq!(ladder::tally_if(&dealt, |possible| *possible.end() > points), None);
    }
}
