//! What must hold whatever text arrives in a link, in storage or in a file.

use engine::{Draw, Mode, Move, Rules};
use game::{Damage, ImportError, Link, Origin, Player, Statistics, Tip};

use crate::support::{Items, Profile, choice, take_tip};

pub const STORAGE: &str = include_str!("version-1/storage.json");
pub const EXPORT: &str = include_str!("version-1/export.json");

/// A profile as version 1 left it.
pub fn stored_profile() -> Profile {
    let profile = Profile::new(7);
    profile.0.borrow_mut().items = serde_json::from_str::<Items>(STORAGE).unwrap();
    profile
}

/// A link is refused briefly, or means the same as the link copied from its game.
pub fn assert_link_is_sound(query: &str) {
    match Link::read(query) {
        Ok(Some(link @ Link { deal: Some(deal), .. })) => {
            let mode = link.mode(Mode::default());
            let copied = Link::read(&Link::query(deal, mode)).unwrap().unwrap();
            assert_eq!((copied.deal, copied.mode(Mode::default())), (Some(deal), mode));
        }
        Ok(_) => {}
        Err(error) => assert!(error.to_string().len() < 250),
    }
}

/// Play goes on with any text under a key, and text that is reported as unreadable is still stored.
pub fn assert_storage_is_sound(key: &str, text: &str) {
    let profile = stored_profile();
    profile.put(key, text);
    let mut player = profile.tab();
    assert_usable(&mut player);
    assert!(player.take_storage_problems().is_empty() || profile.items().values().any(|kept| kept == text));
}

/// A file is refused briefly and changes nothing, or is taken so that taking it again changes nothing.
pub fn assert_import_is_sound(text: &str) {
    let profile = Profile::new(7);
    let mut player = profile.tab();
    if let Err(error) = player.import(text) {
        return assert!(is_brief(&error) && profile.items().is_empty());
    }
    let once = profile.items();
    assert_eq!(profile.tab().import(text).unwrap().new_records, 0);
    assert_eq!(profile.items(), once);
    assert_usable(&mut player);
    assert_eq!(player.take_storage_problems(), []);
}

fn is_brief(error: &ImportError) -> bool {
    !matches!(error, ImportError::Damaged(Damage::Field(cause)) if cause.chars().count() >= 300)
}

/// Does what the page does with the data, and checks that its export imports whole.
fn assert_usable(player: &mut Player) {
    let log = player.records();
    let statistics = Statistics::new(&log, Rules::Classic, Draw::Three);
    assert!(statistics.trend().iter().all(|&percent| percent <= 100));
    for game in log.iter() {
        if let Origin::Daily(day) = game.origin {
            assert!(day.month().days().any(|other| other == day));
        }
    }
    let mut elsewhere = Profile::new(8).tab();
    elsewhere.import(&player.export()).unwrap();
    assert_eq!(elsewhere.records(), log);

    take_tip(player, Tip::Glow);
    player.add_time(1_000);
    _ = player.change_game(|game| game.play(Move::Turn));
    player.deal(Mode::default(), Some(&crate::support::rated_table([(1, 500), (2, 1_200)])));
    player.open(choice(4));
    player.change_game(|game| game.play(Move::Turn)).unwrap();
}
