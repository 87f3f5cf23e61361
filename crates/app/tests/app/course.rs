//! The habits' chapters, and what Learn puts first.

use app::view::Offer;
use app::{Action, SheetKind};
use deals::{Habit, Puzzle};
use engine::Move;
use game::Progress;
use words::say;

use crate::exercises::{follow_arrows, learn, make};
use crate::games::tab;
use crate::puzzles::{SHIPPED, on_table, solve};
use crate::tab::{Tab, english};

fn take_first_offer(tab: &mut Tab) {
    tab.act(tab.screen().notice.offers[0].action());
}

fn first_task(tab: &mut Tab) -> Action {
    let action = learn(tab).tasks[0].action.clone().unwrap();
    tab.act(Action::Close);
    action
}

fn start(place: usize) -> (Tab, &'static Puzzle) {
    let mut tab = tab(1, "");
    learn(&mut tab);
    tab.act(Action::StartChapter(Habit::ALL[0], place));
    (tab, Puzzle::chapter(&SHIPPED, Habit::ALL[0]).unwrap()[place])
}

#[test]
fn each_chapter_tells_and_shows_its_habit_once_and_then_tests_it_with_no_arrows() {
    let (mut tab, _) = start(0);
    for habit in Habit::ALL {
        let [shown, tests @ ..] = Puzzle::chapter(&SHIPPED, habit).unwrap();
        assert_eq!(on_table(&tab).name, shown.name);
        assert!(tab.notice().ends_with(&english(&say::habit_rule(habit.id()))));
        assert_eq!(tab.offers()[0], "Show me");
        take_first_offer(&mut tab);
        follow_arrows(&mut tab);
        assert_eq!(tab.screen().notice.text, Some(say::habit_why(habit.id())));
        for test in tests {
            take_first_offer(&mut tab);
            assert_eq!((&on_table(&tab).name, tab.screen().table.unwrap().suggested), (&test.name, None));
            solve(&mut tab);
        }
        take_first_offer(&mut tab);
    }
    assert_eq!(on_table(&tab).place_in_chapter, None, "the course leads on to the puzzles");
    let view = learn(&mut tab.reloaded());
    assert!(view.chapters.iter().all(|chapter| chapter.is_done()));
    assert_eq!((view.tasks.len(), english(&view.tasks[0].note).contains("rating")), (1, false));
}

#[test]
fn the_position_that_is_shown_refuses_its_trap_and_brings_up_the_arrow() {
    let (mut tab, shown) = start(0);
    let legal = shown.position().unwrap().legal_moves();
    make(&mut tab, &[legal.into_iter().find(|&mv| mv != shown.solution[0]).unwrap()]);
    assert!(tab.notice().starts_with("Not that one just now."));
    assert_eq!(tab.screen().table.unwrap().suggested, Some(shown.solution[0]));
}

#[test]
fn a_chapter_survives_a_reload_without_its_file() {
    let (mut tab, _) = start(2);
    make(&mut tab, &[Move::Turn]);
    let again = Tab::open_offline(&tab.profile, "");
    assert_eq!((again.screen().table, again.screen().figures), (tab.screen().table, tab.screen().figures));
    assert_eq!(english(&again.screen().figures.unwrap().deal.caption.unwrap()), "3 of 4");
    assert_eq!(again.screen().notice.offers, [Offer::LeaveExercise]);
}

#[test]
fn learn_puts_first_the_lessons_and_then_the_part_of_a_chapter_that_is_next() {
    let mut tab = tab(1, "");
    assert_eq!(first_task(&mut tab), Action::StartLesson(0));
    tab.act(Action::Open(SheetKind::Learn));
    tab.act(Action::StartLesson(0));
    follow_arrows(&mut tab);
    assert_eq!(first_task(&mut tab), Action::StartLesson(1));

    tab.act(Action::Open(SheetKind::Learn));
    tab.act(Action::StartChapter(Habit::ALL[0], 0));
    tab.act(Action::Hint);
    follow_arrows(&mut tab);
    assert_eq!(first_task(&mut tab), Action::StartChapter(Habit::ALL[0], 1));
}

#[test]
fn a_player_who_has_solved_puzzles_is_not_sent_back_to_the_lessons() {
    let mut tab = tab(1, "");
    tab.profile
        .tab()
        .add_progress(Progress { puzzles: [SHIPPED[0].name.clone()].into(), ..Progress::default() });
    assert_eq!(first_task(&mut tab), Action::StartChapter(Habit::ALL[0], 0));
}

#[test]
fn a_player_who_is_used_to_the_game_is_led_to_the_habits_and_not_to_the_rules() {
    let mut tab = tab(1, "");
    for _ in 0..5 {
        assert_eq!(first_task(&mut tab), Action::StartLesson(0));
        tab.play("D");
        tab.leave_game();
    }
    assert_eq!(first_task(&mut tab), Action::StartChapter(Habit::ALL[0], 0));
}
