//! Choosing and playing Canfield's relatives.

use app::{Action, Setting, SheetKind};
use engine::{Draw, Mode, Rules};
use game::Origin;
use game::memory::Profile;

use crate::games::winning_line;
use crate::tab::{Tab, english};

fn choose(tab: &mut Tab, rules: Rules) {
    tab.act(Action::Open(SheetKind::Settings));
    tab.act(Action::Open(SheetKind::Games));
    tab.act(Action::Change(Setting::Rules(rules)));
}

#[test]
fn each_relative_deals_a_winnable_game_and_a_daily_one_and_keeps_its_own_statistics() {
    let mut tab = Tab::open(&Profile::new(1), "");
    for rules in [Rules::Superior, Rules::Storehouse, Rules::Rainbow, Rules::Chameleon] {
        choose(&mut tab, rules);
        assert!(tab.screen().sheet.is_none() && matches!(tab.app.player().origin(), Origin::Winnable(_)));
        tab.play(&winning_line(tab.game().position()));
        tab.play_today();
        assert!(matches!(tab.app.player().origin(), Origin::Daily(_)));
        tab = tab.reloaded();
        let statistics = tab.statistics();
        assert_eq!((statistics.rules, statistics.total.played, statistics.total.won), (rules, 1, 1));
        tab.act(Action::Close);
        tab.act(Action::NewGame);
    }
}

#[test]
fn going_back_to_canfield_brings_back_the_players_own_draw() {
    let mut tab = Tab::open(&Profile::new(1), "");
    choose(&mut tab, Rules::Storehouse);
    assert_eq!(tab.game().mode().draw, Draw::One);
    choose(&mut tab, Rules::Classic);
    assert_eq!(tab.game().mode(), Mode::default());
}

#[test]
fn a_link_that_asks_for_another_draw_is_refused_and_the_game_stays() {
    let mut tab = Tab::open(&Profile::new(1), "?deal=5&rules=rainbow");
    tab.play("D");
    let tab = tab.navigated("?deal=5&rules=rainbow&draw=3");
    assert_eq!(tab.alerts(), "That link cannot be opened. Rainbow is played only with Draw 1.");
    assert_eq!((tab.moves(), tab.question()), ("D".into(), String::new()));
}

#[test]
fn the_last_pass_is_announced_before_it_begins() {
    let mut tab = Tab::open(&Profile::new(1), "?deal=1&rules=storehouse&autoplay=off");
    let pass = |tab: &Tab| english(&tab.screen().table.unwrap().pass.unwrap().0);
    assert_eq!(pass(&tab), "Pass 1 of 3");
    tab.play(&"D ".repeat(2 * 31 + 1));
    assert_eq!(
        (pass(&tab), tab.notice()),
        ("Pass 2 of 3".into(), "Turning the waste over begins the last pass.".into())
    );
    tab.heard();
    tab.play("D");
    assert_eq!((pass(&tab), tab.heard()), ("Last pass".into(), vec!["Waste turned over. Last pass".into()]));
    tab.play(&"D ".repeat(31));
    tab.keys("d");
    assert_eq!(tab.notice(), "That was the last pass through the stock");
}

#[test]
fn an_open_reserve_is_read_out_whole() {
    let table = Tab::open(&Profile::new(1), "?deal=1&rules=superior").screen().table.unwrap();
    let label = english(&table.labels[2]);
    assert!(
        label.starts_with("Reserve 13, Queen of clubs on top of Ace of diamonds, ")
            && label.ends_with("2 of diamonds")
    );
}

#[test]
fn a_game_that_is_chosen_for_the_next_deal_closes_the_chooser_and_is_named() {
    let mut tab = crate::games::tab(1, "D");
    choose(&mut tab, Rules::Superior);
    tab.act(Action::Close);
    assert!(tab.screen().sheet.is_none() && tab.moves() == "D");
    assert!(tab.notice().contains("New game deals Superior"), "{}", tab.notice());
}
