//! A month of daily deals, with its medals and its badge.

use game::{Badge, Calendar, Day, Medal, Month, format_time};
use words::{Text, say};

use super::{Control, ShareView, today};
use crate::state::{Sheet, TodaySheet};
use crate::{Action, App, Shared};

/// Earlier ones are found by turning the calendar.
const BADGES_LISTED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CalendarView {
    pub month: Month,
    pub earlier: Control,
    pub later: Control,
    pub days: Vec<CalendarDay>,
    pub days_won: usize,
    pub badge: Option<Badge>,
    /// The one that the player has picked, or else today if it has been won and is on this page.
    pub won_day: Option<WonDay>,
    /// Those of the months before today's, the latest first.
    pub earlier_badges: Vec<(Month, Badge)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CalendarDay {
    pub day: Day,
    pub is_today: bool,
    pub is_under_way: bool,
    pub medal: Option<Medal>,
    /// Plays the day's deal, or shows its result once it has been won.
    pub control: Control,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WonDay {
    pub day: Day,
    pub summary: Text,
    pub share: ShareView,
    /// None for today, whose task has the button.
    pub play_again: Option<Action>,
}

pub fn view(app: &App, played: &Calendar, sheet: &Sheet, chosen: &TodaySheet) -> CalendarView {
    let (today, under_way) = (app.player.today(), today::day_under_way(app).filter(|_| !app.is_game_over()));
    let month = chosen.month.unwrap_or(today.month());
    let control = |action| Control { is_available: app.is_available_in(sheet, &action), action };
    let calendar_day = |day| {
        let medal = played.medal(day);
        let control = match medal {
            Some(_) => Control { action: Action::SelectDay(day), is_available: true },
            None => control(Action::PlayDay(day)),
        };
        CalendarDay { day, is_today: day == today, is_under_way: under_way == Some(day), medal, control }
    };
    let won_day = |day: Day| {
        Some(WonDay {
            day,
            summary: say::calendar_win(day.date(), &format_time(played.win(day)?.time_ms)),
            share: app.share(Shared::DailyResult(day))?,
            play_again: (day != today).then_some(Action::PlayDay(day)),
        })
    };
    let earlier_badges = played.badges().filter(|&(earned_in, _)| earned_in < today.month());
    CalendarView {
        month,
        earlier: control(Action::EarlierMonth),
        later: control(Action::LaterMonth),
        days: month.days().map(calendar_day).collect(),
        days_won: played.days_won(month),
        badge: played.badge(month),
        won_day: Some(chosen.selected_day.unwrap_or(today))
            .filter(|day| day.month() == month)
            .and_then(won_day),
        earlier_badges: earlier_badges.take(BADGES_LISTED).collect(),
    }
}
