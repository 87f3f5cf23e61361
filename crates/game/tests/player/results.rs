//! When a game counts, and as what.

use engine::{Autoplay, Draw, Mode, format_moves};
use game::{Aids, Choice, Day, Game, Origin, Standing};

use crate::support::{WIN, at_deal_4, choice, kept_games, lose, mark_help, play, redo, results, undo};

const DAY: Day = Day(40);

fn daily() -> Choice {
    Choice { origin: Origin::Daily(DAY), ..choice(4) }
}

#[test]
fn win_undo_win_reload_restart_win_is_one_game() {
    let (profile, mut player) = at_deal_4();
    play(&mut player, WIN);
    let first_win = player.records();
    undo(&mut player);
    redo(&mut player);
    let mut player = profile.tab();
    player.change_game(Game::restart);
    play(&mut player, WIN);
    player.open(choice(5));
    assert_eq!((results(&player).as_str(), player.records()), ("W", first_win));
}

#[test]
fn a_recorded_win_is_final() {
    let (_, mut player) = at_deal_4();
    play(&mut player, WIN);
    undo(&mut player);
    mark_help(&mut player);
    player.change_game(Game::concede);
    player.open(choice(5));
    // The help leaves a note for later tries at the deal, which is in no statistic.
    assert!(results(&player) == "WP" && player.records()[0].can_set_bests());
}

#[test]
fn a_record_holds_the_deal_the_time_and_the_moves_of_the_winning_line() {
    let (_, mut player) = at_deal_4();
    play(&mut player, "D D");
    player.change_game(|game| game.seek(0));
    player.add_time(61_000);
    play(&mut player, WIN);
    let win = player.records()[0];
    assert_eq!(Choice { deal: win.deal, mode: win.mode, origin: win.origin }, choice(4));
    assert_eq!((win.time_ms, win.moves as usize), (61_000, WIN.split_whitespace().count()));
    assert_eq!(win.used, Aids { undo: true, ..Aids::default() });
    assert_eq!(format_moves(player.kept_line(&win).unwrap().played()), WIN);
}

#[test]
fn the_win_is_recorded_before_the_game_is_saved() {
    let (profile, mut player) = at_deal_4();
    let (most, last) = WIN.rsplit_once(' ').unwrap();
    play(&mut player, most);
    profile.0.borrow_mut().writes.clear();
    play(&mut player, last);
    assert_eq!(
        profile.0.borrow().writes,
        ["canfield.log.0", "canfield.game", "canfield.history", "canfield.unstudied"]
    );
}

#[test]
fn a_win_stands_although_the_page_closed_before_saving_the_game() {
    let (profile, mut player) = at_deal_4();
    let (most, last) = WIN.rsplit_once(' ').unwrap();
    play(&mut player, most);
    let before_the_win = profile.item("canfield.game");
    play(&mut player, last);
    profile.put("canfield.game", &before_the_win);
    let mut player = profile.tab();
    player.open(choice(5));
    assert_eq!(results(&player), "W");
}

#[test]
fn leaving_is_a_loss_only_after_the_first_move() {
    let (_, mut player) = at_deal_4();
    player.open(choice(5));
    assert_eq!(results(&player), "");
    play(&mut player, "D");
    undo(&mut player);
    player.deal(Mode::default(), None);
    assert_eq!(results(&player), "L");
}

#[test]
fn neither_closing_the_page_nor_restart_is_a_loss() {
    let (profile, mut player) = at_deal_4();
    play(&mut player, "D");
    player.change_game(Game::restart);
    let player = profile.tab();
    assert!(player.game().is_under_way() && player.records().is_empty());
}

#[test]
fn a_recorded_deal_is_practice_and_adds_no_record() {
    let (_, mut player) = at_deal_4();
    lose(&mut player, 4);
    assert!(player.game().is_practice());
    play(&mut player, WIN);
    lose(&mut player, 4);
    assert_eq!(results(&player), "L");
}

#[test]
fn a_deal_is_practice_only_in_a_mode_that_plays_alike() {
    let (_, mut player) = at_deal_4();
    let mode = |draw, autoplay| Choice { mode: Mode { draw, autoplay, ..Mode::default() }, ..choice(4) };
    player.open(mode(Draw::One, Autoplay::Safe));
    play(&mut player, "D");
    let modes = [(Draw::One, Autoplay::Eager), (Draw::One, Autoplay::Off), (Draw::Three, Autoplay::Safe)];
    let practice = modes.map(|(draw, autoplay)| {
        player.open(mode(draw, autoplay));
        player.game().is_practice()
    });
    assert_eq!(practice, [true, false, false]);
}

#[test]
fn practice_can_complete_a_daily_deal_for_its_own_date() {
    let (_, mut player) = at_deal_4();
    lose(&mut player, 4);
    player.open(daily());
    play(&mut player, WIN);
    assert_eq!((results(&player).as_str(), player.calendar().win(DAY)), ("LP", Some(player.records()[1])));
    assert_eq!(player.calendar().win(Day(41)), None);
}

#[test]
fn once_the_solver_has_shown_its_line_a_win_counts_for_nothing() {
    let (profile, mut player) = at_deal_4();
    player.open(daily());
    player.change_game(Game::concede);
    let mut player = profile.tab();
    play(&mut player, WIN);
    assert_eq!((player.game().standing(), results(&player).as_str()), (Standing::Lost, "L"));
    assert_eq!(player.calendar().win(DAY), None);
}

#[test]
fn help_marks_the_win_through_restart_and_reload() {
    let (profile, mut player) = at_deal_4();
    mark_help(&mut player);
    player.change_game(Game::restart);
    let mut player = profile.tab();
    play(&mut player, WIN);
    assert_eq!(player.records()[0].used, Aids { help: true, ..Aids::default() });
}

#[test]
fn the_latest_200_games_keep_their_moves() {
    let (_, mut player) = at_deal_4();
    (101..=303).for_each(|number| lose(&mut player, number));
    let ids: Vec<_> = player.records().iter().map(|record| record.id).collect();
    assert_eq!((ids.len(), &kept_games(&mut player)[..]), (203, &ids[3..]));
}

#[test]
fn resetting_the_statistics_keeps_the_game_and_brings_no_result_back() {
    let (profile, mut player) = at_deal_4();
    play(&mut player, WIN);
    player.reset_statistics();
    let mut player = profile.tab();
    assert!(player.game().position().is_won());
    player.open(choice(4));
    assert!(
        player.records().is_empty() && kept_games(&mut player).is_empty() && !player.game().is_practice()
    );
}
