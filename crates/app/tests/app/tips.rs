//! What the table offers and tells a newcomer, and how it ends a lost game.

use app::view::LostGame;
use app::{Action, Visit};
use deals::Grade;
use engine::{Pile, Suit};
use game::memory::Profile;
use game::{Origin, Progress};

use crate::games::{Scene, tab};
use crate::tab::Tab;

const LESSON_NAMES: [&str; 6] = ["base-rank", "whole-columns", "reserve", "stock", "skipping", "ending"];

#[test]
fn a_first_visit_deals_an_easy_game_says_that_it_can_be_won_and_offers_a_lesson() {
    for seed in 0..8 {
        let tab = Tab::open(&Profile::new(seed), "");
        assert_eq!(tab.app.player().origin(), Origin::Winnable(Grade::Easy));
        assert!(tab.notice().contains("can be won") && tab.app.depth() == 0);
        assert_eq!(tab.offers(), ["Learn to play"]);
    }
}

#[test]
fn only_a_newcomer_on_a_phone_gets_large_indices() {
    let on_phone = |profile| Tab::begin(profile, Visit { is_on_phone: true, ..Tab::usual_visit() });
    let (newcomer, regular) = (Profile::new(1), tab(1, "D").profile);
    assert_eq!(
        [&newcomer, &regular].map(|profile| on_phone(profile).app.player().settings().large_indices),
        [true, false]
    );
}

#[test]
fn a_tip_comes_when_it_applies() {
    let tip = |moves| {
        let mut tab = tab(1, "");
        tab.play(moves);
        tab.notice()
    };
    assert_eq!(tip("QC-4"), "");
    assert!(tip("2S-3").contains("An empty column is filled"));
    assert!(tip("QC-4 AD-2").contains("a King goes on an Ace"));
}

#[test]
fn nothing_urges_a_waste_card_up_since_even_one_that_no_column_needs_can_lose_the_game() {
    let mut tab = tab(1932, "D D");
    tab.play("D");
    let card = tab.game().position().waste_card_waits().unwrap();
    assert_eq!((tab.notice().as_str(), tab.screen().table.unwrap().suggested), ("", None));
    tab.play(&format!("{card}-F"));
    tab.ask(Action::Outlook);
    assert!(tab.notice().starts_with("Not any more"), "{}", tab.notice());
}

#[test]
fn a_tip_comes_again_until_it_has_been_useful() {
    let has_tip = |tab: &Tab| tab.notice().contains("foundations start from");
    let tab = Tab::open(&Profile::new(1), "?deal=2");
    let mut tab = tab.navigated("?deal=1");
    assert!(has_tip(&tab));
    tab.play("D JS-F");
    tab.leave_game();
    assert!(!has_tip(&tab));
}

#[test]
fn going_round_the_stock_brings_the_offer_of_the_tracker_until_it_is_answered() {
    for (answer, has_tracker) in [(Action::ShowTracker, true), (Action::Decline, false)] {
        let mut tab = tab(1, &"D ".repeat(12));
        tab.play("D");
        assert_eq!(tab.offers(), ["Show them", "No thanks"]);
        tab.act(answer);
        let mut tab = tab.reloaded();
        tab.play(&"D ".repeat(13));
        assert!(tab.offers().is_empty());
        assert_eq!(tab.app.player().settings().stock_tracker, has_tracker);
    }
}

#[test]
fn a_lost_game_gets_a_result_and_its_cards_stay_in_play() {
    let mut tab = Scene::stuck().tab();
    let cards_up = usize::from(tab.game().position().cards_up());
    tab.play("D");
    assert_eq!(
        tab.screen().notice.lost_game,
        Some(LostGame { cards_up, casino_pays: None, challenge: Some(words::say::button_challenge()) })
    );
    assert_eq!(tab.offers(), ["Review", "New game"]);
    assert_eq!(crate::games::tab(3, "D").screen().notice.lost_game, None);
}

#[test]
fn a_game_in_which_cards_still_move_but_none_can_go_up_gets_a_result_too() {
    let mut tab = tab(20, "");
    tab.play(&"D ".repeat(12));
    tab.wait(100);
    assert!(!tab.game().position().is_stuck());
    assert_eq!(tab.notice(), "No more cards can go up.");
    assert!(tab.screen().notice.lost_game.is_some());
}

#[test]
fn switching_the_tracker_on_in_settings_answers_its_offer() {
    let mut tab = tab(1, &"D ".repeat(12));
    tab.play("D");
    assert_eq!(tab.offers(), ["Show them", "No thanks"]);
    tab.set(app::Setting::Toggle(app::Switch::StockTracker));
    assert!(tab.offers().is_empty() && tab.app.player().settings().stock_tracker);
}

#[test]
fn a_tip_marks_its_subject_for_as_long_as_it_shows() {
    let subjects = |tab: &Tab| tab.screen().table.unwrap().subjects;
    let mut tab = Tab::open(&Profile::new(1), "?deal=1");
    assert_eq!(subjects(&tab), Suit::ALL.map(Pile::Foundation));
    tab.ask(Action::Hint);
    assert_eq!(subjects(&tab), []);
    let mut tab = crate::games::tab(1, "");
    tab.play("2S-3");
    assert_eq!(subjects(&tab), [Pile::Reserve]);
}

#[test]
fn a_player_who_has_done_the_lessons_gets_no_welcome() {
    let profile = Profile::new(1);
    let mut tab = Tab::open(&profile, "");
    assert!(tab.notice().contains("can be won"));
    let app::view::SheetContent::Learn(learn) = tab.sheet(app::SheetKind::Learn) else { panic!() };
    let lessons = LESSON_NAMES.map(String::from).into();
    assert_eq!(learn.lessons.len(), LESSON_NAMES.len());
    game::Player::load(Box::new(profile)).add_progress(Progress { lessons, ..Progress::default() });
    assert!(!tab.reloaded().notice().contains("can be won"));
}
