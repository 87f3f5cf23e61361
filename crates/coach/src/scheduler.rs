//! The page's open questions, worked on a slice at a time.

use std::pin::Pin;

use engine::{Move, Position};
use protocol::{Answer, Question, Reply, Request};
use solver::Budget;

use crate::Adviser;
use crate::verdicts::Verdicts;
use crate::review::review_in_slices;
use crate::slices::advance;

/// A few seconds of search. Only one search is alive at a time, and with the hints' memory it fits in 64 MB.
const BUDGET: Budget = Budget { nodes: 8_000_000, bytes: 40 << 20 };

/// The order in which questions are served: the quick ones first, then those that a player is waiting for.
const PRIORITY: [Question; 4] = [Question::Hint, Question::Rewind, Question::Review, Question::Outlook];

type Search = Pin<Box<dyn Future<Output = Answer>>>;

/// Holds at most one question of each kind.
pub struct Scheduler {
    /// In the order of [`PRIORITY`].
    open: [Option<Request>; 4],
    /// The work on one of them. A hint interrupts it; a more urgent search makes it start again later.
    search: Option<(Question, Search)>,
    budget: Budget,
    adviser: Adviser,
    /// About the deal last searched.
    verdicts: Option<Verdicts>,
}

impl Default for Scheduler {
    fn default() -> Scheduler {
        Scheduler::with_budget(BUDGET)
    }
}

impl Scheduler {
    /// A scheduler that spends at most `budget` on any one position.
    pub fn with_budget(budget: Budget) -> Scheduler {
        Scheduler { open: Default::default(), search: None, budget, adviser: Adviser::default(), verdicts: None }
    }

    /// Takes a question, and drops any open one of its kind. One with an illegal move gets no reply.
    pub fn ask(&mut self, request: Request) {
        let question = request.question;
        self.search.take_if(|(searched, _)| *searched == question);
        self.open[rank(question)] = reached(&request).map(|_| request);
    }

    /// Drops the question with this id, if it is still open, and frees the memory of its search.
    pub fn cancel(&mut self, id: u32) {
        for slot in &mut self.open {
            if let Some(request) = slot.take_if(|request| request.id == id) {
                self.search.take_if(|(searched, _)| *searched == request.question);
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.open.iter().any(Option::is_some)
    }

    /// Does one slice of the most urgent question: a whole hint, or a few milliseconds of search.
    pub fn work(&mut self) -> Option<Reply> {
        let request = self.open.iter().flatten().next()?.clone();
        let answer = match request.question {
            Question::Hint => Answer::Hint(self.adviser.hint(&reached(&request)?.view())),
            Question::Outlook => {
                self.search(&request, async |verdicts, moves| Answer::Outlook(verdicts.outlook(&moves).await))?
            }
            Question::Rewind => self.search(&request, async |verdicts, moves| {
                Answer::Rewind(verdicts.frontier(&moves).await.winnable.map(|(kept, _)| kept))
            })?,
            Question::Review => self.search(&request, async |verdicts, moves| {
                Answer::Review(review_in_slices(&verdicts, &moves).await)
            })?,
        };
        self.open[rank(request.question)] = None;
        Some(Reply { id: request.id, answer })
    }

    /// Does a slice of the request's search, which `begin` starts unless it is under way.
    fn search<Work: Future<Output = Answer> + 'static>(
        &mut self,
        request: &Request,
        begin: impl FnOnce(Verdicts, Vec<Move>) -> Work,
    ) -> Option<Answer> {
        let under_way = self.search.take().filter(|(searched, _)| *searched == request.question);
        let (question, mut work) = under_way.unwrap_or_else(|| {
            (request.question, Box::pin(begin(self.proofs_for(request), request.moves.clone())))
        });
        let answer = advance(work.as_mut());
        self.search = answer.is_none().then_some((question, work));
        answer
    }

    fn proofs_for(&mut self, request: &Request) -> Verdicts {
        let start = Position::new(&request.deck, request.mode);
        let known = self.verdicts.take().filter(|verdicts| verdicts.start == start);
        self.verdicts.insert(known.unwrap_or_else(|| Verdicts::new(start, self.budget))).clone()
    }
}

fn rank(question: Question) -> usize {
    PRIORITY.iter().take_while(|&&other| other != question).count()
}

fn reached(request: &Request) -> Option<Position> {
    let mut position = Position::new(&request.deck, request.mode);
    position.play_all(&request.moves).ok().map(|()| position)
}
