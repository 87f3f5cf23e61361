//! Looking through a game, this one or a recorded one.

use app::view::{CardMark, Control, Mark};
use app::{Action, Message, Seek, Setting, SheetKind, Switch};
use engine::Move;
use protocol::{Answer, Blame, Cause, Chance, Cost, Doom, Obstacle, Reply, Review, Why};

use crate::games::{Scene, THROWN_AWAY, tab};
use crate::tab::Tab;

/// Reviews a recorded game of deal 1, with an unfinished one of another deal behind it.
fn reviewing_old_game() -> Tab {
    let mut tab = tab(1, "QC-4 2S-3 AD-3 KS-3");
    tab.wait(7_000);
    tab.play("D");
    tab.leave_game();
    tab.play("D D D");
    tab.act(Action::Undo);
    tab.wait(60_000);
    let id = tab.statistics().recent[0].id;
    tab.act(Action::ReviewRecord(id));
    tab
}

fn reviewed(winnable_through: Option<usize>, lost_from: Option<usize>, cause: Option<Cause>) -> Tab {
    let mut tab = reviewing_old_game();
    let blame = cause.map(|cause| Blame {
        better: Move::Turn,
        cause,
        cost: Cost::default(),
        line: vec![Move::Turn],
        why: None,
    });
    let answer = Answer::Review(Review { winnable_through, lost_from, blame });
    tab.send(Message::Reply(Reply { id: tab.requests[0].id, answer, is_final: true }));
    tab
}

fn cursor(tab: &Tab) -> usize {
    tab.screen().timeline.unwrap().cursor
}

#[test]
fn a_review_opens_before_the_losing_move_and_shows_a_better_one_when_asked() {
    let mut tab = reviewed(Some(2), Some(3), Some(Cause::Mistake));
    assert_eq!(cursor(&tab), 2);
    assert_eq!(tab.notice(), "A mistake: move 3, A♦ to column 3, lost it.");
    assert_eq!((tab.screen().table.unwrap().suggested, tab.offers()), (None, vec!["Try again".into()]));
    tab.act(Action::TryAgain);
    tab.act(Action::Reveal);
    assert_eq!(tab.notice(), "Better: turning the stock.");
    assert_eq!(tab.screen().table.unwrap().suggested, Some(Move::Turn));
    assert!(reviewed(Some(2), Some(3), Some(Cause::Luck)).notice().starts_with("Bad luck"));
}

fn reviewing_thrown_away_game() -> Tab {
    let mut tab = tab(16, THROWN_AWAY);
    tab.set(Setting::Toggle(Switch::StockTracker));
    tab.ask(Action::Outlook);
    tab.ask(Action::Review);
    tab
}

#[test]
fn each_thought_has_one_kind_of_mark_with_its_key_and_only_another_try_has_the_tracker() {
    let mut tab = reviewing_thrown_away_game();
    let shown = |tab: &Tab| {
        let table = tab.screen().table.unwrap();
        let marks = [table.losing.is_some(), !table.blamed.is_empty(), table.suggested.is_some()];
        (marks, table.key, table.shows_tracker, tab.offers()[0].clone())
    };
    let verdict =
        ([true, false, false], vec![CardMark::Played("6C-1".parse().unwrap())], false, "Why?".into());
    assert_eq!(shown(&tab), verdict);
    tab.act(Action::Explain);
    assert_eq!(shown(&tab), ([false, true, false], vec![CardMark::Named], false, "Try again".into()));
    tab.act(Action::TryAgain);
    assert_eq!(shown(&tab), ([false; 3], Vec::new(), true, "Show me".into()));
    tab.act(Action::Reveal);
    let better = vec![CardMark::Better(Move::Turn)];
    assert_eq!(shown(&tab), ([false, false, true], better, false, "Play from here".into()));
    tab.act(Action::Seek(Seek::Back));
    tab.act(Action::Seek(Seek::Forward));
    assert_eq!(shown(&tab), verdict);
}

#[test]
fn a_mistake_names_its_habit_then_says_how_it_broke_it_and_names_it_again_after_another_try() {
    let mut tab = tab(1, "D D D D D D D D D D D QC-4");
    tab.leave_game();
    let id = tab.statistics().recent[0].id;
    tab.ask(Action::ReviewRecord(id));
    tab.act(Action::Seek(Seek::To(11)));
    assert_eq!(tab.notice(), "A mistake: move 12, Q♣ to column 4. Next time: Look first.");
    tab.act(Action::Explain);
    let reason = "Look first: the Q♣ was played with part of the stock still unseen.";
    assert_eq!(
        (tab.notice().as_str(), tab.screen().table.unwrap().blamed),
        (reason, vec!["QC".parse().unwrap()])
    );

    tab.act(Action::TryAgain);
    let try_line = |tab: &mut Tab, line: &str| {
        for mv in engine::parse_moves(line).unwrap() {
            tab.send(Message::Gesture(crate::tab::gesture_for(mv)));
            if mv != Move::Turn {
                tab.let_coach_answer();
            }
        }
        tab.notice()
    };
    assert_eq!(try_line(&mut tab, "QC-4"), reason);
    tab.act(Action::Undo);
    let good = try_line(
        &mut tab,
        &format!("D 2S-3 D D JS-F {} JH-F {} QS-F KS-F QC-4", "D ".repeat(6), "D ".repeat(14)),
    );
    assert!(good.starts_with("Yes") && good.ends_with("Next time: Look first."), "{good}");
}

#[test]
fn from_the_losing_move_or_after_it_one_press_goes_back_to_where_the_game_can_be_won() {
    for (cursor, action) in [(6, Action::PlayFromHere), (7, Action::Rewind)] {
        let mut tab = reviewing_thrown_away_game();
        tab.act(Action::Seek(Seek::To(cursor)));
        assert_eq!(tab.app.is_available(&Action::PlayFromHere), cursor == 6);
        tab.ask(action);
        assert_eq!((tab.game().line().cursor(), tab.game().losing_move()), (6, "6C-1".parse().ok()));
        assert!(tab.screen().timeline.is_none());
    }
}

#[test]
fn a_reason_that_never_comes_leaves_the_verdict() {
    let mut tab = reviewing_old_game();
    let answer = Answer::Review(Review { winnable_through: Some(2), lost_from: Some(3), blame: None });
    let reply = Reply { id: tab.requests[0].id, answer, is_final: false };
    tab.send(Message::Reply(reply.clone()));
    tab.act(Action::Explain);
    assert_eq!(tab.notice(), "Thinking…");
    tab.send(Message::Reply(Reply { is_final: true, ..reply }));
    assert_eq!((tab.notice().as_str(), tab.offers()), ("Move 3, A♦ to column 3, lost it.", Vec::new()));
}

#[test]
fn playing_a_review_stops_at_the_losing_move() {
    let mut tab = reviewed(Some(2), Some(3), Some(Cause::Luck));
    tab.act(Action::Seek(Seek::To(0)));
    tab.act(Action::PlayOrPause);
    tab.wait(10_000);
    assert_eq!(cursor(&tab), 2);
}

#[test]
fn bad_luck_is_not_offered_as_the_next_mistake() {
    let mut tab = reviewed(Some(2), Some(3), Some(Cause::Luck));
    tab.act(Action::Seek(Seek::To(0)));
    assert!(tab.offers().is_empty() && tab.screen().timeline.unwrap().before_loss.is_some());
}

#[test]
fn where_the_search_ran_out_the_review_says_so_and_blames_no_move() {
    for (winnable_through, lost_from) in [(Some(1), Some(4)), (Some(1), None), (None, Some(4)), (None, None)]
    {
        let tab = reviewed(winnable_through, lost_from, None);
        assert!(tab.notice().contains("search ran out"), "{}", tab.notice());
        assert!(
            tab.screen().timeline.unwrap().before_loss.is_none()
                && tab.screen().table.unwrap().suggested.is_none()
        );
    }
}

#[test]
fn a_lost_deal_and_a_kept_win_have_no_losing_move() {
    assert!(reviewed(None, Some(0), None).notice().contains("never could be won"));
    assert_eq!(reviewed(Some(5), None, None).notice(), "No move threw the win away.");
}

#[test]
fn no_button_or_key_reaches_the_game_behind_a_recorded_one() {
    let mut tab = reviewing_old_game();
    let (game, toolbar) = (tab.game().clone(), tab.screen().toolbar);
    for Control { action, is_available } in
        [toolbar.new_game, toolbar.restart, toolbar.undo, toolbar.redo, toolbar.hint]
    {
        assert!(!is_available, "{action:?}");
        tab.send(Message::Act(action));
    }
    tab.keys("d n h c r 1");
    tab.let_coach_answer();
    assert_eq!((tab.game(), tab.question().as_str()), (&game, ""));
}

#[test]
fn the_figures_and_the_link_are_those_of_the_game_that_is_shown() {
    let mut tab = reviewing_old_game();
    let figures = tab.screen().figures.unwrap();
    assert_eq!((tab.time().as_str(), figures.moves, figures.deal.number.unwrap().number()), ("0:07", 5, 1));
    assert!(crate::tab::english(&tab.deals().this_deal.unwrap().1.text).contains("?deal=1&"));
}

#[test]
fn a_question_about_the_game_brings_it_back_to_the_table() {
    let mut tab = reviewing_old_game();
    tab.act(Action::Open(SheetKind::Deals));
    tab.act(Action::NewGame);
    assert!(tab.question().starts_with("Leave this game?"));
    assert_eq!(tab.screen().figures.unwrap().deal.number.unwrap().number(), tab.deal());
}

#[test]
fn away_from_its_last_move_a_review_of_this_game_offers_only_to_play_from_there() {
    let mut tab = Scene::stuck().tab();
    tab.act(Action::Review);
    tab.act(Action::Seek(Seek::To(2)));
    assert!([Action::Undo, Action::Restart, Action::Hint].iter().all(|action| !tab.app.is_available(action)));
    tab.act(Action::PlayFromHere);
    assert_eq!((tab.moves().as_str(), tab.game().line().moves().len()), ("D D", 12));
}

#[test]
fn a_review_shows_no_accuracy_that_the_game_would_not_keep() {
    let accuracy = |tab: &Tab| tab.screen().timeline.unwrap().graph.unwrap().accuracy;
    let mut left_while_winnable = reviewing_old_game();
    left_while_winnable.let_coach_answer();
    assert_eq!(accuracy(&left_while_winnable), None);

    let mut lost = tab(16, THROWN_AWAY);
    lost.ask(Action::Outlook);
    lost.ask(Action::Review);
    assert!(accuracy(&lost).is_some());

    let mut with_one_decision = tab(37, "D 6H-4");
    with_one_decision.ask(Action::Outlook);
    with_one_decision.ask(Action::Review);
    assert_eq!(accuracy(&with_one_decision), None);
}

#[test]
fn a_card_that_had_not_been_seen_explains_bad_luck_but_no_mistake_and_is_never_named() {
    let told = |cause| {
        let mut tab = reviewing_old_game();
        let why = Why {
            card: "5H".parse().unwrap(),
            kind: Doom::Reserve,
            obstacle: Obstacle::Unnamed,
            is_hidden: true,
        };
        let cost = Cost { chance: Chance(250), cards: None };
        let blame = Some(Blame { better: Move::Turn, cause, cost, line: vec![Move::Turn], why: Some(why) });
        let answer = Answer::Review(Review { winnable_through: Some(2), lost_from: Some(3), blame });
        tab.send(Message::Reply(Reply { id: tab.requests[0].id, answer, is_final: true }));
        tab.act(Action::Explain);
        assert!(tab.screen().table.unwrap().blamed.is_empty());
        tab.notice()
    };
    assert!(told(Cause::Luck).ends_with("A card that you had not seen can never leave the reserve."));
    assert!(
        told(Cause::Mistake).ends_with("By the cards that you had seen, it cut your chance by 25 points.")
    );
}

#[test]
fn a_move_that_the_hint_advised_after_a_rewind_is_no_mistake() {
    const HINTS_LOSE: &str = "D D D D D D D D D D D D D D D D D D D D D 4H-F 4S-F D D D D D D TH-4 D D D D D D D D D D D D D D \
        5C-F 6C-F 9C-4 D D D D D D D D D D D D D 4D-F D D D D 7C-F D D D D D 8C-F 9C-F 9S-4 D TC-F D D";
    let mistakes = |tab: &Tab| {
        let marks = tab.screen().timeline.unwrap().graph.unwrap().marks;
        marks.iter().filter(|(_, mark)| *mark == Mark::Mistake).count()
    };
    let review_when_left = |tab: &mut Tab| {
        tab.leave_game();
        let id = tab.statistics().recent[0].id;
        tab.ask(Action::ReviewRecord(id));
        mistakes(tab)
    };
    let mut rewound = tab(24, HINTS_LOSE);
    [Action::Outlook, Action::Rewind, Action::Hint].into_iter().for_each(|action| rewound.ask(action));
    rewound.play(&rewound.screen().table.unwrap().suggested.unwrap().to_string());
    let mut unaided = tab(24, &rewound.moves());
    assert_eq!([review_when_left(&mut rewound), review_when_left(&mut unaided)], [0, 1]);
}
