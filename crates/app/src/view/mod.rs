//! What to draw, derived afresh from the state, so that nothing on screen can go stale.

mod alerts;
mod bars;
mod calendar;
mod challenge;
mod coaching;
mod daily;
mod deals;
mod deck;
mod key;
mod learn;
mod mistakes;
mod notice;
mod puzzle;
mod question;
mod result;
mod review;
mod share;
mod statistics;
mod strip;
mod table;
mod timeline;
mod today;
mod wording;

use engine::{Mode, Rules};
use game::Settings;

pub use crate::input::Marks;
pub use crate::state::Offer;
use crate::state::Sheet;
pub use crate::tracker::Tracked;
use crate::{Action, App, SheetKind};
pub use alerts::AlertsView;
pub use bars::{DealFigure, Figures, ToolbarView};
pub use calendar::{CalendarDay, CalendarView, WonDay};
pub use challenge::{ChallengeView, ClaimView, ComparisonView, InvitationView, SendingView, SideView};
pub(crate) use coaching::{Coaching, coaching};
pub use daily::DailyView;
pub use deals::DealsView;
pub use deck::{DeckPlace, DeckView, GridCard};
pub use key::CardMark;
pub use learn::{CourseEntry, HabitView, LearnView, PastPuzzle, PastView};
pub use mistakes::{HabitBar, InsightsView, MistakesView, WorstHabit};
pub use notice::{LostGame, NoticeView};
pub use question::QuestionView;
pub use result::{Challenging, Figure, ResultView};
pub use share::ShareView;
pub use statistics::{BankrollView, RatingView, RecentGame, StatisticsView, TransferView};
pub use table::TableView;
pub use timeline::{GraphView, Mark, TimelineView};
pub use today::{Earned, TaskKind, TaskView, TodayView};
pub use wording::balance;

/// All that is on the page.
#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub look: Look,
    /// None until there is a game, as is the table.
    pub figures: Option<Figures>,
    /// As `m:ss`.
    pub time: String,
    pub toolbar: ToolbarView,
    pub alerts: AlertsView,
    pub table: Option<TableView>,
    pub notice: NoticeView,
    pub timeline: Option<TimelineView>,
    /// [`App::sheet`] gives what is in it.
    pub sheet: Option<SheetKind>,
    pub question: Option<QuestionView>,
}

/// A button that is shown even while it cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Control {
    pub action: Action,
    pub is_available: bool,
}

/// The player's choices of how things look and move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub settings: Settings,
    /// How long animations take, in per cent of normal.
    pub pace: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SheetView {
    pub kind: SheetKind,
    pub content: SheetContent,
    pub alerts: AlertsView,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SheetContent {
    Today(Box<TodayView>),
    Deals(Box<DealsView>),
    Deck(Box<DeckView>),
    /// With the rules that the player has chosen.
    Games(Rules),
    Statistics(Box<StatisticsView>),
    Settings(SettingsView),
    /// For the mode on the table.
    Help(Mode),
    Learn(Box<LearnView>),
    Pause,
    Result(Box<ResultView>),
    Challenge(Box<ChallengeView>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingsView {
    pub settings: Settings,
    /// What New game deals.
    pub chosen_mode: Mode,
    pub game_mode: Mode,
}

impl App {
    pub fn screen(&self) -> Screen {
        let (coaching, shows_table) = (self.coaching(), !self.is_resuming());
        Screen {
            look: Look { settings: *self.player.settings(), pace: self.paced(100) },
            figures: self.figures().filter(|_| shows_table),
            time: self.time(),
            toolbar: self.toolbar(),
            alerts: self.alerts(false),
            table: self.table(&coaching).filter(|_| shows_table),
            notice: self.notice(coaching.text),
            timeline: self.second_part.and_then(|part| (part.timeline)(self)),
            sheet: self.dialogs.sheet.as_ref().map(Sheet::kind),
            question: self.second_part.and_then(|part| (part.question)(self)),
        }
    }

    /// What is in the open sheet. It may read the whole log, so it is kept apart from [`App::screen`].
    pub fn sheet(&self) -> Option<SheetView> {
        let game = self.player.game();
        let sheet = self.dialogs.sheet.as_ref()?;
        let content = match sheet {
            Sheet::Today(chosen) => SheetContent::Today(Box::new(today::view(self, sheet, chosen))),
            Sheet::Deals(deals) => SheetContent::Deals(Box::new(deals::view(self, sheet, deals))),
            Sheet::Deck(deck) => SheetContent::Deck(Box::new(deck::view(self, sheet, deck))),
            Sheet::Games => SheetContent::Games(self.player.next_mode().rules),
            Sheet::Statistics(statistics) => {
                SheetContent::Statistics(Box::new(statistics::view(self, statistics)))
            }
            Sheet::Settings { .. } => SheetContent::Settings(SettingsView {
                settings: Settings { language: self.language(), ..*self.player.settings() },
                chosen_mode: self.player.next_mode(),
                game_mode: game.mode(),
            }),
            Sheet::Help => SheetContent::Help(self.shown_line().mode()),
            Sheet::Learn(chosen) => SheetContent::Learn(Box::new(learn::view(self, chosen))),
            Sheet::Pause => SheetContent::Pause,
            Sheet::Challenge(open) => SheetContent::Challenge(Box::new(challenge::view(self, open))),
            Sheet::Result => SheetContent::Result(Box::new(result::view(self))),
        };
        Some(SheetView { kind: sheet.kind(), content, alerts: self.alerts(true) })
    }

    /// How many times Back would close something.
    pub fn depth(&self) -> usize {
        self.dialogs.depth() + self.phase.depth()
    }
}
