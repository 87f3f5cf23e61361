use engine::{Column, Move, Pile, Position, Rules, Suit};
use table::{Hand, Layout, Point, Pointer, PointerInput, Scene};

use crate::{card, position, sample_positions, scene, told};

/// A table, and a finger that can be given a card's name.
struct Finger {
    scene: Scene,
    pointer: Pointer,
    hand: Hand,
    tap_to_move: bool,
    time_ms: f64,
}

impl Finger {
    fn on(position: Position) -> Finger {
        let scene = Scene::new(Layout::new(Point::new(390.0, 700.0), false, false), position);
        Finger { scene, pointer: Pointer::default(), hand: Hand::Empty, tap_to_move: true, time_ms: 0.0 }
    }

    fn selecting(position: Position) -> Finger {
        Finger { tap_to_move: false, ..Finger::on(position) }
    }

    /// Just inside the card's top left corner, which always shows.
    fn corner(&self, name: &str) -> Point {
        self.scene.placement(card(name)).unwrap().at + Point::new(8.0, 1.0)
    }

    fn middle(&self, pile: Pile) -> Point {
        self.scene.layout.slot(pile).centre()
    }

    fn input(&self, at: Point) -> PointerInput {
        PointerInput { id: 1, at, time_ms: self.time_ms }
    }

    /// Does not wait after the last gesture.
    fn at_once(&mut self, from: Point, to: Point) -> String {
        self.time_ms += 100.0;
        self.pointer.press(&self.scene, self.input(from));
        let input = self.input(to);
        let outcome = told(self.pointer.release(&self.scene, &mut self.hand, self.tap_to_move, input));
        if let Ok(mv) = outcome.parse() {
            self.scene = Scene::new(self.scene.layout.clone(), self.scene.position.after(mv).unwrap());
        }
        outcome
    }

    fn drag(&mut self, from: Point, to: Point) -> String {
        self.time_ms += 1000.0;
        self.at_once(from, to)
    }

    fn tap(&mut self, name: &str) -> String {
        self.drag(self.corner(name), self.corner(name))
    }

    fn drop_on(&mut self, name: &str, pile: Pile) -> String {
        self.drag(self.corner(name), self.middle(pile))
    }
}

fn column(number: usize) -> Pile {
    Pile::Column(Column::ALL[number - 1])
}

fn target_of(mv: Move) -> Pile {
    match mv {
        Move::Turn => Pile::Stock,
        Move::Up(_) => Pile::Foundation(Suit::Hearts),
        Move::Build(_, to) => Pile::Column(to),
    }
}

#[test]
fn every_legal_move_can_be_dragged_and_can_be_tapped_with_tap_to_move_off() {
    for position in sample_positions() {
        for mv in position.legal_moves() {
            let Some(name) = mv.card().map(|card| card.to_string()) else { continue };
            assert_eq!(Finger::on(position.clone()).drop_on(&name, target_of(mv)), mv.to_string());

            let mut finger = Finger::selecting(position.clone());
            let target = finger.middle(target_of(mv));
            assert_eq!([finger.tap(&name), finger.drag(target, target)], [String::new(), mv.to_string()]);
        }
    }
}

#[test]
fn a_tap_prefers_a_foundation_then_a_build_then_a_space() {
    assert_eq!(Finger::on(position(1, "D JS-F")).tap("QD"), "QD-F", "it also builds on the KS");
    assert_eq!(Finger::on(position(1, "")).tap("QC"), "QC-4");
    assert_eq!(Finger::on(scene("space", Rules::Classic)).tap("QD"), "QD-1");
    assert_eq!(Finger::on(position(1, "")).tap("KH"), "No place for the K♥ yet");
}

#[test]
fn under_classic_a_tap_on_any_card_means_its_whole_column() {
    assert_eq!(Finger::on(position(1, "QC-4 AD-2")).tap("AD"), "2S-3");
    assert_eq!(
        Finger::on(scene("top-card-fits-elsewhere", Rules::Classic)).tap("5S"),
        "Only a whole column moves"
    );
    assert_eq!(Finger::on(scene("top-card-fits-elsewhere", Rules::Relaxed)).tap("5S"), "5S-3");
    assert_eq!(
        Finger::on(scene("space", Rules::Classic)).tap("7S"),
        "Only a waste card fills an empty column"
    );
}

#[test]
fn a_drop_near_a_legal_target_lands_there_but_one_squarely_on_another_pile_is_refused() {
    let opening = || Finger::on(position(1, ""));
    let (grip, size) = (opening().middle(Pile::Reserve), opening().scene.layout.card);
    assert_eq!(opening().drag(grip, opening().middle(column(4)) + Point::new(-0.7 * size.x, 0.0)), "QC-4");
    assert_eq!(opening().drag(grip, opening().middle(column(4)) + Point::new(0.0, 2.0 * size.y)), "QC-4");
    assert_eq!(opening().drag(grip, opening().middle(column(3))), "The 3♥ takes a black 2");
    assert_eq!(opening().drag(grip, grip + Point::new(0.0, 20.0)), "");
}

#[test]
fn a_covered_card_goes_to_no_foundation() {
    let mut finger = Finger::on(scene("covered-card-fits-foundation", Rules::Classic));
    assert_eq!(finger.drop_on("7D", Pile::Foundation(Suit::Diamonds)), "Only a column's top card goes up");
    assert_eq!(Finger::on(position(1, "D")).tap("QD"), "Only the top waste card plays");
}

#[test]
fn in_a_squeezed_column_the_target_picks_the_card() {
    let split = scene("fifty-one-in-a-column", Rules::Relaxed).after("3C-1".parse().unwrap()).unwrap();
    let split = split.after("2D-3".parse().unwrap()).unwrap();
    assert_eq!(Finger::on(split).drop_on("KC", column(3)), "AC-3");
}

#[test]
fn a_double_tap_moves_one_card_but_every_tap_on_the_stock_counts() {
    let mut finger = Finger::on(position(1, "D"));
    let (waste, stock) = (finger.middle(Pile::Waste), finger.middle(Pile::Stock));
    assert_eq!([finger.at_once(waste, waste), finger.at_once(waste, waste)], ["JS-F", ""]);
    assert_eq!(finger.drag(waste, waste), "QD-F");
    assert_eq!([(); 10].map(|()| finger.at_once(stock, stock)), ["D"; 10]);
}

#[test]
fn with_tap_to_move_off_a_double_tap_plays_up_and_a_slow_one_puts_back() {
    let mut finger = Finger::selecting(position(1, "D"));
    assert_eq!([finger.tap("JS"), finger.tap("JS")], ["", ""]);
    assert_eq!(finger.hand, Hand::Empty);
    let waste = finger.middle(Pile::Waste);
    assert_eq!([finger.drag(waste, waste), finger.at_once(waste, waste)], ["", "JS-F"]);
}

#[test]
fn a_second_pointer_and_a_cancelled_drag_make_no_move() {
    let Finger { scene, mut pointer, mut hand, .. } = Finger::on(position(1, ""));
    let at = |id, pile| PointerInput { id, at: scene.layout.slot(pile).centre(), time_ms: 0.0 };
    pointer.press(&scene, at(1, Pile::Reserve));
    assert_eq!(pointer.glide(&scene, at(1, column(4))).unwrap().marks.targets, [column(4)]);
    assert_eq!(told(pointer.release(&scene, &mut hand, true, at(2, column(4)))), "");
    pointer.cancel();
    assert_eq!(told(pointer.release(&scene, &mut hand, true, at(1, column(4)))), "");
}
