//! What is at cost in leaving a game.

use game::{Choice, Game, LeavingCost, Origin};

use crate::support::{
    Profile, WIN, at_deal_4, choice, lose, newcomer_with, play, rest_of_win, results, undo,
};

#[test]
fn a_game_is_at_stake_from_its_first_move_until_it_is_won() {
    let (profile, mut player) = at_deal_4();
    assert_eq!(player.leaving_cost(), None);
    play(&mut player, "D");
    undo(&mut player);
    assert_eq!(player.leaving_cost(), Some(LeavingCost::Loss));
    player.change_game(Game::restart);
    assert_eq!(profile.tab().leaving_cost(), Some(LeavingCost::Loss));
    play(&mut player, WIN);
    undo(&mut player);
    assert_eq!(player.leaving_cost(), None);
}

#[test]
fn practice_and_a_shared_position_put_only_their_moves_at_stake() {
    let (_, mut player) = at_deal_4();
    lose(&mut player, 4);
    for choice in [choice(4), Choice { origin: Origin::Custom, ..choice(5) }] {
        player.open(choice);
        play(&mut player, "D");
        assert_eq!(player.leaving_cost(), Some(LeavingCost::Practice));
    }
    player.open(choice(6));
    assert_eq!(results(&player), "L");
}

#[test]
fn a_game_whose_line_was_shown_is_counted_already_and_played_out_leaves_nothing_at_stake() {
    let (_, mut player) = at_deal_4();
    player.change_game(Game::concede);
    assert_eq!(player.leaving_cost(), None);
    play(&mut player, "D");
    undo(&mut player);
    assert_eq!(player.leaving_cost(), Some(LeavingCost::Counted));
    play(&mut player, WIN);
    assert_eq!(player.leaving_cost(), None);
}

#[test]
fn a_game_that_has_ended_on_another_device_is_not_called_a_loss_again() {
    for (moves_there, cost, result) in
        [(rest_of_win(1), None, "W"), ("D".into(), Some(LeavingCost::Counted), "L")]
    {
        let (_, mut here) = at_deal_4();
        play(&mut here, "9D-1");
        let mut there = newcomer_with(&here.export());
        play(&mut there, &moves_there);
        there.open(choice(5));
        here.import(&there.export()).unwrap();
        assert_eq!(here.leaving_cost(), cost);
        here.open(choice(6));
        assert_eq!(results(&here), result);
    }
}

#[test]
fn leaving_a_deal_that_another_device_has_won_as_its_own_game_takes_no_win_away() {
    let (_, mut here) = at_deal_4();
    play(&mut here, "D");
    let later = Profile::new(2);
    later.wait(60_000);
    let mut there = later.tab();
    there.open(choice(4));
    play(&mut there, WIN);
    here.import(&there.export()).unwrap();
    assert_eq!(here.leaving_cost(), Some(LeavingCost::Counted));
    here.open(choice(5));
    assert_eq!(results(&here), "PW");
}

#[test]
fn a_shared_position_has_no_time_and_nothing_at_stake_before_the_players_own_move() {
    let (profile, mut player) = at_deal_4();
    play(&mut player, "D D");
    player.open_custom(player.game().line().clone());
    let mut player = profile.tab();
    assert_eq!((player.leaving_cost(), player.game().is_timed()), (None, false));
    play(&mut player, "D");
    assert_eq!((player.leaving_cost(), player.game().is_timed()), (Some(LeavingCost::Practice), true));
}
