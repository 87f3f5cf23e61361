//! What New game deals.

use std::collections::BTreeSet;

use deals::{DailyList, Grade, GradeTable};
use engine::Mode;
use game::{Difficulty, Origin, Player};

use crate::support::{Profile, lose};

/// Deals 1, 5, 9 and so on to 37 are easy, the next ones medium, and the ones after those hard.
fn table() -> GradeTable {
    GradeTable::from_grades(&[Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard), None].repeat(10))
}

fn deal(player: &mut Player) -> u32 {
    player.deal(Mode::default(), Some(&table()));
    player.game().line().deal().unwrap().number()
}

fn choosing(difficulty: Difficulty) -> Profile {
    let profile = Profile::new(1);
    profile.tab().change_settings(|settings| settings.difficulty = difficulty);
    profile
}

#[test]
fn no_deal_comes_twice_until_its_grade_is_used_up_whichever_tab_deals() {
    let profile = choosing(Difficulty::Hard);
    let mut tabs = [profile.tab(), profile.tab()];
    let dealt: Vec<u32> = (0..10).map(|turn| deal(&mut tabs[turn % 2])).collect();
    assert_eq!(BTreeSet::from_iter(dealt.clone()), (3..40).step_by(4).collect());
    assert_eq!(deal(&mut profile.tab()), dealt[0]);
}

#[test]
fn a_recorded_deal_is_dealt_only_when_no_other_is_left_and_then_as_practice() {
    let mut player = choosing(Difficulty::Easy).tab();
    (5..40).step_by(4).for_each(|number| lose(&mut player, number));
    assert_eq!((deal(&mut player), player.game().is_practice()), (1, false));
    lose(&mut player, 1);
    assert_eq!((deal(&mut player), player.game().is_practice()), (5, true));
}

#[test]
fn by_default_a_deal_is_easy_until_a_first_win_and_then_easy_or_medium() {
    let grades_for = |log: &[game::Record]| {
        let mut player = crate::support::newcomer_with(&crate::support::file_of(log));
        BTreeSet::from_iter((0..40).map(|_| {
            deal(&mut player);
            let grade = table().grade(player.game().line().deal().unwrap()).unwrap();
            assert_eq!(player.origin(), Origin::Winnable(grade));
            grade
        }))
    };
    assert_eq!(grades_for(&[crate::support::record(4, false)]), [Grade::Easy].into());
    assert_eq!(grades_for(&[crate::support::record(4, true)]), [Grade::Easy, Grade::Medium].into());
}

#[test]
fn fresh_profiles_start_at_different_deals() {
    let first_deals: BTreeSet<u32> = (0..20).map(|seed| deal(&mut Profile::new(seed).tab())).collect();
    assert!(first_deals.len() > 5, "{first_deals:?}");
}

#[test]
fn without_winnable_deals_none_is_promised() {
    let mut player = Profile::new(1).tab();
    for table in [None, Some(&GradeTable::default())] {
        player.deal(Mode::default(), table);
        assert_eq!(player.origin(), Origin::Shuffle);
    }
}

#[test]
fn any_shuffle_is_never_a_daily_deal() {
    // One deal number in fifteen is a candidate for the dailies.
    let mut player = choosing(Difficulty::AnyShuffle).tab();
    let dealt: BTreeSet<u32> = (0..500).map(|_| deal(&mut player)).collect();
    assert!(dealt.len() == 500 && dealt.iter().all(|&number| number < DailyList::FIRST_CANDIDATE));
}
