//! The hard moves that a review praises.

use app::view::{CardMark, Mark};
use app::{Action, Message, Seek};
use engine::Move;
use protocol::{Answer, Appraisal, Chance, Cost, Find, Question, Reply};

use crate::games::tab;
use crate::tab::Tab;

/// Deal 10, as the hints begin it. Move 27 turns past the 10♥.
const FOUND: &str = "D D D D D D D D D D D D D D D D TC-3 9H-3 D D D D D D D D D D D D D D D TD-2";

fn review_when_left(tab: &mut Tab) {
    tab.leave_game();
    let id = tab.statistics().recent[0].id;
    tab.act(Action::ReviewRecord(id));
}

/// The numbers of the moves that have a star.
fn praised(tab: &Tab) -> Vec<usize> {
    let marks = tab.screen().timeline.unwrap().graph.unwrap().marks;
    marks.into_iter().filter(|&(_, mark)| mark == Mark::Find).map(|(before, _)| before + 1).collect()
}

/// Each is a move's number, and what it saved in thousandths.
fn coach_finds(tab: &mut Tab, finds: &[(usize, u16)]) {
    let find = |&(number, saved)| Find {
        number,
        obvious: "TH-2".parse().unwrap(),
        saved: Cost { chance: Chance(saved), cards: None },
        habit: None,
    };
    let appraisal = Appraisal { finds: finds.iter().map(find).collect(), ..Appraisal::default() };
    let id = tab.requests.iter().find(|request| request.question == Question::Appraisal).unwrap().id;
    tab.send(Message::Reply(Reply { id, answer: Answer::Appraisal(appraisal), is_final: true }));
}

#[test]
fn a_review_leads_to_a_hard_move_and_marks_it_as_the_players_own() {
    let mut tab = tab(10, FOUND);
    review_when_left(&mut tab);
    tab.let_coach_answer();
    assert_eq!((praised(&tab), tab.offers()), (vec![27], vec!["A good move".into()]));
    tab.act(Action::Seek(Seek::NextFind));
    assert!(tab.notice().starts_with("Well found: move 27, turning the stock."));
    assert_eq!(tab.screen().table.unwrap().key, [CardMark::Found(Move::Turn)]);
    assert!(!tab.app.is_available(&Action::TryAgain));
}

#[test]
fn a_hard_move_is_named_by_its_habit_and_its_price_waits_to_be_asked_for() {
    let mut tab = tab(1, "D D D D D D D D D D D D 2S-3");
    review_when_left(&mut tab);
    tab.let_coach_answer();
    tab.act(Action::Seek(Seek::NextFind));
    assert_eq!(tab.notice(), "Well found: move 12, turning the stock. A good habit: Look first.");
    tab.act(Action::Explain);
    assert_eq!(tab.notice(), "The obvious play, Q♣ to column 4, would have cut your chance by 23 points.");
    assert_eq!(tab.screen().table.unwrap().blamed, ["QC".parse().unwrap()]);
}

#[test]
fn only_the_three_finds_that_saved_the_most_are_praised() {
    let mut tab = tab(10, FOUND);
    review_when_left(&mut tab);
    coach_finds(&mut tab, &[(2, 300), (5, 100), (9, 1000), (20, 150), (27, 400)]);
    assert_eq!(praised(&tab), [2, 9, 27]);
    tab.act(Action::Seek(Seek::To(8)));
    assert!(tab.notice().ends_with("would have lost the game."), "{}", tab.notice());
}

#[test]
fn no_move_after_a_hint_is_praised() {
    let mut tab = tab(3, "D D D D D D D D");
    tab.ask(Action::Hint);
    tab.play("D D D D");
    tab.wait(100);
    tab.act(Action::Review);
    coach_finds(&mut tab, &[(8, 200), (9, 900)]);
    assert_eq!(praised(&tab), [8]);

    tab.act(Action::StopViewing);
    tab.act(Action::NewGame);
    let id = tab.statistics().recent[0].id;
    tab.act(Action::ReviewRecord(id));
    coach_finds(&mut tab, &[(8, 200), (9, 900)]);
    assert_eq!(praised(&tab), [0; 0], "a record does not say when the help began");
}
