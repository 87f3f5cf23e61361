use engine::{Move, Pile, Position, Rules};
use table::{Action, Command, Hand, Intent, KeyPress};

use crate::{position, sample_positions, scene, told};

fn press(hand: &mut Hand, position: &Position, key: &str) -> Intent {
    hand.choose(key).unwrap_or_else(|| match (KeyPress { key, ..KeyPress::default() }).command(true) {
        Some(Command::Pile(pile)) => hand.key(position, pile),
        other => panic!("{key} means {other:?}"),
    })
}

fn typed(position: &Position, keys: &str) -> String {
    let mut hand = Hand::Empty;
    keys.split(' ').map(|key| told(press(&mut hand, position, key))).collect()
}

fn key_of(pile: Pile) -> String {
    match pile {
        Pile::Column(column) => column.to_string(),
        other => other.to_string()[..1].into(),
    }
}

#[test]
fn every_legal_move_takes_at_most_three_keys() {
    for position in sample_positions() {
        for mv in position.legal_moves() {
            let (card, target) = match mv {
                Move::Turn => continue,
                Move::Up(card) => (card, "f".into()),
                Move::Build(card, to) => (card, to.to_string()),
            };
            let mut hand = Hand::Empty;
            press(&mut hand, &position, &key_of(position.pile_of(card)));
            let mut intent = press(&mut hand, &position, &target);
            if let Some((_, letter)) =
                hand.marks(&position).letters.into_iter().find(|(other, _)| *other == card)
            {
                intent = press(&mut hand, &position, &letter.to_string());
            }
            assert_eq!(intent, Intent::Play(mv));
        }
    }
}

#[test]
fn the_same_pile_twice_means_its_best_spot() {
    assert_eq!(typed(&position(1, "D"), "w w"), "JS-F");
    assert_eq!(typed(&position(1, ""), "2 2"), "2S-3");
    assert_eq!(typed(&position(1, ""), "w"), "That pile is empty");
    assert_eq!(typed(&position(1, ""), "r d"), "D");
}

#[test]
fn arrows_and_enter_choose_between_cards_without_a_letter() {
    let space = scene("space", Rules::Relaxed);
    assert_eq!(typed(&space, "2 1 Enter"), "7S-1");
    assert_eq!(typed(&space, "2 1 ArrowUp Enter"), "5C-1");
    assert_eq!(typed(&space, "2 1 ArrowDown Enter"), "6H-1");
}

#[test]
fn letters_do_nothing_with_a_modifier_on_repeat_or_when_turned_off() {
    for (key, action) in [("h", Action::Hint), ("N", Action::NewGame)] {
        let plain = KeyPress { key, ..KeyPress::default() };
        assert_eq!(plain.command(true), Some(Command::Do(action)));
        assert_eq!(plain.command(false), None);
        for held in [
            KeyPress { command: true, ..plain },
            KeyPress { alt: true, ..plain },
            KeyPress { shift: true, ..plain },
            KeyPress { repeat: true, ..plain },
        ] {
            assert_eq!(held.command(true), None, "{held:?}");
        }
    }
}

#[test]
fn undo_and_redo_work_without_letter_keys_and_on_other_alphabets() {
    let with_command =
        |key, code, shift| KeyPress { key, code, shift, command: true, ..KeyPress::default() }.command(false);
    assert_eq!(with_command("z", "KeyY", false), Some(Command::Do(Action::Undo)));
    assert_eq!(with_command("я", "KeyZ", false), Some(Command::Do(Action::Undo)));
    assert_eq!(with_command("Z", "KeyZ", true), Some(Command::Do(Action::Redo)));
    assert_eq!(with_command("y", "KeyY", false), Some(Command::Do(Action::Redo)));
}
