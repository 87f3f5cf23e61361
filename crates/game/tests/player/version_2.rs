//! Data that version 2 wrote, which every later release must open whole. Never regenerate those files.

use engine::{Draw, Rules, format_moves};
use game::{Cards, Damage, Day, ImportError, LeavingCost, Origin, Player, Progress, Statistics, Tip};

use crate::compatibility::holds;
use crate::support::{
    Profile, WIN, choice, file_of, kept_moves, newcomer_with, play, rated_table, record, rest_of_win,
    results, undo,
};

pub const EXPORT: &str = include_str!("version-2/export.json");
const DECK_EXPORT: &str = include_str!("version-2/export-deck.json");

pub fn stored_profile() -> Profile {
    let profile = Profile::new(7);
    profile.0.borrow_mut().items = serde_json::from_str(include_str!("version-2/storage.json")).unwrap();
    profile
}

fn assert_whole(player: &mut Player) {
    assert!(holds(&player.export().parse().unwrap(), &EXPORT.parse().unwrap()));
    assert_eq!((results(player).as_str(), kept_moves(player, 2)), ("LLWP", Some(WIN.into())));
    let statistics = Statistics::new(&player.records(), Rules::Classic, Draw::Three);
    assert_eq!((statistics.average_cards_up(), statistics.average_accuracy()), (Some(520), Some(87)));
    assert_eq!(player.calendar().streak(Day::from_calendar(2026, 9, 21).unwrap()), 1);
    assert!(
        player.progress().lessons.contains("base-rank") && player.progress().puzzles.contains("last-space")
    );
    undo(player);
    let game = player.game();
    assert_eq!((format_moves(game.line().played()).as_str(), game.time_ms()), ("QC-4 2S-3", 9_876));
    assert_eq!((game.furthest_line().cursor(), player.next_mode().draw), (3, Draw::One));
    assert_eq!(player.take_storage_problems(), []);
}

#[test]
fn storage_of_version_2_opens_whole() {
    let mut player = stored_profile().tab();
    assert_whole(&mut player);
    assert_eq!([Tip::Backup, Tip::Glow].map(|tip| player.is_tip_retired(tip)), [true, false]);
    // The last hard deal was 3, and the record of it is gone, so only the bookmark leads on to deal 4.
    player.reset_statistics();
    player.deal(player.settings().mode(), Some(&rated_table([(3, 2_500), (4, 2_500)])));
    assert_eq!(player.game().line().deal(), Some(choice(4).deal));
}

#[test]
fn an_export_of_version_2_imports_whole() {
    let profile = Profile::new(1);
    profile.tab().import(EXPORT).unwrap();
    assert_whole(&mut profile.tab());
}

#[test]
fn a_game_from_a_deck_survives_storage_and_export_and_leaves_no_record() {
    let profile = Profile::new(1);
    profile.tab().import(DECK_EXPORT).unwrap();
    let file = profile.tab().export();
    assert!(holds(
        &file.parse().unwrap(),
        &DECK_EXPORT.replace("easy-or-medium", "at-my-level").parse().unwrap()
    ));
    let mut player = newcomer_with(&file);
    assert_eq!(*player.game().line().cards(), Cards::Deck(choice(4).deal.deck()));
    assert_eq!((player.origin(), player.leaving_cost()), (Origin::Custom, Some(LeavingCost::Practice)));
    play(&mut player, &rest_of_win(2));
    player.open(choice(4));
    assert_eq!((results(&player).as_str(), player.game().is_practice()), ("", false));
}

#[test]
fn an_accuracy_joins_its_record_from_either_side_and_is_no_new_game() {
    let reviewed = game::Record { accuracy: Some(0), ..record(1, false) };
    for (own, other) in [(reviewed, record(1, false)), (record(1, false), reviewed)] {
        let mut player = newcomer_with(&file_of(&[own]));
        assert_eq!(player.import(&file_of(&[other])).unwrap().new_records, 0);
        assert_eq!(*player.records(), [reviewed]);
    }
}

#[test]
fn progress_is_the_union_of_every_tabs_and_files_and_outlasts_a_reset() {
    let profile = Profile::new(1);
    let (mut first, mut second) = (profile.tab(), profile.tab());
    first.add_progress(Progress { lessons: ["refill".into()].into(), ..Progress::default() });
    second.import(EXPORT).unwrap();
    second.reset_statistics();
    let progress = first.progress();
    assert_eq!((progress.lessons.len(), progress.puzzles.len()), (2, 1));
}

#[test]
fn an_impossible_value_in_a_field_of_version_2_is_refused() {
    for (good, bad) in [
        ("\"accuracy\":87", "\"accuracy\":101"),
        ("\"cards_up\":52", "\"cards_up\":53"),
        ("\"utc_offset\":-210", "\"utc_offset\":-211"),
        ("\"utc_offset\":345", "\"utc_offset\":346"),
        ("\"origin\":\"hard\"", "\"origin\":\"custom\""),
        ("\"moves\":\"\"", "\"moves\":\"D\""),
        ("\"cursor\":3", "\"cursor\":4"),
    ] {
        let result = Profile::new(1).tab().import(&EXPORT.replacen(good, bad, 1));
        assert!(matches!(result, Err(ImportError::Damaged(Damage::Record(_) | Damage::Field(_)))), "{bad}");
    }
}

#[test]
fn an_accuracy_of_version_2_is_left_out_in_a_relative() {
    for (rules, expected) in [(Rules::Relaxed, Some(90)), (Rules::Superior, None)] {
        let mode = engine::Mode { rules, ..engine::Mode::default() };
        let file = file_of(&[game::Record { mode, accuracy: Some(90), ..record(1, false) }]);
        let average =
            |player: Player| Statistics::new(&player.records(), rules, Draw::Three).average_accuracy();
        assert_eq!(average(newcomer_with(&file.replace("\"version\":3", "\"version\":2"))), expected);

        let profile = Profile::new(1);
        profile.tab().import(&file).unwrap();
        assert_eq!(average(profile.tab()), Some(90));
        // Without its rating, this record is one of version 2.
        profile.put("canfield.log.0", &format!("2:{}", &profile.item("canfield.log.0")[2..46]));
        assert_eq!(average(profile.tab()), expected);
    }
}
