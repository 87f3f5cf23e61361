//! A seeded sample of the shipped deals is proved and graded again.

use coach::{Assessment, assess};
use deals::{DailyList, Grade, GradeTable, has_tables};
use engine::{Deal, Mode};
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
    for mode in Mode::all().filter(|&mode| has_tables(mode)) {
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
fn a_daily_deal_is_winnable_and_not_hard() {
    for mode in Mode::distinct().filter(|&mode| has_tables(mode)) {
        for deal in sample(DailyList::from_bytes(shipped(DailyList::path(mode))).deals()) {
            let found = assess(&deal.deck(), mode, AMPLE);
            assert!(
                matches!(found, Assessment::Winnable(Grade::Easy | Grade::Medium)),
                "deal {deal} in {mode}"
            );
        }
    }
}
