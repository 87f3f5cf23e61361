//! The size of the cards, as panels open under the table.

use engine::{Column, Pile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use table::{Board, Layout, Point, Rect, Scene, Sizing, Style};

use crate::board;
use crate::layouts::{is_readable, strips, strips_of};

/// What is left for the table on screens of 1440×900 and 390×844.
const DESKTOP: Point = Point::new(1440.0, 783.0);
const PHONE: Point = Point::new(390.0, 696.0);

fn under_panel(sizing: &mut Sizing, board: Board, bare: Point, panel: f32) -> Scene {
    let table = bare - Point::new(0.0, panel);
    Scene::new(Layout::new(&board, sizing.fit(&board, table), table, Style::default()), board)
}

fn chosen_for(bare: Point, tracker_height: f32) -> Sizing {
    Sizing::new(&board(&[1; 4], 0), bare, tracker_height)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn on_a_desktop_a_panel_moves_no_pile_and_shrinks_no_card(
        width in 1000f32..2560.0, height in 524f32..1000.0, panel in 0f32..84.0, longest in 1usize..20,
    ) {
        let bare = Point::new(width, height);
        let mut sizing = chosen_for(bare, 0.0);
        let before = under_panel(&mut sizing, board(&[1; 4], 0), bare, 0.0);
        let after = under_panel(&mut sizing, board(&[1, longest, 1, 1], 3), bare, panel);
        for pile in before.board.piles() {
            prop_assert_eq!(before.layout.slot(pile), after.layout.slot(pile));
        }
    }

    #[test]
    fn under_any_panel_the_piles_are_readable_and_clear_of_each_other(
        width in 320f32..1600.0, height in 280f32..1000.0, share in 0f32..0.4, longest in 1usize..=12, has_open_reserve: bool,
    ) {
        let (bare, board) = (Point::new(width, height), Board { has_open_reserve, ..board(&[longest, 1, 1, longest], 3) });
        let scene = under_panel(&mut Sizing::new(&board, bare, 0.0), board, bare, height * share);
        prop_assert!(strips(&scene, Column::ALL[0]).iter().all(is_readable));
        prop_assert!(!has_open_reserve || strips_of(&scene, Pile::Reserve).iter().all(is_readable));
        for pile in scene.board.piles() {
            let table = Rect { min: Point::default(), max: scene.layout.table };
            prop_assert!(scene.extent(pile).share_within(table) > 0.9999, "{pile} leaves the table");
            for other in scene.board.piles().filter(|&other| other != pile) {
                prop_assert_eq!(scene.extent(pile).share_within(scene.extent(other)), 0.0, "{} meets {}", pile, other);
            }
        }
    }
}

#[test]
fn a_desktops_cards_fill_its_width_with_or_without_the_tracker() {
    for tracker in [0.0, 48.0] {
        let scene = under_panel(&mut chosen_for(DESKTOP, tracker), board(&[1; 4], 0), DESKTOP, tracker);
        assert_eq!(scene.layout.card.x, 142.0);
    }
}

#[test]
fn on_a_phone_cards_give_way_only_to_a_column_that_needs_it_and_until_the_panel_closes() {
    let mut sizing = chosen_for(PHONE, 0.0);
    let [bare, short, long, short_again, closed] = [(1, 0.0), (8, 80.0), (12, 80.0), (8, 80.0), (12, 0.0)]
        .map(|(longest, panel)| {
            under_panel(&mut sizing, board(&[longest, 1, 1, 1], 0), PHONE, panel).layout.card.x
        });
    assert!(long < bare);
    assert_eq!([short, short_again, closed], [bare, long, bare]);
}

#[test]
fn a_tracker_that_is_open_at_the_deal_never_makes_the_cards_give_way() {
    let mut sizing = chosen_for(PHONE, 80.0);
    let [first, last] = [1, 12]
        .map(|longest| under_panel(&mut sizing, board(&[longest, 1, 1, 1], 0), PHONE, 80.0).layout.card);
    assert_eq!(first, last);
}
