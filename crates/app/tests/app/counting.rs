//! What a game counts as, and when it is over.

use app::{Action, Effect, Message};
use engine::format_moves;
use game::memory::Profile;
use protocol::Question;

use crate::games::{Scene, THROWN_AWAY, tab, winning_line};
use crate::tab::Tab;

#[test]
fn the_clock_stands_while_the_table_says_that_the_game_is_over() {
    let mut tab = Scene::stuck().tab();
    tab.wait(5_000);
    assert_eq!(tab.time(), "0:00");
    while tab.screen().notice.lost_game.is_some() {
        tab.act(Action::Undo);
    }
    tab.wait(5_000);
    assert_eq!(tab.time(), "0:05");
}

#[test]
fn a_game_that_is_over_is_left_without_a_question_from_its_review_too() {
    let mut tab = Scene::stuck().tab();
    tab.act(Action::Review);
    tab.play_today();
    assert_eq!((tab.question().as_str(), tab.results().as_str()), ("", "L"));
}

#[test]
fn a_loss_that_is_reviewed_and_left_stays_unaided() {
    let mut tab = tab(16, THROWN_AWAY);
    tab.ask(Action::Outlook);
    tab.ask(Action::Review);
    tab.leave_game();
    let by_help = tab.statistics().by_help;
    assert_eq!((by_help[0].1.played, by_help[1].1.played), (1, 0));
}

#[test]
fn a_win_after_rewind_is_rated_by_the_moves_that_lost() {
    let mut tab = tab(16, THROWN_AWAY);
    tab.ask(Action::Outlook);
    tab.ask(Action::Rewind);
    tab.play(&winning_line(tab.game().position()));
    tab.wait(1_000);
    let request = tab.studies.pop().unwrap();
    assert_eq!(
        (request.question, format_moves(&request.moves).as_str()),
        (Question::Study(protocol::Scope { from: 0, rated: 7, is_won: true }), THROWN_AWAY)
    );
    assert_eq!(tab.app.player().bests_set(), game::Bests::default());
}

#[test]
fn the_browser_is_asked_to_keep_the_data_at_each_visit_and_on_installing_once_there_is_any() {
    let mut tab = Tab::open(&Profile::new(1), "");
    tab.send(Message::Installed);
    assert!(!tab.effects.contains(&Effect::PersistQuietly));
    tab.play("D");
    tab.send(Message::Installed);
    assert!(tab.effects.contains(&Effect::PersistQuietly));
    assert!(tab.reloaded().effects.contains(&Effect::PersistQuietly));
}

#[test]
fn a_player_who_never_wins_is_told_how_to_keep_ten_games() {
    let mut tab = tab(1, "");
    let is_told = |_: &usize| {
        tab.play("D");
        tab.leave_game();
        tab.alerts().contains("may erase your games")
    };
    assert_eq!((1..20).find(is_told), Some(10));
}
