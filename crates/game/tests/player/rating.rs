//! The player's rating.

use engine::{Autoplay, Draw, Mode, Rules};
use game::{Choice, Game, Medal, Player, Rating, Record};
use proptest::prelude::*;

use crate::support::{
    Profile, WIN, choice, file_of, mark_help, newcomer_with, play, rated_table, record, seeded,
};

fn rating(player: &Player) -> Option<u16> {
    player.rating(Rules::Classic, Draw::Three)
}

fn deal_4(player: &mut Player, rating: u16) {
    player.deal(Mode::default(), Some(&rated_table([(4, rating)])));
}

fn rated(number: u32, won: bool) -> Record {
    Record { rating: Some(600 + number as u16 % 7 * 100), ..record(number, won) }
}

#[test]
fn gold_scores_one_silver_a_half_and_a_loss_nothing_but_no_win_lowers_the_rating() {
    let after = |deal| {
        [Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Bronze), None]
            .map(|medal| Rating::NEWCOMER.after(deal, medal).points())
    };
    // A newcomer has 700, and a step of 400. The expected scores are 1/2, 1/11 and 10/11.
    assert_eq!(after(700), [900, 700, 700, 500]);
    assert_eq!(after(1_100), [1_064, 864, 700, 664]);
    assert_eq!(after(300), [736, 700, 700, 336]);
    assert_eq!(Rating::NEWCOMER.after(700, Some(Medal::Bronze)), Rating::NEWCOMER);
}

#[test]
fn the_step_shortens_with_each_pair_of_a_win_and_a_loss() {
    let gain = |rating: Rating| rating.after(rating.points(), Some(Medal::Gold)).points() - rating.points();
    let after = |results: &str| {
        let medal = |result| (result == 'W').then_some(Medal::Gold);
        results.chars().fold(Rating::NEWCOMER, |rating, result| rating.after(rating.points(), medal(result)))
    };
    assert_eq!(
        ["WWWW", "LL", "WWWL", "WLWLLW", &"WL".repeat(50)].map(after).map(gain),
        [200, 200, 100, 50, 16]
    );
}

#[test]
fn a_win_shows_its_change_in_any_tab_and_only_in_its_own_rules_and_draw() {
    let profile = Profile::new(1);
    let (mut player, other_tab) = (profile.tab(), profile.tab());
    deal_4(&mut player, 700);
    assert_eq!((rating(&other_tab), player.rating_change()), (None, None));
    play(&mut player, WIN);
    assert_eq!([&player, &profile.tab()].map(Player::rating_change), [Some((700, 900)); 2]);
    assert_eq!((rating(&other_tab), player.rating(Rules::Classic, Draw::One)), (Some(900), None));
    assert_eq!(player.rating_history(Rules::Classic, Draw::Three), Some(vec![700, 900]));
    player.reset_statistics();
    assert_eq!([&player, &other_tab].map(rating), [None; 2]);
}

#[test]
fn only_a_first_try_at_a_deal_that_came_with_a_rating_counts() {
    let mut player = Profile::new(1).tab();
    player.open(Choice { mode: Mode { autoplay: Autoplay::Off, ..Mode::default() }, ..choice(4) });
    play(&mut player, "D");
    deal_4(&mut player, 700);
    play(&mut player, WIN);
    assert_eq!((player.records().len(), rating(&player), player.rating_change()), (2, None, None));
}

#[test]
fn a_hidden_rating_is_never_given_but_still_chooses_the_deals() {
    let mut player = newcomer_with(&file_of(&[1, 2, 3].map(|number| rated(number, true))));
    let shown = rating(&player).unwrap();
    player.change_settings(|settings| settings.hide_rating = true);
    let too_easy = (100..200).map(|number| (number, 100));
    let at_level = (200..300).map(|number| (number, shown - 120));
    player.deal(Mode::default(), Some(&rated_table(too_easy.chain(at_level))));
    assert!(player.game().line().deal().unwrap().number() >= 200);
    deal_4(&mut player, 700);
    play(&mut player, WIN);
    assert_eq!((rating(&player), player.deal_rating(), player.rating_change()), (None, None, None));
    assert_eq!(player.rating_history(Rules::Classic, Draw::Three), None);
}

#[test]
fn a_game_knows_the_weightiest_reason_why_it_is_not_gold() {
    let profile = Profile::new(1);
    let mut player = profile.tab();
    let reason = || {
        let reloaded = profile.tab();
        (reloaded.game().used().medal(), reloaded.game().was_played_before())
    };
    player.open(choice(4));
    play(&mut player, WIN);
    assert_eq!(reason(), (Medal::Gold, false));
    player.change_game(Game::restart);
    assert_eq!(reason(), (Medal::Silver, false));
    player.open(choice(4));
    assert_eq!(reason(), (Medal::Silver, true));
    mark_help(&mut player);
    play(&mut player, "D");
    assert_eq!(reason(), (Medal::Bronze, true));
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Ids, deals and starts collide, as they do between devices.
    #[test]
    fn the_rating_that_is_kept_in_step_is_that_of_the_merged_log(
        games in prop::collection::vec((0..25u32, 0..25u32, any::<bool>(), 0..6u8), 1..14),
    ) {
        let mut player = Profile::new(1).tab();
        for (number, of_deal, won, kind) in games {
            let entry = Record { deal: record(of_deal, won).deal, practice: kind == 0, ..rated(number, won) };
            player.import(&file_of(&[Record { rating: entry.rating.filter(|_| kind != 1), ..entry }])).unwrap();
            let log = player.records();
            let counted = log.iter().filter_map(|game| Some((game.counted_rating()?, game.medal())));
            let expected = counted.fold(None, |rating: Option<Rating>, (deal, medal)| {
                Some(rating.unwrap_or(Rating::NEWCOMER).after(deal, medal))
            });
            prop_assert_eq!(rating(&player), expected.map(Rating::points));
        }
    }
}
