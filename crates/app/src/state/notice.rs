//! The line under the table, and the buttons that go with it.

use engine::Position;
use protocol::Outlook;
use words::{Text, say};

use crate::{Action, SheetKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: Text,
    pub actions: &'static [Action],
}

/// How a game that is not yet won is bound to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Turns and plays up alone win it.
    Finishable,
    Stuck,
}

impl Ending {
    /// It searches, so ask once a position.
    pub fn of(position: &Position) -> Option<Ending> {
        if position.finishing_line().is_some() {
            Some(Ending::Finishable)
        } else {
            position.is_stuck().then_some(Ending::Stuck)
        }
    }
}

impl Notice {
    pub fn won() -> Notice {
        Notice { text: say::notice_won(), actions: &[Action::Open(SheetKind::Result), Action::NewGame] }
    }
}

impl From<Text> for Notice {
    fn from(text: Text) -> Notice {
        Notice { text, actions: &[] }
    }
}

impl From<Ending> for Notice {
    fn from(ending: Ending) -> Notice {
        match ending {
            Ending::Finishable => Notice { text: say::notice_finish(), actions: &[Action::Finish] },
            Ending::Stuck => Notice {
                text: say::notice_stuck(),
                actions: &[Action::Undo, Action::Restart, Action::Review, Action::GiveUp],
            },
        }
    }
}

/// The answer to "Can I still win?" always says that it has looked at hidden cards.
impl From<&Outlook> for Notice {
    fn from(outlook: &Outlook) -> Notice {
        let (text, actions): (_, &[Action]) = match outlook {
            Outlook::Yes(_) => (say::outlook_yes(), &[Action::ShowWin]),
            Outlook::NotAnyMore => (say::outlook_not_any_more(), &[Action::Rewind, Action::Review]),
            Outlook::Never => (say::outlook_never(), &[Action::GiveUp]),
            Outlook::Unknown => (say::outlook_unknown(), &[]),
        };
        Notice { text, actions }
    }
}
