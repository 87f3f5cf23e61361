//! Undo and Redo go by gestures.

use engine::Move;
use game::{Game, Player};

use crate::support::{Profile, at_deal_4, play, redo, undo};

/// One move, four turns as one gesture, and a fifth by itself.
fn with_gesture() -> (Profile, Player) {
    let (profile, mut player) = at_deal_4();
    play(&mut player, "9D-1");
    player.change_game(|game| game.play_together(&[Move::Turn; 4]));
    play(&mut player, "D");
    (profile, player)
}

/// The cursor after each step, with a reload before each.
fn cursors<const N: usize>(profile: &Profile, steps: [fn(&mut Player); N]) -> [usize; N] {
    steps.map(|step| {
        step(&mut profile.tab());
        profile.tab().game().line().cursor()
    })
}

#[test]
fn the_turns_of_one_gesture_go_back_and_forth_together() {
    let (profile, _) = with_gesture();
    assert_eq!(cursors(&profile, [undo, undo, undo, redo, redo, redo]), [5, 1, 0, 1, 5, 6]);
}

#[test]
fn a_move_from_the_middle_of_a_gesture_cuts_it_short() {
    let (profile, mut player) = with_gesture();
    player.change_game(|game| game.seek(3));
    play(&mut player, "D D");
    assert_eq!(cursors(&profile, [undo, undo, undo]), [4, 3, 1]);
}

#[test]
fn a_restart_that_is_taken_back_brings_back_the_gestures() {
    let (profile, mut player) = with_gesture();
    player.change_game(Game::restart);
    assert_eq!(cursors(&profile, [undo, undo, undo]), [6, 5, 1]);
}

#[test]
fn a_stored_gesture_beyond_the_moves_is_damage() {
    for bad in ["[[1,7]]", "[[5,1]]"] {
        let (profile, _) = with_gesture();
        profile.put("canfield.game", &profile.item("canfield.game").replace("[[1,5]]", bad));
        assert!(!profile.tab().has_game());
    }
}
