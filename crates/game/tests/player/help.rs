//! Help sticks to its deal.

use engine::{Draw, Mode};
use game::{Choice, Game, Origin, Player};

use crate::support::{Profile, WIN, at_deal_4, choice, lose, mark_help, newcomer_with, play, results};

fn opens_with_help(player: &mut Player, choice: Choice) -> bool {
    player.open(choice);
    player.game().used().help
}

#[test]
fn help_before_the_first_move_counts_when_the_deal_is_won_later() {
    let (profile, mut player) = at_deal_4();
    mark_help(&mut player);
    player.open(choice(5));
    assert_eq!((player.has_played(1), player.records()[0].is_game()), (false, false));
    let mut player = profile.tab();
    player.open(choice(4));
    play(&mut player, WIN);
    assert_eq!((results(&player).as_str(), player.records()[1].used.help), ("PW", true));
}

#[test]
fn help_in_practice_or_a_shared_position_counts_in_later_tries_and_is_noted_once() {
    for origin in [Origin::Link, Origin::Custom] {
        let (_, mut player) = at_deal_4();
        lose(&mut player, 4);
        player.open(Choice { origin, ..choice(4) });
        play(&mut player, "D");
        mark_help(&mut player);
        assert_eq!([4, 5, 4].map(|number| opens_with_help(&mut player, choice(number))), [true, false, true]);
        assert_eq!(results(&player), "LP");
    }
}

#[test]
fn help_with_a_deal_does_not_count_in_a_mode_that_plays_differently() {
    let (_, mut player) = at_deal_4();
    mark_help(&mut player);
    assert!(!opens_with_help(
        &mut player,
        Choice { mode: Mode { draw: Draw::One, ..Mode::default() }, ..choice(4) }
    ));
}

#[test]
fn a_review_of_an_old_record_helps_with_its_deal_and_changes_neither_it_nor_the_game() {
    let (_, mut player) = at_deal_4();
    lose(&mut player, 101);
    let loss = player.records()[0];
    player.mark_help(&player.kept_line(&loss).unwrap());
    assert_eq!((player.game().used().help, player.records()[0]), (false, loss));
    assert!(opens_with_help(&mut player, choice(101)));
}

#[test]
fn a_review_of_an_old_record_helps_the_practice_of_it_that_is_on_the_table() {
    let (_, mut player) = at_deal_4();
    lose(&mut player, 4);
    player.mark_help(&player.kept_line(&player.records()[0]).unwrap());
    assert!(player.game().used().help);
}

#[test]
fn help_stays_when_a_restart_is_taken_back() {
    let (_, mut player) = at_deal_4();
    play(&mut player, "D");
    player.change_game(Game::restart);
    mark_help(&mut player);
    player.change_game(Game::undo);
    assert!(player.game().used().help);
}

#[test]
fn help_goes_to_its_own_deal_when_another_tab_has_opened_a_new_one() {
    let (profile, mut stale) = at_deal_4();
    profile.tab().open(choice(5));
    mark_help(&mut stale);
    assert!(!profile.tab().game().used().help);
    assert!(opens_with_help(&mut stale, choice(4)));
}

#[test]
fn keeping_the_outlook_in_view_is_help_for_every_deal_that_it_was_shown_with() {
    let (profile, mut player) = at_deal_4();
    player.change_settings(|settings| settings.keep_outlook = true);
    let mut stale = profile.tab();
    player.open(choice(5));
    player.change_settings(|settings| settings.keep_outlook = false);
    assert_eq!([4, 5, 6].map(|number| opens_with_help(&mut player, choice(number))), [true, true, false]);
    stale.change_settings(|settings| settings.sound = true);
    assert!(!profile.tab().game().used().help);
}

#[test]
fn an_unstarted_deals_help_survives_its_replacement_by_an_import() {
    let (_, mut player) = at_deal_4();
    mark_help(&mut player);
    let mut other = Profile::new(2).tab();
    other.open(choice(5));
    player.import(&other.export()).unwrap();
    assert_eq!(player.game(), other.game());
    assert!(opens_with_help(&mut player, choice(4)));
}

#[test]
fn help_on_another_device_counts_in_the_game_under_way_here() {
    for has_left_there in [false, true] {
        let (_, mut here) = at_deal_4();
        play(&mut here, &WIN[..4]);
        let mut there = Profile::new(2).tab();
        there.open(choice(4));
        mark_help(&mut there);
        if has_left_there {
            there.open(choice(5));
        }
        assert_eq!(here.import(&there.export()).unwrap().new_records, 0);
        play(&mut here, &WIN[4..]);
        assert!(here.records().iter().any(|record| record.won && record.used.help));
    }
}

#[test]
fn of_two_losses_of_one_game_the_further_keeps_the_help_of_the_other() {
    let (_, mut here) = at_deal_4();
    play(&mut here, "D");
    let mut there = newcomer_with(&here.export());
    mark_help(&mut there);
    play(&mut here, "D D");
    here.open(choice(5));
    there.open(choice(5));
    here.import(&there.export()).unwrap();
    let loss = here.records()[0];
    assert_eq!((results(&here).as_str(), loss.moves, loss.used.help), ("L", 3, true));
}
