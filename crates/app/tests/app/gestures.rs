//! Taps and drags, from the finger to the move or its refusal.

use app::{Action, Message, Setting, Switch};
use engine::{Column, Mode, Move, Pile, Rules, Suit, parse_moves};
use table::{Fit, Layout, Point, Pointer, PointerInput, Style};

use crate::games::{Scene, card, sample_scenes, winning_line};
use crate::tab::Tab;

const PHONE: Point = Point::new(390.0, 700.0);

/// A table, and a finger that can be given a card's name.
struct Finger {
    tab: Tab,
    pointer: Pointer,
    time_ms: f64,
}

impl Finger {
    fn on(scene: Scene) -> Finger {
        Finger { tab: scene.tab(), pointer: Pointer::default(), time_ms: 0.0 }
    }

    fn selecting(scene: Scene) -> Finger {
        let mut finger = Finger::on(scene);
        finger.tab.set(Setting::Toggle(Switch::TapToMove));
        finger
    }

    fn scene(&self) -> table::Scene {
        let board = self.tab.screen().table.unwrap().board;
        table::Scene::new(Layout::new(&board, Fit::largest(&board, PHONE), PHONE, Style::default()), board)
    }

    /// Just inside the card's top left corner, which always shows.
    fn corner(&self, name: &str) -> Point {
        self.scene().placement(card(name)).unwrap().at + Point::new(8.0, 1.0)
    }

    fn middle(&self, pile: Pile) -> Point {
        self.scene().layout.slot(pile).centre()
    }

    fn input(&self, at: Point) -> PointerInput {
        PointerInput { id: 1, at, time_ms: self.time_ms }
    }

    /// Does not wait after the last gesture. Gives the move, the refusal, or nothing.
    fn at_once(&mut self, from: Point, to: Point) -> String {
        self.time_ms += 100.0;
        let (scene, moves, replies) =
            (self.scene(), self.tab.game().line().cursor(), self.tab.screen().notice.serial);
        self.pointer.press(&scene, self.input(from));
        if let Some(gesture) = self.pointer.release(&scene, self.input(to)) {
            self.tab.send(Message::Gesture(gesture));
        }
        match self.tab.game().line().played().get(moves) {
            Some(mv) => mv.to_string(),
            None if self.tab.screen().notice.serial == replies => String::new(),
            None => self.tab.notice(),
        }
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
    for scene in sample_scenes() {
        let (mut dragging, mut selecting) = (Finger::on(scene.clone()), Finger::selecting(scene.clone()));
        for mv in scene.position().legal_moves() {
            let Some(name) = mv.card().map(|card| card.to_string()) else { continue };
            assert_eq!(dragging.drop_on(&name, target_of(mv)), mv.to_string());

            let target = selecting.middle(target_of(mv));
            assert_eq!(
                [selecting.tap(&name), selecting.drag(target, target)],
                [String::new(), mv.to_string()]
            );
            [&mut dragging, &mut selecting].into_iter().for_each(|finger| finger.tab.act(Action::Undo));
        }
    }
}

#[test]
fn a_whole_game_of_each_relative_is_won_by_a_finger() {
    use Rules::*;
    for (rules, deal) in [(Superior, 1), (Storehouse, 2), (Rainbow, 2), (Chameleon, 17), (Casino, 65)] {
        let mode = Mode::new(rules, Default::default(), Default::default());
        let scene = Scene { mode, ..Scene::new(deal, "") };
        let moves = parse_moves(&winning_line(&scene.position())).unwrap();
        let mut finger = Finger::on(scene);
        for mv in moves {
            let to = finger.middle(target_of(mv));
            let from = mv.card().map_or(to, |card| finger.corner(&card.to_string()));
            assert_eq!(finger.drag(from, to), mv.to_string(), "{mode}");
        }
        assert!(finger.tab.game().position().is_won(), "{mode}");
    }
}

#[test]
fn a_tap_prefers_a_foundation_then_a_build_then_a_space() {
    assert_eq!(Finger::on(Scene::new(1, "D JS-F")).tap("QD"), "QD-F", "it also builds on the KS");
    assert_eq!(Finger::on(Scene::new(1, "")).tap("QC"), "QC-4");
    assert_eq!(Finger::on(Scene::named("space", Rules::Classic)).tap("QD"), "QD-1");
    assert_eq!(Finger::on(Scene::new(1, "")).tap("KH"), "No place for the K♥ yet");
}

#[test]
fn under_classic_a_tap_on_any_card_means_its_whole_column() {
    assert_eq!(Finger::on(Scene::new(1, "QC-4 AD-2")).tap("AD"), "2S-3");
    assert_eq!(
        Finger::on(Scene::named("top-card-fits-elsewhere", Rules::Classic)).tap("5S"),
        "Only a whole column moves. Relaxed rules, in Settings, let a part move"
    );
    assert_eq!(Finger::on(Scene::named("top-card-fits-elsewhere", Rules::Relaxed)).tap("5S"), "5S-3");
    assert_eq!(
        Finger::on(Scene::named("space", Rules::Classic)).tap("7S"),
        "Only a waste card fills an empty column"
    );
}

#[test]
fn a_drop_near_a_legal_target_lands_there_but_one_squarely_on_another_pile_is_refused() {
    let opening = || Finger::on(Scene::new(1, ""));
    let (grip, size) = (opening().middle(Pile::Reserve), opening().scene().layout.card);
    assert_eq!(opening().drag(grip, opening().middle(column(4)) + Point::new(-0.7 * size.x, 0.0)), "QC-4");
    assert_eq!(opening().drag(grip, opening().middle(column(4)) + Point::new(0.0, 2.0 * size.y)), "QC-4");
    assert_eq!(opening().drag(grip, opening().middle(column(3))), "The 3♥ takes a black 2");
    assert_eq!(opening().drag(grip, grip + Point::new(0.0, 20.0)), "");
}

#[test]
fn a_covered_card_goes_to_no_foundation() {
    let mut finger = Finger::on(Scene::named("covered-card-fits-foundation", Rules::Classic));
    assert_eq!(finger.drop_on("7D", Pile::Foundation(Suit::Diamonds)), "Only a column's top card goes up");
    assert_eq!(Finger::on(Scene::new(1, "D")).tap("QD"), "Only the top waste card plays");
}

#[test]
fn in_a_squeezed_column_the_target_picks_the_card() {
    let mut split = Scene::named("fifty-one-in-a-column", Rules::Relaxed);
    split.moves.extend(engine::parse_moves("3C-1 2D-3").unwrap());
    assert_eq!(Finger::on(split).drop_on("KC", column(3)), "AC-3");
}

#[test]
fn a_double_tap_moves_one_card_but_every_tap_on_the_stock_counts() {
    let mut finger = Finger::on(Scene::new(1, "D"));
    let (waste, stock) = (finger.middle(Pile::Waste), finger.middle(Pile::Stock));
    assert_eq!([finger.at_once(waste, waste), finger.at_once(waste, waste)], ["JS-F", ""]);
    assert_eq!(finger.drag(waste, waste), "QD-F");
    assert_eq!([(); 10].map(|()| finger.at_once(stock, stock)), ["D"; 10]);
}

#[test]
fn with_tap_to_move_off_a_double_tap_plays_up_and_a_slow_one_puts_back() {
    let mut finger = Finger::selecting(Scene::new(1, "D"));
    assert_eq!([finger.tap("JS"), finger.tap("JS")], ["", ""]);
    assert_eq!(finger.tab.screen().table.unwrap().marks.held, []);
    let waste = finger.middle(Pile::Waste);
    assert_eq!([finger.drag(waste, waste), finger.at_once(waste, waste)], ["", "JS-F"]);
}

#[test]
fn a_drop_on_a_pile_that_takes_no_cards_says_so() {
    let drop = |name, pile| Finger::on(Scene::new(1, "D")).drop_on(name, pile);
    assert_eq!(drop("JS", Pile::Reserve), "No card goes onto the reserve");
    assert_eq!(drop("QC", Pile::Stock), "No card goes onto the stock");
    assert_eq!(drop("KS", Pile::Waste), "Only the stock's cards go onto the waste");
}

#[test]
fn a_refusal_at_a_foundation_names_the_one_that_it_is_about() {
    let mut finger = Finger::on(Scene::new(1, "QC-4"));
    assert_eq!(
        finger.drop_on("AD", Pile::Foundation(Suit::Spades)),
        "The foundation of diamonds needs the Q♦ next"
    );
}

#[test]
fn every_drop_on_another_pile_is_a_move_or_gets_a_reason() {
    for scene in sample_scenes().into_iter().step_by(25) {
        let mut finger = Finger::on(scene.clone());
        let board = finger.scene().board;
        for (grip, pile) in board.grips.iter().flat_map(|grip| board.piles().map(move |pile| (grip, pile))) {
            if scene.position().pile_of(grip.card) != pile {
                let outcome = finger.drop_on(&grip.card.to_string(), pile);
                assert_ne!(outcome, "", "{} on {pile} in {scene:?}", grip.card);
                if outcome.parse::<Move>().is_ok() {
                    finger.tab.act(Action::Undo);
                }
            }
        }
    }
}

#[test]
fn relaxed_rules_are_offered_only_for_a_move_that_they_allow() {
    let mut tab = Scene::new(76, "3C-4 4D-2").tab();
    let position = tab.game().position().clone();
    let six = position.pile_of(card("6D"));
    tab.send(Message::Gesture(table::Gesture::Drop(card("3C"), six)));
    assert_eq!(tab.notice(), "The 6♦ takes a black 5");
}
