//! My mistakes: which games are studied, when a mistake comes back, and what Insights makes of them.

use deals::Habit;
use engine::{Draw, Mode, Move, format_moves, parse_moves};
use game::{
    Cards, Damage, Device, Found, Game, HabitCost, ImportError, Insights, Line, Mistakes, Part, Player,
    StorageProblem, Trend,
};

use crate::support::{Profile, at_deal_4, choice, lose, mark_help, play, start_of_win, undo, writes_of};

const DAY_MS: u64 = 86_400_000;
const ONE: Habit = Habit::ALL[0];
const OTHER: Habit = Habit::ALL[1];

pub fn found(number: usize, habit: Habit, cost: u16) -> Found {
    Found { number, habit: Some(habit), cost, solution: Some(vec![Move::Turn]) }
}

/// Loses the deal at its first move, in which the coach finds these mistakes.
fn blunder(player: &mut Player, deal: u32, mistakes: &[Found]) {
    lose(player, deal);
    let study = player.next_study(&[]).unwrap();
    assert!(!player.keep_findings(&study, 0, Some(50), mistakes));
}

fn with_one_mistake() -> (Profile, Player, String) {
    let (profile, mut player) = at_deal_4();
    blunder(&mut player, 101, &[found(1, ONE, 300)]);
    let name = player.mistakes().in_hand()[0].name.clone();
    (profile, player, name)
}

/// Waits for a mistake to fall due, and says how many days that took.
fn days_until_due(profile: &Profile) -> Option<usize> {
    (0..40).find(|_| {
        let mut player = profile.tab();
        let today = player.today();
        let is_due = player.mistakes().next_due(today).is_some();
        profile.wait(if is_due { 0 } else { DAY_MS });
        is_due
    })
}

#[test]
fn a_mistake_comes_back_at_longer_gaps_until_it_is_mastered_and_a_miss_starts_them_again() {
    let (profile, mut player, name) = with_one_mistake();
    let gaps = [true, true, false, true, true, true, true].map(|is_right| {
        let gap = days_until_due(&profile).unwrap();
        player.try_mistake(&name, is_right);
        gap
    });
    assert_eq!((gaps, days_until_due(&profile)), ([1, 3, 7, 1, 3, 7, 21], None));
    assert_eq!((player.mistakes().in_hand().len(), player.mistakes().mastered()), (0, 1));
}

#[test]
fn only_the_first_try_since_it_fell_due_counts_in_whichever_tab() {
    let (profile, mut player, name) = with_one_mistake();
    assert_eq!(writes_of(&profile, || _ = player.try_mistake(&name, true)), [""; 0]);
    profile.wait(DAY_MS);
    profile.tab().try_mistake(&name, false);
    assert_eq!(writes_of(&profile, || _ = player.try_mistake(&name, true)), [""; 0]);
    assert_eq!(days_until_due(&profile), Some(1));
}

#[test]
fn a_mistake_falls_due_at_local_midnight() {
    let (profile, mut player) = at_deal_4();
    profile.0.borrow_mut().utc_offset = -300;
    blunder(&mut player, 101, &[found(1, ONE, 300)]);
    profile.wait(DAY_MS - (profile.now() - 300 * 60_000) % DAY_MS - 1);
    assert_eq!(player.known_mistakes().left_for(player.today()), 0);
    profile.wait(1);
    assert_eq!(player.known_mistakes().left_for(player.today()), 1);
}

#[test]
fn a_clock_that_was_years_ahead_does_not_hide_a_mistake_once_it_is_put_right() {
    let (profile, mut player, name) = with_one_mistake();
    profile.wait(3_000 * DAY_MS);
    player.try_mistake(&name, true);
    profile.0.borrow_mut().now -= 3_000 * DAY_MS;
    assert_eq!(days_until_due(&profile), Some(0));
    player.try_mistake(&name, true);
    assert_eq!(days_until_due(&profile), Some(7));
}

#[test]
fn a_day_asks_for_five_with_repeats_first_and_then_the_dearest_of_the_latest() {
    let (profile, mut player, repeat) = with_one_mistake();
    profile.wait(DAY_MS);
    player.try_mistake(&repeat, false);
    (1..=6).for_each(|cost| blunder(&mut player, 110 + u32::from(cost), &[found(1, ONE, 100 * cost)]));
    profile.wait(DAY_MS);
    let (today, mut deals) = (player.today(), Vec::new());
    while player.mistakes().left_for(today) > 0 {
        let next = player.mistakes().next_due(today).unwrap().clone();
        deals.push(next.replay().unwrap().0.deal().unwrap().number());
        player.try_mistake(&next.name, true);
    }
    assert_eq!((deals, player.mistakes().due(today).count()), (vec![101, 116, 115, 114, 113], 2));
}

#[test]
fn a_full_store_drops_its_oldest_untried_mistake() {
    let (profile, mut player, tried) = with_one_mistake();
    profile.wait(DAY_MS);
    player.try_mistake(&tried, true);
    blunder(&mut player, 102, &[found(1, ONE, 900)]);
    let untried = player.mistakes().in_hand()[1].name.clone();
    profile.wait(DAY_MS);
    player.open(choice(103));
    play(&mut player, &"D ".repeat(Mistakes::MOST_IN_HAND - 1));
    player.open(choice(4));
    let study = player.next_study(&[]).unwrap();
    let many = Vec::from_iter((1..Mistakes::MOST_IN_HAND).map(|number| found(number, ONE, 100)));
    player.keep_findings(&study, 0, None, &many);
    let kept = player.mistakes();
    assert_eq!(kept.in_hand().len(), Mistakes::MOST_IN_HAND);
    assert_eq!([tried, untried].map(|name| kept.named(&name).is_some()), [true, false]);
}

#[test]
fn a_mistake_with_no_fair_solution_is_no_exercise() {
    let (_, mut player) = at_deal_4();
    blunder(&mut player, 101, &[Found { solution: None, ..found(1, ONE, 300) }]);
    assert_eq!(player.mistakes().in_hand(), []);
}

#[test]
fn a_study_outlasts_the_page_and_has_each_move_once_with_those_taken_back() {
    let (profile, mut player) = at_deal_4();
    play(&mut player, &(start_of_win(2) + " D D"));
    undo(&mut player);
    mark_help(&mut player);
    player.change_game(Game::mark_next_move_as_losing);
    player.change_game(Game::restart);
    play(&mut player, &start_of_win(8));
    player.open(choice(5));
    let study = profile.tab().next_study(&[]).unwrap();
    let passages = study.passages.iter().map(|one| (format_moves(one.line.played()), one.from, one.rated));
    assert_eq!(Vec::from_iter(passages), [(start_of_win(2) + " D D", 0, 4), (start_of_win(8), 2, 0)]);
    assert_eq!([0, 1].map(|index| profile.tab().keep_findings(&study, index, None, &[])), [true, false]);
    assert!(profile.tab().next_study(&[]).is_none());
}

#[test]
fn a_game_that_leaves_no_record_is_studied_from_the_players_first_move_but_is_not_in_insights() {
    let (_, mut player) = at_deal_4();
    let deck = Cards::Deck(choice(9).deal.deck());
    player.open_custom(Line::replay(deck.clone(), Mode::default(), &parse_moves("D D").unwrap()).unwrap());
    play(&mut player, "D");
    player.open(choice(4));
    let study = player.next_study(&[]).unwrap();
    assert_eq!(study.passages[0].from, 2);
    player.keep_findings(&study, 0, Some(50), &[found(3, ONE, 300)]);
    assert_eq!(player.mistakes().in_hand()[0].replay().unwrap().0.cards(), &deck);
    assert_eq!(player.mistakes().insights(Mode::default()).games, 0);
}

#[test]
fn the_games_that_an_earlier_release_recorded_are_studied_once_and_are_due_by_their_own_dates() {
    let profile = crate::soundness::stored_profile();
    profile.wait(2 * DAY_MS);
    let (mut player, mut studied) = (profile.tab(), 0);
    while let Some(study) = player.next_study(&[]) {
        player.keep_findings(&study, 0, None, &[found(1, ONE, 300)]);
        studied += 1;
    }
    assert_eq!((studied, days_until_due(&profile)), (7, Some(0)));
    assert!(profile.tab().next_study(&[]).is_none());
}

#[test]
fn a_finding_that_comes_after_a_reset_or_after_another_tabs_writes_nothing() {
    for is_reset in [true, false] {
        let (profile, mut player, _) = with_one_mistake();
        lose(&mut player, 102);
        let study = player.next_study(&[]).unwrap();
        if is_reset {
            profile.tab().reset_statistics();
            assert_eq!(profile.tab().mistakes(), &Mistakes::default());
        } else {
            profile.tab().keep_findings(&study, 0, None, &[]);
        }
        let late = || _ = player.keep_findings(&study, 0, Some(9), &[found(1, ONE, 300)]);
        assert_eq!(writes_of(&profile, late), [""; 0]);
    }
}

#[test]
fn an_import_takes_the_further_progress_and_never_brings_back_what_is_mastered() {
    let (profile, mut player, name) = with_one_mistake();
    let (untried, other) = (player.export(), Profile::new(9));
    for _ in 0..4 {
        days_until_due(&profile);
        player.try_mistake(&name, true);
        for file in [&untried, &player.export(), &untried] {
            other.tab().import(file).unwrap();
        }
        assert_eq!(other.tab().mistakes(), player.mistakes());
    }
    assert!(player.mistakes().mastered() == 1 && other.tab().next_study(&[]).is_none());
}

#[test]
fn a_mistake_that_does_not_replay_is_damage_in_storage_and_in_a_file() {
    let (profile, mut player, _) = with_one_mistake();
    let spoil = |text: String| text.replace(r#""better":"D""#, r#""better":"KS-F""#);
    let Err(ImportError::Damaged(Damage::Field(cause))) =
        Profile::new(9).tab().import(&spoil(player.export()))
    else {
        panic!("it was not refused")
    };
    assert!(cause.starts_with("mistake 1 cannot be replayed"), "{cause}");
    profile.put("canfield.mistakes", &spoil(profile.item("canfield.mistakes")));
    let mut player = profile.tab();
    assert_eq!(player.mistakes().in_hand(), []);
    assert_eq!(player.take_storage_problems(), [StorageProblem::Damaged(Part::Mistakes)]);
}

#[test]
fn a_try_that_storage_refused_is_saved_at_the_next_move() {
    let (profile, mut player, name) = with_one_mistake();
    profile.wait(DAY_MS);
    profile.0.borrow_mut().blocked = true;
    player.try_mistake(&name, true);
    profile.0.borrow_mut().blocked = false;
    play(&mut player, "D");
    assert_eq!((player.is_saved(), days_until_due(&profile)), (true, Some(3)));
}

#[test]
fn a_copy_of_the_game_brings_the_moves_that_were_proved_to_lose() {
    let (_, mut player) = at_deal_4();
    play(&mut player, &start_of_win(3));
    let mut other = crate::support::newcomer_with(&player.export());
    undo(&mut other);
    other.change_game(Game::mark_next_move_as_losing);
    play(&mut player, "D");
    (0..2).for_each(|_| _ = player.import(&other.export()).unwrap());
    assert_eq!(Vec::from_iter(player.game().losing_lines().map(format_moves)), [start_of_win(3)]);
}

#[test]
fn insights_rank_the_habits_by_their_cost_once_there_are_five_rated_games_of_the_mode() {
    let (_, mut player) = at_deal_4();
    (101..105).for_each(|deal| blunder(&mut player, deal, &[found(1, ONE, 100)]));
    lose(&mut player, 105);
    let unrated = player.next_study(&[]).unwrap();
    player.keep_findings(&unrated, 0, None, &[found(1, ONE, 900)]);
    assert_eq!(player.mistakes().insights(Mode::default()), Insights { games: 4, habits: Vec::new() });
    blunder(&mut player, 106, &[found(1, OTHER, 500)]);
    let habits = player.mistakes().insights(Mode::default()).habits;
    let figures = habits.iter().map(|cost| (cost.habit, cost.total(), cost.games_broken_in()));
    assert_eq!(Vec::from_iter(figures), [(OTHER, 500, 1), (ONE, 400, 4)]);
    assert_eq!(player.mistakes().insights(Mode { draw: Draw::One, ..Mode::default() }).games, 0);
}

#[test]
fn a_player_who_has_not_changed_is_seldom_told_of_a_trend_and_one_who_has_usually_is() {
    let dice = Profile::new(18);
    // How many players of 1,000 are told of each, who break a habit in these percentages of their games.
    let told = |games: usize, [before, now]: [u64; 2], trend: Trend| {
        let cost = |game| {
            let is_broken = dice.random() % 100 < if game < games / 2 { before } else { now };
            u16::from(is_broken) * (100 + dice.random() % 500) as u16
        };
        let player = || HabitCost { habit: ONE, by_game: (0..games).map(cost).collect() };
        (0..1_000).filter(|_| player().trend() == trend).count()
    };
    for (games, share) in [(10, 30), (10, 70), (30, 30), (30, 70)] {
        let unclear = told(games, [share; 2], Trend::Unclear);
        assert!(unclear > 930, "{games} games, {share}%: {unclear}");
    }
    assert!(told(30, [80, 20], Trend::Better) > 650 && told(30, [20, 80], Trend::Worse) > 650);
    assert_eq!(told(9, [100, 0], Trend::TooFewGames), 1_000);
}
