//! What storage has refused is saved once it can be.

use game::{Part, Player, Progress, Standing, StorageProblem};

use crate::support::{Profile, WIN, at_deal_4, choice, lose, play, rest_of_win, results, start_of_win};

fn make_room(profile: &Profile) {
    profile.0.borrow_mut().quota = None;
}

#[test]
fn every_refused_change_is_saved_with_the_next_action_that_finds_room() {
    let changes: [fn(&mut Player); 4] = [
        |player| play(player, "D"),
        |player| lose(player, 101),
        |player| player.change_settings(|settings| settings.sound = true),
        |player| player.add_progress(Progress { puzzles: ["1".into()].into(), ..Progress::default() }),
    ];
    let actions: [fn(&mut Player); 2] =
        [|player| play(player, "D"), |player| player.change_settings(|settings| settings.hide_time = true)];
    for (change, action) in changes.into_iter().flat_map(|change| actions.map(|action| (change, action))) {
        let (profile, mut player) = at_deal_4();
        profile.fill();
        change(&mut player);
        assert!(!player.is_saved());
        make_room(&profile);
        action(&mut player);
        assert!(player.is_saved());
        assert_eq!(profile.tab().export(), player.export());
    }
}

#[test]
fn a_visit_that_began_with_storage_blocked_is_saved_once_it_is_not() {
    let profile = Profile::new(1);
    profile.0.borrow_mut().blocked = true;
    let mut player = profile.tab();
    lose(&mut player, 101);
    profile.0.borrow_mut().blocked = false;
    play(&mut player, "D");
    assert!(player.is_saved());
    assert_eq!(profile.tab().export(), player.export());
}

#[test]
fn resetting_the_statistics_makes_room_for_the_game() {
    let (profile, mut player) = at_deal_4();
    (101..110).for_each(|number| lose(&mut player, number));
    profile.fill();
    play(&mut player, "D D");
    player.reset_statistics();
    assert!(player.is_saved());
    assert_eq!(profile.tab().game(), player.game());
}

#[test]
fn a_damaged_game_is_set_aside_once_there_is_room() {
    let profile = Profile::new(1);
    profile.put("canfield.game", "damaged");
    profile.fill();
    let mut player = profile.tab();
    player.open(choice(4));
    make_room(&profile);
    play(&mut player, "D");
    assert_eq!(
        (player.is_saved(), player.take_storage_problems()),
        (true, vec![StorageProblem::Damaged(Part::Game)])
    );
    assert_eq!((profile.tab().game(), profile.unread()), (player.game(), vec!["damaged".into()]));
}

#[test]
fn a_game_is_never_stored_as_won_without_its_record() {
    let (profile, mut player) = at_deal_4();
    let most = WIN.split_whitespace().count() - 1;
    play(&mut player, &start_of_win(most));
    // Room for one more move, but not for a record.
    let size = profile.size();
    profile.0.borrow_mut().quota = Some(size + 20);
    play(&mut player, &rest_of_win(most));
    assert!(!player.is_saved());
    make_room(&profile);
    let mut player = profile.tab();
    assert_eq!(player.game().standing(), Standing::Open);
    play(&mut player, &rest_of_win(most));
    assert_eq!(results(&profile.tab()), "W");
}
