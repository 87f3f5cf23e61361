//! The line under the table, and the buttons that go with it.

use engine::Position;
use protocol::Outlook;

/// Defines the actions with the names that `data-action` gives them on the page.
macro_rules! actions {
    ($($action:ident = $name:literal),+ $(,)?) => {
        /// Something that a button does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            $($action),+
        }

        impl Action {
            pub fn named(name: &str) -> Option<Action> {
                match name {
                    $($name => Some(Action::$action),)+
                    _ => None,
                }
            }
        }
    };
}

actions! {
    NewGame = "new-game",
    Restart = "restart",
    Undo = "undo",
    Redo = "redo",
    Finish = "finish",
    Hint = "hint",
    Outlook = "outlook",
    Rewind = "rewind",
    ShowWin = "show-win",
    Review = "review",
    Pause = "pause",
    Deals = "deals",
    Statistics = "statistics",
    Settings = "settings",
    Help = "help",
    Result = "result",
    Close = "close",
    Confirm = "confirm",
    Dismiss = "dismiss",
    ViewFirst = "view-first",
    ViewBack = "view-back",
    ViewPlay = "view-play",
    ViewForward = "view-forward",
    ViewLast = "view-last",
    ViewLoss = "view-loss",
    PlayFromHere = "play-from-here",
    StopViewing = "stop-viewing",
    PlayDay = "play-day",
    EarlierMonth = "earlier-month",
    LaterMonth = "later-month",
    CopyLink = "copy-link",
    ShareDay = "share-day",
    ReviewRecord = "review-record",
    ReplayRecord = "replay-record",
    Export = "export",
    ResetStatistics = "reset-statistics",
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub actions: &'static [Action],
}

impl Notice {
    pub fn plain(text: impl Into<String>) -> Notice {
        Notice { text: text.into(), actions: &[] }
    }

    /// What there is to say when the game is won, as good as won, or stuck. It looks ahead, so ask once a position.
    pub fn of_ending(position: &Position) -> Option<Notice> {
        let (text, actions): (_, &[Action]) = if position.is_won() {
            ("All 52 are home.", &[Action::Result, Action::NewGame])
        } else if position.finishing_line().is_some() {
            ("The rest plays itself.", &[Action::Finish])
        } else if position.is_stuck() {
            ("No moves left.", &[Action::Undo, Action::Restart, Action::Review, Action::NewGame])
        } else {
            return None;
        };
        Some(Notice { text: text.into(), actions })
    }

    /// The answer to "Can I still win?", which always says that it has looked at hidden cards.
    pub fn of_outlook(outlook: &Outlook) -> Notice {
        let (text, actions): (_, &[Action]) = match outlook {
            Outlook::Yes(_) => ("Yes: knowing every card, it can be won.", &[Action::ShowWin]),
            Outlook::NotAnyMore => {
                ("Not any more, even knowing every card.", &[Action::Rewind, Action::Review])
            }
            Outlook::Never => ("This deal never could be won, even knowing every card.", &[Action::NewGame]),
            Outlook::Unknown => ("Not known: even with every card, the search ran out.", &[]),
        };
        Notice { text: text.into(), actions }
    }
}
