//! Lessons, puzzles and retried mistakes.

use app::view::{LearnView, SheetContent};
use app::{Action, DataFile, Message, SheetKind};
use deals::Puzzle;
use engine::{Mode, Move, Position, parse_moves};
use game::memory::Profile;

use crate::games::{THROWN_AWAY, card, tab};
use crate::puzzles::{SHIPPED, open};
use crate::tab::{Tab, english, gesture_for};

pub fn make(tab: &mut Tab, moves: &[Move]) {
    for &mv in moves {
        tab.send(Message::Gesture(gesture_for(mv)));
    }
}

pub fn learn(tab: &mut Tab) -> LearnView {
    let SheetContent::Learn(view) = tab.sheet(SheetKind::Learn) else { panic!("another sheet is open") };
    *view
}

pub fn follow_arrows(tab: &mut Tab) {
    while let Some(mv) = tab.screen().table.unwrap().suggested {
        let before = tab.screen().figures.unwrap().moves;
        make(tab, &[mv]);
        assert_eq!(tab.screen().figures.unwrap().moves, before + 1, "{mv}: {}", tab.notice());
    }
}

#[test]
fn the_lessons_can_be_played_through_and_leave_the_game_alone() {
    let mut tab = tab(1, "D");
    let game = tab.game().clone();
    learn(&mut tab);
    for index in 0..6 {
        tab.act(Action::StartLesson(index));
        follow_arrows(&mut tab);
    }
    make(&mut tab, &parse_moves("TD-F JD-F KC-F D QD-F KD-F").unwrap());
    assert_eq!(tab.offers(), ["Learn a habit", "Back to my game"]);
    tab.act(Action::StopViewing);
    assert_eq!(tab.game(), &game);
    assert!(learn(&mut tab.reloaded()).lessons.iter().all(|lesson| lesson.is_done()));
}

#[test]
fn a_first_visit_offers_the_first_lesson_which_refuses_any_other_move() {
    let mut tab = Tab::open(&Profile::new(1), "");
    tab.act(Action::Learn);
    make(&mut tab, &[Move::Turn]);
    assert_eq!((tab.notice().ends_with("Follow the arrow."), tab.screen().figures.unwrap().moves), (true, 0));
    tab.keys("r f");
    assert!(tab.notice().starts_with("Those piles are the foundations"));
    tab.act(Action::Undo);
    assert!(!tab.app.is_available(&Action::Undo) && !tab.game().is_started());
}

#[test]
fn a_lesson_survives_a_reload_and_being_put_aside_until_it_is_done() {
    let mut tab = Tab::open(&Profile::new(1), "?deal=1");
    learn(&mut tab);
    tab.act(Action::StartLesson(0));
    assert!(!tab.app.keeps_link());
    make(&mut tab, &parse_moves("QS-F KH-F").unwrap());
    let shown = |tab: &Tab| (tab.screen().table, tab.screen().figures, tab.notice());
    let left = shown(&tab);
    let mut tab = tab.reloaded();
    assert_eq!(shown(&tab), left);

    tab.act(Action::StopViewing);
    let mut tab = tab.reloaded();
    assert_eq!(tab.app.depth(), 0);
    learn(&mut tab);
    tab.act(Action::StartLesson(0));
    assert_eq!(shown(&tab), left);
    follow_arrows(&mut tab);
    learn(&mut tab);
    tab.act(Action::StartLesson(0));
    assert_eq!(tab.screen().figures.unwrap().moves, 0);
}

#[test]
fn a_puzzle_survives_a_reload_without_its_file_and_gives_way_to_a_link() {
    let (mut tab, puzzle) = first_puzzle();
    tab.act(Action::StartPuzzle(None));
    make(&mut tab, &[Move::Turn]);
    let left = tab.screen().table;
    assert_ne!(tab.screen().figures.unwrap().deal.number, Some(puzzle.deal));
    let tab = Tab::open_offline(&tab.profile, "");
    assert_eq!(tab.screen().table, left);

    let mut tab = tab.navigated("?deal=1").reloaded();
    assert_eq!((tab.app.depth(), tab.deal()), (0, 1));
    for _ in 0..2 {
        learn(&mut tab);
        tab.act(Action::StartPuzzle(None));
        assert_eq!(tab.screen().table, left);
    }
}

#[test]
fn stored_moves_that_a_lesson_does_not_ask_for_are_dropped() {
    for moves in ["D D", "nonsense"] {
        let tab = tab(1, "");
        tab.profile.tab().change_exercises(|exercises| {
            exercises.on_table = Some(game::OnTable::Lesson("base-rank".into()));
            exercises.begun.insert("base-rank".into(), moves.into());
        });
        assert!(tab.reloaded().notice().contains("Tap the Q♠"));
    }
}

#[test]
fn a_move_in_another_window_leaves_a_lesson_on_the_table() {
    let mut tab = tab(1, "D");
    let mut other = Tab::open(&tab.profile, "");
    learn(&mut tab);
    tab.act(Action::StartLesson(0));
    other.play("D");
    tab.send(Message::Wake);
    assert!(tab.notice().contains("Tap the Q♠"));
    tab.act(Action::StopViewing);
    assert_eq!(tab.screen().figures.unwrap().moves, 2);
}

#[test]
fn the_tracker_marks_the_card_that_a_lesson_is_about() {
    let mut tab = tab(1, "");
    learn(&mut tab);
    tab.act(Action::StartLesson(4));
    let marked = tab.screen().table.unwrap().tracker.into_iter().filter(|tracked| tracked.is_marked);
    assert_eq!(Vec::from_iter(marked.map(|tracked| tracked.card)), [Some(card("7S"))]);
}

fn first_puzzle() -> (Tab, Puzzle) {
    let mut tab = tab(1, "");
    open(&mut tab, &SHIPPED[0].name);
    tab.let_coach_answer();
    (tab, SHIPPED[0].clone())
}

#[test]
fn an_exercise_is_described_as_itself_and_not_as_the_game_behind_it() {
    let described = |tab: &mut Tab| {
        let description = english(&tab.deals().this_deal.unwrap().0);
        tab.act(Action::Close);
        learn(tab);
        description
    };
    let mut tab = Tab::open(&Profile::new(1), "");
    assert!(described(&mut tab).contains("Easy"));
    tab.act(Action::StartPuzzle(None));
    assert!(described(&mut tab).contains(" · Puzzle · "));
    tab.act(Action::StartLesson(0));
    assert_eq!(described(&mut tab), "Lesson");
}

#[test]
fn a_lesson_that_wants_a_turn_speaks_of_no_arrow() {
    let mut tab = tab(1, "");
    learn(&mut tab);
    tab.act(Action::StartLesson(4));
    make(&mut tab, &parse_moves("9C-2").unwrap());
    tab.act(Action::TurnTo(card("7S")));
    assert_eq!(tab.notice(), "Not that one just now. Tap the stock.");
}

#[test]
fn a_puzzle_says_that_whatever_fits_will_not_do_only_of_the_position_that_it_sets() {
    let (mut tab, puzzle) = first_puzzle();
    assert_eq!(tab.notice(), "Get the K♠ up to its foundation. Playing whatever fits will not do.");
    make(&mut tab, &puzzle.solution[..2]);
    assert_eq!(tab.notice(), "Get the K♠ up to its foundation.");
}

#[test]
fn a_solved_puzzle_is_kept_and_the_next_is_another() {
    let (mut tab, puzzle) = first_puzzle();
    assert!(tab.screen().table.unwrap().tracker.iter().all(|tracked| tracked.card.is_some()));
    assert_eq!(tab.offers()[0], "Skip it");
    make(&mut tab, &puzzle.solution);
    assert_eq!((tab.notice().starts_with("Solved."), tab.offers()[0].as_str()), (true, "Next puzzle"));
    let mut tab = tab.reloaded();
    assert_eq!(learn(&mut tab).habits.iter().map(|habit| habit.solved).sum::<usize>(), 1);
    tab.act(Action::StartPuzzle(None));
    assert_ne!(tab.screen().figures.unwrap().deal.number, Some(puzzle.deal));
}

#[test]
fn playing_what_fits_fails_a_puzzle_with_the_cause_and_undo_reopens_it() {
    let (mut tab, puzzle) = first_puzzle();
    let mut position = Position::new(&puzzle.deal.deck(), Mode::default());
    position.play_all(&puzzle.moves).unwrap();
    for _ in 0..200 {
        let mv = position.legal_moves()[0];
        position.play(mv).unwrap();
        make(&mut tab, &[mv]);
        tab.let_coach_answer();
        if tab.offers()[0] == "Undo" {
            break;
        }
    }
    assert!(tab.notice().starts_with("Now it can't be done. "), "{}", tab.notice());
    assert!(!tab.screen().table.unwrap().blamed.is_empty());
    tab.ask(Action::Undo);
    tab.act(Action::Hint);
    assert!(tab.notice().starts_with("Try ") && tab.screen().table.unwrap().suggested.is_some());
}

#[test]
fn a_puzzle_that_cannot_be_loaded_says_so() {
    let mut tab = tab(1, "");
    tab.is_offline = true;
    learn(&mut tab);
    tab.act(Action::StartPuzzle(None));
    tab.send(Message::Fetched(DataFile::Puzzles, None));
    assert!(tab.alerts().contains("could not be loaded") && !learn(&mut tab).is_loading);
    tab.act(Action::StartPuzzle(None));
    assert!(learn(&mut tab).is_loading);
    tab.go_online();
    assert_eq!((tab.alerts().as_str(), tab.offers()[0].as_str()), ("", "Skip it"));
}

#[test]
fn a_puzzle_whose_coach_fails_says_so_and_its_hint_asks_afresh() {
    let (mut tab, puzzle) = first_puzzle();
    make(&mut tab, &puzzle.solution[..1]);
    tab.act(Action::Hint);
    assert_eq!(tab.notice(), "Thinking…");
    tab.send(Message::CoachFailed);
    assert!(tab.notice().starts_with("Get the K♠ up") && tab.notice().contains("not available"));
    tab.ask(Action::Hint);
    assert!(tab.notice().starts_with("Try this: "), "{}", tab.notice());
}

fn making_the_same_mistake_again() -> Tab {
    let mut tab = tab(16, THROWN_AWAY);
    tab.ask(Action::Outlook);
    tab.ask(Action::Review);
    tab.act(Action::Explain);
    tab.act(Action::TryAgain);
    make(&mut tab, &parse_moves("6C-1").unwrap());
    tab
}

#[test]
fn a_retry_whose_coach_dies_or_hangs_says_so_and_can_be_asked_again() {
    let failures: [fn(&mut Tab); 2] = [|tab| tab.send(Message::CoachFailed), |tab| tab.wait(180_000)];
    for fail in failures {
        let mut tab = making_the_same_mistake_again();
        fail(&mut tab);
        assert_eq!(tab.notice(), "The coach could not finish judging this.");
        tab.ask(Action::AskAgain);
        assert!(tab.notice().starts_with("That loses too. "), "{}", tab.notice());
    }
}

#[test]
fn a_retried_mistake_is_judged_and_the_review_waits() {
    let mut tab = making_the_same_mistake_again();
    tab.let_coach_answer();
    assert!(tab.notice().starts_with("That loses too. "), "{}", tab.notice());

    tab.act(Action::Undo);
    let before = crate::games::Scene::new(16, THROWN_AWAY.trim_end_matches(" 6C-1")).position();
    make(&mut tab, &parse_moves(&crate::games::winning_line(&before)).unwrap());
    tab.let_coach_answer();
    assert!(tab.notice().starts_with("Yes"), "{}", tab.notice());
    tab.act(Action::StopViewing);
    assert!(tab.notice().contains("Better: ") && tab.moves() == THROWN_AWAY);
}

#[test]
fn a_retry_goes_on_while_the_losing_move_is_only_put_off() {
    let mut tab = tab(114, "D D D 4D-2 D D D QC-F D D D 3C-2 2H-2 QD-F D D D 8S-1 D D D D D 6H-4 5C-4");
    tab.ask(Action::Outlook);
    tab.ask(Action::Review);
    tab.act(Action::Explain);
    tab.act(Action::TryAgain);
    for (mv, verdict) in [("AC-2", "That settles nothing yet. "), ("5C-4", "That loses too. ")] {
        make(&mut tab, &parse_moves(mv).unwrap());
        tab.let_coach_answer();
        assert!(tab.notice().starts_with(verdict), "{}", tab.notice());
    }
}
