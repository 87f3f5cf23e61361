//! Today's tasks, and its calendar.

use app::view::{Earned, TaskView};
use app::{Action, DataFile, Message, Setting, SheetKind};
use deals::Puzzle;
use engine::{Move, Rules};
use game::memory::Profile;
use game::{Device, Medal, Origin};

use crate::daily::{DAY_MS, todays_deal, win};
use crate::exercises::{learn, make};
use crate::games::tab;
use crate::tab::{Tab, english, site_file};

const DEAL: usize = 0;
const PUZZLE: usize = 1;

/// Its note, its button, and what it has earned.
fn task(tab: &mut Tab, index: usize) -> (String, Option<Earned>) {
    let TaskView { note, label, earned, .. } = tab.today().tasks.remove(index);
    tab.act(Action::Close);
    (format!("{} [{}]", english(&note), english(&label)), earned)
}

fn start(tab: &mut Tab, index: usize) {
    let action = tab.today().tasks.remove(index).action.unwrap();
    tab.act(action);
}

fn is_solved(tab: &mut Tab) -> bool {
    task(tab, PUZZLE).1 == Some(Earned::Tick)
}

fn todays_puzzle(tab: &Tab) -> Puzzle {
    let puzzles = Puzzle::read_all(&site_file(DataFile::Puzzles));
    Puzzle::of_day(&puzzles, tab.app.player().today().0).unwrap().clone()
}

#[test]
fn the_deal_says_how_it_stands_from_unplayed_to_won_on_a_second_try() {
    let mut tab = todays_deal();
    assert_eq!(task(&mut tab, DEAL), ("Canfield [Play]".into(), None));
    tab.play("D");
    assert_eq!(task(&mut tab, DEAL), ("Under way [Resume]".into(), None));
    tab.leave_game();
    assert_eq!(task(&mut tab, DEAL), ("Another try can still win the day [Play]".into(), None));
    start(&mut tab, DEAL);
    win(&mut tab);
    let (words, earned) = task(&mut tab, DEAL);
    assert!(words.starts_with("Won in ") && words.ends_with("[Play it again]"), "{words}");
    assert_eq!((earned, tab.today().streak), (Some(Earned::Medal(Medal::Silver)), 1));
}

#[test]
fn a_daily_deal_that_is_stuck_is_not_said_to_be_under_way() {
    let mut tab = todays_deal();
    let lost = coach::play_whatever_fits(&mut tab.game().position().clone());
    make(&mut tab, &lost);
    tab.wait(100);
    assert!(tab.screen().notice.lost_game.is_some(), "{}", tab.notice());
    assert_eq!(task(&mut tab, DEAL), ("Another try can still win the day [Resume]".into(), None));
    assert!(tab.today().calendar.days.iter().all(|day| !day.is_under_way));
}

#[test]
fn a_past_day_is_made_up_for_the_month_but_not_for_the_streak() {
    let mut tab = tab(1, "");
    tab.today();
    tab.act(Action::EarlierMonth);
    let last = tab.today().calendar.days.pop().unwrap();
    tab.act(last.control.action);
    win(&mut tab);
    tab.today();
    tab.act(Action::EarlierMonth);
    let mut today = tab.today();
    assert_eq!((today.streak, today.calendar.days_won), (0, 1));
    assert_eq!(today.calendar.days.pop().unwrap().medal, Some(Medal::Gold));
}

#[test]
fn yesterdays_deal_is_marked_while_it_is_under_way_and_its_day_resumes_it() {
    let mut tab = todays_deal();
    tab.play("D");
    tab.profile.wait(DAY_MS);
    assert_eq!(task(&mut tab, DEAL).0, "Canfield [Play]");
    let marked = tab.today().calendar.days.into_iter().find(|day| day.is_under_way).unwrap();
    tab.act(marked.control.action);
    assert_eq!((tab.app.depth(), tab.moves().as_str()), (0, "D"));
}

#[test]
fn everyone_gets_the_same_puzzle_whatever_their_game_and_it_leaves_that_game_alone() {
    let (mut first, mut second) = (tab(1, "D"), Tab::open(&Profile::new(7), ""));
    second.set(Setting::Rules(Rules::Chameleon));
    start(&mut first, PUZZLE);
    start(&mut second, PUZZLE);
    assert_eq!(first.screen().table.unwrap().tracker, second.screen().table.unwrap().tracker);
    assert_eq!((first.notice(), first.offers()), (second.notice(), vec!["Back to my game".into()]));
    first.act(Action::StopViewing);
    assert_eq!((first.moves().as_str(), first.results().as_str()), ("D", ""));
}

#[test]
fn a_solved_puzzle_shows_in_another_tab_and_in_learn_and_not_when_it_comes_round_again() {
    let mut tab = tab(1, "");
    let mut other = Tab::open(&tab.profile, "");
    let puzzle = todays_puzzle(&tab);
    assert!(!is_solved(&mut other));
    start(&mut tab, PUZZLE);
    make(&mut tab, &puzzle.solution);
    assert!(is_solved(&mut other));
    assert_eq!(learn(&mut tab).past.unwrap().listed[0].solved_by, Some(puzzle.habit));
    tab.profile.wait(360 * DAY_MS);
    assert_eq!((todays_puzzle(&other), is_solved(&mut other)), (puzzle, false));
}

#[test]
fn a_puzzle_finished_after_midnight_and_a_reload_counts_for_its_own_day() {
    let mut tab = tab(1, "");
    let (day, puzzle) = (tab.app.player().today(), todays_puzzle(&tab));
    start(&mut tab, PUZZLE);
    make(&mut tab, &puzzle.solution[..1]);
    tab.profile.wait(DAY_MS);
    let mut tab = Tab::open_offline(&tab.profile, "");
    make(&mut tab, &puzzle.solution[1..]);
    assert_eq!(tab.profile.tab().progress().daily_puzzles, [day].into());
    assert!(!is_solved(&mut tab));
}

#[test]
fn the_puzzle_goes_on_where_it_was_left() {
    let mut tab = tab(1, "");
    start(&mut tab, PUZZLE);
    make(&mut tab, &[Move::Turn]);
    let left = tab.screen().table;
    tab.act(Action::StopViewing);
    start(&mut tab, PUZZLE);
    assert_eq!(tab.screen().table, left);
}

#[test]
fn the_puzzle_counts_for_today_when_it_is_finished_from_learn() {
    let mut tab = tab(1, "");
    let puzzle = todays_puzzle(&tab);
    start(&mut tab, PUZZLE);
    make(&mut tab, &puzzle.solution[..1]);
    tab.act(Action::StopViewing);
    learn(&mut tab);
    tab.act(Action::OpenPuzzle(puzzle.name.clone()));
    make(&mut tab, &puzzle.solution[1..]);
    assert!(is_solved(&mut tab));
}

#[test]
fn missing_puzzles_are_news_only_to_a_player_who_asks_for_one() {
    let mut tab = tab(1, "");
    tab.is_offline = true;
    tab.today();
    tab.send(Message::Fetched(DataFile::Puzzles, None));
    assert_eq!(tab.alerts(), "");
    start(&mut tab, PUZZLE);
    assert!(tab.today().is_loading);
    tab.send(Message::Fetched(DataFile::Puzzles, None));
    assert!(tab.alerts().contains("could not be loaded") && !tab.today().is_loading);
    start(&mut tab, PUZZLE);
    tab.go_online();
    assert_eq!((tab.alerts().as_str(), tab.screen().sheet), ("", None));
}

#[test]
fn of_two_tasks_that_wait_for_their_files_the_later_opens() {
    for (tasks, opens_deal) in [([DEAL, PUZZLE], false), ([PUZZLE, DEAL], true)] {
        for is_reversed in [false, true] {
            let mut tab = tab(1, "");
            tab.is_offline = true;
            tasks.into_iter().for_each(|task| start(&mut tab, task));
            if is_reversed {
                tab.fetches.reverse();
            }
            tab.go_online();
            let is_daily = matches!(tab.app.player().origin(), Origin::Daily(_));
            assert_eq!((is_daily, tab.app.depth()), (opens_deal, usize::from(!opens_deal)));
        }
    }
}

#[test]
fn a_new_day_brings_no_notice_and_an_earlier_releases_note_of_one_does_no_harm() {
    let tab = tab(1, "");
    tab.profile.write("canfield.offered", r#"{"version":2,"data":40}"#).unwrap();
    tab.profile.wait(DAY_MS);
    let tab = tab.reloaded();
    assert_eq!((tab.notice(), tab.offers(), tab.alerts()), Default::default());
}

#[test]
fn in_deals_a_game_is_chosen_first_and_dealt_only_at_its_button() {
    let mut tab = tab(1, "");
    tab.deals();
    tab.act(Action::Change(Setting::Rules(Rules::Storehouse)));
    assert_eq!((tab.screen().sheet, tab.deal()), (Some(SheetKind::Deals), 1));
    tab.act(Action::NewGame);
    assert_eq!(tab.game().mode().rules, Rules::Storehouse);
}
