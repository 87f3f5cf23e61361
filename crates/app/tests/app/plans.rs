//! A hint's plan, the move to avoid, and what is worked out when a game ends.

use app::view::SheetContent;
use app::{Action, Message, Seek, SheetKind};
use engine::Move;
use protocol::{Answer, Chance, Hint, HintMove, Reason, Reply};
use table::Gesture;

use crate::games::{Scene, THROWN_AWAY, tab};
use crate::tab::{Tab, english};

fn hear_hint(tab: &mut Tab, plan: &str) {
    tab.act(Action::Hint);
    let plan = engine::parse_moves(plan).unwrap();
    let hint = Hint { mv: plan.first().copied(), reason: Reason::TurnOn, plan, chance: Chance(500) };
    let id = tab.requests.pop().unwrap().id;
    tab.send(Message::Reply(Reply { id, answer: Answer::Hint(hint), is_final: true }));
}

#[test]
fn a_hints_move_and_reason_show_before_its_plan_can_be_asked_for() {
    let mut tab = tab(1, &["D"; 13].join(" "));
    tab.act(Action::Hint);
    let (id, mv, reason) = (tab.requests.pop().unwrap().id, Some(Move::Turn), Reason::TurnOn);
    let answer = Answer::HintMove(HintMove { mv, reason: Some(reason) });
    tab.send(Message::Reply(Reply { id, answer, is_final: false }));
    tab.wait(1_000);
    let shown = |tab: &Tab| (tab.screen().table.unwrap().suggested, tab.notice());
    let first = shown(&tab);
    assert!(first.0 == mv && first.1 == english(&words::reason(reason)), "{first:?}");
    assert!(!tab.app.is_available(&Action::ShowPlan));

    let hint = Hint { mv, reason, plan: engine::parse_moves("D JS-F QC-4").unwrap(), chance: Chance(500) };
    tab.send(Message::Reply(Reply { id, answer: Answer::Hint(hint), is_final: true }));
    assert_eq!(shown(&tab), first);
    assert!(tab.app.is_available(&Action::ShowPlan));
}

#[test]
fn a_second_press_shows_the_plan_but_no_unseen_card_and_leaves_the_game_alone() {
    let mut tab = tab(1, &["D"; 13].join(" "));
    let game = tab.game().line().clone();
    hear_hint(&mut tab, "D JS-F QC-4");
    tab.act(Action::Hint);
    assert_eq!(tab.notice(), "The plan, step 1 of 3: turning to the J♠.");
    tab.wait(5_000);
    assert!(tab.notice().starts_with("The plan ends with Q♣ to column 4"), "{}", tab.notice());
    let screen = tab.screen();
    assert_eq!((screen.figures.unwrap().moves, screen.table.unwrap().suggested), (15, "QC-4".parse().ok()));
    tab.send(Message::Gesture(Gesture::Miss));
    assert_eq!((tab.game().line(), tab.screen().timeline), (&game, None));
}

#[test]
fn after_rewind_the_losing_move_is_named_and_stays_marked() {
    let mut tab = tab(16, THROWN_AWAY);
    tab.ask(Action::Outlook);
    tab.ask(Action::Rewind);
    assert!(tab.notice().ends_with("Avoid 6♣ to column 1."), "{}", tab.notice());
    tab.play("D");
    assert_eq!(tab.screen().table.unwrap().losing, None);
    tab.act(Action::Undo);
    assert_eq!(tab.reloaded().screen().table.unwrap().losing, "6C-1".parse().ok());
}

#[test]
fn after_rewind_the_hint_finds_another_way_also_after_a_reload_or_a_restart() {
    let mut scene = Scene::new(1, "");
    scene.moves = coach::Adviser::default().play_out(&mut scene.position());
    let mut tab = scene.tab();
    tab.ask(Action::Outlook);
    tab.ask(Action::Rewind);
    let (rewound, losing) = (tab.moves(), tab.game().line().next_move());
    let restart = |mut tab: Tab| {
        tab.act(Action::Restart);
        tab.play(&rewound);
        tab
    };
    for come_back in [&(|tab| tab) as &dyn Fn(Tab) -> Tab, &Tab::reloaded, &restart] {
        tab = come_back(tab);
        tab.ask(Action::Hint);
        let suggested = tab.screen().table.unwrap().suggested;
        assert!(suggested.is_some() && suggested != losing, "{suggested:?}");
        assert!(tab.notice().contains(" loses. Try this: "), "{}", tab.notice());
    }
}

#[test]
fn the_better_line_gives_an_open_game_away_only_after_a_question() {
    let mut tab = tab(16, THROWN_AWAY);
    tab.ask(Action::Outlook);
    tab.ask(Action::Review);
    assert_eq!(tab.screen().timeline.unwrap().graph.unwrap().chances.len(), 8);
    [Action::Explain, Action::TryAgain, Action::Reveal].into_iter().for_each(|action| tab.act(action));
    tab.act(Action::WatchBetter);
    assert_eq!((tab.question().starts_with("Show a win?"), tab.results().as_str()), (true, ""));
    tab.act(Action::Confirm);
    tab.act(Action::Seek(Seek::Last));
    assert_eq!((tab.screen().figures.unwrap().score, tab.results().as_str()), (260, "L"));
    tab.act(Action::StopViewing);
    assert!(tab.notice().contains("Better: "), "{}", tab.notice());
}

#[test]
fn a_won_game_gets_its_par_and_that_is_no_help() {
    let mut tab = Scene::almost_won(1).tab();
    tab.play(&crate::games::winning_line(tab.game().position()));
    tab.wait(5_000);
    tab.let_coach_answer();
    let SheetContent::Result(result) = tab.sheet(SheetKind::Result) else { panic!("another sheet is open") };
    let plays = tab.moves().split(' ').filter(|&mv| mv != "D").count();
    assert_eq!(english(&result.figures[1].value), plays.to_string());
    let label = english(&result.figures[1].label);
    let par: usize = label.strip_prefix("Plays (par ").unwrap().trim_end_matches(')').parse().unwrap();
    assert!((20..=plays).contains(&par), "{par} of {plays}");
    assert!(!tab.game().used().help);
}

#[test]
fn a_lost_game_gets_its_accuracy_while_play_goes_on_but_not_one_that_could_still_be_won() {
    let mut tab = tab(16, THROWN_AWAY);
    for _ in 0..2 {
        tab.leave_game();
        tab.play("D");
    }
    tab.let_coach_study();
    assert!(!tab.game().used().help);
    assert_eq!(tab.reloaded().statistics().accuracies.len(), 1);
}
