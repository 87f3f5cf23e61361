//! The page's open questions, worked on a slice at a time.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::{cell::RefCell, rc::Rc};

use engine::Position;
use protocol::{Answer, Question, Reply, Request};
use solver::Budget;

use crate::Adviser;
use crate::proofs::Proofs;
use crate::review::review_in_slices;

/// A few seconds of search. Three searches can be open at once, and with a hint they stay within 64 MB.
const BUDGET: Budget = Budget { nodes: 8_000_000, bytes: 12 << 20 };

/// The order in which questions are served: the quick ones first, then those that a player is waiting for.
const PRIORITY: [Question; 4] = [Question::Hint, Question::Rewind, Question::Review, Question::Outlook];

type Work = Pin<Box<dyn Future<Output = Reply>>>;

/// Holds at most one question of each kind.
pub struct Desk {
    open: [Option<Work>; 4],
    budget: Budget,
    adviser: Rc<RefCell<Adviser>>,
    /// About the deal last asked about.
    proofs: Option<Proofs>,
}

impl Default for Desk {
    fn default() -> Desk {
        Desk::with_budget(BUDGET)
    }
}

impl Desk {
    /// A desk that spends at most `budget` on any one position.
    pub fn with_budget(budget: Budget) -> Desk {
        Desk { open: Default::default(), budget, adviser: Rc::default(), proofs: None }
    }

    /// Takes a question, and drops any open one of its kind. One with an illegal move gets no reply.
    pub fn ask(&mut self, Request { id, question, deal, mode, moves }: Request) {
        let start = Position::new(&deal.deck(), mode);
        let known = self.proofs.take().filter(|proofs| proofs.start == start);
        let proofs = self.proofs.insert(known.unwrap_or_else(|| Proofs::new(start, self.budget))).clone();
        let adviser = Rc::clone(&self.adviser);
        let slot = &mut self.open[PRIORITY.iter().take_while(|&&other| other != question).count()];
        *slot = proofs.after(&moves).map(|position| -> Work {
            Box::pin(async move {
                let answer = match question {
                    Question::Hint => Answer::Hint(adviser.borrow_mut().hint(&position.view())),
                    Question::Outlook => Answer::Outlook(proofs.outlook(&moves).await),
                    Question::Rewind => {
                        Answer::Rewind(proofs.frontier(&moves).await.winnable.map(|(kept, _)| kept))
                    }
                    Question::Review => Answer::Review(review_in_slices(&proofs, &moves).await),
                };
                Reply { id, answer }
            })
        });
    }

    pub fn is_busy(&self) -> bool {
        self.open.iter().any(Option::is_some)
    }

    /// Does one slice of the most urgent question: a whole hint, or a few milliseconds of search.
    pub fn work(&mut self) -> Option<Reply> {
        let slot = self.open.iter_mut().find(|slot| slot.is_some())?;
        let Poll::Ready(reply) = slot.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop())) else {
            return None;
        };
        *slot = None;
        Some(reply)
    }
}
