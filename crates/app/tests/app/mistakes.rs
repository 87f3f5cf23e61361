//! My mistakes and Insights, from the end of a game to the days after it.

use app::view::{Earned, TaskView};
use app::{Action, Message};
use engine::Move;
use game::memory::Profile;

use crate::daily::DAY_MS;
use crate::exercises::make;
use crate::games::{THROWN_AWAY, tab, winning_line};
use crate::tab::{Tab, english};

const MISTAKE: &str = "6C-1";

fn task(tab: &mut Tab) -> Option<TaskView> {
    let task = tab.today().tasks.get(2).cloned();
    tab.act(Action::Close);
    task
}

fn note(tab: &mut Tab) -> String {
    task(tab).map(|task| english(&task.note)).unwrap_or_default()
}

fn days_later(profile: &Profile, days: u64) -> Tab {
    profile.wait(days * DAY_MS);
    Tab::open(profile, "")
}

/// The day after a game with one mistake, which is on the table.
fn at_mistake() -> Tab {
    let mut tab = tab(16, THROWN_AWAY);
    tab.leave_game();
    tab.let_coach_study();
    assert_eq!(note(&mut tab), "The next comes back tomorrow");
    let mut tab = days_later(&tab.profile, 1);
    assert_eq!(note(&mut tab), "1 to put right");
    start(&mut tab);
    tab
}

fn start(tab: &mut Tab) {
    tab.today();
    tab.act(Action::StartMistake);
}

fn solution(tab: &Tab) -> Vec<Move> {
    tab.app.player().known_mistakes().in_hand()[0].replay().unwrap().2
}

#[test]
fn a_mistake_is_todays_third_task_until_it_is_mastered_and_is_no_try_and_no_help() {
    let mut tab = at_mistake();
    let (game, records) = (tab.game().clone(), tab.app.player().records());
    for days in [3, 7, 21] {
        assert!(
            tab.notice().starts_with("You have been here before. Find a better play"),
            "{}",
            tab.notice()
        );
        let moves = solution(&tab);
        make(&mut tab, &moves);
        assert!(tab.notice().ends_with(&format!("It comes back in {days} days.")), "{}", tab.notice());
        assert_eq!(tab.offers(), ["Back to my game"]);
        assert_eq!(task(&mut tab).map(|task| (task.earned, task.action)), Some((Some(Earned::Tick), None)));
        tab = days_later(&tab.profile, days);
        start(&mut tab);
    }
    let moves = solution(&tab);
    make(&mut tab, &moves);
    assert!(tab.notice().ends_with("You have mastered this one."), "{}", tab.notice());
    assert_eq!((tab.game(), tab.app.player().records()), (&game, records));
    assert_eq!(task(&mut days_later(&tab.profile, 1)), None);
}

#[test]
fn the_same_mistake_again_or_a_hint_brings_it_back_tomorrow() {
    for asks_for_hint in [false, true] {
        let mut tab = at_mistake();
        if asks_for_hint {
            tab.act(Action::Hint);
        } else {
            make(&mut tab, &[MISTAKE.parse().unwrap()]);
            tab.let_coach_answer();
            tab.act(Action::Undo);
        }
        let moves = solution(&tab);
        make(&mut tab, &moves);
        assert!(tab.notice().ends_with("It comes back tomorrow."), "{}", tab.notice());
    }
}

#[test]
fn a_mistake_that_was_rewound_in_a_game_then_won_is_found_after_the_page_was_closed() {
    let mut tab = tab(16, THROWN_AWAY);
    tab.ask(Action::Outlook);
    tab.ask(Action::Rewind);
    tab.play(&winning_line(tab.game().position()));
    let mut tab = tab.reloaded();
    tab.wait(1_000);
    tab.requests = std::mem::take(&mut tab.studies);
    tab.let_coach_answer();
    let (_, played, _) = tab.app.player().known_mistakes().in_hand()[0].replay().unwrap();
    assert_eq!(
        (played.to_string().as_str(), tab.app.player().records()[0].accuracy.is_some()),
        (MISTAKE, true)
    );
}

#[test]
fn a_game_at_which_the_worker_failed_is_not_put_to_it_again_until_the_next_visit() {
    let mut tab = tab(16, THROWN_AWAY);
    tab.leave_game();
    tab.wait(1_000);
    assert_eq!(tab.studies.drain(..).count(), 1);
    tab.send(Message::CoachFailed);
    tab.let_coach_study();
    assert_eq!(note(&mut tab), "");
    let mut tab = tab.reloaded();
    tab.let_coach_study();
    assert_eq!(note(&mut tab), "The next comes back tomorrow");
}
