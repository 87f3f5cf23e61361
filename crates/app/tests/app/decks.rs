//! A deck from a real table, and a shared position.

use app::Action;
use engine::{Deal, DeckLayout, Rules};
use game::memory::Profile;

use crate::games::tab;
use crate::tab::{ADDRESS, Tab, english};

const PILES: &str = include_str!("../../../../data/decks/deal-1.txt");

#[test]
fn a_typed_deck_is_played_graded_and_kept_but_never_counted() {
    let mut tab = tab(2, "");
    tab.type_deck(PILES);
    tab.act(Action::PlayDeck);
    assert_eq!(tab.game().line().cards().deck(), Deal::FIRST.deck());
    tab.ask(Action::Grade);
    assert!(tab.notice().contains("this deck can be won. Its grade is"), "{}", tab.notice());
    tab.play("QC-4 D");
    let mut tab = tab.reloaded();
    assert_eq!(tab.moves(), "QC-4 D");
    tab.leave_game();
    assert_eq!(tab.results(), "");
}

#[test]
fn a_deck_with_a_doubled_card_names_it_and_leaves_the_game_alone() {
    let mut tab = tab(2, "D");
    tab.type_deck(&PILES.replace("7C", "7S"));
    assert!(!tab.app.is_available(&Action::PlayDeck));
    assert_eq!(english(&tab.deck().problem.unwrap()), "The 7♠ is in the deck twice, and the 7♣ is missing.");
    assert_eq!((tab.deal(), tab.question().as_str()), (2, ""));
}

#[test]
fn a_shared_position_opens_for_another_player_and_resumes_for_its_own() {
    let mut sender = tab(1, "QC-4 2S-3 D");
    let link = english(&sender.deals().this_position.unwrap().text);
    let query = link.strip_prefix(ADDRESS).unwrap();
    let mut receiver = Tab::open(&Profile::new(2), query);
    assert_eq!(receiver.game().position(), sender.game().position());
    receiver.play("D");
    let mut receiver = receiver.reloaded();
    assert_eq!((receiver.moves().as_str(), receiver.question().as_str()), ("QC-4 2S-3 D D", ""));
    receiver.leave_game();
    assert_eq!(receiver.results(), "");

    let id = sender.game().id();
    assert_eq!(sender.navigated(query).game().id(), id);
}

#[test]
fn a_link_may_have_its_deck_in_any_form_and_ends_no_game_unasked() {
    for rules in [Rules::Classic, Rules::Storehouse, Rules::Chameleon] {
        let layout = DeckLayout::of(&Deal::FIRST.deck(), rules.rule_set());
        let labelled = layout.to_string().replace('H', "♥");
        let bare: Vec<&str> = labelled.lines().filter_map(|line| line.split(": ").nth(1)).collect();
        for deck in [labelled.replace('\n', "%0A"), bare.join("%0A"), bare.join(",")] {
            let query = format!("?rules={rules}&deck={deck}");
            let mut first = Tab::open(&Profile::new(3), &query);
            assert_eq!(
                DeckLayout::of(&first.game().line().cards().deck(), rules.rule_set()),
                layout,
                "{query}"
            );
            first.play("D");
            let again = first.navigated(&query);
            assert_eq!(
                (again.moves().as_str(), again.question().as_str(), again.app.keeps_link()),
                ("D", "", true)
            );

            let busy = tab(2, "D").navigated(&query);
            assert!(busy.deal() == 2 && !busy.question().is_empty());
        }
    }
}

#[test]
fn a_link_to_no_position_gives_its_cause_and_the_saved_game_stays() {
    let overlong = format!("?deal=1&moves={}", "D,".repeat(4_000));
    for (query, cause) in [
        ("?deal=1&moves=D,2D-F", "Move 2, 2D-F, is not allowed. That card is face down."),
        ("?deal=1&moves=D,X", "Move 2, \"X\", is not a move"),
        ("?deck=AS,2S", "the A♣ is missing"),
        ("?deck=AS,2S,3X", "Line 1: \"3X\" is not a card"),
        ("?deck={\"stock\":[", "cut short, damaged or of another kind."),
        ("?moves=D", "no deal or deck"),
        (&overlong, "the limit is 6000 characters"),
    ] {
        let tab = tab(2, "D").navigated(query);
        assert!(tab.alerts().contains(cause), "{}", tab.alerts());
        assert_eq!((tab.deal(), tab.moves().as_str(), tab.app.keeps_link()), (2, "D", false));
        assert!(Tab::open(&Profile::new(3), query).screen().table.is_some());
    }
}
