//! Daily deals, the calendar and the streak.

use deals::DailyList;
use engine::{Autoplay, Deal, Draw, Mode};
use game::{Aids, Badge, Choice, Day, Game, Medal, Origin, Player, Progress, Record};

use crate::support::{Profile, WIN, choice, file_of, mark_help, play, record, results};

const HOUR: i64 = 3_600_000;
const DAY: Day = Day(40);

/// The moment that many hours after the day began in UTC.
fn at(day: Day, hours: i64) -> u64 {
    (1_767_225_600_000 + (i64::from(day.0) * 24 + hours) * HOUR) as u64
}

/// Every candidate in turn.
fn list() -> DailyList {
    DailyList::from_choices(&[true; 400])
}

fn by_number(day: Day) -> Choice {
    Choice { deal: list().deal(day.0).unwrap(), ..choice(1) }
}

fn profile_at(now: u64) -> Profile {
    let profile = Profile::new(1);
    profile.0.borrow_mut().now = now;
    profile
}

fn tab_with_list(profile: &Profile) -> Player {
    let mut player = profile.tab();
    player.add_daily_list(Mode::default(), list());
    player
}

/// A win of the day's deal, opened by its number.
fn win(day: Day, started: u64, utc_offset: Option<i16>) -> Record {
    Record { deal: by_number(day).deal, started, utc_offset, ..record(day.0.into(), true) }
}

fn with_log(profile: &Profile, log: &[Record]) -> Player {
    let mut player = tab_with_list(profile);
    player.import(&file_of(log)).unwrap();
    player
}

/// Plays deal 4, whose win is known, as the day's deal.
fn begin_daily(player: &mut Player, day: Day) {
    player.open(Choice { origin: Origin::Daily(day), ..choice(4) });
    play(player, &WIN[..4]);
}

#[test]
fn a_number_is_a_daily_deal_from_the_moment_that_its_date_begins_anywhere() {
    let origin_at = |now| {
        let mut player = tab_with_list(&profile_at(now));
        player.open(by_number(DAY));
        player.origin()
    };
    let moments = [at(DAY, -14) - 1_000, at(DAY, -14), at(DAY, 24 * 100)];
    assert_eq!(moments.map(origin_at), [Origin::Link, Origin::Daily(DAY), Origin::Daily(DAY)]);
}

#[test]
fn a_number_is_a_daily_deal_only_in_a_mode_that_plays_like_its_own() {
    let draw_one = |autoplay| Mode { draw: Draw::One, autoplay, ..Mode::default() };
    let mut player = profile_at(at(DAY, 12)).tab();
    player.add_daily_list(draw_one(Autoplay::Safe), list());
    let origins = [draw_one(Autoplay::Eager), draw_one(Autoplay::Off), Mode::default()].map(|mode| {
        player.open(Choice { mode, ..by_number(DAY) });
        player.origin()
    });
    assert_eq!(origins, [Origin::Daily(DAY), Origin::Link, Origin::Link]);
}

#[test]
fn a_daily_deal_is_known_although_its_list_comes_after_the_game_has_begun() {
    let profile = profile_at(at(DAY, 12));
    let mut player = profile.tab();
    player.open(by_number(DAY));
    play(&mut player, "D");
    player.add_daily_list(Mode::default(), list());
    player.open(choice(4));
    assert_eq!(profile.tab().records()[0].origin, Origin::Daily(DAY));
}

#[test]
fn an_old_win_by_link_marks_its_day_once_the_list_is_known() {
    let mut player = profile_at(at(DAY, 500)).tab();
    player.import(&file_of(&[win(DAY, at(DAY, 12), None)])).unwrap();
    assert_eq!(player.calendar().win(DAY), None);
    player.add_daily_list(Mode::default(), list());
    assert_eq!(player.calendar().win(DAY).map(|win| win.origin), Some(Origin::Daily(DAY)));
}

#[test]
fn a_win_from_before_the_date_began_marks_no_day() {
    let player = with_log(&profile_at(at(DAY, 12)), &[win(DAY, at(DAY, -15), Some(0))]);
    assert_eq!(player.calendar().win(DAY), None);
}

#[test]
fn a_day_won_in_any_mode_stays_marked_whatever_the_settings() {
    for mode in Mode::all() {
        let won = Record { mode, origin: Origin::Daily(DAY), ..win(DAY, at(DAY, 12), Some(0)) };
        let mut player = with_log(&profile_at(at(DAY, 13)), &[won]);
        player.change_settings(|settings| settings.autoplay = Autoplay::Off);
        assert_eq!((player.calendar().win(DAY), player.calendar().streak(DAY)), (Some(won), 1));
    }
}

#[test]
fn a_deal_begun_before_midnight_and_won_after_it_counts_for_its_own_day() {
    let profile = profile_at(at(DAY, 24) - 60_000);
    let mut player = profile.tab();
    begin_daily(&mut player, DAY);
    profile.wait(240_000);
    play(&mut player, &WIN[4..]);
    let calendar = player.calendar();
    assert_eq!((player.today(), calendar.streak(player.today())), (Day(41), 1));
    assert_eq!([DAY, Day(41)].map(|day| calendar.win(day).is_some()), [true, false]);
}

#[test]
fn a_friends_deal_of_tomorrow_begun_today_counts_for_the_streak() {
    let player = with_log(&profile_at(at(DAY, 12)), &[win(DAY, at(DAY, -2), Some(0))]);
    assert_eq!(player.calendar().streak(DAY), 1);
}

#[test]
fn the_streak_is_not_broken_while_a_deal_that_was_begun_in_time_is_under_way() {
    for (hour, expected) in [(23, [1, 0]), (25, [0, 0])] {
        let profile = profile_at(at(DAY, hour));
        let mut player = with_log(&profile, &[win(Day(39), at(Day(39), 12), Some(0))]);
        begin_daily(&mut player, DAY);
        profile.wait(3 * HOUR as u64);
        let while_under_way = player.calendar().streak(player.today());
        player.open(choice(5));
        assert_eq!([while_under_way, player.calendar().streak(player.today())], expected);
    }
}

#[test]
fn the_streak_waits_for_today_and_ends_at_a_day_missed_lost_or_begun_late() {
    let on_time = |day| win(Day(day), at(Day(day), 12), Some(0));
    let breaks =
        [None, Some(Record { won: false, ..on_time(38) }), Some(win(Day(38), at(Day(39), 1), Some(0)))];
    for day_38 in breaks {
        let log = Vec::from_iter([37, 39, 40].map(on_time).into_iter().chain(day_38));
        let calendar = with_log(&profile_at(at(DAY, 13)), &log).calendar();
        assert_eq!([40, 41, 42].map(|today| calendar.streak(Day(today))), [2, 2, 0]);
        assert_eq!(calendar.win(Day(38)).is_some(), day_38.is_some_and(|game| game.won));
    }
}

#[test]
fn a_deal_begun_on_its_day_and_won_later_as_practice_keeps_the_streak() {
    let profile = profile_at(at(DAY, 12));
    let mut player = profile.tab();
    begin_daily(&mut player, DAY);
    profile.wait(24 * HOUR as u64);
    begin_daily(&mut player, DAY);
    play(&mut player, &WIN[4..]);
    assert_eq!((results(&player).as_str(), player.calendar().streak(Day(41))), ("LP", 1));
}

#[test]
fn a_deal_is_begun_in_time_until_midnight_in_the_place_where_it_was_played() {
    for utc_offset in [-12 * 60, -210, 0, 345, 14 * 60] {
        for (minute, streak) in [(-1, 1), (0, 1), (24 * 60 - 1, 1), (24 * 60, 0)] {
            let profile =
                profile_at(at(DAY, 0).saturating_add_signed((minute - i64::from(utc_offset)) * 60_000));
            profile.0.borrow_mut().utc_offset = utc_offset;
            let mut player = profile.tab();
            begin_daily(&mut player, DAY);
            play(&mut player, &WIN[4..]);
            profile.0.borrow_mut().utc_offset = 9 * 60;
            assert_eq!(profile.tab().calendar().streak(DAY), streak, "minute {minute} at {utc_offset}");
        }
    }
}

#[test]
fn the_days_on_which_the_clocks_change_have_23_and_25_hours() {
    let [spring, autumn] =
        [(3, 8), (11, 1)].map(|(month, day)| Day::from_calendar(2026, month, day).unwrap());
    // New York.
    for (day, begins, ends) in [(spring, 5, 28), (autumn, 4, 29)] {
        let edges = [at(day, begins) - 1, at(day, begins), at(day, ends) - 1, at(day, ends)];
        for (moment, date) in edges.into_iter().zip([day.0 - 1, day.0, day.0, day.0 + 1].map(Day)) {
            let profile = profile_at(moment);
            profile.0.borrow_mut().clock_changes =
                vec![(0, -300), (at(spring, 7), -240), (at(autumn, 6), -300)];
            assert_eq!(profile.tab().today(), date);
            // A record with no time zone is read by the clocks of its own moment, and not by those of now.
            profile.wait(100 * 24 * HOUR as u64);
            let player = with_log(&profile, &[win(day, moment, None)]);
            assert_eq!(player.calendar().streak(day), u32::from(date <= day));
        }
    }
}

#[test]
fn a_daily_win_is_with_help_after_the_solver_showed_the_line_in_an_earlier_try() {
    let mut player = profile_at(at(DAY, 12)).tab();
    begin_daily(&mut player, DAY);
    mark_help(&mut player);
    player.change_game(Game::concede);
    begin_daily(&mut player, DAY);
    play(&mut player, &WIN[4..]);
    assert!(player.calendar().win(DAY).unwrap().used.help);
}

#[test]
fn a_daily_win_is_with_help_if_another_device_had_some_before_in_any_mode() {
    let won = win(DAY, at(DAY, 12), Some(0));
    let off = Mode { autoplay: Autoplay::Off, ..Mode::default() };
    let tries = [(Mode::default(), 11), (Mode::default(), -100), (off, 11), (Mode::default(), 13)];
    let helped = tries.map(|(mode, hour)| {
        let mut other = Record { deal: won.deal, mode, started: at(DAY, hour), ..record(1, false) };
        other.used.help = true;
        with_log(&profile_at(at(DAY, 14)), &[won, other]).calendar().win(DAY).unwrap().used.help
    });
    assert_eq!(helped, [true, true, true, false]);
}

#[test]
fn help_with_a_daily_number_in_one_mode_marks_the_game_in_another() {
    let deal = Deal::new(DailyList::FIRST_CANDIDATE).unwrap();
    let mut player = Profile::new(1).tab();
    player.open(Choice { deal, mode: Mode { autoplay: Autoplay::Off, ..Mode::default() }, ..choice(1) });
    let line = player.game().line().clone();
    player.open(Choice { deal, ..choice(1) });
    player.mark_help(&line);
    play(&mut player, "D");
    assert!(player.game().used().help);
}

#[test]
fn a_day_has_the_best_medal_of_any_mode() {
    let helped = Record { used: Aids { help: true, ..Aids::default() }, ..win(DAY, at(DAY, 11), Some(0)) };
    let mode = Mode { draw: Draw::One, ..Mode::default() };
    let unaided = Record { mode, origin: Origin::Daily(DAY), started: at(DAY, 12), ..record(1, true) };
    let medal = |log: &[Record]| with_log(&profile_at(at(DAY, 13)), log).calendar().medal(DAY);
    assert_eq!(
        [&[][..], &[helped], &[helped, unaided]].map(medal),
        [None, Some(Medal::Bronze), Some(Medal::Gold)]
    );
}

#[test]
fn a_later_try_is_not_gold_even_where_its_record_notes_no_second_look() {
    let again = Record { practice: true, ..win(DAY, at(DAY, 12), None) };
    let lost = Record { deal: again.deal, started: at(DAY, 11), ..record(1, false) };
    assert_eq!(with_log(&profile_at(at(DAY, 13)), &[lost, again]).calendar().medal(DAY), Some(Medal::Silver));
}

#[test]
fn a_month_earns_its_badges_for_seven_days_twenty_and_all_whenever_they_were_won() {
    use Badge::{Bronze, Gold, Silver};
    let february = DAY.month();
    let badge_for = |days| {
        let log = Vec::from_iter(february.days().take(days).map(|day| win(day, at(Day(200), 0), None)));
        with_log(&profile_at(at(Day(201), 0)), &log).calendar().badge(february)
    };
    let expected = [None, Some(Bronze), Some(Bronze), Some(Silver), Some(Silver), Some(Gold)];
    assert_eq!([6, 7, 19, 20, 27, 28].map(badge_for), expected);
}

#[test]
fn only_months_with_a_badge_are_listed_and_the_latest_comes_first() {
    let log = Vec::from_iter((0..37).chain(59..66).map(|day| win(Day(day), at(Day(day), 12), None)));
    let badges = Vec::from_iter(with_log(&profile_at(at(Day(70), 0)), &log).calendar().badges());
    assert_eq!(badges, [(Day(59).month(), Badge::Bronze), (Day(0).month(), Badge::Gold)]);
}

#[test]
fn the_days_whose_puzzle_is_solved_on_two_devices_add_up() {
    let [mut here, mut there] = [DAY, Day(41)].map(|day| {
        let mut player = Profile::new(day.0.into()).tab();
        player.add_progress(Progress { daily_puzzles: [day].into(), ..Progress::default() });
        player
    });
    here.import(&there.export()).unwrap();
    assert_eq!(here.progress().daily_puzzles, [DAY, Day(41)].into());
}
