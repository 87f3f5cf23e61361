use engine::{Column, Pile, Suit};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use table::{Board, Point, Rect, Scene, Style};

use crate::{board, laid_out};

/// What is left for the table on screens of 320×568 and 568×320.
const SMALLEST_TABLES: [Point; 2] = [Point::new(320.0, 426.0), Point::new(452.0, 282.0)];

/// How much of each covered card of a column shows, as a share of a card's height.
pub fn strips(scene: &Scene, column: Column) -> Vec<f32> {
    strips_of(scene, Pile::Column(column))
}

pub fn strips_of(scene: &Scene, pile: Pile) -> Vec<f32> {
    let tops: Vec<f32> = scene.placements.iter().filter(|p| p.pile == pile).map(|p| p.at.y).collect();
    tops.windows(2).map(|pair| (pair[1] - pair[0]) / scene.layout.card.y).collect()
}

/// Rank and suit take the top 58 of a card's 280 units.
pub fn is_readable(strip: &f32) -> bool {
    *strip >= 57.9 / 280.0
}

const PLAIN: Style = Style { left_handed: false, large_indices: false };

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn piles_stay_on_any_table_and_clear_of_each_other(
        width in 320f32..2560.0, height in 240f32..1440.0, left_handed: bool, large_indices: bool, has_open_reserve: bool,
    ) {
        let table = Rect { min: Point::default(), max: Point::new(width, height) };
        for columns in [&[1, 1, 1, 1][..], &[1, 12, 3, 0], &[0, 51, 0, 0], &[12, 1, 12]] {
            let scene = laid_out(Board { has_open_reserve, ..board(columns, 3) }, table.max, Style { left_handed, large_indices });
            for pile in scene.board.piles() {
                prop_assert!(scene.extent(pile).share_within(table) > 0.9999, "{pile} leaves the table");
                for other in scene.board.piles().filter(|&other| other != pile) {
                    prop_assert_eq!(scene.extent(pile).share_within(scene.extent(other)), 0.0, "{} meets {}", pile, other);
                }
            }
        }
    }

    #[test]
    fn the_counts_and_the_order_of_ranks_cover_no_card(width in 320f32..2560.0, height in 240f32..1440.0, left_handed: bool) {
        let scene = laid_out(board(&[12, 3, 12, 1], 3), Point::new(width, height), Style { left_handed, ..PLAIN });
        let counts = [Pile::Stock, Pile::Reserve].map(|pile| scene.layout.count(pile).unwrap());
        for label in counts.into_iter().chain([scene.layout.ranks]) {
            // The top fifth of a label is its padding.
            let writing = Rect { min: label.min + Point::new(0.0, label.size().y / 5.0 + 1.0), ..label };
            prop_assert!(scene.is_bare(writing), "{label:?}");
        }
    }

    #[test]
    fn a_full_reserve_looks_larger_than_half_of_one(width in 320f32..2560.0, height in 240f32..1440.0) {
        let extent = |cards| {
            let mut board = board(&[1; 4], 0);
            board.stacks.iter_mut().find(|stack| stack.pile == Pile::Reserve).unwrap().cards.truncate(cards);
            let scene = laid_out(board, Point::new(width, height), PLAIN);
            scene.extent(Pile::Reserve).size().y / scene.layout.card.y
        };
        prop_assert!(extent(13) > extent(6) + 0.25);
    }

    #[test]
    fn an_open_reserve_is_all_readable(width in 320f32..2560.0, height in 240f32..1440.0) {
        for table in SMALLEST_TABLES.into_iter().chain([Point::new(width, height)]) {
            let scene = laid_out(Board { has_open_reserve: true, ..board(&[12, 1, 1, 1], 3) }, table, PLAIN);
            prop_assert_eq!(strips_of(&scene, Pile::Reserve).into_iter().filter(is_readable).count(), 12);
        }
    }

    #[test]
    fn twelve_cards_in_a_column_are_all_readable(width in 320f32..2560.0, height in 240f32..1440.0, large_indices: bool) {
        for table in SMALLEST_TABLES.into_iter().chain([Point::new(width, height)]) {
            let scene = laid_out(board(&[1, 12, 1, 1], 3), table, Style { large_indices, ..PLAIN });
            prop_assert_eq!(strips(&scene, Column::ALL[1]).into_iter().filter(is_readable).count(), 11);
        }
    }
}

#[test]
fn a_longer_column_is_squeezed_only_in_the_middle() {
    for table in SMALLEST_TABLES {
        let scene = laid_out(board(&[0, 51, 0, 0], 0), table, PLAIN);
        let strips = strips(&scene, Column::ALL[1]);
        assert!(strips[..2].iter().chain(&strips[46..]).all(is_readable));
        assert!(strips[2..46].iter().all(|strip| *strip > 0.0 && !is_readable(strip)));
    }
}

#[test]
fn the_left_handed_layout_moves_the_stock_to_the_left() {
    for table in [Point::new(390.0, 700.0), Point::new(1440.0, 780.0), Point::new(730.0, 350.0)] {
        let stock = |left_handed| {
            laid_out(board(&[1; 4], 0), table, Style { left_handed, ..PLAIN })
                .layout
                .slot(Pile::Stock)
                .centre()
                .x
                / table.x
        };
        assert!(stock(false) > 0.7 && stock(true) < 0.3);
    }
}

#[test]
fn the_waste_fans_three_cards_with_the_top_one_on_its_place() {
    let scene = laid_out(board(&[1; 4], 6), Point::new(390.0, 700.0), PLAIN);
    let mut lefts: Vec<f32> =
        scene.placements.iter().filter(|p| p.pile == Pile::Waste).map(|p| p.at.x).collect();
    lefts.dedup();
    assert_eq!(lefts.len(), 3);
    assert_eq!(lefts[2], scene.layout.slot(Pile::Waste).min.x);
    assert!((lefts[1] - lefts[0]) / scene.layout.card.x >= 62.0 / 200.0, "the strip holds rank and suit");
}

#[test]
fn three_columns_keep_the_middle_of_four() {
    for table in [Point::new(390.0, 700.0), Point::new(1440.0, 780.0), Point::new(730.0, 350.0)] {
        let middle = |columns: &[usize]| {
            let layout = laid_out(board(columns, 0), table, PLAIN).layout;
            let ends = [0, columns.len() - 1].map(|index| layout.slot(Pile::Column(Column::ALL[index])));
            (ends[0].min.x + ends[1].max.x) / 2.0
        };
        assert!((middle(&[1; 3]) - middle(&[1; 4])).abs() <= 1.0);
    }
}

#[test]
fn on_a_phone_on_its_side_no_foundation_lines_up_with_the_columns() {
    let layout = laid_out(board(&[1; 4], 0), Point::new(728.0, 352.0), PLAIN).layout;
    let columns_top = layout.slot(Pile::Column(Column::ALL[0])).min.y;
    for suit in Suit::ALL {
        assert!(layout.slot(Pile::Foundation(suit)).min.y > columns_top + 0.5 * layout.card.y);
    }
}
