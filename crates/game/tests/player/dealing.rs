//! What New game deals.

use std::collections::BTreeSet;

use deals::{DailyList, Grade, GradeTable, RatedTable};
use engine::{Deal, Draw, Mode, Rules};
use game::{Aids, DealTable, Dealer, Difficulty, Origin, Player, Record};

use crate::support::{Profile, file_of, lose, newcomer_with, play, rated_table, record};

const RAINBOW: Mode = Mode { rules: Rules::Rainbow, draw: Draw::One, autoplay: engine::Autoplay::Safe };

/// Deals 1, 5, 9 and so on to 37 are easy, the next ones medium, and the ones after those hard.
fn grades() -> GradeTable {
    GradeTable::from_grades(&[Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard), None].repeat(10))
}

/// Deals 1 to 1,000, rated from 302 to 2,300.
fn whole_scale() -> DealTable {
    rated_table((1..=1_000).map(|number| (number, 300 + 2 * number as u16)))
}

fn deal(player: &mut Player, table: &DealTable) -> u32 {
    player.deal(Mode::default(), Some(table));
    player.game().line().deal().unwrap().number()
}

fn choosing(difficulty: Difficulty) -> Profile {
    let profile = Profile::new(1);
    profile.tab().change_settings(|settings| settings.difficulty = difficulty);
    profile
}

/// A player who has won this many deals rated 1,200.
fn with_wins(wins: u32) -> Player {
    let log = Vec::from_iter((1..=wins).map(|number| Record { rating: Some(1_200), ..record(number, true) }));
    newcomer_with(&file_of(&log))
}

#[test]
fn no_deal_comes_twice_until_its_grade_is_used_up_whichever_tab_deals() {
    let (profile, table) =
        (choosing(Difficulty::Hard), rated_table((1..=40).map(|n| (n, [100, 2_500][n as usize % 2]))));
    let mut tabs = [profile.tab(), profile.tab()];
    let dealt: Vec<u32> = (0..20).map(|turn| deal(&mut tabs[turn % 2], &table)).collect();
    assert_eq!(BTreeSet::from_iter(dealt.clone()), (1..40).step_by(2).collect());
    assert_eq!([(); 2].map(|()| deal(&mut profile.tab(), &table)), dealt[..2]);
}

#[test]
fn a_recorded_deal_is_dealt_only_when_no_other_is_left_and_then_as_unrated_practice() {
    let (mut player, table) = (choosing(Difficulty::Easy).tab(), rated_table((1..=10).map(|n| (n, 100))));
    (2..=10).for_each(|number| lose(&mut player, number));
    assert_eq!(
        (deal(&mut player, &table), player.game().is_practice(), player.deal_rating()),
        (1, false, Some(100))
    );
    play(&mut player, "D");
    assert_ne!(deal(&mut player, &table), 1);
    assert_eq!((player.game().is_practice(), player.deal_rating()), (true, None));
}

#[test]
fn a_newcomer_gets_each_of_the_gentlest_deals_before_any_comes_again() {
    for wins in [0, 2] {
        let (mut player, table) = (with_wins(wins), whole_scale());
        let dealt = Vec::from_iter((0..=Dealer::LEVEL_DEALS).map(|_| deal(&mut player, &table)));
        assert_eq!(BTreeSet::from_iter(dealt.clone()), (1..=Dealer::LEVEL_DEALS as u32).collect());
        assert_eq!(dealt.last(), dealt.first());
    }
}

#[test]
fn a_deal_at_my_level_is_one_to_win_about_two_times_in_three() {
    let (mut player, table) = (with_wins(3), whole_scale());
    let rating = player.rating(Rules::Classic, Draw::Three).unwrap();
    let mut sum = 0.0;
    for _ in 0..70 {
        deal(&mut player, &table);
        let of_deal = player.deal_rating().unwrap();
        let chance = deals::expected_score(rating.into(), of_deal.into());
        assert!((0.55..0.77).contains(&chance), "{rating} against {of_deal}");
        assert_eq!(player.origin(), Origin::Winnable(Grade::of_rating(Mode::default(), of_deal)));
        sum += chance;
    }
    assert!((0.64..0.69).contains(&(sum / 70.0)));
}

#[test]
fn once_a_level_is_played_out_the_nearest_unplayed_deals_follow() {
    let (mut player, table) = (Profile::new(1).tab(), whole_scale());
    let level = Dealer::LEVEL_DEALS as u32;
    let dealt = Vec::from_iter((0..level + 3).map(|_| (deal(&mut player, &table), play(&mut player, "D")).0));
    assert_eq!(dealt[level as usize..], [level + 1, level + 2, level + 3]);
}

#[test]
fn a_relatives_level_is_a_grade_that_follows_the_last_two_results() {
    let grade_after = |games: &[(Grade, char)]| {
        let game = |(&(grade, result), number)| Record {
            mode: RAINBOW,
            origin: Origin::Winnable(grade),
            used: Aids { help: result == 'H', ..Aids::default() },
            ..record(number, result != 'L')
        };
        let mut player = newcomer_with(&file_of(&Vec::from_iter(games.iter().zip(1..).map(game))));
        player.deal(RAINBOW, Some(&DealTable::Graded(grades())));
        let grade = grades().grade(player.game().line().deal().unwrap()).unwrap();
        assert_eq!((player.origin(), player.deal_rating()), (Origin::Winnable(grade), None));
        grade
    };
    let [easy, medium, hard] = Grade::ALL;
    assert_eq!(grade_after(&[]), easy);
    assert_eq!(grade_after(&[(easy, 'L')]), easy);
    assert_eq!(grade_after(&[(easy, 'W'), (easy, 'H')]), easy);
    assert_eq!(grade_after(&[(easy, 'W'), (easy, 'W')]), medium);
    assert_eq!(grade_after(&[(easy, 'W'), (medium, 'W')]), medium);
    assert_eq!(grade_after(&[(hard, 'W'), (hard, 'W')]), hard);
    assert_eq!(grade_after(&[(hard, 'W'), (hard, 'L')]), medium);
}

#[test]
fn fresh_profiles_start_at_different_deals() {
    let first_deals =
        BTreeSet::from_iter((0..20).map(|seed| deal(&mut Profile::new(seed).tab(), &whole_scale())));
    assert!(first_deals.len() > 10, "{first_deals:?}");
}

#[test]
fn without_winnable_deals_none_is_promised_or_rated() {
    let mut player = Profile::new(1).tab();
    for table in [None, Some(&rated_table([])), Some(&DealTable::Graded(GradeTable::default()))] {
        player.deal(Mode::default(), table);
        assert_eq!((player.origin(), player.deal_rating()), (Origin::Shuffle, None));
    }
}

#[test]
fn a_damaged_table_is_not_taken() {
    let rated = RatedTable::new([(Deal::FIRST, 500)]).to_bytes();
    for (mode, bytes) in [(Mode::default(), rated), (RAINBOW, grades().as_bytes().to_vec())] {
        assert!(DealTable::from_bytes(mode, bytes.clone()).is_some());
        assert_eq!(DealTable::from_bytes(mode, vec![0; bytes.len()]), None);
    }
}

#[test]
fn any_shuffle_is_never_a_daily_deal() {
    // One deal number in fifteen is a candidate for the dailies.
    let (mut player, table) = (choosing(Difficulty::AnyShuffle).tab(), whole_scale());
    let dealt: BTreeSet<u32> = (0..500).map(|_| deal(&mut player, &table)).collect();
    assert!(dealt.len() == 500 && dealt.iter().all(|&number| number < DailyList::FIRST_CANDIDATE));
}
