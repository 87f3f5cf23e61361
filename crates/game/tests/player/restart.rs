//! Taking back a Restart, and the attempt that a record keeps.

use game::{Aids, Game, Player};

use crate::support::{WIN, at_deal_4, choice, kept_moves, play, redo, rest_of_win, start_of_win, undo};

fn restart(player: &mut Player) {
    player.change_game(Game::restart);
}

fn state(player: &Player) -> (game::Line, u32, Aids) {
    (player.game().line().clone(), player.game().time_ms(), player.game().used())
}

#[test]
fn undo_takes_back_a_restart_with_its_time_its_flag_and_its_redo_across_a_reload() {
    let (profile, mut player) = at_deal_4();
    play(&mut player, &start_of_win(10));
    player.add_time(42_000);
    undo(&mut player);
    let before = state(&player);
    restart(&mut player);
    let mut player = profile.tab();
    assert!(player.game().can_undo() && player.game().used().restart && player.game().time_ms() == 0);
    undo(&mut player);
    assert_eq!([state(&player), state(&profile.tab())], [before.clone(), before]);
}

#[test]
fn a_win_after_a_restart_was_taken_back_used_neither_restart_nor_undo() {
    let (_, mut player) = at_deal_4();
    play(&mut player, &start_of_win(10));
    restart(&mut player);
    undo(&mut player);
    play(&mut player, &rest_of_win(10));
    assert_eq!(player.records()[0].used, Aids::default());
}

#[test]
fn one_undo_takes_back_two_restarts_in_a_row() {
    let (_, mut player) = at_deal_4();
    play(&mut player, "D D");
    player.add_time(3_000);
    let before = state(&player);
    restart(&mut player);
    restart(&mut player);
    undo(&mut player);
    assert_eq!(state(&player), before);
}

#[test]
fn taking_back_a_later_restart_leaves_the_flag_of_an_earlier_one() {
    let (_, mut player) = at_deal_4();
    for moves in ["D D", "9D-1"] {
        play(&mut player, moves);
        restart(&mut player);
    }
    undo(&mut player);
    assert_eq!((player.game().line().cursor(), player.game().used().restart), (1, true));
}

#[test]
fn only_a_legal_move_makes_a_restart_final() {
    let (_, mut player) = at_deal_4();
    play(&mut player, "D D");
    restart(&mut player);
    assert!(player.change_game(|game| game.play("KS-F".parse().unwrap())).is_err());
    redo(&mut player);
    assert!(player.game().can_undo());
    play(&mut player, "9D-1");
    undo(&mut player);
    assert!(!player.game().can_undo());
}

#[test]
fn a_loss_keeps_the_attempt_that_got_furthest_however_the_player_went_back() {
    let ways_back: [fn(&mut Game); 3] =
        [Game::restart, |game| (0..30).for_each(|_| game.undo()), |game| game.seek(0)];
    for go_back in ways_back {
        let (profile, mut player) = at_deal_4();
        play(&mut player, &start_of_win(30));
        player.add_time(50_000);
        let cards_up = player.game().position().cards_up();
        player.change_game(go_back);
        // More moves, but fewer cards up.
        play(&mut player, &"D ".repeat(40));
        let mut player = profile.tab();
        player.open(choice(5));
        let loss = player.records()[0];
        assert_eq!((loss.moves, loss.cards_up, loss.time_ms), (30, Some(cards_up), 50_000));
        assert_eq!(kept_moves(&mut player, 0), Some(start_of_win(30)));
    }
}

#[test]
fn a_later_attempt_that_gets_further_is_the_one_kept() {
    for later in [start_of_win(30), WIN.into()] {
        let (_, mut player) = at_deal_4();
        play(&mut player, &"D ".repeat(100));
        restart(&mut player);
        play(&mut player, &later);
        player.open(choice(5));
        assert_eq!(kept_moves(&mut player, 0), Some(later));
    }
}
