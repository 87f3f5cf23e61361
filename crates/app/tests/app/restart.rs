//! Restart, Undo and the clock.

use app::{Action, Message, SheetKind};

use crate::games::{Scene, tab};

#[test]
fn restart_asks_nothing_and_undo_takes_it_back_whole_after_a_reload_too() {
    let mut tab = tab(1, "QC-4 D");
    tab.wait(65_000);
    tab.act(Action::Restart);
    assert_eq!((tab.moves(), tab.time(), tab.question()), ("".into(), "0:00".into(), "".into()));
    tab.act(Action::Restart);
    let mut tab = tab.reloaded();
    tab.act(Action::Undo);
    assert_eq!(
        (tab.moves().as_str(), tab.time().as_str(), tab.game().used().restart),
        ("QC-4 D", "1:05", false)
    );
}

#[test]
fn after_the_next_move_undo_stops_at_the_deal() {
    let mut tab = tab(1, "QC-4 D");
    tab.act(Action::Restart);
    tab.play("D");
    tab.act(Action::Undo);
    assert!(!tab.app.is_available(&Action::Undo) && tab.game().used().restart);
}

#[test]
fn a_lost_game_is_reviewed_as_far_as_it_got_even_after_restart() {
    let mut tab = tab(16, "KS-4 QD-4 D D 6D-2 7H-1 6C-1");
    tab.act(Action::Restart);
    tab.leave_game();
    let id = tab.statistics().recent[0].id;
    tab.ask(Action::ReviewRecord(id));
    assert!(tab.notice().contains("move 7, 6♣ to column 1, lost it"), "{}", tab.notice());
}

#[test]
fn after_two_minutes_without_input_the_clock_waits_for_the_next() {
    let mut tab = tab(1, "");
    tab.play("D");
    tab.wait(600_000);
    assert_eq!(tab.time(), "2:00");
    tab.send(Message::Input);
    tab.wait(3_000);
    assert_eq!(tab.reloaded().time(), "2:03");
}

#[test]
fn the_clock_stands_behind_a_dialog_in_a_review_and_out_of_sight() {
    let stops = [
        Message::Act(Action::Open(SheetKind::Help)),
        Message::Act(Action::NewGame),
        Message::Act(Action::Review),
        Message::Visible(false),
    ];
    for stop in stops {
        let mut tab = tab(16, crate::games::THROWN_AWAY);
        // Its answer offers a review.
        tab.ask(Action::Outlook);
        tab.wait(2_000);
        tab.send(stop.clone());
        tab.wait(30_000);
        assert_eq!(
            (tab.time().as_str(), tab.profile.tab().game().time_ms() / 1_000),
            ("0:02", 2),
            "{stop:?}"
        );
    }
}

#[test]
fn taking_back_a_restart_brings_back_the_ending_or_the_win() {
    let mut stuck = Scene::stuck().tab();
    let ending = stuck.notice();
    stuck.act(Action::Restart);
    stuck.act(Action::Undo);
    stuck.wait(100);
    assert_eq!(stuck.notice(), ending);

    let mut won = Scene::almost_won(0).tab();
    won.act(Action::Restart);
    won.act(Action::Undo);
    assert_eq!(won.offers(), ["Result", "New game"]);
}
