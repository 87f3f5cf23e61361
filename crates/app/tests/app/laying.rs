//! Laying out a deck from a real table, card by card.

use app::view::DeckView;
use app::{Action, DeckEdit, DeckPanel, KeyPress, Message, Setting, SheetKind};
use engine::{Card, Deal, DealtPile, DeckLayout, Position, Rules};
use game::memory::Profile;

use crate::games::tab;
use crate::tab::{Tab, english};

fn edit(tab: &mut Tab, edit: DeckEdit) {
    tab.deck();
    tab.act(Action::EditDeck(edit));
}

fn tap(tab: &mut Tab, cards: &str) {
    cards.split(' ').for_each(|card| edit(tab, DeckEdit::Lay(card.parse().unwrap())));
}

/// The places in the order read, up to the last card, with `?` for a gap.
fn laid(tab: &mut Tab) -> String {
    let places = tab.deck().piles.into_iter().flat_map(|(_, places)| places);
    let names: Vec<_> = places.map(|place| place.card.map_or("?".into(), |card| card.to_string())).collect();
    names.join(" ").trim_end_matches(['?', ' ']).into()
}

fn said(tab: &mut Tab) -> String {
    let DeckView { prompt, note, .. } = tab.deck();
    [Some(prompt), note].iter().flatten().map(english).collect::<Vec<_>>().join(" | ")
}

fn choose_game(tab: &mut Tab, rules: Rules) {
    tab.deck();
    tab.act(Action::Change(Setting::Rules(rules)));
}

fn first_deal(rules: Rules) -> Vec<Card> {
    let layout = DeckLayout::of(&Deal::FIRST.deck(), rules.rule_set());
    let piles = [DealtPile::Foundation, DealtPile::Columns, DealtPile::Reserve, DealtPile::Stock];
    piles.iter().flat_map(|&pile| layout.pile(pile)).flatten().copied().collect()
}

#[test]
fn a_table_that_is_tapped_in_is_the_one_that_is_dealt_in_every_game() {
    for &rules in Rules::ALL {
        let mut tab = tab(2, "");
        choose_game(&mut tab, rules);
        assert_eq!(tab.deal(), 2, "nothing is dealt unasked");
        for &card in &first_deal(rules)[tab.deck().laid..51] {
            assert!(!tab.app.is_available(&Action::PlayDeck));
            edit(&mut tab, DeckEdit::Lay(card));
        }
        tap(&mut tab, "6H");
        assert_eq!(said(&mut tab), "The deck is complete | Only the 6♥ was left, so it went in too.");
        tab.act(Action::PlayDeck);
        let mode = tab.game().mode();
        assert_eq!((mode.rules, tab.game().position()), (rules, &Position::new(&Deal::FIRST.deck(), mode)));
    }
}

#[test]
fn the_mark_goes_through_the_piles_as_a_person_reads_them() {
    let mut tab = tab(2, "");
    let mut prompts = Vec::new();
    for card in &first_deal(Rules::Classic)[..20] {
        prompts.push(english(&tab.deck().prompt));
        edit(&mut tab, DeckEdit::Lay(*card));
    }
    assert_eq!(
        [0, 1, 4, 5, 6, 17, 18, 19].map(|place| prompts[place].as_str()).join("; "),
        "Foundation; Column 1; Column 4; Reserve, bottom card; Reserve, card 2; Reserve, top card; Stock, top card; \
         Stock, card 2"
    );
    assert_eq!(tab.deck().grid.iter().filter(|cell| cell.is_used).count(), 20);
}

#[test]
fn a_correction_replaces_or_swaps_and_the_mark_goes_back_to_the_gap() {
    let mut tab = tab(2, "");
    tap(&mut tab, "AS 2S 3S");
    edit(&mut tab, DeckEdit::Choose(1));
    tap(&mut tab, "9H");
    assert_eq!((laid(&mut tab), english(&tab.deck().prompt)), ("AS 9H 3S".into(), "Column 3".into()));
    edit(&mut tab, DeckEdit::Choose(0));
    tap(&mut tab, "3S");
    assert_eq!(said(&mut tab), "Column 3 | The 3♠ and the A♠ have changed places.");
    tap(&mut tab, "2S");
    assert_eq!(laid(&mut tab), "3S 9H AS 2S");
}

#[test]
fn a_used_card_moves_and_names_its_gap_but_not_at_a_double_tap() {
    let mut tab = tab(2, "");
    tap(&mut tab, "AS AS 2S 3S 3S 2S");
    assert_eq!(laid(&mut tab), "AS ? 3S 2S");
    assert_eq!(said(&mut tab), "Column 4 | The 2♠ has left a gap: Column 1.");
}

#[test]
fn in_a_complete_deck_two_tapped_cards_change_places() {
    let mut tab = tab(2, "");
    tab.type_deck(&Deal::FIRST.deck().to_string());
    tap(&mut tab, "JD 2S");
    assert!(laid(&mut tab).starts_with("2S KS JD 3H") && tab.deck().play.is_available);
}

#[test]
fn undo_takes_back_a_tap_a_clearing_and_a_stretch_of_typing() {
    let mut tab = tab(2, "");
    tap(&mut tab, "AS 2S");
    edit(&mut tab, DeckEdit::Clear);
    assert_eq!((laid(&mut tab).as_str(), tab.deck().clear.is_available), ("", false));
    tab.type_deck("J");
    tab.type_deck("JD");
    let edition = tab.deck().text_edition;
    for left in ["", "AS 2S", "AS", ""] {
        edit(&mut tab, DeckEdit::TakeBack);
        assert_eq!(laid(&mut tab), left);
    }
    assert!(!tab.deck().take_back.is_available && tab.deck().text_edition != edition);
}

#[test]
fn tapped_cards_outlast_a_reload_and_can_still_be_taken_back() {
    let mut tab = tab(2, "");
    tap(&mut tab, "AS 2S 3S");
    let mut tab = tab.reloaded();
    assert_eq!(tab.deck().text, "foundation: AS\nreserve:\ncolumns: 2S 3S\nstock:");
    tab.key(KeyPress { key: "Backspace", ..KeyPress::default() });
    tap(&mut tab, "4S");
    assert_eq!(laid(&mut tab), "AS 2S 4S");
}

#[test]
fn a_faulty_text_shows_what_was_understood_and_a_tap_mends_it() {
    let whole = Deal::FIRST.deck().to_string();
    let piles = DeckLayout::of(&Deal::FIRST.deck(), Rules::Classic.rule_set()).to_string();
    for text in [whole.replace("7C", "7X"), piles.replace("7C", "7X"), piles.replace("7C", "9H")] {
        let mut tab = tab(2, "");
        tab.type_deck(&text);
        let DeckView { laid, problem, play, prompt, .. } = tab.deck();
        assert_eq!((laid, problem.is_some(), play.is_available), (51, true, false), "{text}");
        assert_eq!(english(&prompt), "Reserve, card 6");
        tap(&mut tab, "7C");
        tab.act(Action::PlayDeck);
        assert_eq!(tab.game().line().cards().deck(), Deal::FIRST.deck());
    }
}

#[test]
fn tapped_cards_written_out_are_read_back_to_their_places_in_every_game() {
    for &rules in Rules::ALL {
        let mut tab = tab(2, "");
        choose_game(&mut tab, rules);
        tap(&mut tab, "AS 3S");
        edit(&mut tab, DeckEdit::Choose(30));
        tap(&mut tab, "TD");
        let (tapped, text) = (laid(&mut tab), tab.deck().text);
        tab.type_deck(&text);
        assert_eq!(laid(&mut tab), tapped, "{rules:?}");
    }
}

#[test]
fn undo_never_eats_into_a_text_from_an_earlier_visit() {
    let mut tab = tab(2, "");
    tab.type_deck(&Deal::FIRST.deck().to_string());
    assert!(!tab.reloaded().deck().take_back.is_available);
}

#[test]
fn a_damaged_draft_never_shows_a_card_twice() {
    let profile = Profile::new(1);
    let stored = format!(r#"{{"version":3,"data":{{"deck":{{"tapped":[{}"2S"]}}}}}}"#, r#""AS","#.repeat(60));
    profile.0.borrow_mut().items.insert("canfield.drafts".into(), stored);
    assert_eq!(laid(&mut Tab::open(&profile, "")), "AS");
}

#[test]
fn keys_in_the_field_are_the_browsers() {
    let mut tab = tab(2, "");
    tap(&mut tab, "AS");
    edit(&mut tab, DeckEdit::Show(DeckPanel::Text));
    for key in ["Backspace", "ArrowLeft", "ArrowDown", "d"] {
        assert_eq!(tab.app.action_for(&KeyPress { key, ..KeyPress::default() }), None, "{key}");
    }
}

#[test]
fn a_change_of_game_keeps_the_cards_and_storehouse_lays_its_own_twos() {
    let mut tab = tab(2, "");
    tap(&mut tab, "AS 2H 3S");
    choose_game(&mut tab, Rules::Storehouse);
    assert_eq!((laid(&mut tab).as_str(), tab.deck().draw.cards()), ("2C 2D 2H 2S AS 3S", 1));
    for fixed in [DeckEdit::Choose(3), DeckEdit::Lay("2H".parse().unwrap())] {
        assert!(!tab.app.is_available(&Action::EditDeck(fixed)));
    }
    choose_game(&mut tab, Rules::Chameleon);
    assert_eq!(laid(&mut tab), "AS 2H 3S");
}

#[test]
fn typed_cards_in_the_order_dealt_are_dealt_afresh_for_another_game() {
    let mut tab = tab(2, "");
    tab.type_deck(&Deal::FIRST.deck().to_string());
    for &rules in Rules::ALL {
        choose_game(&mut tab, rules);
        let expected: Vec<_> = first_deal(rules).iter().map(Card::to_string).collect();
        assert_eq!(laid(&mut tab), expected.join(" "), "{rules:?}");
    }
}

#[test]
fn two_tabs_lay_one_deck_and_neither_takes_back_the_others_work_at_once() {
    let profile = Profile::new(1);
    let (mut first, mut second) = (Tab::open(&profile, ""), Tab::open(&profile, ""));
    tap(&mut first, "AS");
    tap(&mut second, "2S 3S");
    first.send(Message::Input);
    edit(&mut first, DeckEdit::TakeBack);
    assert_eq!(laid(&mut first), "AS 2S");
}

#[test]
fn a_game_under_way_is_not_left_unasked() {
    let mut tab = tab(2, "D");
    tab.type_deck(&Deal::FIRST.deck().to_string());
    tab.act(Action::PlayDeck);
    assert!(tab.question().starts_with("Leave this game?"));
    tab.act(Action::Close);
    assert_eq!((tab.deal(), tab.screen().sheet), (2, Some(SheetKind::Deck)));
}
