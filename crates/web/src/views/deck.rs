//! Laying out a deck from a real table.

use app::view::{Control, DeckPlace, DeckView, GridCard};
use app::{Action, DeckEdit, DeckPanel};
use engine::{Card, Deal, DealtPile, DeckLayout, Rules, Suit};
use game::Field;
use maud::{Markup, html};
use words::{Text, say};

use super::widgets::{always, dimmed, icon};
use super::{Binding, Ui, deals, games};

/// Only this sheet has them, so they are not among the icons of a first visit.
const BIN: &str = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";
const KEYBOARD: &str = "M4 6h16a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2M6 10h.5M10 10h.5M13.5 10h.5M17.5 10h.5M8 14.5h8";
const GRID: &str = "M4 3h6v8H4zM14 3h6v8h-6zM4 14h6v7H4zM14 14h6v7h-6z";

pub fn deck(ui: &Ui, view: &DeckView) -> Markup {
    html! {
        // Classes, since `:has()` here would double the cost of a tap.
        .real-deck.typing[view.panel == DeckPanel::Text].choosing-game[view.panel == DeckPanel::Game] {
            // A field comes first, where an on-screen keyboard does not cover it.
            .deck-typing { @if view.panel == DeckPanel::Text { (field(ui, view)) } }
            (piles(ui, view))
            (status(ui, view))
            .deck-panel {
                @match view.panel {
                    DeckPanel::Cards => (grid(ui, &view.grid)),
                    DeckPanel::Game => .deck-games data-key="games" {
                        (games::shelf(ui, view.rules))
                        div { @if !view.rules.is_relative() { (deals::draws(ui, view.draw)) } }
                    },
                    DeckPanel::Text => p #deck-note .aside { (ui.t(say::deals_own_deck_note())) },
                }
            }
            (buttons(ui, view))
        }
    }
}

/// The first cards of each pile of a deal in this game. The labels are the same in every language.
fn example(rules: Rules) -> String {
    const LONGEST_LINE_WORDS: usize = 5;
    let shortened = |line: &str| match line.match_indices(' ').nth(LONGEST_LINE_WORDS - 1) {
        Some((end, _)) => format!("{} …\n", &line[..end]),
        None => format!("{line}\n"),
    };
    DeckLayout::of(&Deal::FIRST.deck(), rules.rule_set()).to_string().lines().map(shortened).collect()
}

fn field(ui: &Ui, view: &DeckView) -> Markup {
    html! {
        textarea rows="4" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" placeholder=(example(view.rules).trim_end())
            aria-label=(ui.t(say::deals_own_deck_field())) aria-describedby="deck-error deck-note" data-key=(view.text_edition)
            aria-invalid=[view.problem.as_ref().map(|_| "true")] data-action=(ui.bind(Binding::Field(Field::Deck))) {
            // The parser drops a line break here, which must not be the player's.
            "\n" (view.text)
        }
    }
}

/// The places are one stop for the Tab key, and the arrows go from one to the next.
fn piles(ui: &Ui, view: &DeckView) -> Markup {
    let mut places = view.piles.iter().flat_map(|(_, places)| places);
    let stop = places.clone().find(|place| place.is_marked).or(places.next());
    let is_choosing_game = view.panel == DeckPanel::Game;
    let other_panel = if is_choosing_game { DeckPanel::Cards } else { DeckPanel::Game };
    html! {
        .deck-piles {
            button.deck-game type="button" aria-expanded=(is_choosing_game) data-action=(ui.press(show(other_panel))) {
                span { b { (ui.t(say::rules_name(view.rules.id()))) } " " span { (ui.t(say::draw_name(view.draw.cards()))) } }
                (icon("next"))
            }
            .deck-places data-arrows {
                @for (pile, places) in &view.piles {
                    (self::pile(ui, *pile, places, stop))
                }
            }
        }
    }
}

fn pile(ui: &Ui, pile: DealtPile, places: &[DeckPlace], stop: Option<&DeckPlace>) -> Markup {
    let title = ui.t(say::deck_pile(pile.id()));
    html! {
        div data-dealt=(pile.id()) role="group" aria-label=(title) {
            p aria-hidden="true" { (title) }
            div {
                @for place in places {
                    button.deck-card type="button" tabindex=(if stop == Some(place) { 0 } else { -1 }) aria-label=(ui.t(place.name.clone()))
                        aria-current=[place.is_marked.then_some("true")] aria-disabled=[dimmed(&place.choose)]
                        data-action=(ui.press(place.choose.action.clone())) {
                        @if let Some(card) = place.card { (face(card)) } @else { i {} }
                    }
                }
            }
        }
    }
}

fn status(ui: &Ui, view: &DeckView) -> Markup {
    html! {
        .deck-status {
            // Only what has changed is read out.
            div role="status" aria-atomic="false" {
                span.unseen { @if let Some(card) = view.just_laid { (ui.t(say::spoken_card(card))) } } " "
                b { (ui.t(view.prompt.clone())) } " "
                p #deck-error .error { (ui.sentences(view.problem.as_slice())) }
                p.aside { @if view.problem.is_none() { (ui.sentences(view.note.as_slice())) } }
            }
            small { (ui.t(say::deck_count(view.laid))) }
        }
    }
}

/// One stop for the Tab key, like the places.
fn grid(ui: &Ui, cards: &[GridCard]) -> Markup {
    let suits = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];
    html! {
        .deck-grid role="group" aria-label=(ui.t(say::deck_grid())) data-arrows data-key="grid" {
            @for suit in suits {
                div {
                    @for (index, GridCard { card, is_used, lay }) in cards.iter().filter(|cell| cell.card.suit() == suit).enumerate() {
                        button.deck-card.used[*is_used] type="button" tabindex=(if suit == suits[0] && index == 0 { 0 } else { -1 })
                            aria-label=(ui.t(if *is_used { say::deck_card_used(*card) } else { say::spoken_card(*card) }))
                            aria-disabled=[dimmed(lay)] data-action=(ui.press(lay.action.clone())) { (face(*card)) }
                    }
                }
            }
        }
    }
}

fn face(card: Card) -> Markup {
    html! {
        span class={ "ink-" (card.suit().letter()) } data-key=(card) {
            svg aria-hidden="true" { use href={ "#rank-" (card.rank().letter()) } {} }
            svg aria-hidden="true" { use href={ "#suit-" (card.suit().letter()) } {} }
        }
    }
}

fn buttons(ui: &Ui, view: &DeckView) -> Markup {
    let (other_panel, picture, label) = match view.panel {
        DeckPanel::Cards => (DeckPanel::Text, KEYBOARD, say::button_type_deck()),
        DeckPanel::Text | DeckPanel::Game => (DeckPanel::Cards, GRID, say::button_tap_deck()),
    };
    html! {
        .deck-buttons {
            (tool(ui, &view.take_back, icon("undo"), say::button_undo()))
            (tool(ui, &view.clear, drawing(BIN), say::button_clear_deck()))
            (tool(ui, &always(show(other_panel)), drawing(picture), label))
            button.primary type="button" aria-disabled=[dimmed(&view.play)] data-action=(ui.press(view.play.action.clone())) {
                (ui.t(say::button_play_deck()))
            }
        }
    }
}

/// Its label shows where there is room.
fn tool(ui: &Ui, control: &Control, icon: Markup, label: Text) -> Markup {
    let label = ui.t(label);
    html! {
        button.deck-tool type="button" aria-label=(label) title=(label) aria-disabled=[dimmed(control)]
            data-action=(ui.press(control.action.clone())) { (icon) span { (label) } }
    }
}

fn drawing(path: &str) -> Markup {
    html! { svg.icon viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } }
}

fn show(panel: DeckPanel) -> Action {
    Action::EditDeck(DeckEdit::Show(panel))
}
