//! Second looks, and the medal of a win.

use engine::{Draw, Mode, Rules};
use game::{Choice, Game, Medal, Player, Record, Statistics};

use crate::support::{
    Profile, WIN, at_deal_4, choice, file_of, mark_help, play, record, rest_of_win, start_of_win, undo,
};
use crate::version_2;

fn medal(player: &Player) -> Option<Medal> {
    player.records().last().unwrap().medal()
}

/// How many moves of [`WIN`] it takes to turn up a reserve card.
fn moves_to_a_reserve_card() -> usize {
    let (_, mut player) = at_deal_4();
    let dealt = player.game().position().reserve().len();
    let turns_one_up = |mv| {
        play(&mut player, mv);
        player.game().position().reserve().len() < dealt
    };
    1 + WIN.split_whitespace().position(turns_one_up).unwrap()
}

#[test]
fn only_an_undo_that_hides_a_reserve_card_again_costs_the_gold() {
    for (moves, expected) in [(moves_to_a_reserve_card(), Medal::Silver), (4, Medal::Gold)] {
        let (profile, mut player) = at_deal_4();
        play(&mut player, &start_of_win(moves));
        undo(&mut player);
        play(&mut profile.tab(), &rest_of_win(moves - 1));
        assert_eq!(medal(&profile.tab()), Some(expected));
    }
}

#[test]
fn a_win_with_help_is_bronze() {
    let (_, mut player) = at_deal_4();
    mark_help(&mut player);
    play(&mut player, WIN);
    assert_eq!(medal(&player), Some(Medal::Bronze));
}

#[test]
fn undoing_a_turn_is_a_second_look_only_where_passes_are_limited() {
    for rules in [Rules::Classic, Rules::Rainbow] {
        let (_, mut player) = at_deal_4();
        player.open(Choice { mode: Mode { rules, draw: Draw::One, ..Mode::default() }, ..choice(1) });
        play(&mut player, "D");
        undo(&mut player);
        assert_eq!(player.game().used().second_look, rules == Rules::Rainbow);
    }
}

#[test]
fn a_restart_is_a_second_look_unless_it_is_taken_back() {
    let moves = moves_to_a_reserve_card();
    for (is_taken_back, expected) in [(true, Medal::Gold), (false, Medal::Silver)] {
        let (profile, mut player) = at_deal_4();
        play(&mut player, &start_of_win(moves));
        player.change_game(Game::restart);
        let mut player = profile.tab();
        if is_taken_back {
            undo(&mut player);
        }
        play(&mut player, &rest_of_win(if is_taken_back { moves } else { 0 }));
        assert_eq!(medal(&player), Some(expected));
    }
}

#[test]
fn an_earlier_play_of_the_number_is_a_second_look_in_the_same_game_only() {
    for (rules, expected) in [(Rules::Relaxed, Medal::Silver), (Rules::Superior, Medal::Gold)] {
        let (_, mut player) = at_deal_4();
        player.open(Choice { mode: Mode { rules, ..Mode::default() }, ..choice(4) });
        play(&mut player, "D");
        player.open(choice(4));
        play(&mut player, WIN);
        assert_eq!(medal(&player), Some(expected));
    }
}

#[test]
fn an_older_record_had_a_second_look_if_it_had_undo_or_restart() {
    let mut imported = Profile::new(1).tab();
    imported.import(version_2::EXPORT).unwrap();
    for player in [imported, version_2::stored_profile().tab(), crate::soundness::stored_profile().tab()] {
        let used = Vec::from_iter(player.records().iter().map(|record| record.used));
        assert!(used.iter().all(|used| used.second_look == (used.undo || used.restart)));
        assert!(used.iter().any(|used| used.second_look));
    }
}

#[test]
fn a_rating_is_read_back_from_the_log() {
    let ratings = [None, Some(0), Some(1_450), Some(u16::MAX - 1)].into_iter();
    let log = Vec::from_iter(ratings.zip(1..).map(|(rating, n)| Record { rating, ..record(n, true) }));
    let profile = Profile::new(1);
    profile.tab().import(&file_of(&log)).unwrap();
    assert_eq!(*profile.tab().records(), *log);
}

#[test]
fn the_wins_of_earlier_versions_have_medals_and_no_rating() {
    for player in [version_2::stored_profile().tab(), crate::soundness::stored_profile().tab()] {
        let Mode { rules, draw, .. } =
            player.records().iter().find(|game| game.won && !game.practice).unwrap().mode;
        let statistics = Statistics::new(&player.records(), rules, draw);
        let medals: usize = Medal::ALL.iter().map(|&medal| statistics.medals(medal)).sum();
        assert!(medals > 0 && medals == statistics.total().won as usize);
        assert_eq!(player.rating(rules, draw), None);
    }
}
