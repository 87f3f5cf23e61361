//! Pressing a buried card in the tracker.

use app::{Action, Setting, Switch};
use engine::{Card, Move, Pile, Position};

use crate::games::{Scene, card, sample_scenes};
use crate::tab::Tab;

fn tracking(scene: &Scene) -> Tab {
    let mut tab = scene.tab();
    tab.set(Setting::Toggle(Switch::StockTracker));
    tab
}

fn marked(tab: &Tab) -> Vec<Card> {
    let tracker = tab.screen().table.unwrap().tracker;
    tracker.iter().filter(|chip| chip.can_leave).filter_map(|chip| chip.card).collect()
}

/// The positions that turning reaches, until auto-play has taken a card.
fn turning(from: &Position) -> Vec<Position> {
    let turn = |last: &Position| last.after(Move::Turn).ok().filter(|_| last.talon() == from.talon());
    std::iter::successors(Some(from.clone()), turn).take(72).collect()
}

/// Turns to the card and plays it.
fn without(from: &Position, card: Card) -> Option<Position> {
    let stop =
        turning(from).into_iter().find(|stop| stop.top(Pile::Waste) == Some(card) || stop.is_up(card))?;
    let play = stop.legal_moves().into_iter().find(|mv| mv.card() == Some(card));
    if stop.is_up(card) { Some(stop) } else { stop.after(play?).ok() }
}

fn comes_up(from: &Position, card: Card) -> bool {
    turning(from).iter().any(|stop| stop.top(Pile::Waste) == Some(card))
}

/// How many cards the notice says must leave.
fn count_in(notice: &str) -> usize {
    let before_cards = notice.split_once(" cards ").and_then(|(before, _)| before.rsplit(' ').next());
    before_cards.map_or(1, |count| count.parse().unwrap())
}

#[test]
fn what_is_said_of_a_buried_card_comes_true_when_the_marked_cards_are_played() {
    let (mut regrouped, mut uncovered, mut halfway, mut blocked) = (0, 0, 0, 0);
    for scene in sample_scenes().into_iter().step_by(5) {
        let (mut tab, position) = (tracking(&scene), scene.position());
        let seen = &position.talon()[..position.talon().len() - position.unseen_stock()];
        // There auto-play may regroup the cards at any turn, which is no longer the stock as it lies.
        let is_left_alone = |from: &Position| turning(from).iter().all(|stop| stop.talon() == from.talon());
        let is_sure = is_left_alone(&position);
        for (index, &buried) in seen.iter().enumerate() {
            tab.act(Action::TurnTo(buried));
            if tab.screen().table.unwrap().named != [buried] {
                assert!(comes_up(&position, buried) || !is_sure, "{buried} in {scene:?}");
                if tab.game().line().cursor() > scene.moves.len() {
                    tab.act(Action::Undo);
                }
                continue;
            }
            let (notice, marked) = (tab.notice(), marked(&tab));
            let context = format!("{buried} in {scene:?}: {notice}");
            assert!(
                *tab.game().position() == position && (!is_sure || !comes_up(&position, buried)),
                "{context}"
            );
            let (count, is_regrouping) = (count_in(&notice), notice.contains("ahead of it"));
            assert!(is_regrouping || notice.contains("cover"), "{context}");
            blocked += usize::from(notice.contains("yet"));
            assert_eq!(notice.contains("yet"), marked.is_empty(), "{context}");
            if !is_sure && position.unseen_stock() > 0 {
                continue;
            }
            for (place, &other) in seen.iter().enumerate() {
                let is_ahead = place < index;
                if is_ahead && is_regrouping && is_sure {
                    assert_eq!(
                        marked.contains(&other),
                        without(&position, other).is_some(),
                        "{other}, {context}"
                    );
                }
                if !marked.contains(&other) {
                    continue;
                }
                let after = without(&position, other).unwrap_or_else(|| panic!("{other}, {context}"));
                if after.talon().len() + 1 == position.talon().len() && is_left_alone(&after) {
                    let is_enough = count == 1 || is_regrouping && !is_ahead;
                    assert_eq!(comes_up(&after, buried), is_enough, "{other}, {context}");
                    *match (is_enough, is_ahead) {
                        (true, true) => &mut regrouped,
                        (true, false) => &mut uncovered,
                        (false, _) => &mut halfway,
                    } += 1;
                    if !is_enough {
                        assert_one_fewer(&after, buried, is_regrouping, count, &context);
                    }
                }
            }
        }
    }
    assert!([regrouped, uncovered, halfway, blocked].iter().all(|&count| count > 10));
}

/// After the first of two cards, any second one is enough.
fn assert_one_fewer(after: &Position, buried: Card, is_regrouping: bool, count: usize, context: &str) {
    let index = after.talon().iter().position(|&card| card == buried).unwrap();
    if !is_regrouping {
        return assert_eq!(after.waste().len() - 1 - index, count - 1, "{context}");
    }
    for second in after.talon()[..index].iter().filter_map(|&card| without(after, card)) {
        let is_exact = second.talon().len() + 1 == after.talon().len() && !second.mode().autoplays_waste();
        assert!(count == 2 && (!is_exact || comes_up(&second, buried)), "{context}");
    }
}

#[test]
fn a_buried_card_is_explained_marked_and_spoken_until_it_is_pressed_again_or_a_move_is_made() {
    let mut tab = tracking(&Scene::new(1, "D D D D D D D D D D D D"));
    let buried = tab.game().position().talon()[30];
    tab.heard();
    tab.act(Action::TurnTo(buried));
    assert_eq!(tab.notice(), format!("The {} turns up if one card ahead of it leaves.", buried.label()));
    assert!(marked(&tab).contains(&card("JS")) && tab.screen().notice.has_tracker_key);
    assert!(tab.heard().concat().contains("Can be played: Jack of spades"));
    assert_eq!(tab.screen().table.unwrap().named, [buried]);
    tab.wait(60_000);
    assert!(!marked(&tab).is_empty());

    for dismissal in [Action::TurnTo(buried), Action::PutBack, Action::Pile(Pile::Stock)] {
        tab.act(dismissal);
        assert!(marked(&tab).is_empty() && !tab.notice().contains("ahead"));
        assert_eq!(tab.screen().table.unwrap().named, []);
        tab.act(Action::TurnTo(buried));
    }
}

#[test]
fn a_hint_that_holds_back_a_card_marks_the_cards_that_it_names_and_says_where_its_button_turns_to() {
    let mut tab = tracking(&Scene::new(16, "KS-4 QD-4 D D D D D D D D D D D D D"));
    let hint = (0..60).find_map(|_| {
        tab.ask(Action::Hint);
        let table = tab.screen().table.unwrap();
        let found = (table.named.len() > 1 && tab.offers().len() > 1).then(|| table.clone());
        if found.is_none() {
            tab.play(&table.suggested.unwrap().to_string());
        }
        found
    });
    let table = hint.expect("some hint holds back a card");
    assert!(table.named.iter().all(|card| tab.notice().contains(&card.label().to_string())));
    for chip in table.tracker {
        assert_eq!(chip.is_marked, chip.card.is_some_and(|card| table.named.contains(&card)));
    }
    let Action::TurnTo(wanted) = tab.screen().notice.offers[0].action() else { panic!() };
    assert_eq!(tab.offers()[0], format!("Turn to {}", wanted.label()));
}
