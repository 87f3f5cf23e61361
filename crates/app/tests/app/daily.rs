//! The daily deal, however it is opened.

use app::view::{CalendarDay, SheetContent};
use app::{Action, Effect, Setting, Shared, SheetKind, Visit};
use engine::{Autoplay, Mode};
use game::memory::Profile;
use game::{Day, Link, Origin};

use crate::games::{tab, winning_line};
use crate::tab::{ADDRESS, Tab, english};

pub const DAY_MS: u64 = 86_400_000;

pub fn todays_deal() -> Tab {
    let mut tab = tab(1, "");
    tab.play_today();
    tab
}

/// Wins from where the game is, and gives the result's text to share.
pub fn win(tab: &mut Tab) -> String {
    tab.play(&winning_line(tab.game().position()));
    tab.wait(5_000);
    let SheetContent::Result(result) = tab.sheet(SheetKind::Result) else { unreachable!() };
    tab.act(Action::Close);
    result.share.map(|share| english(&share.text)).unwrap_or_default()
}

fn won_days(tab: &mut Tab) -> Vec<Day> {
    let days = tab.today().calendar.days;
    tab.act(Action::Close);
    days.into_iter().filter(|day| day.medal.is_some()).map(|day| day.day).collect()
}

#[test]
fn the_link_in_a_shared_result_opens_the_daily_deal_as_such() {
    let shared = win(&mut todays_deal());
    let query = shared.lines().last().unwrap().strip_prefix(ADDRESS).unwrap();
    let mut friend = Tab::open(&Profile::new(2), query);
    let today = friend.app.player().today();
    assert_eq!(english(&friend.screen().figures.unwrap().deal.kind), "Daily");
    friend.play("D");
    friend.play_today();
    assert_eq!((friend.question().as_str(), friend.moves().as_str()), ("", "D"));
    assert!(win(&mut friend).contains("without help"));
    assert_eq!((won_days(&mut friend), friend.today().streak), (vec![today], 1));
}

#[test]
fn a_shared_result_is_a_strip_of_when_the_cards_went_up_and_names_no_card_and_no_mode() {
    let mut tab = todays_deal();
    let shared = win(&mut tab);
    let [title, strip, result, _link] = shared.lines().collect::<Vec<_>>()[..] else { panic!("{shared}") };
    let (line, mut position) = (tab.game().line(), tab.game().line().dealt().clone());
    let (squares, medal) = strip.split_once(' ').unwrap();
    assert_eq!((squares.chars().count(), medal), (10, "🥇"));
    for (tenth, square) in squares.chars().enumerate() {
        let (before, moves) = (position.cards_up(), line.played());
        position.play_all(&moves[moves.len() * tenth / 10..moves.len() * (tenth + 1) / 10]).unwrap();
        let gained = position.cards_up() - before;
        assert_eq!((square == '⬜', square == '🟩'), (gained == 0, gained >= 5), "{strip}");
    }
    let words = [title, result].join(" ");
    assert!(!["Classic", "Draw", "auto-play", "♣", "♦", "♥", "♠"].iter().any(|word| words.contains(word)));
}

#[test]
fn a_link_won_before_its_list_had_come_marks_its_day_later() {
    let deal = todays_deal().game().line().deal().unwrap();
    let mut tab = Tab::open_offline(&Profile::new(2), &Link::query(deal, Mode::default()));
    assert_eq!((win(&mut tab).as_str(), tab.app.player().origin()), ("", Origin::Link));
    assert_eq!(won_days(&mut tab.navigated("?deal=1")).len(), 1);
}

#[test]
fn a_day_stays_marked_in_every_mode() {
    let mut tab = todays_deal();
    win(&mut tab);
    tab.set(Setting::Autoplay(Autoplay::Off));
    assert_eq!(won_days(&mut tab), [tab.app.player().today()]);
}

#[test]
fn any_won_day_can_be_shared_later() {
    let mut tab = todays_deal();
    let (shared, day) = (win(&mut tab), tab.app.player().today());
    tab.profile.wait(2 * DAY_MS);
    let mut tab = tab.navigated("?deal=1");
    assert_eq!(tab.today().calendar.won_day, None);
    let CalendarDay { control, .. } =
        tab.today().calendar.days.into_iter().find(|shown| shown.day == day).unwrap();
    tab.act(control.action);
    assert_eq!(english(&tab.today().calendar.won_day.unwrap().share.text), shared);
}

#[test]
fn a_line_that_the_solver_showed_is_help_on_the_next_try_too() {
    let mut tab = todays_deal();
    tab.ask(Action::Outlook);
    tab.act(Action::ShowWin);
    tab.ask(Action::Confirm);
    tab.play_today();
    let shared = win(&mut tab);
    assert!(shared.contains("with help, on a later try"), "{shared}");
}

#[test]
fn a_shared_result_names_everything_that_was_used() {
    let mut tab = todays_deal();
    tab.play("D D");
    tab.act(Action::Undo);
    tab.ask(Action::Hint);
    tab.act(Action::Restart);
    assert!(win(&mut tab).contains("with help, Undo and Restart"));
}

#[test]
fn today_left_open_past_midnight_shows_and_deals_the_new_day() {
    let mut tab = tab(1, "");
    let today =
        |tab: &mut Tab| tab.today().calendar.days.into_iter().find(|day| day.is_today).map(|day| day.day);
    let first = today(&mut tab).unwrap();
    tab.profile.wait(40 * DAY_MS);
    assert!(tab.app.wake_in_ms() <= 1_000);
    assert_eq!(today(&mut tab), Some(Day(first.0 + 40)));
    tab.play_today();
    assert_eq!(tab.app.player().origin(), Origin::Daily(Day(first.0 + 40)));
}

#[test]
fn a_daily_deals_result_has_its_day_and_can_be_copied_even_where_there_is_a_share_sheet() {
    let mut tab = Tab::begin(&Profile::new(1), Visit { can_share: true, ..Tab::usual_visit() });
    tab.go_online();
    tab.play_today();
    win(&mut tab);
    let SheetContent::Result(result) = tab.sheet(SheetKind::Result) else { unreachable!() };
    let (daily, today) = (result.daily.unwrap(), tab.app.player().today());
    assert_eq!((daily.day, daily.streak), (today, 1));
    tab.act(Action::Share(Shared::DailyResult(today)));
    assert!(matches!(tab.effects.last(), Some(Effect::Share(_))));
    tab.act(Action::Copy(Shared::DailyResult(today)));
    assert!(matches!(tab.effects.last(), Some(Effect::Copy(_))));
    tab.act(Action::Close);
    let statistics = tab.statistics();
    assert!(english(&statistics.recent[0].title).starts_with("Daily, "));
    assert_eq!(statistics.average_cards_up, Some(520));
}

#[test]
fn past_midnight_a_deal_under_way_keeps_the_streak() {
    let mut tab = todays_deal();
    win(&mut tab);
    tab.profile.wait(DAY_MS);
    tab.play_today();
    tab.play("D");
    tab.profile.wait(DAY_MS);
    let mut tab = tab.reloaded();
    assert_eq!(tab.today().streak, 1);
}
