//! The toolbar and its figures.

use deals::Puzzle;
use engine::Deal;
use game::{Origin, Standing, format_time};
use words::{Text, say};

use super::{Control, wording};
use crate::lessons::LESSON_COUNT;
use crate::state::{Exercise, Series, Task};
use crate::{Action, App, SheetKind};

/// The figures of what is on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figures {
    pub moves: usize,
    pub score: u16,
    pub deal: DealFigure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealFigure {
    pub number: Option<Deal>,
    pub kind: Text,
    /// Shown in place of the deal's number: a daily deal's date, the bankroll, or which lesson it is.
    pub caption: Option<Text>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ToolbarView {
    pub new_game: Control,
    pub deals: Control,
    pub restart: Control,
    pub undo: Control,
    pub redo: Control,
    pub hint: Control,
    pub pause: Control,
    pub today: Control,
    pub learn: Control,
    pub statistics: Control,
    pub settings: Control,
    pub help: Control,
}

impl App {
    pub(super) fn figures(&self) -> Option<Figures> {
        let line = self.shown_line();
        let origin = self.reviewed_record().map_or(self.player.origin(), |record| record.origin);
        let game = Some(self.player.game()).filter(|_| self.reviewed_record().is_none());
        let has_stakes = game.is_some_and(|game| game.stakes().is_some());
        let kind = match origin {
            _ if has_stakes => say::bankroll(),
            _ if game.is_some_and(|game| game.is_practice() || game.standing() == Standing::Lost) => {
                say::stat_practice()
            }
            Origin::Daily(_) => say::stat_daily(),
            Origin::Winnable(grade) => wording::grade(grade),
            Origin::Shuffle | Origin::Link | Origin::Custom => say::stat_deal(),
        };
        let deal = DealFigure {
            number: line.deal(),
            kind,
            caption: match origin {
                _ if has_stakes => Some(wording::balance(self.player.bankroll())),
                Origin::Daily(day) => Some(say::stat_day(day.date())),
                Origin::Shuffle | Origin::Winnable(_) | Origin::Link | Origin::Custom => None,
            },
        };
        let figures = Figures { moves: line.cursor(), score: line.position().score(), deal };
        self.player.has_game().then(|| match self.phase.exercise() {
            Some(exercise) => for_exercise(figures, exercise),
            None if self.phase.compared().is_some() => Figures {
                deal: DealFigure { kind: say::stat_deal(), caption: None, ..figures.deal },
                ..figures
            },
            None => figures,
        })
    }

    /// A lesson or a puzzle has no clock.
    pub(super) fn time(&self) -> String {
        format_time(match self.reviewed_record() {
            _ if self.phase.is_lesson_or_puzzle() => 0,
            _ if let Some((comparison, side)) = self.phase.compared() => {
                comparison.sides[side].effort.claim.time_ms()
            }
            Some(record) => record.time_ms,
            None => self.player.game().time_ms(),
        })
    }

    pub(super) fn toolbar(&self) -> ToolbarView {
        let control = |action| self.control_on_table(action);
        ToolbarView {
            today: control(Action::Open(SheetKind::Today)),
            learn: control(Action::Open(SheetKind::Learn)),
            new_game: control(Action::NewGame),
            deals: control(Action::Open(SheetKind::Deals)),
            restart: control(Action::Restart),
            undo: control(Action::Undo),
            redo: control(Action::Redo),
            hint: control(Action::Hint),
            pause: control(Action::Open(SheetKind::Pause)),
            statistics: control(Action::Open(SheetKind::Statistics)),
            settings: control(Action::Open(SheetKind::Settings)),
            help: control(Action::Open(SheetKind::Help)),
        }
    }

    /// A dialog covers these controls, and need not dim them too.
    pub(super) fn control_on_table(&self, action: Action) -> Control {
        Control { is_available: self.is_available_on_table(&action), action }
    }
}

/// A lesson or a puzzle counts only the player's moves.
fn for_exercise(figures: Figures, exercise: &Exercise) -> Figures {
    let (kind, caption) = match &exercise.task {
        Task::Lesson(index) => (say::stat_lesson(), Some(say::timeline_position(index + 1, LESSON_COUNT))),
        Task::Puzzle(puzzle)
            if let (Series::Chapter, Some(place)) = (exercise.series, puzzle.place_in_chapter) =>
        {
            (say::stat_habit(), Some(say::timeline_position(place + 1, Puzzle::IN_A_CHAPTER)))
        }
        Task::Puzzle(_) => (say::stat_puzzle(), None),
        Task::Decision(decision) => {
            (say::stat_mistake(), Some(say::timeline_position(decision.place.0, decision.place.1)))
        }
        Task::Retry(_) => return figures,
    };
    Figures { moves: exercise.tried().len(), deal: DealFigure { kind, caption, ..figures.deal }, ..figures }
}
