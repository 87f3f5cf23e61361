//! What the table says: its text, its buttons, and the result of a lost game.

use app::view::{LostGame, Offer};
use app::{Action, SheetKind};
use engine::Suit;
use maud::{Markup, html};
use words::{Text, say};

use super::Ui;
use super::widgets::icon;

/// Gives each card in the text, such as `10♥`, the ink of its suit.
pub fn with_inked_cards(text: &str) -> Markup {
    let suit_of = |symbol: char| Suit::ALL.into_iter().find(|suit| suit.symbol() == symbol);
    html! {
        @for piece in text.split_inclusive(|c| suit_of(c).is_some()) {
            @if let Some(suit) = piece.chars().next_back().and_then(suit_of) {
                @let before = piece.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == suit.symbol());
                (before) b class={ "ink-" (suit.letter()) } { (piece[before.len()..]) }
            } @else {
                (piece)
            }
        }
    }
}

/// The one that most players will want.
fn primary(offers: &[Offer]) -> Option<Offer> {
    use Offer::*;
    match *offers {
        [CashIn, NewGame] => Some(CashIn),
        [first @ (Review | Compare), NewGame] => Some(first),
        [.., NewGame] => Some(NewGame),
        [first @ (Finish | Rewind | Undo | TryAgain | ShowTracker), ..] => Some(first),
        [onward @ (NextLesson(_) | TryPuzzle | NextPuzzle(_)), ..] => Some(onward),
        [onward @ (FirstHabit | NextHabit(_) | ShowHabit | TestHabit(..)), ..] => Some(onward),
        [main @ (Explain | NextMistake | NextFind | PlayFromHere | WatchBetter | AskAgain), ..] => Some(main),
        _ => None,
    }
}

pub fn offers(ui: &Ui, offers: &[Offer]) -> Markup {
    let primary = primary(offers);
    html! {
        @for &offer in offers {
            @let (label, action) = (ui.t(offer.label()), ui.press(offer.action()));
            @if offer == Offer::Decline {
                button.decline type="button" data-key=(label) data-action=(action) aria-label=(label) title=(label) { (icon("close")) }
            } @else {
                button.primary[primary == Some(offer)] type="button" data-key=(label) data-action=(action) { (label) }
            }
        }
    }
}

/// Its label shows only while the line has nothing else in it.
pub fn outlook(ui: &Ui, question: &Option<Text>) -> Markup {
    html! {
        @if let Some(question) = question {
            button #outlook type="button" data-action=(ui.press(Action::Outlook)) aria-label=(ui.t(question.clone()))
                title=(ui.t(say::tooltip_with_key(say::verbatim("C"), say::button_outlook_tooltip(question.clone())))) {
                (icon("outlook")) span { (ui.t(question.clone())) }
            }
        }
    }
}

pub fn lost_game(ui: &Ui, game: &Option<LostGame>) -> Markup {
    html! {
        @if let Some(game) = game {
            dl {
                div { dt { (ui.t(say::lost_cards_up())) } dd { (ui.t(say::lost_of_all(game.cards_up))) } }
                @if let Some(dollars) = game.casino_pays { div { dt { (ui.t(say::result_casino_pays())) } dd { (ui.t(say::amount(dollars))) } } }
            }
            @if let Some(label) = game.challenge.clone().map(|label| ui.t(label)) {
                button.challenge type="button" data-action=(ui.press(Action::Open(SheetKind::Challenge))) aria-label=(label) title=(label) { (icon("challenge")) }
            }
        }
    }
}
