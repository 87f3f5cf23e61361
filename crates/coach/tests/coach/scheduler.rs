use coach::{Adviser, Scheduler};
use engine::{Deal, Mode, Move, Rules, parse_moves};
use protocol::{Answer, Outlook, Question, Reply, Request, Rewound};
use solver::Budget;

use crate::{AMPLE, MISTAKE, dealt};

/// It takes millions of nodes.
const HARD_DEAL: u32 = 737;

fn request(id: u32, question: Question, number: u32, moves: &[Move]) -> Request {
    Request {
        id,
        question,
        deck: Deal::new(number).unwrap().deck(),
        mode: Mode::default(),
        moves: moves.to_vec(),
        losing_lines: Vec::new(),
        was_rewound: false,
    }
}

fn replies(scheduler: &mut Scheduler) -> Vec<Reply> {
    std::iter::from_fn(|| scheduler.is_busy().then(|| scheduler.work()))
        .flatten()
        .filter(|reply| reply.is_final)
        .collect()
}

fn answer(scheduler: &mut Scheduler, question: Question, number: u32, moves: &[Move]) -> Answer {
    scheduler.ask(request(0, question, number, moves));
    replies(scheduler).remove(0).answer
}

#[test]
fn a_game_thrown_away_is_rewound_to_where_its_line_wins() {
    let (mut scheduler, number) = (Scheduler::default(), MISTAKE.0);
    let losing = parse_moves(MISTAKE.1).unwrap();
    let (kept, later) = (&losing[..losing.len() - 1], [&losing[..], &[Move::Turn; 9]].concat());
    assert_eq!(
        answer(&mut scheduler, Question::Outlook, number, &later),
        Answer::Outlook(Outlook::NotAnyMore)
    );
    assert_eq!(
        answer(&mut scheduler, Question::Rewind, number, &later),
        Answer::Rewind(Some(Rewound { cursor: kept.len(), next_move_loses: true }))
    );

    let Answer::Outlook(Outlook::Yes(line)) = answer(&mut scheduler, Question::Outlook, number, kept) else {
        panic!("the game can be won from there");
    };
    let mut position = dealt(number, Mode::default());
    position.play_all(&[kept, &line].concat()).unwrap();
    assert!(position.is_won());
}

#[test]
fn what_is_known_of_one_deal_is_not_said_of_the_next() {
    let mut scheduler = Scheduler::default();
    assert_eq!(answer(&mut scheduler, Question::Outlook, 3, &[Move::Turn]), Answer::Outlook(Outlook::Never));
    assert_eq!(answer(&mut scheduler, Question::Rewind, 3, &[Move::Turn]), Answer::Outlook(Outlook::Never));
    assert!(matches!(
        answer(&mut scheduler, Question::Outlook, 1, &[Move::Turn]),
        Answer::Outlook(Outlook::Yes(_))
    ));
}

#[test]
fn out_of_budget_is_unknown() {
    let mut scheduler = Scheduler::with_budget(Budget { nodes: 3, ..AMPLE });
    assert_eq!(answer(&mut scheduler, Question::Outlook, 1, &[]), Answer::Outlook(Outlook::Unknown));
}

#[test]
fn a_newer_question_drops_the_open_one_of_its_kind_and_no_other() {
    let mut scheduler = Scheduler::default();
    scheduler.ask(request(1, Question::Outlook, 1, &[]));
    assert_eq!(scheduler.work(), None);
    scheduler.ask(request(2, Question::Review, 1, &[]));
    scheduler.ask(request(3, Question::Outlook, 1, &[Move::Turn]));
    assert_eq!(replies(&mut scheduler).iter().map(|reply| reply.id).collect::<Vec<_>>(), [2, 3]);
}

#[test]
fn a_search_that_is_under_way_never_answers_for_a_newer_question() {
    let mut scheduler = Scheduler::default();
    scheduler.ask(request(1, Question::Outlook, 1, &[]));
    assert_eq!(scheduler.work(), None);
    assert_eq!(answer(&mut scheduler, Question::Outlook, 3, &[]), Answer::Outlook(Outlook::Never));
}

#[test]
fn a_hints_move_is_given_in_the_next_slice_whatever_else_is_open() {
    let mut scheduler = Scheduler::default();
    scheduler.ask(request(1, Question::Review, MISTAKE.0, &parse_moves(MISTAKE.1).unwrap()));
    scheduler.ask(request(2, Question::Outlook, MISTAKE.0, &[]));
    assert_eq!(scheduler.work(), None);
    scheduler.ask(request(3, Question::Hint, MISTAKE.0, &[]));
    assert!(matches!(scheduler.work(), Some(Reply { id: 3, answer: Answer::HintMove(_), is_final: false })));
    assert_eq!(replies(&mut scheduler).iter().map(|reply| reply.id).collect::<Vec<_>>(), [3, 1, 2]);
}

#[test]
fn the_whole_hint_follows_its_move_in_slices_and_is_the_advisers() {
    let (mut scheduler, turns) = (Scheduler::default(), [Move::Turn; 12]);
    scheduler.ask(request(1, Question::Hint, 14, &turns));
    let slices: Vec<_> = std::iter::from_fn(|| scheduler.is_busy().then(|| scheduler.work())).collect();
    let answers: Vec<_> = slices.iter().flatten().map(|reply| &reply.answer).collect();
    let [Answer::HintMove(first), Answer::Hint(whole)] = answers[..] else { panic!("{answers:?}") };
    assert!(slices.len() > 2 && first.mv == whole.mv);

    let mut position = dealt(14, Mode::default());
    position.play_all(&turns).unwrap();
    assert_eq!(*whole, Adviser::default().hint(&position.view()));
}

#[test]
fn a_cancelled_question_gets_no_reply_and_holds_up_no_other() {
    let slices_to_reply = |scheduler: &mut Scheduler| {
        scheduler.ask(request(2, Question::Outlook, 1, &[]));
        (1..100).find_map(|slices| scheduler.work().map(|reply| (slices, reply))).unwrap()
    };
    let mut scheduler = Scheduler::default();
    scheduler.ask(request(1, Question::Review, HARD_DEAL, &[Move::Turn; 3]));
    assert!((0..5).all(|_| scheduler.work().is_none()));
    scheduler.cancel(1);
    assert!(!scheduler.is_busy());
    assert_eq!(slices_to_reply(&mut scheduler), slices_to_reply(&mut Scheduler::default()));
}

#[test]
fn cancelling_leaves_other_questions_and_their_searches_alone() {
    let slices_left = |cancelled: &[u32]| {
        let mut scheduler = Scheduler::with_budget(Budget { nodes: 50_000, ..AMPLE });
        scheduler.ask(request(1, Question::Rewind, HARD_DEAL, &[]));
        scheduler.ask(request(2, Question::Outlook, 1, &[]));
        assert!((0..3).all(|_| scheduler.work().is_none()));
        cancelled.iter().for_each(|&id| scheduler.cancel(id));
        (1..100).find_map(|slices| scheduler.work().map(|reply| (slices, reply.id))).unwrap()
    };
    assert_eq!(slices_left(&[2, 99]), slices_left(&[]));
}

#[test]
fn a_line_with_an_illegal_move_gets_no_reply() {
    let mut scheduler = Scheduler::default();
    scheduler.ask(request(1, Question::Hint, 1, &parse_moves("2D-F").unwrap()));
    assert!(!scheduler.is_busy());
}

#[test]
fn a_hint_that_prices_a_card_left_in_the_waste_comes_to_its_end() {
    const MOST_SLICES: usize = 500;
    let (mut scheduler, mut priced) = (Scheduler::default(), 0);
    let mode = Mode::new(Rules::Rainbow, Default::default(), Default::default());
    for number in 1..=6 {
        let moves = Adviser::default().play_out(&mut dealt(number, mode));
        for made in 0..moves.len() {
            scheduler.ask(Request { mode, ..request(1, Question::Hint, number, &moves[..made]) });
            let mut replies = (0..MOST_SLICES).filter_map(|_| scheduler.work());
            let last = replies.find(|reply| reply.is_final).expect("the hint is answered");
            let mut position = dealt(number, mode);
            position.play_all(&moves[..made]).unwrap();
            let can_take = position
                .legal_moves()
                .iter()
                .any(|mv| mv.card().is_some_and(|card| position.waste().contains(&card)));
            priced += usize::from(
                can_take && matches!(last.answer, Answer::Hint(hint) if hint.mv == Some(Move::Turn)),
            );
        }
    }
    assert!(priced > 0);
}
