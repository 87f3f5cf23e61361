//! A game being looked through, and what the coach has proved about it.

use engine::Move;
use game::Record;
use protocol::{Blame, Cause};
use words::{Text, say};

use super::Playback;

#[derive(Debug)]
pub struct Review {
    pub playback: Playback,
    pub subject: Subject,
    pub findings: Findings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// It can be taken up from any move.
    CurrentGame,
    Recorded(Record),
}

#[derive(Debug)]
pub enum Findings {
    Awaited,
    Failed,
    Proved(protocol::Review),
}

impl Review {
    /// How many moves came before the one that is proved to have lost the game, and the blame for it.
    pub fn loss(&self) -> Option<(usize, Blame)> {
        let Findings::Proved(review) = &self.findings else { return None };
        Some((review.lost_from?.checked_sub(1)?, review.blame?))
    }

    /// The losing move and its blame, when that move is the next.
    pub fn loss_ahead(&self) -> Option<(Move, Blame)> {
        let (_, blame) = self.loss().filter(|&(before, _)| before == self.playback.line.cursor())?;
        Some((self.playback.line.next_move()?, blame))
    }

    /// How many moves are proved to keep the win, and how many are not proved to have lost it.
    pub fn proved_moves(&self) -> (usize, usize) {
        let all = self.playback.line.moves().len();
        let Findings::Proved(review) = &self.findings else { return (0, all) };
        let winnable = review.winnable_through.unwrap_or(0);
        (winnable, if review.blame.is_some() { winnable } else { review.lost_from.unwrap_or(all) })
    }

    pub fn commentary(&self) -> Text {
        let review = match &self.findings {
            Findings::Awaited => return say::review_looking(),
            Findings::Failed => return say::notice_coach_failed(),
            Findings::Proved(review) => review,
        };
        let (cursor, length) = (self.playback.line.cursor(), self.playback.line.moves().len());
        if let Some((played, Blame { better, cause })) = self.loss_ahead() {
            let kind = match cause {
                Cause::Mistake => "mistake",
                Cause::Luck => "luck",
            };
            return say::review_losing_move(better, kind, cursor + 1, played);
        }
        match (review.winnable_through, review.lost_from, review.blame) {
            (_, Some(0), _) => say::review_never(),
            (Some(through), None, _) if through == length => say::review_kept(),
            (Some(through), Some(lost), Some(_)) if cursor <= through => say::review_before_loss(lost),
            (_, Some(lost), Some(_)) => say::review_after_loss(lost),
            (Some(through), Some(lost), None) => say::review_lost_between(through + 1, lost),
            (Some(through), None, _) => say::review_winnable_through(through),
            (None, Some(lost), None) => say::review_lost_by(lost),
            (None, None, _) => say::review_ran_out(),
        }
    }
}
