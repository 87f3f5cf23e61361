//! A visit whose second part is late, or does not come.

use app::{Action, DataFile, Effect, Message, SheetKind, Visit};
use game::memory::Profile;
use protocol::Question;

use crate::games::Scene;
use crate::tab::Tab;

fn early(profile: &Profile, query: &str) -> Tab {
    let mut tab = Tab::with_first_part(profile, Visit { query: query.into(), ..Tab::usual_visit() });
    tab.go_online();
    tab.wait(100);
    tab
}

fn early_in_deal_1() -> Tab {
    early(&Profile::new(1), "?deal=1")
}

fn questions(tab: &Tab) -> Vec<Question> {
    tab.requests.iter().map(|request| request.question).collect()
}

#[test]
fn a_game_is_dealt_and_played_without_it() {
    let mut tab = Tab::with_first_part(&Profile::new(1), Tab::usual_visit());
    assert!(!tab.fetches.contains(&DataFile::Puzzles));
    tab.go_online();
    tab.play("D D");
    [Action::Undo, Action::Redo, Action::Restart, Action::Undo]
        .into_iter()
        .for_each(|action| tab.act(action));
    tab.wait(2_000);
    assert_eq!(tab.moves(), "D D");
    assert!(tab.screen().table.is_some() && !tab.app.awaits_second_part());
}

#[test]
fn a_win_is_recorded_without_it_and_rated_when_it_comes() {
    let profile = Profile::new(1);
    Scene::almost_won(3).store_in(&profile);
    let mut tab = early(&profile, "");
    tab.act(Action::Finish);
    tab.wait(10_000);
    assert_eq!((tab.results().as_str(), tab.notice().as_str(), tab.studies.len()), ("W", "Loading…", 0));
    tab.load_second_part();
    assert_eq!((tab.screen().sheet, tab.studies.len()), (Some(SheetKind::Result), 1));
}

#[test]
fn the_last_action_that_needs_it_is_done_when_it_comes() {
    let mut tab = early_in_deal_1();
    tab.act(Action::Outlook);
    tab.act(Action::Hint);
    assert!(tab.app.awaits_second_part() && tab.notice() == "Loading…" && tab.requests.is_empty());
    tab.load_second_part();
    assert_eq!(questions(&tab), [Question::Hint]);
}

#[test]
fn a_move_or_escape_calls_off_an_action_that_waits_for_it() {
    for go_on in [|tab: &mut Tab| tab.play("D"), |tab: &mut Tab| tab.keys("Escape")] {
        let mut tab = early_in_deal_1();
        tab.act(Action::Hint);
        go_on(&mut tab);
        assert!(!tab.app.awaits_second_part());
        tab.load_second_part();
        assert_eq!(questions(&tab), []);
    }
}

#[test]
fn its_failure_is_told_only_to_a_player_who_waits_for_it() {
    let mut tab = early_in_deal_1();
    tab.send(Message::SecondPartFailed);
    assert_eq!(tab.alerts(), "");
    for action in [Action::Hint, Action::Open(SheetKind::Help)] {
        tab.act(action);
        tab.send(Message::SecondPartFailed);
        assert!(tab.app.depth() == 0 && !tab.app.awaits_second_part());
        assert!(tab.alerts().contains("could not be loaded"));
    }
    tab.act(Action::Open(SheetKind::Help));
    assert_eq!(tab.alerts(), "");
    tab.load_second_part();
    assert_eq!((questions(&tab), tab.screen().sheet), (vec![], Some(SheetKind::Help)));
}

#[test]
fn a_file_that_comes_before_it_is_kept_for_it() {
    let mut tab = early_in_deal_1();
    tab.act(Action::Open(SheetKind::Today));
    tab.send(Message::SecondPartFailed);
    tab.load_second_part();
    tab.effects.clear();
    tab.today();
    tab.act(Action::StartDailyPuzzle);
    assert!(tab.screen().notice.is_plaque && !tab.effects.contains(&Effect::Fetch(DataFile::Puzzles)));
}

#[test]
fn an_exercise_left_on_the_table_waits_for_it_and_gives_way_to_the_game_if_it_fails() {
    let mut first = Tab::open(&Profile::new(1), "?deal=1");
    first.sheet(SheetKind::Learn);
    first.act(Action::StartLesson(0));

    let mut failed = early(&first.profile, "");
    assert!(failed.screen().table.is_none() && !failed.app.is_available(&Action::NewGame));
    failed.send(Message::SecondPartFailed);
    failed.play("D");

    let mut tab = early(&first.profile, "");
    assert!(tab.screen().table.is_none() && tab.notice() == "Loading…");
    tab.load_second_part();
    assert_eq!(tab.screen().table, first.screen().table);
}
