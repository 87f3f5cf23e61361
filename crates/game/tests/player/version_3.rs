//! Data that version 3 wrote, which every later release must open whole.

use deals::{Habit, Puzzle};
use engine::{Draw, Mode, Rules, format_moves};
use game::{Medal, OnTable, Player, Tip};

use crate::compatibility::holds;
use crate::support::{Profile, WIN, choice, kept_moves, newcomer_with, rated_table, results, undo};

pub const EXPORT: &str = include_str!("version-3/export.json");

const PUZZLE: &str = "711-90-KS";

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
    let progress = player.progress();
    assert_eq!((progress.daily_puzzles.len(), progress.first_tries.list().next().unwrap().name), (1, PUZZLE));
    let (mistakes, day) = (player.mistakes(), "2026-09-21".parse().unwrap());
    let in_hand = mistakes.in_hand().iter().map(|mistake| (mistake.habit(), mistake.days_to_wait(day)));
    assert_eq!(Vec::from_iter(in_hand), [(Some(Habit::Look), 3), (None, 0)]);
    assert_eq!((mistakes.mastered(), mistakes.insights(Mode::default()).games), (1, 1));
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
    assert_eq!(player.drafts().deck.tapped, Some(vec!["JD".parse().ok(), None, "9H".parse().ok()]));
    player.refresh_challenges();
    let answer = player.answers().next().unwrap();
    let (rival, own) = (answer.rival().unwrap(), player.effort(answer.id()).unwrap());
    assert_eq!([rival.line.played(), own.line.played()].map(format_moves), [WIN, "5C-2 D"]);
    assert_eq!([&rival.claim.name, &player.drafts().name], ["Ann", "Zoë"]);
    let exercises = player.exercises().clone();
    let Some(OnTable::Daily(day, line)) = exercises.on_table else {
        panic!("another exercise is on the table")
    };
    assert_eq!(
        (day.to_string(), Puzzle::read_all(line.as_bytes())[0].name.as_str()),
        ("2026-09-21".into(), PUZZLE)
    );
    assert_eq!((exercises.begun["refill"].as_str(), exercises.latest), ("D", vec![PUZZLE.into()]));
    assert_eq!(player.next_study(&[]).map(|study| study.id), Some(player.records()[2].id));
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
    assert!(player.game().was_played_before() && player.game().used().second_look);
}

#[test]
fn an_export_of_version_3_imports_whole() {
    let profile = Profile::new(1);
    profile.tab().import(EXPORT).unwrap();
    assert_whole(&mut profile.tab());
}
