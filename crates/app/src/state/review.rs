//! A game being looked through, and what the coach has found in it.

use engine::Move;
use game::Record;
use protocol::{Appraisal, Blame, Mistake};

use super::{Offer, Playback};

#[derive(Debug)]
pub struct Review {
    pub playback: Playback,
    pub subject: Subject,
    pub findings: Findings,
    pub appraisal: Appraisal,
    /// The mistakes whose better move has been found or shown, each as the number of moves before it.
    pub revealed: Vec<usize>,
    /// Some of what was asked will not come.
    pub coach_failed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Play can go on from any of its moves.
    CurrentGame,
    Recorded(Record),
}

/// What the solver has proved about the game.
#[derive(Debug)]
pub enum Findings {
    Awaited,
    Failed,
    Partial(protocol::Review),
    Complete(protocol::Review),
}

/// A move that a review stops before.
#[derive(Clone, Copy, Debug)]
pub enum Stop<'a> {
    /// It is proved to have lost the game. The explanation comes in a later reply.
    Loss(Option<&'a Blame>),
    Mistake(&'a Mistake),
}

impl<'a> Stop<'a> {
    pub fn better_line(self) -> Option<&'a [Move]> {
        match self {
            Stop::Loss(blame) => Some(&blame?.line),
            Stop::Mistake(mistake) => Some(&mistake.line),
        }
    }
}

impl Review {
    pub fn new(playback: Playback, subject: Subject) -> Review {
        let appraisal = Appraisal::default();
        Review {
            playback,
            subject,
            findings: Findings::Awaited,
            appraisal,
            revealed: Vec::new(),
            coach_failed: false,
        }
    }

    pub fn forget_failure(&mut self) {
        self.coach_failed = false;
        if matches!(self.findings, Findings::Failed) {
            self.findings = Findings::Awaited;
        }
    }

    pub fn proved(&self) -> Option<&protocol::Review> {
        match &self.findings {
            Findings::Partial(proved) | Findings::Complete(proved) => Some(proved),
            Findings::Awaited | Findings::Failed => None,
        }
    }

    /// How many moves came before the one that is proved to have lost the game.
    pub fn before_loss(&self) -> Option<usize> {
        let proved = self.proved()?;
        proved.winnable_through.filter(|&kept| proved.lost_from == Some(kept + 1))
    }

    /// How many moves come before the first mistake after the cursor, or else before the first of all. Bad luck is none.
    pub fn next_mistake(&self) -> Option<usize> {
        let cursor = self.playback.line.cursor();
        let stops = self.appraisal.mistakes.iter().map(|mistake| mistake.number - 1);
        stops.filter(|&stop| stop != cursor).min_by_key(|&stop| (stop < cursor, stop))
    }

    /// The stop at the cursor, if there is one.
    pub fn stop(&self) -> Option<Stop<'_>> {
        let cursor = self.playback.line.cursor();
        if self.before_loss() == Some(cursor) {
            return Some(Stop::Loss(self.proved()?.blame.as_ref()));
        }
        self.appraisal.mistakes.iter().find(|mistake| mistake.number == cursor + 1).map(Stop::Mistake)
    }

    pub fn is_revealed(&self) -> bool {
        self.revealed.contains(&self.playback.line.cursor())
    }

    pub fn reveal(&mut self) {
        self.revealed.push(self.playback.line.cursor());
    }

    pub fn offers(&self) -> Vec<Offer> {
        let next = self.next_mistake().map(|_| Offer::NextMistake);
        let can_play_on = self.subject == Subject::CurrentGame && !self.playback.line.position().is_won();
        let play_on = can_play_on.then_some(Offer::PlayFromHere);
        let offers = match self.stop().and_then(Stop::better_line) {
            Some(_) if !self.is_revealed() => [Some(Offer::TryAgain), Some(Offer::Reveal), play_on],
            Some(_) => [Some(Offer::WatchBetter), next, play_on],
            None => [None, next, play_on],
        };
        self.coach_failed.then_some(Offer::AskAgain).into_iter().chain(offers.into_iter().flatten()).collect()
    }
}
