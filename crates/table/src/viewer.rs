//! Watching a line on the table without changing the game.

use engine::Move;
use game::Line;
use protocol::{Blame, Cause, Review};

use crate::{Action, Notice, wording};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The cards catching up with a game that has been won by accepting the offer to finish.
    Finish,
    /// The solver's line.
    Win,
    Review {
        /// None until the coach has answered.
        found: Option<Review>,
        /// Whether this is the game in progress, which can be taken up from any move.
        current: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Viewer {
    pub purpose: Purpose,
    pub line: Line,
    /// The first move on the timeline.
    pub start: usize,
    pub playing: bool,
}

impl Viewer {
    /// Plays from the line's cursor.
    pub fn playing(purpose: Purpose, line: Line) -> Viewer {
        Viewer { purpose, start: line.cursor(), line, playing: true }
    }

    pub fn reviewing(mut line: Line, current: bool) -> Viewer {
        line.drop_undone();
        Viewer { purpose: Purpose::Review { found: None, current }, line, start: 0, playing: false }
    }

    /// Takes the coach's answer, and goes to the moment before the losing move.
    pub fn take_review(&mut self, review: Review) {
        if let Purpose::Review { found, .. } = &mut self.purpose {
            *found = Some(review);
        }
        if let Some((before, _)) = self.loss() {
            self.playing = false;
            self.seek(before);
        }
    }

    pub fn seek(&mut self, cursor: usize) {
        self.line.seek(cursor.max(self.start));
        self.playing &= self.line.can_redo();
    }

    /// One beat of playing. A review stops before the losing move.
    pub fn advance(&mut self) {
        self.seek(self.line.cursor() + 1);
        self.playing &= self.at_loss().is_none();
    }

    /// How long to rest before the next move, at normal speed.
    pub fn beat_ms(&self) -> u32 {
        match (&self.purpose, self.line.moves().get(self.line.cursor())) {
            (Purpose::Finish, Some(Move::Turn)) => 45,
            (Purpose::Finish, _) => 95,
            (_, Some(Move::Turn)) => 420,
            _ => 750,
        }
    }

    /// How many moves came before the one that is proved to have lost the game, and the blame for it.
    pub fn loss(&self) -> Option<(usize, Blame)> {
        let Purpose::Review { found: Some(review), .. } = &self.purpose else { return None };
        Some((review.lost_from?.checked_sub(1)?, review.blame?))
    }

    fn at_loss(&self) -> Option<Blame> {
        self.loss().filter(|&(before, _)| before == self.line.cursor()).map(|(_, blame)| blame)
    }

    /// The shares of the timeline that are proved winnable, and not proved lost.
    pub fn proved_shares(&self) -> (f32, f32) {
        let share = |moves: usize| moves as f32 / self.line.moves().len().max(1) as f32;
        match &self.purpose {
            Purpose::Review { found: None, .. } => (0.0, 1.0),
            Purpose::Review { found: Some(review), .. } => {
                let winnable = review.winnable_through.map_or(0.0, share);
                (
                    winnable,
                    if review.blame.is_some() { winnable } else { review.lost_from.map_or(1.0, share) },
                )
            }
            Purpose::Finish | Purpose::Win => (1.0, 1.0),
        }
    }

    /// The move to recommend on the table, and the one that lost the game from here.
    pub fn shown_moves(&self) -> (Option<Move>, Option<Move>) {
        let next = self.line.moves().get(self.line.cursor()).copied();
        match self.at_loss() {
            Some(blame) => (Some(blame.better), next),
            None => (next.filter(|_| self.purpose == Purpose::Win && !self.playing), None),
        }
    }

    pub fn notice(&self) -> Notice {
        match &self.purpose {
            Purpose::Finish => Notice::default(),
            Purpose::Win if self.playing => Notice::plain("A winning line, knowing every card."),
            Purpose::Win => Notice::plain(match self.line.moves().get(self.line.cursor()) {
                Some(&next) => format!("Next: {}.", wording::describe_move(next)),
                None => "That wins. Your own game is where you left it.".into(),
            }),
            Purpose::Review { found: None, .. } => {
                Notice::plain("Looking through the game, with every card known…")
            }
            Purpose::Review { found: Some(review), current } => {
                let actions: &[Action] = if *current { &[Action::PlayFromHere] } else { &[] };
                Notice { text: self.review_text(review), actions }
            }
        }
    }

    fn review_text(&self, review: &Review) -> String {
        let cursor = self.line.cursor();
        if let (Some(blame), Some(&played)) = (self.at_loss(), self.line.moves().get(cursor)) {
            let (played, better) = (wording::describe_move(played), wording::describe_move(blame.better));
            let cause = if blame.cause == Cause::Mistake { "A mistake" } else { "Bad luck" };
            return format!("{cause}: move {}, {played}, lost it. Better: {better}.", cursor + 1);
        }
        match (review.winnable_through, review.lost_from) {
            (_, Some(0)) => "This deal never could be won. No move was to blame.".into(),
            (Some(through), None) if through == self.line.moves().len() => {
                "No move threw the win away.".into()
            }
            (Some(through), Some(lost)) if review.blame.is_some() && cursor <= through => {
                format!("Still winnable here. Move {lost} lost it.")
            }
            (_, Some(lost)) if review.blame.is_some() => format!("Lost since move {lost}."),
            (Some(through), Some(lost)) => {
                format!("Lost between moves {} and {lost}. The search ran out there.", through + 1)
            }
            (Some(through), None) => format!("Winnable up to move {through}. After that the search ran out."),
            (None, Some(lost)) => format!("Lost by move {lost}. Before that the search ran out."),
            (None, None) => "The search ran out, so no move is blamed.".into(),
        }
    }
}
