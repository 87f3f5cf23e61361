//! The log as one tab sees it while others change it.

use deals::Grade;
use game::{Day, Origin, Player, Record};
use proptest::prelude::*;

use crate::support::{Profile, at_deal_4, file_of, lose, record, results, seeded};

fn import(player: &mut Player, numbers: std::ops::Range<u32>, won: bool) {
    let log: Vec<Record> = numbers.map(|number| record(number, won)).collect();
    player.import(&file_of(&log)).unwrap();
}

#[derive(Clone, Debug)]
enum Change {
    Lose(u32),
    Import(u32, u32, bool),
    Reset,
}

fn any_change() -> impl Strategy<Value = Change> {
    // Imports end on both sides of the end of a page.
    let count = prop::sample::select(vec![1, 499, 500, 501]);
    prop_oneof![
        3 => (101..110u32).prop_map(Change::Lose),
        3 => (0..3u32, count, any::<bool>()).prop_map(|(page, count, won)| Change::Import(page * 500, count, won)),
        1 => Just(Change::Reset),
    ]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_tab_sees_what_a_new_one_would_after_others_append_import_and_reset(
        changes in prop::collection::vec((0..2usize, any_change(), any::<bool>()), 1..10),
    ) {
        let profile = Profile::new(1);
        let mut tabs = [profile.tab(), profile.tab()];
        for (tab, change, other_looks) in changes {
            match change {
                Change::Lose(number) => lose(&mut tabs[tab], number),
                Change::Import(first, count, won) => import(&mut tabs[tab], first..first + count, won),
                Change::Reset => tabs[tab].reset_statistics(),
            }
            let stored = profile.tab().records();
            prop_assert!(tabs[tab].records() == stored);
            prop_assert!(!other_looks || tabs[1 - tab].records() == stored);
        }
    }
}

#[test]
fn a_log_that_was_reset_and_filled_to_the_same_length_is_read_afresh() {
    let (profile, mut player) = at_deal_4();
    import(&mut player, 0..3, false);
    assert_eq!(results(&player), "LLL");
    let mut other = profile.tab();
    other.reset_statistics();
    import(&mut other, 0..3, true);
    assert_eq!(results(&player), "WWW");
}

#[test]
fn a_full_page_is_read_once_however_often_the_log_grows() {
    let (profile, mut player) = at_deal_4();
    import(&mut player, 0..1_200, true);
    profile.0.borrow_mut().reads.clear();
    lose(&mut player, 101);
    assert_eq!(player.records().len(), 1_201);
    assert!(!profile.0.borrow().reads.iter().any(|key| key == "canfield.log.0" || key == "canfield.log.1"));
}

#[test]
fn a_deal_is_known_as_played_on_any_page_until_another_tab_resets_the_log() {
    let (profile, mut player) = at_deal_4();
    import(&mut player, 0..1_200, true);
    while !player.read_log_ahead() {}
    let is_practice = |player: &mut Player, number| {
        let Record { deal, mode, .. } = record(number, true);
        player.open(game::Choice { deal, mode, origin: Origin::Link });
        player.game().is_practice()
    };
    let numbers = [0, 499, 500, 1_199, 1_200];
    assert_eq!(numbers.map(|number| is_practice(&mut player, number)), [true, true, true, true, false]);

    let mut other = profile.tab();
    other.reset_statistics();
    import(&mut other, 500..1_700, false);
    assert_eq!(numbers.map(|number| is_practice(&mut player, number)), [false, false, true, true, true]);
    assert!(!player.has_won());
}

#[test]
fn an_accuracy_joins_its_record_without_taking_more_room() {
    let profile = game::memory::Profile::new(1);
    let (mut player, other_tab) = (profile.tab(), profile.tab());
    for deal in [1, 2, 3] {
        let deal = engine::Deal::new(deal).unwrap();
        player.open(game::Choice { deal, mode: engine::Mode::default(), origin: game::Origin::Link });
        player.change_game(|game| game.play(engine::Move::Turn)).unwrap();
    }
    let room = || profile.items()["canfield.log.0"].len();
    let (before, ended) = (room(), player.records());
    assert_eq!(other_tab.records().len(), 2);
    player.set_accuracy(ended[1].id, 1, 87);
    player.set_accuracy(ended[0].id, 2, 50);
    let accuracies: Vec<_> = ended.iter().map(|ended| other_tab.record(ended.id).unwrap().accuracy).collect();
    assert_eq!((accuracies, room()), (vec![None, Some(87)], before));
}

#[test]
fn every_origin_is_read_back_from_the_log() {
    let origins = [Origin::Shuffle, Origin::Link, Origin::Daily(Day(40))].into_iter();
    let origins = origins.chain(Grade::ALL.map(Origin::Winnable));
    let log =
        Vec::from_iter(origins.zip(1..).map(|(origin, number)| Record { origin, ..record(number, true) }));
    let profile = Profile::new(1);
    profile.tab().import(&file_of(&log)).unwrap();
    assert_eq!(*profile.tab().records(), *log);
}
