//! Two tabs on one profile.

use engine::format_moves;
use game::Tip;

use crate::support::{Profile, WIN, at_deal_4, choice, kept_games, play, results, take_tip, writes_of};

#[test]
fn a_win_in_each_of_two_tabs_gives_two_wins() {
    let (profile, mut first) = at_deal_4();
    let mut second = profile.tab();
    play(&mut first, WIN);
    let mode = engine::Mode { rules: engine::Rules::Relaxed, ..Default::default() };
    second.open(game::Choice { mode, ..choice(4) });
    play(&mut second, WIN);
    assert_eq!([results(&first), results(&second)], ["WW", "WW"]);
    assert_eq!(kept_games(&mut first).len(), 2);
}

#[test]
fn an_idle_tab_never_undoes_the_others_moves() {
    let (profile, mut busy) = at_deal_4();
    let mut idle = profile.tab();
    play(&mut busy, "9D-1 5C-2");
    idle.add_time(1_000);
    idle.save_time();
    assert_eq!(profile.tab().game(), busy.game());
    idle.change_game(|_| {});
    assert_eq!(profile.tab().game(), busy.game());
}

#[test]
fn a_tab_adopts_the_stored_game_before_it_moves() {
    let (profile, mut first) = at_deal_4();
    let mut second = profile.tab();
    play(&mut first, "9D-1");
    assert!(second.change_game(|game| game.play("9D-1".parse().unwrap())).is_err());
    play(&mut second, "5C-2");
    play(&mut first, "8C-1");
    assert_eq!(format_moves(profile.tab().game().line().played()), "9D-1 5C-2 8C-1");
}

#[test]
fn a_game_left_in_both_tabs_is_one_loss() {
    let (profile, mut first) = at_deal_4();
    play(&mut first, "D");
    let mut second = profile.tab();
    first.open(choice(5));
    second.open(choice(6));
    assert_eq!(results(&second), "L");
}

#[test]
fn settings_changed_in_different_tabs_all_hold() {
    let (profile, mut first) = at_deal_4();
    let mut second = profile.tab();
    first.change_settings(|settings| settings.hide_time = true);
    second.change_settings(|settings| settings.left_handed = true);
    first.refresh();
    assert!(first.settings().hide_time && first.settings().left_handed);
}

#[test]
fn a_tip_is_given_once_whichever_tab_gives_it() {
    let (profile, mut first) = at_deal_4();
    let mut second = profile.tab();
    assert_eq!([take_tip(&mut first, Tip::Glow), take_tip(&mut second, Tip::Glow)], [true, false]);
    assert!(take_tip(&mut second, Tip::Refill));
}

#[test]
fn a_tab_that_only_looks_writes_nothing() {
    let (profile, mut busy) = at_deal_4();
    busy.change_settings(|settings| settings.keep_outlook = true);
    let mut idle = profile.tab();
    idle.add_time(1_000);
    play(&mut busy, "9D-1");
    let look = || {
        assert!(idle.refresh().is_some() && idle.leaving_cost().is_some());
        idle.export();
        idle.save_time();
    };
    assert_eq!(writes_of(&profile, look), [""; 0]);
}

#[test]
fn a_tab_that_closes_before_its_first_deal_stores_no_game() {
    let profile = Profile::new(1);
    profile.tab().save_time();
    assert!(!profile.tab().has_game());
}

#[test]
fn a_tab_saves_its_time_while_its_game_is_the_stored_one() {
    let (profile, mut player) = at_deal_4();
    play(&mut player, "D");
    player.add_time(1_000);
    player.save_time();
    assert_eq!(profile.tab().game().time_ms(), 1_000);
}
