//! Data that version 3 wrote, which every later release must open whole.

use engine::{Draw, Mode, Rules, format_moves};
use game::{Medal, NotGold, OnTable, Player, Tip};

use crate::compatibility::holds;
use crate::support::{Profile, WIN, choice, kept_moves, newcomer_with, rated_table, results, undo};

pub const EXPORT: &str = include_str!("version-3/export.json");

pub fn stored_profile() -> Profile {
    let profile = Profile::new(7);
    profile.0.borrow_mut().items = serde_json::from_str(include_str!("version-3/storage.json")).unwrap();
    profile
}

fn assert_whole(player: &mut Player) {
    const THROWN_AWAY: &str = "KS-4 QD-4 D D 6D-2 7H-1 6C-1";
    assert!(holds(&player.export().parse().unwrap(), &EXPORT.parse().unwrap()));
    assert_eq!((results(player).as_str(), kept_moves(player, 1)), ("WWLP", Some(WIN.into())));
    let log = player.records();
    assert_eq!((log[0].rating, log[0].medal()), (Some(1_450), Some(Medal::Gold)));
    assert_eq!((log[1].medal(), log[2].accuracy), (Some(Medal::Silver), Some(41)));
    assert!(player.has_unread() && player.progress().lessons.contains("base-rank"));
    assert_eq!(player.deal_rating(), None);
    player.change_settings(|settings| settings.hide_rating = false);
    assert_eq!(
        (player.deal_rating(), player.rating(Rules::Classic, Draw::Three)),
        (Some(1_130), Some(1_095))
    );

    undo(player);
    assert_eq!(player.game().line().cursor(), 6);
    assert_eq!(player.game().losing_move(), "6C-1".parse().ok());
    player.open(choice(5));
    let ended = player.next_study(&[]).unwrap().passages.remove(0);
    assert_eq!(format_moves(&ended.line.played()[..ended.rated]), THROWN_AWAY);
    assert_eq!(player.take_storage_problems(), []);
}

#[test]
fn storage_of_version_3_opens_whole() {
    let mut player = stored_profile().tab();
    player.refresh_drafts();
    assert_eq!(player.drafts().deck, "JD 2D 9H");
    assert_eq!(player.exercises().on_table, Some(OnTable::Lesson("refill".into())));
    assert!(player.is_tip_retired(Tip::Welcome));
    assert_whole(&mut player);
    // Deals 16 and 17 have been dealt, and with the log gone only the bookmark says so.
    player.reset_statistics();
    player.deal(Mode::default(), Some(&rated_table([16, 17, 18].map(|number| (number, 500)))));
    assert_eq!(player.game().line().deal(), Some(choice(18).deal));
}

#[test]
fn a_game_of_version_3_still_knows_that_its_deal_was_played_before() {
    let player = newcomer_with(include_str!("version-3/export-replay.json"));
    assert_eq!(player.game().why_not_gold(), Some(NotGold::EarlierPlay));
}

#[test]
fn an_export_of_version_3_imports_whole() {
    let profile = Profile::new(1);
    profile.tab().import(EXPORT).unwrap();
    assert_whole(&mut profile.tab());
}
