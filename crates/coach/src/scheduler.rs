//! The page's open questions, worked on a slice at a time.

use std::{cell::Cell, mem::discriminant, pin::Pin, rc::Rc};

use engine::Position;
use protocol::{Answer, Question, Reply, Request};
use solver::Budget;

use crate::analysis::Verdicts;
use crate::analysis::slices::{advance, pause};
use crate::answers::answer;
use crate::{Adviser, LosingMoves};

type PendingAnswer = Pin<Box<dyn Future<Output = Answer>>>;

/// Holds at most one question of each kind, and serves the most urgent.
pub struct Scheduler {
    /// The most urgent is the last.
    jobs: Vec<Job>,
    budget: Budget,
    /// Empty while a hint is being worked out.
    adviser: Rc<Cell<Option<Adviser>>>,
    /// About the deal last searched.
    verdicts: Option<Verdicts>,
}

/// An open question. It owns its search, so dropping the one stops the other and frees its memory.
struct Job {
    request: Request,
    /// Where the request's moves lead.
    position: Position,
    search: Option<PendingAnswer>,
    /// What the search has found so far, until it is sent.
    interim: Rc<Cell<Option<Answer>>>,
}

/// The scheduler's adviser, in the hands of a hint. It goes back with all that it has learned, also if the hint is cancelled.
struct Loan {
    adviser: Option<Adviser>,
    home: Rc<Cell<Option<Adviser>>>,
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.home.set(self.adviser.take());
    }
}

impl Default for Scheduler {
    fn default() -> Scheduler {
        Scheduler::with_budget(Scheduler::BUDGET)
    }
}

impl Scheduler {
    /// A few seconds of search. Only one search is alive at a time, and with the hints' caches it fits in 64 MB.
    pub const BUDGET: Budget = Budget { nodes: 8_000_000, bytes: 40 << 20 };

    /// A scheduler that spends at most `budget` on any one position.
    pub fn with_budget(budget: Budget) -> Scheduler {
        Scheduler {
            jobs: Vec::new(),
            budget,
            adviser: Rc::new(Cell::new(Some(Adviser::default()))),
            verdicts: None,
        }
    }

    /// Takes a question, and drops any open one of its kind. One with an illegal move gets no reply.
    pub fn ask(&mut self, request: Request) {
        self.jobs.retain(|job| discriminant(&job.request.question) != discriminant(&request.question));
        let mut position = Position::new(&request.deck, request.mode);
        if position.play_all(&request.moves).is_ok() {
            self.jobs.push(Job { request, position, search: None, interim: Rc::default() });
            self.jobs.sort_by_key(|job| urgency(job.request.question));
        }
    }

    /// Drops the question with this id, if it is still open. It gets no further slice and no reply.
    pub fn cancel(&mut self, id: u32) {
        self.jobs.retain(|job| job.request.id != id);
    }

    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// Does one slice of the most urgent question: one choice of a move, a whole grading, or a few
    /// milliseconds of the solver's search.
    pub fn work(&mut self) -> Option<Reply> {
        let mut job = self.jobs.pop()?;
        let answer = match job.request.question {
            Question::Hint => self.hint(&mut job),
            _ => self.search(&mut job),
        };
        let (id, is_final) = (job.request.id, answer.is_some());
        let reply = answer.or(job.interim.take()).map(|answer| Reply { id, answer, is_final });
        if !is_final {
            self.jobs.push(job);
        }
        reply
    }

    /// Does a slice of the hint. The first reports its move.
    fn hint(&mut self, job: &mut Job) -> Option<Answer> {
        let Job { request, position, search, interim } = job;
        let hint = search.get_or_insert_with(|| {
            let losing = LosingMoves::new(&Position::new(&request.deck, request.mode), &request.losing_lines);
            let loan = Loan { adviser: self.adviser.take(), home: self.adviser.clone() };
            Box::pin(hint_in_slices(loan, position.clone(), losing, interim.clone()))
        });
        advance(hint.as_mut())
    }

    /// Does a slice of the job's search, and first starts it unless it is under way.
    fn search(&mut self, job: &mut Job) -> Option<Answer> {
        let search = job.search.get_or_insert_with(|| {
            // There is memory for one search of the solver's, so a less urgent one starts again later.
            for waiting in &mut self.jobs {
                waiting.search = None;
            }
            let interim = job.interim.clone();
            let report = move |answer| interim.set(Some(answer));
            Box::pin(answer(job.request.clone(), self.verdicts_for(&job.request), report))
        });
        advance(search.as_mut())
    }

    fn verdicts_for(&mut self, request: &Request) -> Verdicts {
        let start = Position::new(&request.deck, request.mode);
        let goal = start.rule_set().goal();
        let known = self.verdicts.take().filter(|verdicts| verdicts.start == start);
        self.verdicts.insert(known.unwrap_or_else(|| Verdicts::for_goal(start, goal, self.budget))).clone()
    }
}

async fn hint_in_slices(
    mut loan: Loan,
    position: Position,
    losing: LosingMoves,
    interim: Rc<Cell<Option<Answer>>>,
) -> Answer {
    let (adviser, view) = (loan.adviser.get_or_insert_default(), position.view());
    if let Some(detour) = adviser.detour(&position, &losing) {
        return Answer::Hint(detour);
    }
    interim.set(Some(Answer::HintMove(adviser.hint_move(&view))));
    pause().await;
    let mut hint = adviser.hint_in_slices(&view).await;
    adviser.cut_plan(&mut hint, &position, &losing);
    Answer::Hint(hint)
}

/// Higher is served first: the quick questions, then those that a player is waiting for.
fn urgency(question: Question) -> u8 {
    match question {
        Question::Hint => 6,
        Question::Rewind | Question::Retry(_) | Question::Prospect(_) => 5,
        Question::Review | Question::ShortWin | Question::Grade => 4,
        Question::Appraisal => 3,
        Question::Outlook => 2,
        Question::Par => 1,
        Question::Study(_) => 0,
    }
}
