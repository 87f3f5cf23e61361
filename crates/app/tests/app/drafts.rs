//! What the player has typed in Deals.

use app::{Action, SheetKind};
use engine::Deal;
use game::{Drafts, Field};

use crate::games::tab;
use crate::tab::Tab;

fn type_in(tab: &mut Tab, field: Field, text: &str) {
    tab.deals();
    tab.act(Action::Type(field, text.into()));
}

#[test]
fn typed_text_outlasts_closing_playing_it_and_a_reload() {
    let typed = Drafts { number: "12".into(), deck: Deal::FIRST.deck().to_string() };
    let ways_out =
        [Action::Close, Action::PlayDeck(typed.deck.clone()), Action::PlayTyped(typed.number.clone())];
    for way_out in ways_out {
        let mut tab = tab(2, "");
        type_in(&mut tab, Field::Number, &typed.number);
        type_in(&mut tab, Field::Deck, &typed.deck);
        tab.act(way_out.clone());
        assert_ne!(tab.screen().sheet, Some(SheetKind::Deals));
        assert_eq!(tab.deals().drafts, typed, "{way_out:?}");
        assert_eq!(tab.reloaded().deals().drafts, typed, "{way_out:?}");
    }
}

#[test]
fn a_pasted_book_cannot_fill_storage() {
    let mut tab = tab(2, "");
    type_in(&mut tab, Field::Deck, &"♠".repeat(100_000));
    assert_eq!(tab.reloaded().deals().drafts.deck.chars().count(), 10_000);
}
