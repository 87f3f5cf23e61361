//! The room that the cards leave for a message, and for the result of a win.

use table::{Point, Rect, Style, Wheel};

use crate::{board, laid_out};

const TABLES: [Point; 4] =
    [Point::new(320.0, 426.0), Point::new(390.0, 700.0), Point::new(728.0, 352.0), Point::new(1440.0, 780.0)];

#[test]
fn a_message_stands_on_the_table_and_over_no_card() {
    const MESSAGE: Point = Point::new(200.0, 50.0);
    for table in TABLES {
        let scene = laid_out(board(&[1, 4, 2, 1], 3), table, Style::default());
        let corners: Vec<Point> =
            scene.board.piles().filter_map(|pile| scene.callout(pile, MESSAGE)).collect();
        assert!(corners.len() >= 6, "{table:?}");
        for place in corners.into_iter().map(|min| Rect { min, max: min + MESSAGE }) {
            assert!(
                scene.is_bare(place)
                    && place.share_within(Rect { min: Point::default(), max: table }) > 0.999
            );
        }
    }
}

#[test]
fn a_message_that_has_no_room_gets_no_place() {
    let scene = laid_out(board(&[8; 4], 3), TABLES[0], Style::default());
    assert!(scene.board.piles().all(|pile| scene.callout(pile, Point::new(300.0, 120.0)).is_none()));
}

#[test]
fn the_wheel_of_a_win_stays_on_the_table_and_clear_of_the_result() {
    for table in TABLES {
        let layout = laid_out(board(&[0; 4], 0), table, Style::default()).layout;
        let wheel = Wheel::new(&layout);
        let reach = wheel.radius + wheel.card_scale * layout.card.y / 2.0;
        let bounds = Rect {
            min: wheel.centre - Point::new(reach, reach),
            max: wheel.centre + Point::new(reach, reach),
        };
        assert_eq!(bounds.share_within(wheel.result), 0.0);
        assert!(bounds.share_within(Rect { min: Point::default(), max: table }) > 0.999);
    }
}
