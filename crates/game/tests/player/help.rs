//! Help sticks to its deal.

use engine::{Autoplay, Draw, Mode, Rules, format_moves};
use game::{Choice, Game, Origin, Player};

use crate::support::{
    Profile, WIN, at_deal_4, choice, lose, mark_help, newcomer_with, play, rest_of_win, results, start_of_win,
};

fn opens_with_help(player: &mut Player, choice: Choice) -> bool {
    player.open(choice);
    play(player, "D");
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
        assert_eq!(results(&player), "LPL");
    }
}

#[test]
fn help_sticks_to_the_number_in_every_mode_of_its_game_and_in_no_other_game() {
    let default = Mode::default();
    for (mode, expected) in [
        (Mode { autoplay: Autoplay::Eager, ..default }, true),
        (Mode { rules: Rules::Relaxed, draw: Draw::One, ..default }, true),
        (Mode { rules: Rules::Superior, ..default }, false),
    ] {
        let (_, mut player) = at_deal_4();
        mark_help(&mut player);
        assert_eq!(opens_with_help(&mut player, Choice { mode, ..choice(4) }), expected);
    }
}

#[test]
fn an_answer_that_no_move_follows_leaves_the_loss_unaided_and_helps_the_next_try() {
    let endings: [fn(&mut Game); 3] = [|_| {}, Game::undo, Game::concede];
    for ending in endings {
        let (profile, mut player) = at_deal_4();
        play(&mut player, "D");
        mark_help(&mut player);
        player.change_game(ending);
        assert!(opens_with_help(&mut profile.tab(), choice(4)));
        assert!(!player.records()[0].used.help);
    }
}

#[test]
fn redo_after_an_answer_is_a_move_with_help() {
    let (_, mut player) = at_deal_4();
    play(&mut player, "D");
    player.change_game(Game::undo);
    mark_help(&mut player);
    player.change_game(Game::redo);
    assert!(player.game().used().help);
}

#[test]
fn only_the_moves_before_any_help_are_rated_even_if_they_were_taken_back() {
    for goes_astray in [false, true] {
        let (profile, mut player) = at_deal_4();
        let unaided = start_of_win(5) + if goes_astray { " D D D" } else { "" };
        play(&mut player, &unaided);
        mark_help(&mut player);
        player.change_game(|game| game.seek(5));
        play(&mut player, "D");
        let mut player = profile.tab();
        play(&mut player, &rest_of_win(6));
        let study = player.next_study(&[]).unwrap();
        let recorded = &study.passages[0];
        assert_eq!(format_moves(&recorded.line.played()[..recorded.rated]), unaided);
        assert_eq!((study.is_won, recorded.line.position().is_won()), (true, !goes_astray));
    }
}

#[test]
fn a_win_with_help_sets_no_record_not_even_a_streak() {
    for has_help in [false, true] {
        let mut player = newcomer_with(&crate::support::file_of(&[crate::support::record(1, true)]));
        player.open(choice(4));
        if has_help {
            mark_help(&mut player);
        }
        play(&mut player, WIN);
        assert_eq!(player.bests_set().streak, (!has_help).then_some(2));
    }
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
    play(&mut player, "D");
    assert!(player.game().used().help);
}

#[test]
fn help_stays_when_a_restart_is_taken_back() {
    let (_, mut player) = at_deal_4();
    play(&mut player, "D");
    player.change_game(Game::restart);
    mark_help(&mut player);
    player.change_game(Game::undo);
    play(&mut player, "D");
    assert!(player.game().used().help);
}

#[test]
fn help_goes_to_its_own_deal_when_another_tab_has_opened_a_new_one() {
    let (profile, mut stale) = at_deal_4();
    profile.tab().open(choice(5));
    mark_help(&mut stale);
    play(&mut profile.tab(), "D");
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
    play(&mut other, "D");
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
    play(&mut there, "D");
    play(&mut here, "D D");
    here.open(choice(5));
    there.open(choice(5));
    here.import(&there.export()).unwrap();
    let loss = here.records()[0];
    assert_eq!((results(&here).as_str(), loss.moves, loss.used.help), ("L", 3, true));
}
