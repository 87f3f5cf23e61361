//! The open dialogs. They hold only what the player has chosen in them; what they show is derived.

use engine::{Draw, Rules};
use game::{Day, Game, ImportError, Imported, LinkError, Merged, Month};

use super::{ChallengeSheet, DeckSheet, Invitation, NextDeal};
use crate::{Action, Shared, SheetKind};

/// At most one sheet, and one question in front of it.
#[derive(Debug, Default)]
pub struct Dialogs {
    pub sheet: Option<Sheet>,
    pub question: Option<Question>,
    /// The text in the sheet that the player last asked to copy.
    pub copying: Option<(Shared, Copying)>,
    /// The sheet shows what the address asks for, and a reload should show it again.
    pub is_from_link: bool,
}

#[derive(Debug)]
pub enum Sheet {
    Today(TodaySheet),
    Deals(DealsSheet),
    Deck(DeckSheet),
    Games,
    Statistics(StatisticsSheet),
    Settings {
        /// The player has said that a change of mode can wait for the next deal.
        mode_can_wait: bool,
    },
    Help,
    Learn(LearnSheet),
    Pause,
    Result,
    Challenge(ChallengeSheet),
}

#[derive(Debug, Default)]
pub struct TodaySheet {
    /// None follows today, past midnight too.
    pub month: Option<Month>,
    pub selected_day: Option<Day>,
}

#[derive(Debug, Default)]
pub struct DealsSheet {
    pub typing_error: Option<LinkError>,
}

/// Which past puzzles are listed.
#[derive(Debug, Default)]
pub struct LearnSheet {
    /// What their names begin with.
    pub sought: String,
    pub only_unsolved: bool,
    /// After the first.
    pub more_pages: usize,
}

#[derive(Debug)]
pub struct StatisticsSheet {
    pub rules: Rules,
    pub draw: Draw,
    pub lists_all_games: bool,
    pub transfer: Option<Transfer>,
}

/// How the last export or import stands.
#[derive(Debug)]
pub enum Transfer {
    Exporting(String),
    Exported(String),
    ExportRefused,
    Reading,
    /// A conflict that remains after its question has closed means that the player kept their own.
    Imported(Imported),
    ImportRefused(ImportError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copying {
    Asked,
    Done,
    Refused,
}

/// Asked before something that cannot be undone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    Leave(NextDeal),
    /// With the action that made it necessary, such as Undo, which follows a yes.
    CashIn(Option<Action>),
    ShowWin,
    /// The review's better line wins.
    ShowBetterLine,
    ChangeMode,
    ReplaceGame,
    ReplaceSettings,
    Reset,
}

impl Sheet {
    pub fn kind(&self) -> SheetKind {
        match self {
            Sheet::Today(_) => SheetKind::Today,
            Sheet::Deals(_) => SheetKind::Deals,
            Sheet::Deck(_) => SheetKind::Deck,
            Sheet::Games => SheetKind::Games,
            Sheet::Statistics(_) => SheetKind::Statistics,
            Sheet::Settings { .. } => SheetKind::Settings,
            Sheet::Help => SheetKind::Help,
            Sheet::Learn(_) => SheetKind::Learn,
            Sheet::Pause => SheetKind::Pause,
            Sheet::Result => SheetKind::Result,
            Sheet::Challenge(_) => SheetKind::Challenge,
        }
    }
}

impl Dialogs {
    pub fn depth(&self) -> usize {
        usize::from(self.sheet.is_some()) + usize::from(self.question.is_some())
    }

    pub fn set_sheet(&mut self, sheet: Option<Sheet>) {
        *self = Dialogs { sheet, question: None, copying: None, is_from_link: false };
    }

    /// Called when the game changes. A question about it, or its result, would be out of date.
    pub fn close_those_about_game(&mut self) {
        self.question = match self.question.take() {
            Some(Question::ReplaceGame) => self.question_after_game(),
            Some(
                Question::Leave(_)
                | Question::CashIn(_)
                | Question::ShowWin
                | Question::ShowBetterLine
                | Question::ChangeMode,
            ) => None,
            unrelated => unrelated,
        };
        if matches!(self.sheet, Some(Sheet::Result)) || self.invitation().is_some() {
            self.set_sheet(None);
        }
    }

    /// The question that an import still has to ask, once the one about its game is answered.
    pub fn question_after_game(&self) -> Option<Question> {
        let transfer = self.statistics()?.transfer.as_ref()?;
        matches!(transfer, Transfer::Imported(Imported { settings: Merged::Conflict(_), .. }))
            .then_some(Question::ReplaceSettings)
    }

    /// The game of an import that has not been put on the table, for want of a yes.
    pub fn offered_game(&self) -> Option<&Game> {
        match self.statistics()?.transfer.as_ref()? {
            Transfer::Imported(Imported { game: Merged::Conflict(game), .. }) => Some(game),
            _ => None,
        }
    }

    pub fn challenge(&self) -> Option<&ChallengeSheet> {
        if let Some(Sheet::Challenge(sheet)) = &self.sheet { Some(sheet) } else { None }
    }

    pub fn challenge_mut(&mut self) -> Option<&mut ChallengeSheet> {
        if let Some(Sheet::Challenge(sheet)) = &mut self.sheet { Some(sheet) } else { None }
    }

    pub fn invitation(&self) -> Option<&Invitation> {
        if let ChallengeSheet::Invitation(invitation) = self.challenge()? { Some(invitation) } else { None }
    }

    pub fn today_mut(&mut self) -> Option<&mut TodaySheet> {
        if let Some(Sheet::Today(sheet)) = &mut self.sheet { Some(sheet) } else { None }
    }

    pub fn deals_mut(&mut self) -> Option<&mut DealsSheet> {
        if let Some(Sheet::Deals(sheet)) = &mut self.sheet { Some(sheet) } else { None }
    }

    pub fn deck(&self) -> Option<&DeckSheet> {
        if let Some(Sheet::Deck(sheet)) = &self.sheet { Some(sheet) } else { None }
    }

    pub fn deck_mut(&mut self) -> Option<&mut DeckSheet> {
        if let Some(Sheet::Deck(sheet)) = &mut self.sheet { Some(sheet) } else { None }
    }

    pub fn statistics(&self) -> Option<&StatisticsSheet> {
        if let Some(Sheet::Statistics(sheet)) = &self.sheet { Some(sheet) } else { None }
    }

    pub fn statistics_mut(&mut self) -> Option<&mut StatisticsSheet> {
        if let Some(Sheet::Statistics(sheet)) = &mut self.sheet { Some(sheet) } else { None }
    }
}
