//! Figures derived from the log.

use deals::Grade;
use engine::{Autoplay, Draw, Rules};
use game::{Bests, Origin, Record, Statistics, Tally};

use crate::support::record;

/// A log from one letter a game: Won or Lost.
fn log(results: &str) -> Vec<Record> {
    results.chars().zip(0..).map(|(result, number)| record(number, result == 'W')).collect()
}

fn statistics(log: &[Record]) -> Statistics {
    Statistics::new(log, Rules::Classic, Draw::Three)
}

#[test]
fn no_games_give_no_rate_no_best_and_no_trend() {
    let none = statistics(&[]);
    assert_eq!((none.total().percent(), none.best_time_ms(), none.fewest_moves()), (None, None, None));
    assert_eq!((none.current_streak(), none.best_streak(), none.trend()), (0, 0, Vec::new()));
}

#[test]
fn the_win_rate_is_rounded_to_the_nearest_per_cent() {
    let percent = |results| statistics(&log(results)).total().percent().unwrap();
    assert_eq!(["L", "WLL", "WWL", "W"].map(percent), [0, 33, 67, 100]);
}

#[test]
fn a_loss_ends_a_streak() {
    let streaks = |results| statistics(&log(results));
    let streaks = ["WWWLWW", "LWWL", "WLWWW"].map(streaks).map(|s| (s.current_streak(), s.best_streak()));
    assert_eq!(streaks, [(2, 3), (0, 2), (3, 3)]);
}

#[test]
fn rules_and_draw_keep_games_apart_but_auto_play_does_not_and_practice_never_counts() {
    let mut log = log("WLLWW");
    log[1].mode.rules = Rules::Relaxed;
    log[2].mode.draw = Draw::One;
    log[3].mode.autoplay = Autoplay::Off;
    log[4].practice = true;
    assert_eq!((statistics(&log).total(), statistics(&log).best_streak()), (Tally { played: 2, won: 2 }, 2));
}

#[test]
fn best_time_and_fewest_moves_need_a_win_without_help_or_restart() {
    let mut log = log("LWWWW");
    log.iter_mut().zip(1..).for_each(|(game, size)| (game.time_ms, game.moves) = (size * 1000, size));
    log[1].used.help = true;
    log[2].used.restart = true;
    log[3].used.undo = true;
    assert_eq!((statistics(&log).best_time_ms(), statistics(&log).fewest_moves()), (Some(4000), Some(4)));
}

#[test]
fn a_best_must_be_beaten_and_not_only_equalled() {
    let mut log = log("WWLWWW");
    log[5].time_ms -= 1;
    assert_eq!(statistics(&log[..5]).bests_set_by(log[4].id), Bests::default());
    assert_eq!(statistics(&log).bests_set_by(log[5].id), Bests { time: true, moves: false, streak: Some(3) });
}

#[test]
fn a_first_win_sets_both_bests_but_is_no_streak() {
    let log = log("LW");
    assert_eq!(statistics(&log).bests_set_by(log[1].id), Bests { time: true, moves: true, streak: None });
}

#[test]
fn games_split_by_grade_and_by_help() {
    let mut log = log("WLWL");
    log[0].origin = Origin::Winnable(Grade::Easy);
    log[1].origin = Origin::Winnable(Grade::Hard);
    log[2].used.help = true;
    let (statistics, counts) = (statistics(&log), |tally: Tally| (tally.won, tally.played));
    let grades = [Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard), None];
    assert_eq!(grades.map(|grade| counts(statistics.by_grade(grade))), [(1, 1), (0, 0), (0, 1), (1, 2)]);
    assert_eq!([true, false].map(|help| counts(statistics.by_help(help))), [(1, 1), (1, 3)]);
}

#[test]
fn the_trend_follows_the_latest_games_in_at_most_60_points() {
    assert_eq!(statistics(&log("WLLW")).trend(), [100, 50, 33, 50]);
    let trend = statistics(&log(&("L".repeat(500) + &"W".repeat(500)))).trend();
    assert_eq!((trend.len(), trend[29], trend[30], trend[59]), (60, 0, 32, 100));
}

#[test]
fn an_average_leaves_out_the_records_that_lack_its_figure() {
    let mut log = log("WWLL");
    (log[0].cards_up, log[2].cards_up) = (None, Some(21));
    (log[1].accuracy, log[3].accuracy) = (Some(90), Some(0));
    let averages = |log| (statistics(log).average_cards_up(), statistics(log).average_accuracy());
    assert_eq!([averages(&log[..1]), averages(&log)], [(None, None), (Some(310), Some(45))]);
}
