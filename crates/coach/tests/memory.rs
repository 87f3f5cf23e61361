//! A program of its own, with one test, because it counts every allocation.

use coach::Scheduler;
use engine::{Deal, Mode, Move};
use peak_alloc::PeakAlloc;
use protocol::{Question, Request};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[test]
fn a_cancelled_question_frees_the_memory_of_its_search() {
    let mut scheduler = Scheduler::default();
    let idle = HEAP.current_usage();
    for question in [Question::Outlook, Question::Rewind, Question::Review] {
        // This deal takes millions of nodes.
        let deck = Deal::new(737).unwrap().deck();
        scheduler.ask(Request {
            id: 1,
            question,
            deck,
            mode: Mode::default(),
            moves: vec![Move::Turn; 3],
            losing_lines: Vec::new(),
            was_rewound: false,
        });
        assert!((0..20).all(|_| scheduler.work().is_none()));
        assert!(HEAP.current_usage() > idle + 1_000_000, "{question:?}");
        scheduler.cancel(1);
        assert!(HEAP.current_usage() < idle + 20_000, "{question:?}");
    }
}
