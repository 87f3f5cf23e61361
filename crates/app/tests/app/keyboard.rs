//! Playing by keys, on any keyboard.

use app::{Action, KeyPress, SheetKind};
use engine::{Column, Move, Pile, Rules};

use crate::games::{Scene, sample_scenes, tab};

/// The last move, or else what was said.
fn typed(scene: &Scene, keys: &str) -> String {
    let mut tab = scene.tab();
    tab.keys(keys);
    tab.game().line().played().get(scene.moves.len()).map_or(tab.notice(), Move::to_string)
}

fn key_of(pile: Pile) -> String {
    match pile {
        Pile::Column(column) => column.to_string(),
        other => other.id()[..1].into(),
    }
}

fn plain<'a>(key: &'a str, code: &'a str) -> KeyPress<'a> {
    KeyPress { key, code, ..KeyPress::default() }
}

#[test]
fn every_legal_move_takes_at_most_three_keys() {
    for scene in sample_scenes() {
        let (position, mut tab) = (scene.position(), scene.tab());
        for mv in position.legal_moves() {
            let Some(card) = mv.card() else { continue };
            tab.keys(&format!("{} {}", key_of(position.pile_of(card)), key_of(mv.target())));
            let letters = tab.screen().table.unwrap().marks.letters;
            if let Some((_, letter)) = letters.into_iter().find(|(other, _)| *other == card) {
                tab.key(KeyPress {
                    key: &letter.to_string(),
                    shift: letter.is_uppercase(),
                    ..KeyPress::default()
                });
            }
            assert_eq!(tab.game().line().played()[scene.moves.len()..], [mv]);
            tab.act(Action::Undo);
        }
    }
}

#[test]
fn the_same_pile_twice_means_its_best_spot() {
    assert_eq!(typed(&Scene::new(1, "D"), "w w"), "JS-F");
    assert_eq!(typed(&Scene::new(1, ""), "2 2"), "2S-3");
    assert_eq!(typed(&Scene::new(1, ""), "w"), "That pile is empty");
    assert_eq!(typed(&Scene::new(1, ""), "r d"), "D");
}

#[test]
fn arrows_and_enter_choose_between_cards_without_a_letter() {
    let space = Scene::named("space", Rules::Relaxed);
    assert_eq!(typed(&space, "2 1 Enter"), "7S-1");
    assert_eq!(typed(&space, "2 1 ArrowUp Enter"), "5C-1");
    assert_eq!(typed(&space, "2 1 ArrowDown Enter"), "6H-1");
}

#[test]
fn letters_do_nothing_with_a_modifier_on_repeat_in_a_dialog_or_when_turned_off() {
    for (key, action) in [("h", Action::Hint), ("N", Action::NewGame)] {
        let (mut tab, plain) = (tab(1, ""), plain(key, ""));
        assert_eq!(tab.app.action_for(&plain), Some(action));
        for held in [
            KeyPress { command: true, ..plain },
            KeyPress { alt: true, ..plain },
            KeyPress { shift: true, ..plain },
            KeyPress { repeat: true, ..plain },
        ] {
            assert_eq!(tab.app.action_for(&held), None, "{held:?}");
        }
        tab.act(Action::Open(SheetKind::Deals));
        assert_eq!(tab.app.action_for(&plain), None);
        tab.act(Action::Close);
        tab.set(app::Setting::Toggle(app::Switch::LetterKeys));
        assert_eq!(tab.app.action_for(&plain), None);
    }
}

#[test]
fn undo_and_redo_work_without_letter_keys_and_on_other_alphabets() {
    let mut tab = tab(1, "D D");
    tab.set(app::Setting::Toggle(app::Switch::LetterKeys));
    tab.act(Action::Undo);
    let with_command =
        |key, code, shift| tab.app.action_for(&KeyPress { shift, command: true, ..plain(key, code) });
    assert_eq!(with_command("z", "KeyY", false), Some(Action::Undo));
    assert_eq!(with_command("я", "KeyZ", false), Some(Action::Undo));
    assert_eq!(with_command("Z", "KeyZ", true), Some(Action::Redo));
    assert_eq!(with_command("y", "KeyY", false), Some(Action::Redo));
}

#[test]
fn a_key_that_types_no_latin_letter_goes_by_its_place() {
    let (tab, first_column) = (tab(1, "D"), Pile::Column(Column::ALL[0]));
    for (layout, key, code, pile) in [
        ("Hebrew", "'", "KeyW", Pile::Waste),
        ("Greek", "ς", "KeyW", Pile::Waste),
        ("Russian", "в", "KeyD", Pile::Stock),
        ("a Japanese input method", "Process", "KeyR", Pile::Reserve),
        ("French", "&", "Digit1", first_column),
        ("Persian", "۱", "Digit1", first_column),
        ("French, whose W lies elsewhere", "w", "KeyZ", Pile::Waste),
    ] {
        assert_eq!(tab.app.action_for(&plain(key, code)), Some(Action::Pile(pile)), "{layout}");
    }
    let french_help = KeyPress { shift: true, ..plain("?", "KeyM") };
    assert_eq!(tab.app.action_for(&french_help), Some(Action::Open(SheetKind::Help)));
}

#[test]
fn a_card_is_picked_by_its_letter_on_any_layout_and_asks_nothing_of_the_solver() {
    for (key, code, mv) in [("и", "KeyB", "6H-1"), ("с", "KeyC", "5C-1")] {
        let mut tab = Scene::named("space", Rules::Relaxed).tab();
        tab.keys("2 1");
        tab.key(plain(key, code));
        assert!(tab.moves().ends_with(mv) && tab.requests.is_empty(), "{key}");
    }
}

#[test]
fn f_with_nothing_held_accepts_the_offer_to_finish() {
    let mut tab = Scene::almost_won(4).tab();
    tab.keys("f");
    assert_eq!(tab.results(), "W");
    assert_eq!(typed(&Scene::new(1, ""), "f"), "Pick up a pile first");
}

#[test]
fn p_pauses_and_resumes() {
    let mut tab = crate::games::tab(1, "D");
    tab.keys("p d");
    assert_eq!((tab.screen().sheet, tab.moves().as_str()), (Some(app::SheetKind::Pause), "D"));
    tab.keys("p");
    assert_eq!(tab.screen().sheet, None);
}
