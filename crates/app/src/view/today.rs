//! Today: the day's tasks, the streak and the calendar.

use deals::Level;
use engine::Mode;
use game::{Calendar, Day, Medal, Origin, format_time};
use words::{Text, say};

use super::{CalendarView, calendar, mistakes};
use crate::state::{Sheet, TodaySheet};
use crate::{Action, App};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TodayView {
    pub day: Day,
    pub streak: u32,
    pub tasks: Vec<TaskView>,
    /// The mode of the daily deals.
    pub mode: Mode,
    /// The player has asked for a task whose file has not come yet.
    pub is_loading: bool,
    pub calendar: CalendarView,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskView {
    pub task: TaskKind,
    pub title: Text,
    /// What it is, or how it stands.
    pub note: Text,
    pub earned: Option<Earned>,
    /// None if there is nothing to do.
    pub action: Option<Action>,
    pub label: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskKind {
    Deal,
    Puzzle,
    Course,
    Mistakes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Earned {
    Medal(Medal),
    Tick,
}

pub fn view(app: &App, sheet: &Sheet, chosen: &TodaySheet) -> TodayView {
    let (day, played) = (app.player.today(), app.player.calendar());
    let awaits_deal = app.pending_deal.as_ref().is_some_and(|pending| pending.is_slow);
    TodayView {
        day,
        streak: played.streak(day),
        tasks: [deal(app, &played, day), puzzle(app, day)]
            .into_iter()
            .chain(due_mistakes(app, day))
            .collect(),
        mode: app.player.daily_mode(),
        is_loading: awaits_deal || app.files.awaited_puzzle.is_some(),
        calendar: calendar::view(app, &played, sheet, chosen),
    }
}

/// The day whose deal the player would go on with by choosing it.
pub(super) fn day_under_way(app: &App) -> Option<Day> {
    let (game, Origin::Daily(day)) = (app.player.game(), app.player.origin()) else { return None };
    (game.is_under_way() && game.mode().canonical() == app.player.daily_mode().canonical()).then_some(day)
}

fn deal(app: &App, played: &Calendar, day: Day) -> TaskView {
    let (win, is_under_way) = (played.win(day), day_under_way(app) == Some(day));
    let note = match win {
        Some(win) => say::today_won_in(&format_time(win.time_ms)),
        None if is_under_way && app.is_game_over() => say::today_not_won(),
        None if is_under_way => say::today_under_way(),
        None if played.was_played(day) => say::today_not_won(),
        None => say::game_name(app.player.daily_mode().rules.id()),
    };
    TaskView {
        task: TaskKind::Deal,
        title: say::today_deal(),
        note,
        earned: win.and_then(|win| win.medal()).map(Earned::Medal),
        action: Some(Action::PlayToday),
        label: if is_under_way { say::button_resume() } else { play_label(win.is_some()) },
    }
}

/// It needs no file until it is played.
fn puzzle(app: &App, day: Day) -> TaskView {
    let is_solved = app.player.known_progress().daily_puzzles.contains(&day);
    TaskView {
        task: TaskKind::Puzzle,
        title: say::today_puzzle(),
        note: if is_solved { say::today_solved() } else { say::level_name(Level::of_day(day.0).id()) },
        earned: is_solved.then_some(Earned::Tick),
        action: Some(Action::StartDailyPuzzle),
        label: play_label(is_solved),
    }
}

/// None until the coach has found a mistake.
fn due_mistakes(app: &App, day: Day) -> Option<TaskView> {
    let kept = app.player.known_mistakes();
    let left = kept.left_for(day);
    let is_done = left == 0 && kept.tried_on(day) > 0;
    let note = match left {
        _ if is_done => say::mistakes_done_today(),
        0 => mistakes::next_return(app, kept)?,
        _ => say::mistakes_due(left),
    };
    Some(TaskView {
        task: TaskKind::Mistakes,
        title: say::mistakes_title(),
        note,
        earned: is_done.then_some(Earned::Tick),
        action: (left > 0).then_some(Action::StartMistake),
        label: say::button_play(),
    })
}

fn play_label(is_done: bool) -> Text {
    if is_done { say::button_play_again() } else { say::button_play() }
}
