use engine::{Column, Pile, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use table::{Layout, PILES, Point, Rect, Scene};

use crate::{position, scene};

/// What is left for the table on screens of 320×568 and 568×320.
const SMALLEST_TABLES: [Point; 2] = [Point::new(320.0, 426.0), Point::new(452.0, 282.0)];

/// How much of each covered card of a column shows, as a share of a card's height.
fn strips(scene: &Scene, column: Column) -> Vec<f32> {
    let tops: Vec<f32> =
        scene.placements.iter().filter(|p| p.pile == Pile::Column(column)).map(|p| p.at.y).collect();
    tops.windows(2).map(|pair| (pair[1] - pair[0]) / scene.layout.card.y).collect()
}

/// Rank and suit take the top 58 of a card's 280 units.
fn is_readable(strip: &f32) -> bool {
    *strip >= 57.9 / 280.0
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn piles_stay_on_any_table_and_clear_of_each_other(
        width in 320f32..2560.0, height in 240f32..1440.0, left_handed: bool, large_indices: bool,
    ) {
        let table = Rect { min: Point::default(), max: Point::new(width, height) };
        let positions = [position(1, "D"), scene("twelve-in-a-column", Rules::Classic), scene("fifty-one-in-a-column", Rules::Relaxed)];
        for position in positions {
            let scene = Scene::new(Layout::new(table.max, left_handed, large_indices), position);
            for pile in PILES {
                prop_assert!(scene.extent(pile).share_within(table) > 0.9999, "{pile} leaves the table");
                for other in PILES.into_iter().filter(|&other| other != pile) {
                    prop_assert_eq!(scene.extent(pile).share_within(scene.extent(other)), 0.0, "{} meets {}", pile, other);
                }
            }
        }
    }

    #[test]
    fn twelve_cards_in_a_column_are_all_readable(width in 320f32..2560.0, height in 240f32..1440.0) {
        for table in SMALLEST_TABLES.into_iter().chain([Point::new(width, height)]) {
            let scene = Scene::new(Layout::new(table, false, false), scene("twelve-in-a-column", Rules::Classic));
            prop_assert_eq!(strips(&scene, Column::ALL[1]).into_iter().filter(is_readable).count(), 11);
        }
    }
}

#[test]
fn a_longer_column_is_squeezed_only_in_the_middle() {
    for table in SMALLEST_TABLES {
        let scene =
            Scene::new(Layout::new(table, false, false), scene("fifty-one-in-a-column", Rules::Relaxed));
        let strips = strips(&scene, Column::ALL[1]);
        assert!(strips[..2].iter().chain(&strips[46..]).all(is_readable));
        assert!(strips[2..46].iter().all(|strip| *strip > 0.0 && !is_readable(strip)));
    }
}

#[test]
fn the_left_handed_layout_moves_the_stock_to_the_left() {
    for table in [Point::new(390.0, 700.0), Point::new(1440.0, 780.0), Point::new(730.0, 350.0)] {
        let stock =
            |left_handed| Layout::new(table, left_handed, false).slot(Pile::Stock).centre().x / table.x;
        assert!(stock(false) > 0.7 && stock(true) < 0.3);
    }
}

#[test]
fn the_waste_fans_three_cards_with_the_top_one_on_its_place() {
    let scene = Scene::new(Layout::new(Point::new(390.0, 700.0), false, false), position(1, "D D"));
    let mut lefts: Vec<f32> =
        scene.placements.iter().filter(|p| p.pile == Pile::Waste).map(|p| p.at.x).collect();
    lefts.dedup();
    assert_eq!(lefts.len(), 3);
    assert_eq!(lefts[2], scene.layout.slot(Pile::Waste).min.x);
    assert!((lefts[1] - lefts[0]) / scene.layout.card.x >= 62.0 / 200.0, "the strip holds rank and suit");
}
