//! What the player has typed in Deals, or as a deck.

use app::Action;
use engine::Deal;
use game::Field;

use crate::games::tab;

#[test]
fn a_typed_number_outlasts_closing_playing_it_and_a_reload() {
    for way_out in [Action::Close, Action::PlayTyped("12".into())] {
        let mut tab = tab(2, "");
        tab.deals();
        tab.act(Action::Type(Field::Number, "12".into()));
        tab.act(way_out.clone());
        assert_eq!((tab.screen().sheet, tab.deals().number.as_str()), (None, "12"), "{way_out:?}");
        assert_eq!(tab.reloaded().deals().number, "12", "{way_out:?}");
    }
}

#[test]
fn a_typed_deck_outlasts_closing_playing_it_and_a_reload() {
    let typed = Deal::FIRST.deck().to_string();
    for way_out in [Action::Close, Action::PlayDeck] {
        let mut tab = tab(2, "");
        tab.type_deck(&typed);
        tab.act(way_out.clone());
        assert_eq!((tab.screen().sheet, &tab.deck().text), (None, &typed), "{way_out:?}");
        assert_eq!(tab.reloaded().deck().text, typed, "{way_out:?}");
    }
}

#[test]
fn a_pasted_book_cannot_fill_storage() {
    let mut tab = tab(2, "");
    tab.type_deck(&"♠".repeat(100_000));
    assert_eq!(tab.reloaded().deck().text.chars().count(), 10_000);
}
