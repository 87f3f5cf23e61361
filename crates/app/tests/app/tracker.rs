//! The stock tracker, and turning the stock to a card.

use app::{Action, Setting, Switch};
use engine::{Card, Move, Pile, Position};

use crate::games::{Scene, card, sample_scenes};
use crate::tab::Tab;

fn tracking(scene: Scene) -> Tab {
    let mut tab = scene.tab();
    tab.set(Setting::Toggle(Switch::StockTracker));
    tab
}

/// The cards that the engine turns up in the next pass.
fn next_pass(mut position: Position) -> Vec<Card> {
    let mut tops = Vec::new();
    while !position.waste().is_empty() {
        position.play(Move::Turn).unwrap();
    }
    while !position.stock().is_empty() {
        position.play(Move::Turn).unwrap();
        tops.extend(position.top(Pile::Waste));
    }
    tops
}

#[test]
fn the_tracker_shows_only_turned_cards_and_marks_the_next_pass_with_and_without_the_top_card() {
    let tab = tracking(Scene::new(1, "D JS-F"));
    let (position, tracked) = (tab.game().position(), tab.screen().table.unwrap().tracker);
    assert_eq!(tracked.iter().filter_map(|chip| chip.card).collect::<Vec<_>>(), position.waste());
    let marked = |is_marked: fn(&app::view::Tracked) -> bool| -> Vec<Card> {
        position
            .talon()
            .iter()
            .zip(&tracked)
            .filter(|(_, chip)| is_marked(chip))
            .map(|(&card, _)| card)
            .collect()
    };
    assert_eq!(marked(|chip| chip.turns_up), next_pass(position.clone()));
    assert_eq!(
        marked(|chip| chip.turns_up_if_taken),
        next_pass(position.after(Move::Up(card("QD"))).unwrap())
    );
}

#[test]
fn the_tracker_remembers_what_was_seen_before_undo_restart_and_a_reload() {
    let seen = |tab: &Tab| tab.screen().table.unwrap().tracker.iter().filter_map(|chip| chip.card).count();
    let mut tab = tracking(Scene::new(1, "D D D"));
    tab.act(Action::Undo);
    assert_eq!(seen(&tab), 9);
    tab.act(Action::Restart);
    assert_eq!(seen(&tab.reloaded()), 9);
}

#[test]
fn turning_to_a_card_makes_only_turns_and_ends_on_it_or_says_why_not() {
    for scene in sample_scenes().into_iter().filter(|scene| !scene.mode.autoplays_waste()).step_by(12) {
        for card in scene.position().talon().iter().copied().step_by(2) {
            let mut tab = scene.tab();
            if tab.app.is_available(&Action::TurnTo(card)) {
                tab.act(Action::TurnTo(card));
                let made = &tab.game().line().played()[scene.moves.len()..];
                assert!(made.iter().all(|&mv| mv == Move::Turn));
                let is_refused = made.is_empty()
                    && ["turns up if", "is on top once"].iter().any(|why| tab.notice().contains(why));
                assert_ne!(tab.game().position().top(Pile::Waste) == Some(card), is_refused);
            }
        }
    }
}

#[test]
fn a_card_that_has_not_been_seen_cannot_be_turned_to() {
    let tab = tracking(Scene::new(1, "D"));
    assert!(!tab.app.is_available(&Action::TurnTo(card("3C"))));
}

#[test]
fn a_hint_that_waits_for_a_card_turns_the_stock_to_it() {
    let mut tab = Scene::new(14, "D QS-4 D D D D D D D D D D D 4S-3 3D-3").tab();
    tab.ask(Action::Hint);
    let turn_to = tab.screen().notice.offers[0].action();
    let Action::TurnTo(wanted) = turn_to else { panic!("{turn_to:?}") };
    tab.act(turn_to);
    assert_eq!(tab.game().position().top(Pile::Waste), Some(wanted));
}

#[test]
fn one_undo_takes_back_all_the_turns_to_a_card_and_one_redo_makes_them_also_after_a_reload() {
    let mut tab = Scene::new(1, "D D D D").tab();
    let (before, wanted) = (tab.moves(), tab.game().position().waste()[5]);
    tab.act(Action::TurnTo(wanted));
    let after = tab.moves();
    let mut tab = tab.reloaded();
    tab.act(Action::Undo);
    assert!(tab.heard().pop().unwrap().starts_with("Undone: 11 turns of the stock"));
    assert_eq!(tab.moves(), before);
    let mut tab = tab.reloaded();
    tab.act(Action::Redo);
    assert_eq!(tab.moves(), after);
}
