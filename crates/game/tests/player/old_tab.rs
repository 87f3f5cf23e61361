//! A tab of the first release that is still open. It leaves whatever has a later version alone, cannot see
//! those records, and adds its own to a page of format 1 after the last.

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD as BASE64};
use game::{GameId, Player, Record};

use crate::soundness::stored_profile;
use crate::support::{
    Profile, WIN, at_deal_4, choice, kept_games, kept_moves, lose, play, record, results, writes_of,
};

fn pages(profile: &Profile) -> Vec<(u32, String)> {
    let page = |(key, text): (String, String)| Some((key.strip_prefix("canfield.log.")?.parse().ok()?, text));
    profile.items().into_iter().filter_map(page).collect()
}

fn page_versions(profile: &Profile) -> String {
    pages(profile).iter().map(|(_, text)| &text[..1]).collect()
}

/// Logs a game of the default mode that was opened by its number.
fn old_tab_records(profile: &Profile, game: Record) {
    let bytes = [
        &game.id.0.to_le_bytes()[..],
        &game.started.to_le_bytes()[..6],
        &game.deal.number().to_le_bytes(),
        &game.time_ms.to_le_bytes(),
        &game.moves.to_le_bytes(),
        &[0, 0, 0x10, game.won.into()],
    ];
    let (number, text) = match pages(profile).into_iter().max() {
        Some((number, text)) if text.starts_with("1:") => (number, text),
        last => (last.map_or(0, |(number, _)| number + 1), "1:".into()),
    };
    profile.put(&format!("canfield.log.{number}"), &(text + &BASE64.encode(bytes.concat())));
}

fn old_tab_resets(profile: &Profile) {
    let is_its_page = |key: &str, text: &str| key.starts_with("canfield.log.") && text.starts_with("1:");
    profile.0.borrow_mut().items.retain(|key, text| !is_its_page(key, text));
}

fn copy_of_first(player: &Player, won: bool, moves: u32) -> Record {
    Record { won, moves, ..player.records()[0] }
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
fn whatever_is_written_has_a_version_that_the_old_tab_leaves_alone() {
    let profile = stored_profile();
    let (before, mut player) = (profile.items(), profile.tab());
    player.change_settings(|settings| settings.sound = false);
    player.spend_tip(game::Tip::Backup);
    lose(&mut player, 101);
    let changed =
        Vec::from_iter(profile.items().into_iter().filter(|(key, text)| before.get(key) != Some(text)));
    assert_eq!((changed.len(), page_versions(&profile).as_str()), (5, "12"));
    assert!(changed.iter().all(|(_, text)| text.starts_with("2:") || text.starts_with(r#"{"version":2,"#)));
}

#[test]
fn games_recorded_by_both_releases_in_turn_all_count() {
    let (profile, mut player) = at_deal_4();
    for number in 1..=2 {
        lose(&mut player, 100 + number);
        old_tab_records(&profile, record(2 * number, true));
        old_tab_records(&profile, record(2 * number + 1, true));
        assert_eq!(player.games_recorded(), 3 * number as usize);
    }
    assert_eq!((results(&player).as_str(), page_versions(&profile).as_str()), ("WWWWLL", "2121"));
    assert_eq!(player.new_troubles(), []);
}

#[test]
fn the_old_tabs_copy_of_a_game_won_here_changes_nothing_whether_it_is_left_or_won() {
    let (profile, mut player) = at_deal_4();
    play(&mut player, WIN);
    let log = player.records();
    for won in [false, true] {
        old_tab_records(&profile, copy_of_first(&player, won, 200));
        assert_eq!((player.records(), player.games_recorded()), (log.clone(), 1));
        assert_eq!(kept_moves(&mut player, 0), Some(WIN.into()));
    }
}

#[test]
fn a_game_left_here_and_won_in_the_old_tab_is_one_win_without_the_losing_moves() {
    let (profile, mut player) = at_deal_4();
    lose(&mut player, 101);
    old_tab_records(&profile, copy_of_first(&player, true, 80));
    assert_eq!((results(&player).as_str(), kept_games(&mut player)), ("W", Vec::new()));
}

#[test]
fn a_game_that_the_old_tab_has_left_can_still_be_won_here() {
    let (profile, mut player) = at_deal_4();
    play(&mut player, &WIN[..4]);
    old_tab_records(&profile, Record { id: player.game().id(), deal: choice(4).deal, ..record(1, false) });
    play(&mut player, &WIN[4..]);
    assert_eq!(results(&player), "W");
}

#[test]
fn a_recorded_deal_that_the_old_tab_takes_for_new_is_practice() {
    let (profile, mut player) = at_deal_4();
    lose(&mut player, 101);
    let again = copy_of_first(&player, true, 80);
    old_tab_records(&profile, Record { id: GameId(1), started: again.started + 1, ..again });
    assert_eq!((results(&player).as_str(), player.games_recorded()), ("LP", 1));
}

#[test]
fn the_old_tabs_reset_removes_only_the_games_that_it_showed() {
    let profile = stored_profile();
    let mut player = profile.tab();
    player.open(choice(101));
    assert_eq!(results(&player), "LPWLLLLL");
    old_tab_resets(&profile);
    old_tab_records(&profile, record(1, true));
    assert_eq!(results(&player), "WL");
    assert_eq!(Profile::new(2).tab().import(&player.export()).unwrap().new_records, 2);
}

#[test]
fn a_reset_here_removes_the_pages_of_both_formats() {
    let profile = stored_profile();
    let mut player = profile.tab();
    player.open(choice(101));
    player.reset_statistics();
    assert_eq!(pages(&profile), []);
}
