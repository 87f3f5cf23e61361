//! A game being looked through, and what the coach has found in it.

use engine::Move;
use game::Record;
use protocol::{Appraisal, Blame, Find, Lapse, Mistake};

use super::{Offer, Playback};

#[derive(Debug)]
pub struct Review {
    pub playback: Playback,
    pub subject: Subject,
    /// How many of the moves are known to have been made before any help. Only those are praised.
    pub unaided: usize,
    pub findings: Findings,
    pub appraisal: Appraisal,
    /// What is being told of the stop at the cursor.
    pub thought: Thought,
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

/// A stop is told one thought at a time, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thought {
    Verdict,
    /// Why the move was bad, or good.
    Reason,
    BetterMove,
}

/// A move that a review stops before.
#[derive(Clone, Copy, Debug)]
pub enum Stop<'a> {
    /// It is proved to have lost the game. The explanation comes in a later reply.
    Loss(Option<&'a Blame>),
    Mistake(&'a Mistake),
    /// A hard move that the player found.
    Find(&'a Find),
}

impl<'a> Stop<'a> {
    pub fn better_line(self) -> Option<&'a [Move]> {
        match self {
            Stop::Loss(blame) => Some(&blame?.line),
            Stop::Mistake(mistake) => Some(&mistake.line),
            Stop::Find(_) => None,
        }
    }
}

impl Review {
    pub fn new(playback: Playback, subject: Subject, unaided: usize) -> Review {
        let appraisal = Appraisal::default();
        Review {
            playback,
            subject,
            unaided,
            findings: Findings::Awaited,
            appraisal,
            thought: Thought::Verdict,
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
        self.next_of(self.appraisal.mistakes.iter().map(|mistake| mistake.number - 1))
    }

    pub fn next_find(&self) -> Option<usize> {
        self.next_of(self.finds().map(|find| find.number - 1))
    }

    fn next_of(&self, stops: impl Iterator<Item = usize>) -> Option<usize> {
        let cursor = self.playback.line.cursor();
        stops.filter(|&stop| stop != cursor).min_by_key(|&stop| (stop < cursor, stop))
    }

    /// One button leads through the mistakes and the finds, in the order played.
    fn way_on(&self) -> Option<Offer> {
        let find = self.next_find();
        let next = self.next_of(self.next_mistake().into_iter().chain(find))?;
        Some(if find == Some(next) { Offer::NextFind } else { Offer::NextMistake })
    }

    /// A good move may lose the game by bad luck, and is then told as that.
    pub fn finds(&self) -> impl Iterator<Item = &Find> {
        self.appraisal.finds.iter().filter(|find| self.before_loss() != Some(find.number - 1))
    }

    /// The stop at the cursor, if there is one.
    pub fn stop(&self) -> Option<Stop<'_>> {
        let cursor = self.playback.line.cursor();
        if self.before_loss() == Some(cursor) {
            return Some(Stop::Loss(self.proved()?.blame.as_ref()));
        }
        let mistake = self.appraisal.mistakes.iter().find(|mistake| mistake.number == cursor + 1);
        mistake.map(Stop::Mistake).or(self.finds().find(|find| find.number == cursor + 1).map(Stop::Find))
    }

    /// How the move at the cursor broke a habit, if it was a mistake.
    pub fn lapse(&self) -> Option<&Lapse> {
        let number = self.playback.line.cursor() + 1;
        self.appraisal.mistakes.iter().find(|mistake| mistake.number == number)?.lapse.as_ref()
    }

    /// The lapse, unless the solver can show from the cards seen what the move lost.
    pub fn lapse_as_reason(&self) -> Option<&Lapse> {
        let is_shown = |blame: &Blame| blame.why.is_some_and(|why| !why.is_hidden);
        self.lapse().filter(|_| !matches!(self.stop(), Some(Stop::Loss(Some(blame))) if is_shown(blame)))
    }

    /// A reason that was asked for while it was awaited may never come.
    pub fn thought(&self) -> Thought {
        if self.thought == Thought::Reason && !self.has_reason() { Thought::Verdict } else { self.thought }
    }

    /// Whether the stop at the cursor has a reason, or may yet get one.
    fn has_reason(&self) -> bool {
        let blame = match self.stop() {
            Some(Stop::Find(find)) => return find.habit.is_some(),
            Some(Stop::Loss(blame)) if self.lapse().is_none() => blame,
            _ => return self.lapse().is_some(),
        };
        let is_awaited = matches!(self.findings, Findings::Partial(_)) && !self.coach_failed;
        is_awaited || blame.is_some_and(|blame| blame.why.is_some())
    }

    /// The main one comes first.
    pub fn offers(&self) -> Vec<Offer> {
        let (next, play_on) = (self.way_on(), self.way_to_play_on());
        let has_better_line = self.stop().and_then(Stop::better_line).is_some();
        let offers = match self.thought() {
            Thought::Verdict if self.has_reason() && matches!(self.stop(), Some(Stop::Find(_))) => {
                [Some(Offer::Explain), next, None]
            }
            Thought::Verdict if self.has_reason() => [Some(Offer::Explain), play_on, None],
            Thought::Verdict | Thought::Reason if has_better_line => [Some(Offer::TryAgain), play_on, None],
            Thought::BetterMove if matches!(self.stop(), Some(Stop::Loss(_))) => {
                [play_on, Some(Offer::WatchBetter), next]
            }
            Thought::BetterMove => [next, Some(Offer::WatchBetter), play_on],
            _ if play_on == Some(Offer::Rewind) => [play_on, next, None],
            _ => [next, play_on, None],
        };
        self.coach_failed.then_some(Offer::AskAgain).into_iter().chain(offers.into_iter().flatten()).collect()
    }

    /// Where the game is already lost, the way on is back to where it could be won.
    fn way_to_play_on(&self) -> Option<Offer> {
        let line = &self.playback.line;
        let is_thrown_away = self.proved().is_some_and(|proved| {
            proved.winnable_through.is_some() && proved.lost_from.is_some_and(|lost| lost <= line.cursor())
        });
        match self.subject {
            Subject::Recorded(_) => None,
            Subject::CurrentGame if is_thrown_away => Some(Offer::Rewind),
            Subject::CurrentGame => line.can_redo().then_some(Offer::PlayFromHere),
        }
    }
}
