//! Storage that is damaged, of a newer version, blocked or full, and a very long log.

use engine::Mode;
use game::{Part, Player, Progress, Record, StorageProblem, Tip};

use crate::support::{Profile, WIN, at_deal_4, choice, file_of, lose, play, record, results, take_tip};

const DOCUMENTS: [Part; 6] =
    [Part::Game, Part::Settings, Part::History, Part::Bookmarks, Part::Tips, Part::Progress];
const PAGE: &str = "canfield.log.0";

/// Reads and writes every key, and wins a game.
fn use_everything(player: &mut Player) {
    player.change_settings(|settings| settings.sound = true);
    take_tip(player, Tip::Refill);
    player.add_progress(Progress { lessons: ["base-rank".into()].into(), ..Progress::default() });
    player.deal(Mode::default(), Some(&crate::support::rated_table([(1, 500), (2, 1_200)])));
    player.open(choice(4));
    play(player, WIN);
}

fn with_losses(count: u32) -> Profile {
    let (profile, mut player) = at_deal_4();
    (101..101 + count).for_each(|number| lose(&mut player, number));
    profile
}

#[test]
fn a_damaged_document_is_set_aside_and_the_statistics_stay() {
    for part in DOCUMENTS {
        for damaged in
            ["", "null", "{\"version\":1,\"data\":", "{\"version\":1,\"data\":7}", "{\"version\":0}"]
        {
            let profile = with_losses(1);
            profile.put(&format!("canfield.{}", part.id()), damaged);
            let mut player = profile.tab();
            use_everything(&mut player);
            assert_eq!(player.take_storage_problems(), [StorageProblem::Damaged(part)]);
            assert_eq!((results(&profile.tab()).as_str(), profile.unread()), ("LW", vec![damaged.into()]));
        }
    }
}

#[test]
fn a_saved_game_that_does_not_replay_is_damaged() {
    for (good, bad) in [("5C-2", "5C-3"), ("\"cursor\":2", "\"cursor\":3"), ("\"deal\":4", "\"deal\":0")] {
        let (profile, mut player) = at_deal_4();
        play(&mut player, "9D-1 5C-2");
        profile.put("canfield.game", &profile.item("canfield.game").replace(good, bad));
        let player = profile.tab();
        assert_eq!(
            (player.has_game(), player.take_storage_problems()),
            (false, vec![StorageProblem::Damaged(Part::Game)])
        );
    }
}

#[test]
fn a_damaged_page_of_the_log_gives_up_the_records_that_can_be_read() {
    let page = with_losses(3).item(PAGE);
    let cut_short = page[..page.len() - 7].to_string();
    let second_spoilt = format!("{}!{}", &page[..50], &page[51..]);
    for (damaged, deals) in [(cut_short, [101, 102]), (second_spoilt, [101, 103])] {
        let profile = Profile::new(1);
        profile.put(PAGE, &damaged);
        let player = profile.tab();
        assert_eq!(player.records().iter().map(|game| game.deal.number()).collect::<Vec<_>>(), deals);
        assert_eq!(player.take_storage_problems(), [StorageProblem::Damaged(Part::Statistics)]);
        assert_eq!((results(&profile.tab()).as_str(), profile.unread()), ("LL", vec![damaged]));
    }
}

#[test]
fn a_page_that_has_lost_characters_is_read_only_as_far_as_the_damage() {
    let page = with_losses(50).item(PAGE);
    for lost in 1..47 {
        let profile = Profile::new(1);
        profile.put(PAGE, &[&page[..472], &page[472 + lost..]].concat());
        // Ten records come before the damage. Without a checksum, one or two more may happen to read.
        let count = profile.tab().records().len();
        assert!((10..=12).contains(&count), "{count} records with {lost} characters lost");
    }
}

#[test]
fn a_system_clock_set_to_any_date_leaves_the_log_readable() {
    for now in [0, u64::MAX / 2] {
        let (profile, mut player) = at_deal_4();
        profile.0.borrow_mut().now = now;
        play(&mut player, WIN);
        assert_eq!((results(&player).as_str(), player.take_storage_problems()), ("W", Vec::new()));
    }
}

#[test]
fn damaged_data_stays_in_place_when_there_is_no_room_to_set_it_aside() {
    for key in ["canfield.game", PAGE] {
        let (profile, damaged) = (with_losses(1), "?".repeat(5000));
        profile.put(key, &damaged);
        profile.fill();
        let mut player = profile.tab();
        use_everything(&mut player);
        assert_eq!(
            (profile.item(key), player.take_storage_problems(), player.is_saved()),
            (damaged, Vec::new(), false)
        );
    }
}

#[test]
fn a_newer_versions_data_is_never_overwritten() {
    let documents =
        DOCUMENTS.map(|part| (format!("canfield.{}", part.id()), part, r#"{"version":4,"else":[]}"#));
    for (key, part, newer) in documents.into_iter().chain([(PAGE.into(), Part::Statistics, "4:anything")]) {
        let profile = Profile::new(1);
        profile.put(&key, newer);
        let mut player = profile.tab();
        use_everything(&mut player);
        assert_eq!(
            (results(&profile.tab()).as_str(), player.take_storage_problems()),
            ("W", vec![StorageProblem::Newer(part)])
        );
        player.import(&file_of(&[record(1, true)])).unwrap();
        player.reset_statistics();
        assert_eq!(profile.item(&key), newer);
    }
}

#[test]
fn with_storage_blocked_play_goes_on_and_can_be_exported() {
    let profile = Profile::new(1);
    profile.0.borrow_mut().blocked = true;
    let mut player = profile.tab();
    assert!(!player.is_saved());
    use_everything(&mut player);
    assert_eq!((results(&player).as_str(), player.take_storage_problems()), ("W", Vec::new()));
    let mut elsewhere = Profile::new(2).tab();
    elsewhere.import(&player.export()).unwrap();
    assert_eq!(elsewhere.export(), player.export());
}

#[test]
fn a_win_that_full_storage_refused_is_saved_once_there_is_room() {
    let profile = with_losses(1);
    profile.fill();
    let mut player = profile.tab();
    play(&mut player, WIN);
    assert_eq!((results(&player).as_str(), player.is_saved()), ("LW", false));
    assert_eq!(results(&profile.tab()), "L");
    profile.0.borrow_mut().quota = None;
    player.open(choice(5));
    assert_eq!([results(&player), results(&profile.tab())], ["LW", "LW"]);
}

#[test]
fn fifty_thousand_games_fit_in_5_mb_export_and_are_not_read_to_start_or_move() {
    let (profile, mut player) = at_deal_4();
    // Some browsers count two bytes for each character.
    profile.0.borrow_mut().quota = Some(5_000_000 / 2);
    let log: Vec<Record> = (0..50_000).map(|number| record(number, number % 3 == 0)).collect();
    player.import(&file_of(&log)).unwrap();
    assert!(player.is_saved() && player.take_storage_problems().is_empty());
    assert!(profile.size() + 200 * 2 * WIN.len() < 5_000_000 / 2, "no room left for the kept moves");

    profile.0.borrow_mut().reads.clear();
    let mut player = profile.tab();
    play(&mut player, "D");
    assert!(!profile.0.borrow().reads.iter().any(|key| key.starts_with("canfield.log.")));

    let mut elsewhere = Profile::new(2).tab();
    elsewhere.import(&player.export()).unwrap();
    assert!(*elsewhere.records() == *log);
}

#[test]
fn a_page_whose_version_is_damaged_gives_up_its_records_in_either_format() {
    for profile in [with_losses(3), crate::soundness::stored_profile()] {
        let log = profile.tab().records();
        profile.put(PAGE, &format!("?{}", &profile.item(PAGE)[1..]));
        assert_eq!((profile.tab().records(), profile.unread().len()), (log, 1));
    }
}

#[test]
fn text_that_was_set_aside_travels_in_the_export_and_goes_with_a_reset() {
    let (profile, elsewhere) = (with_losses(1), Profile::new(2));
    profile.put("canfield.settings", "damaged \"text\"");
    let file = profile.tab().export();
    (0..2).for_each(|_| _ = elsewhere.tab().import(&file).unwrap());
    assert_eq!(elsewhere.unread(), ["damaged \"text\""]);
    elsewhere.tab().reset_statistics();
    assert_eq!(elsewhere.unread(), [""; 0]);
}
