//! Two windows on one profile.

use app::view::SheetContent;
use app::{Action, Message, Setting, SheetKind, Switch};
use game::Felt;

use crate::games::tab;
use crate::tab::Tab;

#[test]
fn an_idle_window_writes_nothing_even_while_it_keeps_showing_the_outlook() {
    let mut busy = tab(6, "D");
    busy.set(Setting::Toggle(Switch::KeepOutlook));
    let mut idle = Tab::open(&busy.profile, "");
    for _ in 0..5 {
        busy.play("D");
        busy.profile.0.borrow_mut().writes.clear();
        idle.send(Message::Wake);
        idle.wait(1_500);
        idle.let_coach_answer();
        assert!(idle.notice().starts_with("Yes"));
        idle.send(Message::Visible(false));
        assert_eq!(busy.profile.0.borrow().writes, [""; 0]);
    }
    assert!(busy.game().used().help);
}

#[test]
fn pausing_one_window_stops_the_clock_of_the_other() {
    let mut first = tab(1, "D");
    let mut second = Tab::open(&first.profile, "");
    first.wait(3_000);
    first.act(Action::Open(SheetKind::Pause));
    second.wait(30_000);
    assert_eq!((first.time().as_str(), second.time().as_str()), ("0:03", "0:03"));
}

#[test]
fn open_dialogs_follow_what_another_window_changes() {
    let mut busy = tab(1, "D");
    let (mut settings, mut statistics) = (Tab::open(&busy.profile, ""), Tab::open(&busy.profile, ""));
    settings.sheet(SheetKind::Settings);
    statistics.statistics();
    busy.set(Setting::Felt(Felt::Plum));
    busy.leave_game();
    [&mut settings, &mut statistics].into_iter().for_each(|tab| tab.send(Message::Wake));
    assert!(
        matches!(settings.app.sheet().map(|sheet| sheet.content), Some(SheetContent::Settings(view)) if view.settings.felt == Felt::Plum)
    );
    assert_eq!((statistics.statistics().total.played, statistics.statistics().recent.len()), (1, 1));
}

#[test]
fn a_yes_to_a_question_about_a_game_that_has_since_moved_on_does_nothing() {
    let mut asked = tab(1, "D");
    asked.act(Action::NewGame);
    Tab::open(&asked.profile, "").play("D");
    asked.send(Message::Act(Action::Confirm));
    assert_eq!(
        (asked.moves().as_str(), asked.question().as_str(), asked.results().as_str()),
        ("D D", "", "")
    );
}

#[test]
fn a_deal_that_is_still_loading_is_called_off_when_another_window_moves_and_restarts() {
    let mut busy = tab(1, "");
    let mut waiting = Tab::open_offline(&busy.profile, "");
    waiting.act(Action::NewGame);
    busy.play("D");
    busy.act(Action::Restart);
    waiting.go_online();
    assert_eq!((waiting.deal(), waiting.results().as_str()), (1, ""));
}
