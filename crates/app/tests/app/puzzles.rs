//! Serving puzzles, the puzzle rating, past puzzles and links to them.

use std::collections::HashSet;
use std::sync::LazyLock;

use app::view::SheetContent;
use app::{Action, DataFile, Message, Setting, SheetKind, Switch};
use deals::{Aim, Habit, Puzzle};
use engine::Move;
use game::memory::Profile;
use game::{Progress, Rating};
use words::say;

use crate::exercises::{learn, make};
use crate::games::tab;
use crate::tab::{Tab, english, site_file};

pub static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| Puzzle::read_all(&site_file(DataFile::Puzzles)));

pub fn on_table(tab: &Tab) -> &'static Puzzle {
    let name = tab.app.player().known_exercises().latest.last().expect("a puzzle has been opened");
    let puzzle = SHIPPED.iter().find(|puzzle| puzzle.name == *name).unwrap();
    assert_eq!(tab.screen().figures.unwrap().deal.number, Some(puzzle.deal));
    puzzle
}

/// From its start. The coach is asked only where the table waits for it.
pub fn solve(tab: &mut Tab) {
    for &mv in &on_table(tab).solution {
        make(tab, &[mv]);
        if tab.notice() == "Thinking…" {
            tab.let_coach_answer();
        }
        if tab.notice().starts_with("Solved.") {
            return;
        }
    }
    panic!("{}: {}", on_table(tab).name, tab.notice());
}

pub fn open(tab: &mut Tab, name: &str) {
    learn(tab);
    tab.act(Action::OpenPuzzle(name.into()));
}

fn served(habit: Option<Habit>) -> Tab {
    let mut tab = tab(1, "");
    learn(&mut tab);
    tab.act(Action::StartPuzzle(habit));
    tab
}

fn rating(tab: &Tab) -> Option<u16> {
    tab.profile.tab().progress().first_tries.rating().map(Rating::points)
}

fn ask_for_hint(tab: &mut Tab) {
    tab.let_coach_answer();
    tab.act(Action::Hint);
}

#[test]
fn a_solved_puzzle_names_its_idea_and_tells_the_new_rating() {
    let mut tab = served(None);
    let idea = english(&say::habit_name(on_table(&tab).habit.id()));
    assert!(!tab.notice().contains(&idea));
    solve(&mut tab);
    let after = rating(&tab).unwrap();
    let gain = after - Rating::NEWCOMER.points();
    assert_eq!(tab.notice(), format!("Solved. The idea: “{idea}”. Your rating: {after}\u{a0}(+{gain})."));
    assert_eq!(english(&learn(&mut tab.reloaded()).tasks[1].note), format!("Your rating: {after}"));
}

#[test]
fn hidden_ratings_are_hidden_on_the_table_and_in_learn() {
    let mut tab = served(None);
    tab.set(Setting::Toggle(Switch::HideRating));
    solve(&mut tab);
    assert!(!tab.notice().contains("rating"));
    let view = learn(&mut tab);
    assert_eq!(
        english(&view.tasks[1].note),
        format!("1 of {} solved", english(&say::figure_number(SHIPPED.len())))
    );
    assert_eq!(view.past.unwrap().listed[0].rating, None);
}

#[test]
fn puzzles_follow_the_rating_up_and_down_and_two_in_a_row_are_never_the_same_trick() {
    let mut tab = served(None);
    let mut met = vec![on_table(&tab)];
    let mut ratings = Vec::new();
    for round in 0..24 {
        if (8..14).contains(&round) || round > 14 && round % 3 == 2 {
            ask_for_hint(&mut tab);
        } else {
            solve(&mut tab);
        }
        tab.act(Action::StartPuzzle(None));
        met.push(on_table(&tab));
        ratings.push(rating(&tab).unwrap());
    }
    assert!(ratings[7] > ratings[0] && ratings[13] < ratings[7], "{ratings:?}");
    let gentlest = SHIPPED.iter().map(|puzzle| puzzle.rating).min().unwrap();
    for (puzzle, &rating) in met[1..].iter().zip(&ratings).skip(3) {
        assert!(puzzle.rating.abs_diff(rating.max(gentlest)) <= 250, "{} for {rating}", puzzle.rating);
    }
    assert!(met.windows(2).all(|pair| !pair[0].is_same_trick(pair[1])));
    assert_eq!(HashSet::<_>::from_iter(met.iter().map(|puzzle| &puzzle.name)).len(), met.len());
}

#[test]
fn a_picked_habit_holds_through_skips_and_a_reload_and_a_skip_is_not_rated() {
    for habit in Habit::ALL {
        let mut tab = served(Some(habit));
        let mut last = on_table(&tab);
        for _ in 0..3 {
            tab.act(tab.screen().notice.offers[0].action());
            let next = on_table(&tab);
            assert!(next.habit == habit && !next.is_same_trick(last));
            last = next;
        }
        assert_eq!(tab.reloaded().screen().notice.offers[0].action(), Action::StartPuzzle(Some(habit)));
    }
    let mut tab = served(None);
    tab.act(Action::StartPuzzle(None));
    assert_eq!(rating(&tab), None);
}

#[test]
fn a_hint_counts_against_the_rating_and_solving_after_a_reload_does_not_mend_that() {
    let mut tab = served(None);
    ask_for_hint(&mut tab);
    let after_hint = rating(&tab).unwrap();
    assert!(after_hint < Rating::NEWCOMER.points());
    let mut tab = tab.reloaded();
    solve(&mut tab);
    assert_eq!((rating(&tab), tab.notice().contains("rating")), (Some(after_hint), false));
}

#[test]
fn a_hint_that_the_coach_never_gives_does_not_count() {
    let mut tab = tab(1, "");
    open(&mut tab, &SHIPPED[0].name);
    tab.act(Action::Hint);
    tab.send(Message::CoachFailed);
    assert_eq!(rating(&tab), None);
}

#[test]
fn two_tabs_that_solve_one_puzzle_are_rated_once() {
    let mut tab = served(None);
    let mut other = Tab::open(&tab.profile, "");
    solve(&mut tab);
    let once = rating(&tab);
    solve(&mut other);
    assert_eq!(rating(&other), once);
}

#[test]
fn what_an_earlier_release_solved_is_listed_but_neither_served_nor_rated() {
    let first = on_table(&served(None));
    let mut tab = tab(1, "");
    tab.profile.tab().add_progress(Progress { puzzles: [first.name.clone()].into(), ..Progress::default() });
    assert_eq!(learn(&mut tab).past.unwrap().listed[0].solved_by, Some(first.habit));
    tab.act(Action::StartPuzzle(None));
    assert_ne!(on_table(&tab), first);
    open(&mut tab, &first.name);
    solve(&mut tab);
    assert_eq!(rating(&tab), None);
}

#[test]
fn past_puzzles_are_listed_from_the_latest_and_only_a_solved_one_gives_away_its_idea() {
    let mut tab = served(None);
    let solved = on_table(&tab);
    solve(&mut tab);
    for _ in 0..24 {
        tab.act(Action::StartPuzzle(None));
    }
    let (latest, first_page) = (on_table(&tab), learn(&mut tab).past.unwrap());
    assert_eq!((&first_page.listed[0].name, first_page.listed[0].solved_by), (&latest.name, None));
    assert_eq!((first_page.listed.len(), first_page.has_more), (20, true));
    let mut after = |action| {
        tab.act(action);
        let Some(SheetContent::Learn(view)) = tab.app.sheet().map(|sheet| sheet.content) else { panic!() };
        view.past.unwrap().listed
    };
    let last = after(Action::ListMorePuzzles).pop().unwrap();
    assert_eq!((&last.name, last.solved_by), (&solved.name, Some(solved.habit)));
    assert_eq!(after(Action::FindPuzzles(format!(" #{}-", solved.deal))), [last]);
    assert_eq!(after(Action::ListUnsolved(true)), []);
    assert_eq!(after(Action::FindPuzzles(String::new())).len(), 24);
}

#[test]
fn a_puzzles_link_opens_it_for_a_newcomer_and_in_front_of_a_game() {
    let mut sender = served(None);
    let puzzle = on_table(&sender);
    let link = english(&learn(&mut sender).link.unwrap().text);
    let query = &link[link.find('?').unwrap()..];
    assert_eq!(query, format!("?puzzle={}", puzzle.name));

    let newcomer = Tab::open(&Profile::new(2), &query.to_lowercase());
    assert_eq!((on_table(&newcomer), newcomer.app.keeps_link()), (puzzle, false));

    let mut playing = tab(7, "D");
    open(&mut playing, &SHIPPED[5].name);
    let mut playing = playing.navigated(query);
    assert_eq!((on_table(&playing), playing.deal(), playing.moves().as_str()), (puzzle, 7, "D"));

    playing.act(Action::StopViewing);
    playing.act(Action::Open(SheetKind::Deals));
    playing.act(Action::PlayTyped(format!("Try {link}!")));
    assert_eq!((on_table(&playing), playing.deal()), (puzzle, 7));
}

#[test]
fn a_bad_link_to_a_puzzle_says_why_and_leaves_the_game_alone() {
    for (query, cause) in [
        ("?puzzle=nonsense", "There is no puzzle named “nonsense”."),
        ("?puzzle=", "There is no puzzle named “”."),
        ("?puzzle=711-90-KS&deal=2", "It has both a puzzle and a game."),
    ] {
        let tab = tab(7, "D").navigated(query);
        assert_eq!(tab.alerts(), format!("That link cannot be opened. {cause}"));
        assert_eq!(
            (tab.deal(), tab.moves().as_str(), tab.app.depth(), tab.app.keeps_link()),
            (7, "D", 0, false)
        );
    }
}

#[test]
fn a_move_calls_off_a_linked_puzzle_whose_file_is_slow() {
    let mut tab = Tab::open_offline(&tab(7, "D").profile, "?puzzle=711-90-KS");
    assert!(tab.notice().starts_with("Loading") && tab.app.keeps_link());
    make(&mut tab, &[Move::Turn]);
    tab.go_online();
    assert_eq!((tab.moves().as_str(), tab.app.depth(), tab.app.keeps_link()), ("D D", 0, false));
}

fn better_play() -> (Tab, &'static Puzzle) {
    let is_fit = |puzzle: &&Puzzle| puzzle.aim == Aim::BetterPlay && puzzle.tempting != Move::Turn;
    let (mut tab, puzzle) = (tab(1, ""), SHIPPED.iter().find(is_fit).unwrap());
    open(&mut tab, &puzzle.name);
    (tab, puzzle)
}

#[test]
fn the_tempting_move_is_a_miss_and_is_told_the_habit_that_it_breaks() {
    let (mut tab, puzzle) = better_play();
    assert!(tab.notice().starts_with("Find a better play than "));
    make(&mut tab, &[puzzle.tempting]);
    tab.let_coach_answer();
    let habit = english(&say::habit_name(puzzle.habit.id()));
    assert!(tab.notice().starts_with(&format!("That breaks a habit. {habit}")), "{}", tab.notice());
    assert!(rating(&tab).unwrap() < Rating::NEWCOMER.points());
    tab.act(Action::Undo);
    solve(&mut tab);
    let rule = english(&say::habit_rule(puzzle.habit.id()));
    assert!(tab.notice().contains("(−") && tab.notice().contains(&rule), "{}", tab.notice());
}

#[test]
fn a_hint_for_a_better_play_goes_back_to_the_line_that_it_knows() {
    let (mut tab, puzzle) = better_play();
    let turns = puzzle.solution.iter().take_while(|&&mv| mv == Move::Turn).count();
    make(&mut tab, &vec![Move::Turn; turns + 1]);
    tab.act(Action::Hint);
    assert_eq!(tab.screen().figures.unwrap().moves, turns);
    assert_eq!(tab.screen().table.unwrap().suggested, Some(puzzle.solution[turns]));
}

#[test]
fn one_hint_lasts_through_its_turns_and_ends_with_its_play() {
    let turns_first = |puzzle: &&Puzzle| {
        puzzle.aim == Aim::BetterPlay
            && matches!(puzzle.solution[..], [Move::Turn, play, ..] if play != Move::Turn)
    };
    let (mut tab, puzzle) = (tab(1, ""), SHIPPED.iter().find(turns_first).unwrap());
    open(&mut tab, &puzzle.name);
    tab.act(Action::Hint);
    for (mv, next) in [(Move::Turn, Some(puzzle.solution[1])), (puzzle.solution[1], None)] {
        make(&mut tab, &[mv]);
        assert_eq!(tab.screen().table.unwrap().suggested, next);
    }
}

#[test]
fn a_hint_names_no_card_of_a_stock_that_is_partly_unseen() {
    let must_look =
        |puzzle: &&Puzzle| puzzle.solution[0] == Move::Turn && puzzle.position().unwrap().unseen_stock() > 0;
    let mut tab = tab(1, "");
    open(&mut tab, &SHIPPED.iter().find(must_look).unwrap().name);
    ask_for_hint(&mut tab);
    assert_eq!(tab.notice(), "Try this: turning the stock.");
}

#[test]
fn the_tempting_move_of_a_better_play_is_told_how_it_breaks_the_habit_and_turning_solves_nothing() {
    let mut tab = tab(1, "");
    open(&mut tab, "10049-114-play");
    make(&mut tab, &[Move::Turn; 3]);
    tab.let_coach_answer();
    assert!(!tab.notice().contains("Solved"), "{}", tab.notice());
    tab.act(Action::Restart);
    let tempting = on_table(&tab).tempting;
    make(&mut tab, &[tempting]);
    tab.let_coach_answer();
    assert!(tab.notice().contains("its J♦ could move in two plays"), "{}", tab.notice());
    tab.act(Action::Undo);
    solve(&mut tab);
}

#[test]
fn a_harmless_play_is_no_better_play_while_the_tempting_card_would_come_round_again() {
    let mut tab = tab(1, "");
    open(&mut tab, "10049-114-play");
    make(&mut tab, &engine::parse_moves("D D JH-F").unwrap());
    tab.let_coach_answer();
    assert!(!tab.notice().contains("Solved") && tab.offers()[0] != "Undo", "{}", tab.notice());
}
