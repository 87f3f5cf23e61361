//! Today: the day's tasks, the streak and the calendar.

use engine::Mode;
use game::{Day, Month, format_time};
use words::{Text, say};

use super::{Control, DailyView, MonthCount, ShareView};
use crate::state::{Sheet, TodaySheet};
use crate::{Action, App, Shared};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TodayView {
    pub mode: Mode,
    pub is_loading: bool,
    pub calendar: CalendarView,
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

pub fn view(app: &App, sheet: &Sheet, chosen: &TodaySheet) -> TodayView {
    TodayView {
        mode: app.player.daily_mode(),
        is_loading: app.pending_deal.as_ref().is_some_and(|pending| pending.is_slow),
        calendar: calendar(app, sheet, chosen),
    }
}

fn calendar(app: &App, sheet: &Sheet, chosen: &TodaySheet) -> CalendarView {
    let (today, calendar) = (app.player.today(), app.player.calendar());
    let month = chosen.month.unwrap_or(today.month());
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
        won_day: won_day(chosen.selected_day.unwrap_or(today)),
    }
}
