use engine::{Card, Column, Pile};
use table::{Gesture, Grip, Point, Pointer, PointerInput, Scene, Style};

use crate::{board, laid_out};

const FIRST: Pile = Pile::Column(Column::ALL[0]);
const LAST: Pile = Pile::Column(Column::ALL[3]);

/// The first column's card may go to the last column, and no other card can be picked up.
fn scene() -> (Scene, Card) {
    let mut board = board(&[1; 4], 0);
    let card = board.stacks[0].cards[0];
    board.grips.push(Grip { card, targets: vec![LAST] });
    (laid_out(board, Point::new(390.0, 700.0), Style::default()), card)
}

fn on(scene: &Scene, pile: Pile, id: i32) -> PointerInput {
    PointerInput { id, at: scene.layout.slot(pile).centre(), time_ms: 0.0 }
}

fn drag(scene: &Scene, from: Pile, to: Pile) -> Option<Gesture> {
    let mut pointer = Pointer::default();
    pointer.press(scene, on(scene, from, 1));
    pointer.release(scene, on(scene, to, 1))
}

#[test]
fn a_drop_is_reported_on_any_pile_and_judged_by_nobody_here() {
    let (scene, card) = scene();
    for pile in scene.board.piles().filter(|&pile| pile != FIRST) {
        assert_eq!(drag(&scene, FIRST, pile), Some(Gesture::Drop(card, pile)));
    }
}

#[test]
fn only_a_card_with_a_grip_can_be_dragged() {
    let (scene, _) = scene();
    assert_eq!(drag(&scene, LAST, FIRST), Some(Gesture::Tug(scene.board.stacks[3].cards[0])));
}

#[test]
fn a_second_pointer_and_a_cancelled_drag_make_no_gesture() {
    let ((scene, _), mut pointer) = (scene(), Pointer::default());
    pointer.press(&scene, on(&scene, FIRST, 1));
    assert_eq!(pointer.glide(&scene, on(&scene, LAST, 1)).unwrap().grip.targets, [LAST]);
    assert_eq!(pointer.release(&scene, on(&scene, LAST, 2)), None);
    pointer.cancel();
    assert_eq!(pointer.release(&scene, on(&scene, LAST, 1)), None);
}
