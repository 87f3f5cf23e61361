use coach::Desk;
use engine::{Deal, Mode, Move, parse_moves};
use protocol::{Answer, Outlook, Question, Reply, Request};
use solver::Budget;

use crate::{AMPLE, MISTAKE, dealt};

fn request(id: u32, question: Question, number: u32, moves: &[Move]) -> Request {
    Request {
        id,
        question,
        deck: Deal::new(number).unwrap().deck(),
        mode: Mode::default(),
        moves: moves.to_vec(),
    }
}

fn replies(desk: &mut Desk) -> Vec<Reply> {
    std::iter::from_fn(|| desk.is_busy().then(|| desk.work())).flatten().collect()
}

fn answer(desk: &mut Desk, question: Question, number: u32, moves: &[Move]) -> Answer {
    desk.ask(request(0, question, number, moves));
    replies(desk).remove(0).answer
}

#[test]
fn a_game_thrown_away_is_rewound_to_where_its_line_wins() {
    let (mut desk, number) = (Desk::default(), MISTAKE.0);
    let losing = parse_moves(MISTAKE.1).unwrap();
    let (kept, later) = (&losing[..losing.len() - 1], [&losing[..], &[Move::Turn; 9]].concat());
    assert_eq!(answer(&mut desk, Question::Outlook, number, &later), Answer::Outlook(Outlook::NotAnyMore));
    assert_eq!(answer(&mut desk, Question::Rewind, number, &later), Answer::Rewind(Some(kept.len())));

    let Answer::Outlook(Outlook::Yes(line)) = answer(&mut desk, Question::Outlook, number, kept) else {
        panic!("the game can be won from there");
    };
    let mut position = dealt(number, Mode::default());
    position.play_all(&[kept, &line].concat()).unwrap();
    assert!(position.is_won());
}

#[test]
fn what_is_known_of_one_deal_is_not_said_of_the_next() {
    let mut desk = Desk::default();
    assert_eq!(answer(&mut desk, Question::Outlook, 3, &[Move::Turn]), Answer::Outlook(Outlook::Never));
    assert_eq!(answer(&mut desk, Question::Rewind, 3, &[Move::Turn]), Answer::Rewind(None));
    assert!(matches!(
        answer(&mut desk, Question::Outlook, 1, &[Move::Turn]),
        Answer::Outlook(Outlook::Yes(_))
    ));
}

#[test]
fn out_of_budget_is_unknown() {
    let mut desk = Desk::with_budget(Budget { nodes: 3, ..AMPLE });
    assert_eq!(answer(&mut desk, Question::Outlook, 1, &[]), Answer::Outlook(Outlook::Unknown));
}

#[test]
fn a_newer_question_drops_the_open_one_of_its_kind_and_no_other() {
    let mut desk = Desk::default();
    desk.ask(request(1, Question::Outlook, 1, &[]));
    assert_eq!(desk.work(), None);
    desk.ask(request(2, Question::Review, 1, &[]));
    desk.ask(request(3, Question::Outlook, 1, &[Move::Turn]));
    assert_eq!(replies(&mut desk).iter().map(|reply| reply.id).collect::<Vec<_>>(), [2, 3]);
}

#[test]
fn a_search_that_is_under_way_never_answers_for_a_newer_question() {
    let mut desk = Desk::default();
    desk.ask(request(1, Question::Outlook, 1, &[]));
    assert_eq!(desk.work(), None);
    assert_eq!(answer(&mut desk, Question::Outlook, 3, &[]), Answer::Outlook(Outlook::Never));
}

#[test]
fn a_hint_is_given_in_the_next_slice_whatever_else_is_open() {
    let mut desk = Desk::default();
    desk.ask(request(1, Question::Review, MISTAKE.0, &parse_moves(MISTAKE.1).unwrap()));
    desk.ask(request(2, Question::Outlook, MISTAKE.0, &[]));
    assert_eq!(desk.work(), None);
    desk.ask(request(3, Question::Hint, MISTAKE.0, &[]));
    assert!(matches!(desk.work(), Some(Reply { id: 3, answer: Answer::Hint(_) })));
    assert_eq!(replies(&mut desk).len(), 2);
}

#[test]
fn a_line_with_an_illegal_move_gets_no_reply() {
    let mut desk = Desk::default();
    desk.ask(request(1, Question::Hint, 1, &parse_moves("2D-F").unwrap()));
    assert!(!desk.is_busy());
}
