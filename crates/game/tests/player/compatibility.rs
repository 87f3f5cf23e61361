//! Data that version 1 wrote, which every later release must open whole. Never regenerate those files.

use engine::{Mode, format_moves};
use game::{CardBack, Player, Tip};
use serde_json::Value;

use crate::soundness::{EXPORT, stored_profile};
use crate::support::{
    Profile, WIN, choice, kept_games, kept_moves, rated_table, results, take_tip, writes_of,
};

/// Whether `new` has all that `old` has. A later version may add fields.
pub fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(old)) => old.iter().all(|(key, old)| key == "version" || holds(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

fn assert_whole(player: &mut Player) {
    assert_eq!((results(player).as_str(), kept_games(player).len()), ("LPWLLLL", 7));
    assert_eq!(format_moves(player.kept_line(&player.records()[2]).unwrap().played()), WIN);
    let line = player.game().line();
    assert_eq!(
        (line.deal().unwrap().number(), line.cursor(), format_moves(line.moves())),
        (1, 2, "QC-4 2S-3 D".into())
    );
    assert_eq!(player.settings().back, CardBack::Saffron);
    assert!(holds(&player.export().parse().unwrap(), &EXPORT.parse().unwrap()));
    assert_eq!(player.take_storage_problems(), []);
}

#[test]
fn storage_of_version_1_opens_whole() {
    let mut player = stored_profile().tab();
    assert_whole(&mut player);
    assert_eq!([Tip::BaseRank, Tip::Glow].map(|tip| take_tip(&mut player, tip)), [false, true]);
    // The last hard deal was 3, and the record of it is gone, so only the bookmark leads on to deal 4.
    player.reset_statistics();
    player.deal(Mode::default(), Some(&rated_table([(3, 2_500), (4, 2_500)])));
    assert_eq!(
        (player.game().line().deal().unwrap().number(), player.take_storage_problems()),
        (4, Vec::new())
    );
}

#[test]
fn an_export_of_version_1_imports_whole() {
    let profile = Profile::new(1);
    profile.tab().import(EXPORT).unwrap();
    assert_whole(&mut profile.tab());
}

#[test]
fn a_game_of_version_1_got_as_far_as_the_moves_that_redo_would_bring_back() {
    let profile = stored_profile();
    profile.wait(3_600_000);
    let mut player = profile.tab();
    player.open(choice(4));
    assert_eq!(kept_moves(&mut player, 7), Some("QC-4 2S-3 D".into()));
}

#[test]
fn looking_at_data_of_version_1_leaves_it_as_it_is() {
    let profile = stored_profile();
    let look = || {
        let mut player = profile.tab();
        player.export();
        player.save_time();
        assert!(player.leaving_cost().is_some());
    };
    assert_eq!(writes_of(&profile, look), [""; 0]);
}

#[test]
fn a_page_of_version_1_keeps_every_record_when_another_is_added() {
    let profile = stored_profile();
    profile.wait(3_600_000);
    let before = profile.tab().records();
    profile.tab().open(choice(4));
    assert!(profile.item("canfield.log.0").starts_with("3:"));
    assert_eq!(profile.tab().records()[..before.len()], *before);
}

#[test]
fn a_reset_removes_the_records_of_version_1() {
    let profile = stored_profile();
    profile.tab().reset_statistics();
    assert_eq!(results(&profile.tab()), "");
}
