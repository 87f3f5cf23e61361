//! Choosing a deal: by difficulty, from the calendar, or by number.

use engine::Mode;
use game::{Day, Difficulty, Drafts, Month, format_time};
use words::{Text, say};

use super::{Control, DailyView, MonthCount, ShareView, wording};
use crate::state::{DealsSheet, Sheet};
use crate::{Action, App, Shared};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealsView {
    pub difficulty: Difficulty,
    /// The mode of the deals on offer.
    pub mode: Mode,
    pub daily_mode: Mode,
    pub drafts: Drafts,
    pub typing_error: Option<Text>,
    pub deck_error: Option<Text>,
    pub calendar: CalendarView,
    /// What the deal on the table is, and its link.
    pub this_deal: Option<(Text, ShareView)>,
    /// None before the first move.
    pub this_position: Option<ShareView>,
    pub can_grade: bool,
    pub is_loading: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CalendarView {
    pub month: Month,
    pub earlier: Control,
    pub later: Control,
    pub days: Vec<CalendarDay>,
    pub today: DailyView,
    pub count: MonthCount,
    /// The one that the player has picked, or else today if it has been won.
    pub won_day: Option<WonDay>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CalendarDay {
    pub day: Day,
    pub is_today: bool,
    pub is_won: bool,
    /// Plays the day's deal, or shows its result once it has been won.
    pub control: Control,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WonDay {
    pub summary: Text,
    pub share: ShareView,
    pub play_again: Control,
}

pub fn view(app: &App, sheet: &Sheet, deals: &DealsSheet) -> DealsView {
    let (settings, line) = (app.player.settings(), app.shown_line());
    let origin = app.reviewed_record().map_or(app.player.origin(), |record| record.origin);
    let description = match line.deal() {
        Some(deal) if app.phase.is_lesson_or_puzzle() => {
            say::deals_this_note(deal, say::stat_puzzle(), line.mode())
        }
        None if app.phase.is_lesson_or_puzzle() => say::stat_lesson(),
        Some(deal) => say::deals_this_note(deal, wording::origin(origin), line.mode()),
        None => say::deals_this_deck_note(line.mode()),
    };
    DealsView {
        difficulty: settings.difficulty,
        mode: app.player.next_mode(),
        daily_mode: app.player.daily_mode(),
        drafts: app.player.drafts().clone(),
        typing_error: deals.typing_error.as_ref().map(wording::link_error),
        deck_error: deals.deck_error.as_ref().map(wording::deck_error),
        calendar: calendar(app, sheet, deals),
        this_deal: app.share(Shared::Link).map(|link| (description, link)),
        this_position: app.share(Shared::Position),
        can_grade: app.is_available_in(sheet, &Action::Grade),
        is_loading: app.pending_deal.as_ref().is_some_and(|pending| pending.is_slow),
    }
}

fn calendar(app: &App, sheet: &Sheet, deals: &DealsSheet) -> CalendarView {
    let (today, calendar) = (app.player.today(), app.player.calendar());
    let month = deals.month.unwrap_or(today.month());
    let control = |action| Control { is_available: app.is_available_in(sheet, &action), action };
    let day = |day| match calendar.win(day) {
        Some(_) => (true, Control { action: Action::SelectDay(day), is_available: true }),
        None => (false, control(Action::PlayDay(day))),
    };
    let won_day = |day: Day| {
        let summary = say::calendar_win(day.date(), &format_time(calendar.win(day)?.time_ms));
        Some(WonDay {
            summary,
            share: app.share(Shared::DailyResult(day))?,
            play_again: control(Action::PlayDay(day)),
        })
    };
    CalendarView {
        month,
        earlier: control(Action::EarlierMonth),
        later: control(Action::LaterMonth),
        days: month
            .days()
            .map(|date| {
                let (is_won, control) = day(date);
                CalendarDay { day: date, is_today: date == today, is_won, control }
            })
            .collect(),
        today: DailyView::new(&calendar, today, today),
        count: MonthCount::new(&calendar, month),
        won_day: won_day(deals.selected_day.unwrap_or(today)),
    }
}
