//! Questions to the coach, and what counts as help.

use app::{Action, Effect, Message, SheetKind};

use crate::games::{Scene, THROWN_AWAY, tab};
use crate::tab::Tab;

#[test]
fn a_question_that_nobody_awaits_is_cancelled() {
    let turns_away: [fn(&mut Tab); 4] =
        [|tab| tab.play("D"), |tab| tab.act(Action::Undo), |tab| tab.act(Action::Restart), Tab::leave_game];
    for turn_away in turns_away {
        let mut tab = tab(737, "D D D");
        tab.act(Action::Outlook);
        tab.act(Action::Hint);
        assert_eq!(tab.requests.len(), 2);
        turn_away(&mut tab);
        assert_eq!(tab.requests, []);
    }
    let mut tab = Scene::stuck().tab();
    tab.act(Action::Review);
    assert_eq!(tab.requests.len(), 2);
    tab.act(Action::StopViewing);
    assert_eq!(tab.requests, []);
}

#[test]
fn an_answer_counts_as_help_only_if_it_is_shown() {
    for (is_late, is_help) in [(true, false), (false, true)] {
        let mut tab = tab(1, "D");
        tab.act(Action::Hint);
        let reply = tab.replies().remove(0);
        if is_late {
            tab.play("D");
        }
        tab.send(Message::Reply(reply));
        let is_shown = tab.screen().table.unwrap().suggested.is_some();
        tab.play("D");
        assert_eq!((tab.game().used().help, is_shown), (is_help, is_help));
    }
}

#[test]
fn help_before_the_first_move_sticks_to_the_deal() {
    let mut tab = tab(6, "");
    tab.ask(Action::Outlook);
    tab.act(Action::NewGame);
    let mut tab = tab.navigated("?deal=6");
    tab.play("D");
    assert!(tab.game().used().help && !tab.game().is_practice());
}

#[test]
fn a_slow_answer_is_announced_and_a_lost_one_is_given_up() {
    let mut tab = tab(1, "D");
    tab.act(Action::Hint);
    tab.wait(300);
    assert_eq!(tab.notice(), "Thinking…");
    tab.wait(20_000);
    assert!(tab.notice().contains("not available") && tab.effects.contains(&Effect::StopCoach));
    tab.ask(Action::Hint);
    assert!(tab.screen().table.unwrap().suggested.is_some());
}

#[test]
fn a_hint_neither_shortens_another_questions_time_nor_ends_it_by_failing() {
    for is_hint_answered in [true, false] {
        let mut tab = tab(1, "D");
        tab.act(Action::Outlook);
        let outlook = tab.requests.clone();
        tab.act(Action::Hint);
        if is_hint_answered {
            tab.requests.remove(0);
            tab.let_coach_answer();
            tab.requests.clone_from(&outlook);
        }
        tab.wait(170_000);
        assert_eq!(tab.requests, outlook);
        assert_eq!(tab.effects.contains(&Effect::StopCoach), !is_hint_answered);
        assert_eq!(tab.notice().contains("not available"), !is_hint_answered);
        tab.let_coach_answer();
        assert!(tab.notice().starts_with("Yes"), "{}", tab.notice());
    }
}

#[test]
fn a_review_whose_coach_fails_at_any_stage_says_so_and_can_be_finished() {
    let begin = || {
        let mut tab = tab(16, THROWN_AWAY);
        tab.ask(Action::Outlook);
        tab.act(Action::Review);
        (tab.replies(), tab)
    };
    let (replies, mut whole) = begin();
    replies.iter().for_each(|reply| whole.send(Message::Reply(reply.clone())));
    for heard in [0, 1, replies.len() - 1] {
        let (replies, mut tab) = begin();
        replies.into_iter().take(heard).for_each(|reply| tab.send(Message::Reply(reply)));
        tab.send(Message::CoachFailed);
        assert!(tab.notice().contains("could not finish"), "{}", tab.notice());
        tab.ask(Action::AskAgain);
        assert_eq!((tab.notice(), tab.offers()), (whole.notice(), whole.offers()));
    }
}

#[test]
fn rewind_goes_back_to_the_last_win_but_never_behind_a_dialog() {
    for (opens_dialog, moves) in [(false, 6), (true, 7)] {
        let mut tab = tab(16, THROWN_AWAY);
        tab.ask(Action::Outlook);
        tab.act(Action::Rewind);
        let reply = tab.replies().remove(0);
        if opens_dialog {
            tab.act(Action::Open(SheetKind::Pause));
        }
        tab.send(Message::Reply(reply));
        assert_eq!(tab.game().line().cursor(), moves);
    }
}
