//! The controls for going through a line, and a review's graph.

use engine::Stakes;
use protocol::{Appraisal, Chance};

use super::{Control, challenge};
use crate::state::{Phase, Review, Subject};
use crate::{Action, App, Seek};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimelineView {
    pub start: usize,
    pub cursor: usize,
    pub end: usize,
    pub is_playing: bool,
    /// How many moves come before the one that lost the game.
    pub before_loss: Option<usize>,
    pub graph: Option<GraphView>,
    pub back: Control,
    pub forward: Control,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphView {
    /// After each number of moves, as far as has been worked out.
    pub chances: Vec<Chance>,
    /// Each at a number of moves.
    pub marks: Vec<(usize, Mark)>,
    pub accuracy: Option<u8>,
    /// Where there are stakes, the graph is of the cards expected to go up, and this many break even.
    pub break_even: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Mistake,
    Find,
    Luck,
}

impl App {
    pub(crate) fn timeline(&self) -> Option<TimelineView> {
        let playback = self.phase.timeline()?;
        let review = if let Phase::Reviewing(review) = &self.phase { Some(review) } else { None };
        let end = playback.line.moves().len();
        let seek = |seek| self.control_on_table(Action::Seek(seek));
        Some(TimelineView {
            start: playback.start,
            cursor: playback.line.cursor(),
            end,
            is_playing: playback.is_playing,
            before_loss: review.and_then(Review::before_loss),
            graph: match self.phase.compared() {
                Some((comparison, side)) => challenge::graph(comparison, side),
                None => review.map(|review| graph(review, self.accuracy_of(review))),
            },
            back: seek(Seek::Back),
            forward: seek(Seek::Forward),
        })
    }

    /// A game has one accuracy, so that of its record stands. The appraisal's is of every move, helped or not.
    fn accuracy_of(&self, Review { subject, appraisal, .. }: &Review) -> Option<u8> {
        let game = self.player.game();
        let id = if let Subject::Recorded(record) = subject { record.id } else { game.id() };
        match self.player.record(id) {
            Some(record) => record.accuracy,
            None if game.used().help || appraisal.decisions < Appraisal::FEWEST_DECISIONS => None,
            None => appraisal.accuracy,
        }
    }
}

fn graph(review: &Review, accuracy: Option<u8>) -> GraphView {
    let Review { appraisal, playback, .. } = review;
    let finds = review.finds().map(|find| (find.number - 1, Mark::Find));
    let luck = appraisal.swings.iter().map(|swing| (swing.number, Mark::Luck));
    let mistakes = appraisal.mistakes.iter().map(|mistake| (mistake.number - 1, Mark::Mistake));
    GraphView {
        chances: appraisal.chances.clone(),
        marks: luck.chain(finds).chain(mistakes).collect(),
        accuracy,
        break_even: playback.line.position().rule_set().stakes.map(Stakes::break_even),
    }
}
