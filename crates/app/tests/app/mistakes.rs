//! My mistakes and Insights, from the end of a game to the days after it.

use app::view::{Earned, TaskView};
use app::{Action, Message};
use engine::{Mode, Move, Rules, format_moves};
use game::memory::Profile;

use crate::daily::DAY_MS;
use crate::exercises::{learn, make};
use crate::games::{Scene, THROWN_AWAY, tab, winning_line};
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
        assert!(tab.notice().ends_with(&format!("Next try: in {days} days.")), "{}", tab.notice());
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
fn the_same_mistake_again_however_soon_undone_or_a_hint_brings_it_back_tomorrow() {
    for (asks_for_hint, awaits_verdict) in [(false, true), (false, false), (true, false)] {
        let mut tab = at_mistake();
        if asks_for_hint {
            tab.act(Action::Hint);
        } else {
            make(&mut tab, &[MISTAKE.parse().unwrap()]);
            if awaits_verdict {
                tab.let_coach_answer();
                assert!(tab.notice().starts_with("That breaks a habit."), "{}", tab.notice());
            }
            tab.act(Action::Undo);
        }
        let moves = solution(&tab);
        make(&mut tab, &moves);
        assert!(tab.notice().ends_with("Next try: tomorrow."), "{}", tab.notice());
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

#[test]
fn five_careless_games_give_insights_and_a_days_five_mistakes_with_the_rest_in_learn() {
    let mut tab = tab(1, "");
    for deal in [2, 4, 7, 10, 12] {
        assert!(english(&learn(&mut tab).insights.about).starts_with("Too few games"));
        tab = tab.navigated(&format!("?deal={deal}"));
        tab.play(&format_moves(&coach::play_whatever_fits(&mut tab.game().position().clone())));
        tab.wait(100);
        tab.act(Action::GiveUp);
        tab.let_coach_study();
    }
    let mut tab = days_later(&tab.profile, 1);
    let insights = learn(&mut tab).insights;
    let worst = insights.worst.unwrap();
    assert_eq!(english(&worst.trend), "It takes 10 games to tell whether you are improving.");
    assert!(worst.habit == insights.habits[0].habit && tab.app.is_available(&worst.practise));

    for number in 1..=5 {
        tab.act(Action::StartMistake);
        assert_eq!(english(&tab.screen().figures.unwrap().deal.caption.unwrap()), format!("{number} of 5"));
        let player = tab.app.player();
        let (_, _, better) = player.known_mistakes().next_due(player.today()).unwrap().replay().unwrap();
        make(&mut tab, &better);
    }
    assert_eq!(tab.offers(), ["Back to my game"]);
    assert_eq!(note(&mut tab), "Done for today");
    assert_eq!(learn(&mut tab).mistakes.action, Some(Action::StartMistake));
}

#[test]
fn where_passes_are_limited_a_mistake_does_not_invite_turning_and_moves_no_money() {
    let mut scene =
        Scene { mode: Mode { rules: Rules::Casino, ..Mode::default() }.canonical(), ..Scene::new(65, "") };
    scene.moves = vec![Move::Turn; 30];
    let mut tab = scene.tab();
    tab.leave_game();
    tab.let_coach_study();
    let mut tab = days_later(&tab.profile, 1);
    let (game, bankroll) = (tab.game().clone(), tab.app.player().bankroll());
    start(&mut tab);
    assert!(tab.notice().contains("Find a better play") && !tab.notice().contains("as you need"));
    tab.act(Action::Hint);
    assert_eq!((tab.question().as_str(), tab.game(), tab.app.player().bankroll()), ("", &game, bankroll));
}
