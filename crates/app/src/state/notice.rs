//! The line under the table, and the buttons that go with it.

use engine::Position;
use protocol::Outlook;
use words::{Text, say};

use crate::{Action, SheetKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: Text,
    pub offers: &'static [Offer],
}

/// A button of a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Finish,
    ShowWin,
    Rewind,
    PlayFromHere,
    Undo,
    Restart,
    Review,
    Result,
    /// The notice has said that the game is over, so this asks nothing.
    NewGame,
}

impl Offer {
    pub fn action(self) -> Action {
        self.meaning().0
    }

    pub fn label(self) -> Text {
        self.meaning().1
    }

    /// Whether it is what most players will want.
    pub fn is_primary(self) -> bool {
        matches!(self, Offer::Finish | Offer::Rewind | Offer::NewGame)
    }

    fn meaning(self) -> (Action, Text) {
        match self {
            Offer::Finish => (Action::Finish, say::button_finish()),
            Offer::ShowWin => (Action::ShowWin, say::button_show_win()),
            Offer::Rewind => (Action::Rewind, say::button_rewind()),
            Offer::PlayFromHere => (Action::PlayFromHere, say::button_play_from_here()),
            Offer::Undo => (Action::Undo, say::button_undo()),
            Offer::Restart => (Action::Restart, say::button_restart()),
            Offer::Review => (Action::Review, say::button_review()),
            Offer::Result => (Action::Open(SheetKind::Result), say::button_result()),
            Offer::NewGame => (Action::GiveUp, say::button_new_game()),
        }
    }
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
        Notice { text: say::notice_won(), offers: &[Offer::Result, Offer::NewGame] }
    }
}

impl From<Text> for Notice {
    fn from(text: Text) -> Notice {
        Notice { text, offers: &[] }
    }
}

impl From<Ending> for Notice {
    fn from(ending: Ending) -> Notice {
        match ending {
            Ending::Finishable => Notice { text: say::notice_finish(), offers: &[Offer::Finish] },
            Ending::Stuck => Notice {
                text: say::notice_stuck(),
                offers: &[Offer::Undo, Offer::Restart, Offer::Review, Offer::NewGame],
            },
        }
    }
}

/// The answer to "Can I still win?" always says that it has looked at hidden cards.
impl From<&Outlook> for Notice {
    fn from(outlook: &Outlook) -> Notice {
        let (text, offers): (_, &[Offer]) = match outlook {
            Outlook::Yes(_) => (say::outlook_yes(), &[Offer::ShowWin]),
            Outlook::NotAnyMore => (say::outlook_not_any_more(), &[Offer::Rewind, Offer::Review]),
            Outlook::Never => (say::outlook_never(), &[Offer::NewGame]),
            Outlook::Unknown => (say::outlook_unknown(), &[]),
        };
        Notice { text, offers }
    }
}
