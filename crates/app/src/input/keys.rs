//! What each key means.

use engine::{Pile, Suit};

use super::Hand;
use crate::state::Sheet;
use crate::{Action, App, DeckEdit, DeckPanel, Pick, Seek, SheetKind};

/// A key going down, as the browser reports it.
#[derive(Clone, Copy, Debug, Default)]
pub struct KeyPress<'a> {
    pub key: &'a str,
    /// The place on the keyboard, such as `Digit1`.
    pub code: &'a str,
    /// Ctrl or Cmd.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
    pub repeat: bool,
}

impl App {
    /// The action that the key asks for, if there is one and it is available. Any other key is the browser's.
    pub fn action_for(&self, press: &KeyPress) -> Option<Action> {
        let action = match press {
            KeyPress { alt: true, .. } => None,
            KeyPress { command: true, .. } => shortcut(press),
            _ => self
                .pick(press)
                .map(Action::Pick)
                .or_else(|| self.named_key(press))
                .or_else(|| self.letter_key(press)),
        };
        action.filter(|action| self.is_available(action))
    }

    /// What Escape and the browser's Back would close.
    pub fn way_back(&self) -> Option<Action> {
        [Action::Close, Action::StopViewing].into_iter().find(|action| self.is_available(action))
    }

    fn pick(&self, press: &KeyPress) -> Option<Pick> {
        let letters = self.phase.play().filter(|_| self.dialogs.depth() == 0)?.hand.letters();
        match press.key {
            _ if letters.is_empty() => None,
            "ArrowUp" => Some(Pick::Previous),
            "ArrowDown" => Some(Pick::Next),
            "Enter" | " " => Some(Pick::Highlighted),
            _ => {
                // Shift matters only when there are more cards than small letters.
                let typed = press.character()?;
                let typed =
                    if press.shift && letters.len() > 26 { typed.to_ascii_uppercase() } else { typed };
                letters.into_iter().find(|&(_, letter)| letter == typed).map(|(card, _)| Pick::Card(card))
            }
        }
    }

    fn named_key(&self, press: &KeyPress) -> Option<Action> {
        let has_timeline = self.phase.timeline().is_some() && self.dialogs.depth() == 0;
        let is_tapping_deck = self.dialogs.deck().is_some_and(|sheet| sheet.panel == DeckPanel::Cards);
        match press.key {
            "Escape" if press.repeat => None,
            "Escape"
                if self.dialogs.depth() == 0
                    && self
                        .phase
                        .play()
                        .is_some_and(|play| play.hand != Hand::Empty || play.buried.is_some()) =>
            {
                Some(Action::PutBack)
            }
            "Escape" => self.way_back().or(Some(Action::PutBack)),
            // A suit, and the reserve, are 13 cards long.
            "ArrowUp" if is_tapping_deck => Some(Action::Focus(-13)),
            "ArrowDown" if is_tapping_deck => Some(Action::Focus(13)),
            "Backspace" if is_tapping_deck && !press.repeat => Some(Action::EditDeck(DeckEdit::TakeBack)),
            "ArrowLeft" | "ArrowUp" => {
                Some(if has_timeline { Action::Seek(Seek::Back) } else { Action::Focus(-1) })
            }
            "ArrowRight" | "ArrowDown" => {
                Some(if has_timeline { Action::Seek(Seek::Forward) } else { Action::Focus(1) })
            }
            _ => None,
        }
    }

    /// A key that types a character. With a dialog open, it may be meant for a field.
    fn letter_key(&self, press: &KeyPress) -> Option<Action> {
        if !self.player.settings().letter_keys || press.repeat {
            return None;
        }
        if self.dialogs.depth() > 0 {
            let is_paused = matches!(self.dialogs.sheet, Some(Sheet::Pause));
            return (is_paused && press.character() == Some('p')).then_some(Action::Close);
        }
        let holds_nothing = self.phase.play().is_some_and(|play| play.hand == Hand::Empty);
        Some(match press.character()? {
            digit @ '1'..='9' => {
                let mut columns = self.shown_line().position().columns();
                Action::Pile(Pile::Column(columns.nth(digit as usize - '1' as usize)?))
            }
            '?' => Action::Open(SheetKind::Help),
            _ if press.shift => return None,
            'd' => Action::Pile(Pile::Stock),
            'w' => Action::Pile(Pile::Waste),
            'r' => Action::Pile(Pile::Reserve),
            'f' if holds_nothing && self.is_available(&Action::Finish) => Action::Finish,
            'f' => Action::Pile(Pile::Foundation(Suit::Spades)),
            'h' => Action::Hint,
            't' => self
                .offers()
                .into_iter()
                .map(|offer| offer.action())
                .find(|action| matches!(action, Action::TurnTo(_)))?,
            'n' => Action::NewGame,
            'p' => Action::Open(SheetKind::Pause),
            'c' => Action::Outlook,
            _ => return None,
        })
    }
}

fn shortcut(press: &KeyPress) -> Option<Action> {
    match press.character()? {
        'z' if press.shift => Some(Action::Redo),
        'z' => Some(Action::Undo),
        'y' => Some(Action::Redo),
        _ => None,
    }
}

impl KeyPress<'_> {
    /// The character in lower case. A key that types no Latin letter goes by its place on the keyboard, as does
    /// one of the top row that needs Shift for its digit.
    fn character(&self) -> Option<char> {
        let by_place = |prefix| self.code.strip_prefix(prefix)?.chars().next();
        let mut chars = self.key.chars();
        let typed = match (chars.next(), chars.next()) {
            (Some('?' | '？' | '؟'), None) => return Some('?'),
            (typed, None) => typed,
            // An accent that waits for its letter, or a key that an input method has taken.
            _ if matches!(self.key, "Dead" | "Process") => None,
            _ => return None,
        };
        let letter = typed.filter(char::is_ascii_alphabetic).or(by_place("Key"));
        let digit = by_place("Digit").filter(|_| !self.shift);
        digit.or(letter).or(typed).map(|character| character.to_ascii_lowercase())
    }
}
