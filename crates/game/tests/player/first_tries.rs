//! The puzzle rating, across devices and clocks.

use game::memory::Profile;
use game::{Player, Progress, Rating};

fn tries(player: &mut Player) -> Vec<(String, u16)> {
    player.progress().first_tries.list().map(|first| (first.name.into(), first.after.points())).collect()
}

#[test]
fn only_the_first_try_at_a_puzzle_moves_the_rating() {
    let mut player = Profile::new(1).tab();
    assert!(player.add_first_try("a", 700, false) && !player.add_first_try("a", 700, true));
    let [(_, after)] = tries(&mut player)[..] else { panic!("one try counts") };
    assert!(after < Rating::NEWCOMER.points());
}

#[test]
fn two_devices_agree_after_any_number_of_merges_and_the_earlier_try_counts() {
    let (here, there) = (Profile::new(1), Profile::new(2));
    there.0.borrow_mut().now += 60_000;
    let (mut here, mut there) = (here.tab(), there.tab());
    here.add_first_try("both", 900, false);
    there.add_first_try("both", 900, true);
    there.add_first_try("there", 800, true);
    let missed = tries(&mut here)[0].clone();
    for _ in 0..2 {
        here.add_progress(there.progress().clone());
        there.add_progress(here.progress().clone());
        assert_eq!(tries(&mut here), tries(&mut there));
        assert_eq!((tries(&mut there).len(), &tries(&mut there)[0]), (2, &missed));
    }
}

#[test]
fn a_clock_that_is_set_back_does_not_reorder_the_tries() {
    let profile = Profile::new(1);
    profile.tab().add_first_try("z", 900, true);
    profile.0.borrow_mut().now = 0;
    profile.tab().add_first_try("a", 900, true);
    assert_eq!(Vec::from_iter(tries(&mut profile.tab()).into_iter().map(|(name, _)| name)), ["z", "a"]);
}

#[test]
fn an_entry_that_cannot_be_read_counts_for_nothing() {
    let text = r#"{"first_tries": ["", "1 a", "1 b 99999 solved", "2 c 700 solved"]}"#;
    let mut player = Profile::new(1).tab();
    player.add_progress(serde_json::from_str::<Progress>(text).unwrap());
    assert_eq!(tries(&mut player), [("c".into(), 800)]);
}
