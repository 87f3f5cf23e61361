//! What each key means.

use engine::{Column, Pile};

use crate::{Action, PILES};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Do(Action),
    Pile(Pile),
    /// Move the focus this many piles on.
    Focus(isize),
    PutBack,
}

impl KeyPress<'_> {
    /// With `letter_keys` off, no key that types a character does anything by itself.
    pub fn command(&self, letter_keys: bool) -> Option<Command> {
        let typed = self.character();
        let command = match (typed, self.key) {
            _ if self.alt => return None,
            (Some('z'), _) if self.command => {
                Command::Do(if self.shift { Action::Redo } else { Action::Undo })
            }
            (Some('y'), _) if self.command => Command::Do(Action::Redo),
            _ if self.command => return None,
            (_, "ArrowLeft" | "ArrowUp") => Command::Focus(-1),
            (_, "ArrowRight" | "ArrowDown") => Command::Focus(1),
            (_, "Escape") => Command::PutBack,
            _ if !letter_keys || self.repeat => return None,
            (Some(digit @ '1'..='4'), _) => {
                Command::Pile(Pile::Column(Column::ALL[digit as usize - '1' as usize]))
            }
            (Some('?'), _) => Command::Do(Action::Help),
            _ if self.shift => return None,
            (Some('d'), _) => Command::Pile(Pile::Stock),
            (Some('w'), _) => Command::Pile(Pile::Waste),
            (Some('r'), _) => Command::Pile(Pile::Reserve),
            (Some('f'), _) => Command::Pile(PILES[PILES.len() - 1]),
            (Some('h'), _) => Command::Do(Action::Hint),
            (Some('n'), _) => Command::Do(Action::NewGame),
            (Some('p'), _) => Command::Do(Action::Pause),
            (Some('c'), _) => Command::Do(Action::Outlook),
            _ => return None,
        };
        Some(command)
    }

    /// The character in lower case. Keyboards without Latin letters or unshifted digits go by the key's place.
    fn character(&self) -> Option<char> {
        let by_place = |prefix| self.code.strip_prefix(prefix)?.chars().next();
        let mut chars = self.key.chars();
        let typed = chars.next().filter(|_| chars.next().is_none())?;
        let digit = by_place("Digit").filter(|_| !self.shift);
        Some(digit.or(by_place("Key").filter(|_| !typed.is_ascii())).unwrap_or(typed).to_ascii_lowercase())
    }
}
