//! Leaving a game and opening another.

use app::view::SheetContent;
use app::{Action, Message, Setting, SheetKind};
use engine::{Autoplay, Draw, Mode, Rules};
use game::Origin;
use game::memory::Profile;

use crate::games::{Scene, tab, winning_line};
use crate::tab::{Tab, english};

#[test]
fn every_way_of_leaving_a_started_game_asks_first_unless_it_is_over() {
    let ways: [fn(Tab) -> Tab; 6] = [
        |tab| tab.navigated("?deal=2"),
        |tab| tab.navigated("?draw=1"),
        |mut tab| (tab.keys("n"), tab).1,
        |mut tab| (tab.play_today(), tab).1,
        |mut tab| (tab.deals(), tab.act(Action::PlayTyped("2".into())), tab).2,
        |mut tab| (tab.set(Setting::Draw(Draw::One)), tab).1,
    ];
    for leave in ways {
        let over = leave(Scene::stuck().tab());
        assert_eq!((over.question().as_str(), over.results().as_str()), ("", "L"));

        let mut tab = leave(tab(3, "D"));
        assert!(tab.question().contains("a loss"), "{}", tab.question());
        tab.act(Action::Close);
        assert_eq!((tab.deal(), tab.game().line().cursor(), tab.results().as_str()), (3, 1, ""));
        assert!(!tab.app.keeps_link());
    }
}

#[test]
fn new_game_on_a_notice_that_the_game_is_over_asks_nothing() {
    let mut stuck = Scene::stuck().tab();
    let mut hopeless = tab(3, "D");
    assert!(!hopeless.app.is_available(&Action::GiveUp));
    hopeless.ask(Action::Outlook);
    for tab in [&mut stuck, &mut hopeless] {
        tab.act(Action::GiveUp);
        assert_eq!((tab.moves().as_str(), tab.results().as_str()), ("", "L"));
    }
}

#[test]
fn the_question_says_what_leaving_will_really_count_as() {
    let mut tab = tab(6, "D");
    tab.ask(Action::Outlook);
    tab.act(Action::ShowWin);
    tab.ask(Action::Confirm);
    tab.act(Action::NewGame);
    assert!(tab.question().contains("counted already"));
    tab.act(Action::Confirm);
    let mut tab = tab.navigated("?deal=6");
    tab.play("D");
    tab.act(Action::NewGame);
    assert!(tab.question().contains("practice"));
}

#[test]
fn a_first_visit_whose_deals_hang_says_so_and_then_deals_any_shuffle() {
    let mut tab = Tab::open_offline(&Profile::new(1), "");
    tab.wait(300);
    assert_eq!((tab.notice().as_str(), tab.screen().table), ("Loading the deals…", None));
    tab.wait(10_000);
    assert!(tab.notice().contains("could not be loaded, so this is any shuffle"));
    assert_eq!(tab.app.player().origin(), Origin::Shuffle);
    tab.wait(100);
    tab.go_online();
    tab.act(Action::NewGame);
    assert!(matches!(tab.app.player().origin(), Origin::Winnable(_)));
}

#[test]
fn a_move_calls_off_a_deal_that_is_still_loading() {
    let profile = Profile::new(1);
    Scene::new(1, "D").store_in(&profile);
    let mut tab = Tab::open_offline(&profile, "");
    tab.leave_game();
    tab.play("D");
    tab.go_online();
    tab.wait(20_000);
    assert_eq!((tab.deal(), tab.moves().as_str()), (1, "D D"));
}

#[test]
fn the_banner_about_the_daily_deals_goes_after_a_good_retry() {
    let mut tab = tab(1, "");
    tab.is_offline = true;
    tab.play_today();
    tab.wait(300);
    assert!(tab.today().is_loading);
    let list = tab.fetches.remove(0);
    tab.send(Message::Fetched(list, None));
    assert!(tab.alerts().contains("daily deals could not be loaded") && !tab.today().is_loading);
    tab.go_online();
    tab.play_today();
    assert!(tab.alerts().is_empty() && tab.deal() > 2_000_000_000);
}

#[test]
fn what_people_paste_opens_its_deal_or_gets_told_what_to_type() {
    let mut tab = tab(1, "");
    for text in ["１２３４５", "12.345", "Deal 12345", "See https://example.org/?deal=12345&draw=1."] {
        tab.deals();
        tab.act(Action::PlayTyped(text.into()));
        assert_eq!((tab.deal(), tab.screen().sheet), (12_345, None), "{text}");
    }
    assert_eq!(tab.game().mode().draw, Draw::One);
    tab.deals();
    tab.act(Action::PlayTyped("twelve".into()));
    assert_eq!(
        english(&tab.deals().typing_error.unwrap()),
        "\"twelve\" is not a deal number: deals run from 1 to 2147483647."
    );
}

#[test]
fn settings_show_the_mode_of_a_linked_game_and_change_only_the_part_that_is_touched() {
    let mut tab = Tab::open(&Profile::new(1), "?deal=77&rules=relaxed&draw=1");
    let linked = Mode { rules: Rules::Relaxed, draw: Draw::One, autoplay: Autoplay::Safe };
    let SheetContent::Settings(view) = tab.sheet(SheetKind::Settings) else { unreachable!() };
    assert_eq!((tab.screen().table.unwrap().mode, view.chosen_mode), (linked, linked));
    tab.set(Setting::Autoplay(Autoplay::Off));
    assert_eq!((tab.deal(), tab.game().mode()), (77, Mode { autoplay: Autoplay::Off, ..linked }));
    assert_eq!(tab.app.player().settings().mode(), Mode { autoplay: Autoplay::Off, ..Mode::default() });
}

#[test]
fn a_player_with_games_to_lose_is_told_once_how_to_keep_them() {
    for (has_won, expected) in [(true, [false, true, false, false]), (false, [false; 4])] {
        let mut tab = tab(6, "D");
        if has_won {
            tab.play(&winning_line(tab.game().position()));
            tab.act(Action::NewGame);
        } else {
            tab.leave_game();
        }
        let warnings = [(); 4].map(|()| {
            tab.play("D");
            tab.leave_game();
            tab.alerts().contains("may erase your games")
        });
        assert_eq!(warnings, expected);
    }
}

#[test]
fn a_win_never_asks_the_browser_for_anything() {
    let mut tab = Scene::almost_won(4).tab();
    tab.act(Action::Finish);
    tab.wait(10_000);
    assert!(
        matches!(tab.app.sheet().map(|sheet| sheet.content), Some(SheetContent::Result(_)))
            && !tab.effects.contains(&app::Effect::Persist)
    );
}
