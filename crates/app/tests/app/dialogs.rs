//! Dialogs, and the way back out of them.

use app::{Action, Message, Setting, SheetKind};
use engine::Draw;

use crate::games::{Scene, tab};

#[test]
fn back_closes_one_thing_at_a_time_and_then_has_nothing_to_do() {
    let mut tab = Scene::stuck().tab();
    tab.act(Action::Review);
    tab.statistics();
    tab.act(Action::Reset);
    for depth in [3, 2, 1] {
        assert_eq!(tab.app.depth(), depth);
        tab.act(tab.app.way_back().unwrap());
    }
    assert_eq!((tab.app.depth(), tab.app.way_back()), (0, None));
}

#[test]
fn nothing_on_the_table_moves_behind_a_dialog() {
    let mut tab = tab(6, "D");
    tab.ask(Action::Outlook);
    tab.act(Action::ShowWin);
    tab.act(Action::Confirm);
    tab.wait(2_000);
    tab.act(Action::Open(SheetKind::Help));
    let table = tab.screen().table;
    tab.wait(10_000);
    tab.send(Message::Gesture(crate::tab::gesture_for(engine::Move::Turn)));
    assert_eq!(tab.screen().table, table);
}

#[test]
fn the_result_does_not_push_aside_a_dialog_that_the_player_has_opened() {
    let mut tab = Scene::almost_won(4).tab();
    tab.act(Action::Finish);
    assert_eq!(tab.statistics().total.won, 1);
    tab.wait(10_000);
    assert_eq!(tab.statistics().total.won, 1);
    tab.act(Action::Close);
    assert_eq!(tab.offers(), ["Result", "New game"]);
}

#[test]
fn a_change_of_mode_that_can_wait_is_asked_about_once_in_a_visit_to_settings() {
    let mut tab = tab(1, "D");
    tab.set(Setting::Draw(Draw::One));
    tab.act(Action::Close);
    tab.set(Setting::Rules(engine::Rules::Relaxed));
    assert_eq!((tab.question().as_str(), tab.moves().as_str()), ("", "D"));
    tab.leave_game();
    assert_eq!(tab.game().mode().to_string(), "relaxed-1-safe");
}

#[test]
fn an_update_is_offered_whatever_the_table_is_saying() {
    let mut tab = tab(6, "D");
    tab.set(Setting::Toggle(app::Switch::KeepOutlook));
    tab.wait(100);
    tab.let_coach_answer();
    tab.send(Message::UpdateIsReady);
    assert!(tab.screen().alerts.offers_update && tab.offers() == ["Show a win"]);
    tab.act(Action::Update);
    assert!(tab.effects.contains(&app::Effect::TakeUpdate));
}
