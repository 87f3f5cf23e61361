//! What the coach says and points at: in a hint, a line that is watched, a review or an exercise.

use engine::{Card, Move};
use protocol::{Cost, Why};
use words::{Text, say};

use super::{challenge, mistakes, puzzle, review};
use crate::App;
use crate::lessons::LESSONS;
use crate::state::{Exercise, Findings, Outcome, Phase, Review, Stop, Task, Thought, Topic, Watch, aim};

#[derive(Default)]
pub struct Coaching {
    pub text: Option<Text>,
    pub suggested: Option<Move>,
    pub losing: Option<Move>,
    pub blamed: Vec<Card>,
    /// Marked in the tracker, as the blamed cards are, but not on the table.
    pub followed: Option<Card>,
}

impl App {
    pub(super) fn coaching(&self) -> Coaching {
        match &self.phase {
            Phase::Playing(play) => Coaching {
                suggested: play
                    .hint
                    .as_ref()
                    .and_then(|hint| hint.mv)
                    .or(play.hint_move.and_then(|first| first.mv)),
                losing: self.player.game().losing_move(),
                ..Coaching::default()
            },
            _ => self.second_part.map(|part| (part.coaching)(self)).unwrap_or_default(),
        }
    }
}

/// For what only the app's second part puts on the table.
pub fn coaching(app: &App) -> Coaching {
    match &app.phase {
        Phase::Watching(watch) => of_watch(watch),
        Phase::Reviewing(review) => of_review(review),
        Phase::Exercising(exercise) => of_exercise(app, exercise),
        Phase::Dealing | Phase::Playing(_) | Phase::Finishing(_) | Phase::Won(_) => Coaching::default(),
    }
}

fn of_watch(Watch { playback, topic }: &Watch) -> Coaching {
    let line = &playback.line;
    let unplayed = if let Topic::Plan { unplayed } = *topic { unplayed } else { None };
    let moves = [&line.moves()[playback.start..], unplayed.as_slice()].concat();
    let ahead = &moves[line.cursor() - playback.start..];
    let step = words::first_step(line.position(), ahead);
    let text = match topic {
        Topic::Compared(comparison, side) => return challenge::coaching(comparison, *side, playback),
        Topic::Win if playback.is_playing => say::win_playing(aim(line.position())),
        Topic::Win if ahead.is_empty() => say::win_over(aim(line.position())),
        Topic::Win => say::win_next(step),
        Topic::Plan { .. } if ahead.is_empty() => say::plan_over(),
        Topic::Plan { .. } if !line.can_redo() => say::plan_ends_unseen(step),
        Topic::Plan { .. } => say::plan_next(step, steps_in(&moves) - steps_in(ahead) + 1, steps_in(&moves)),
        Topic::Better(_) if ahead.is_empty() => say::better_over(),
        Topic::Better(_) => say::better_next(step),
    };
    let is_pointed_at = !playback.is_playing || !matches!(topic, Topic::Win);
    let suggested = ahead.first().copied().filter(|_| is_pointed_at);
    Coaching { text: Some(text), suggested, ..Coaching::default() }
}

/// A run of turns is one step.
fn steps_in(moves: &[Move]) -> usize {
    moves.chunk_by(|&a, &b| (a, b) == (Move::Turn, Move::Turn)).count()
}

fn of_review(review: &Review) -> Coaching {
    let mut text = review::commentary(review);
    // With nothing proved, the commentary itself says why.
    if review.coach_failed && !matches!(review.findings, Findings::Failed) {
        text = say::sentence_pair(say::coach_unfinished(), text);
    }
    let mut coaching = Coaching { text: Some(text), ..Coaching::default() };
    // Each thought has one kind of mark.
    match (review.stop(), review.thought()) {
        (Some(Stop::Find(_)), Thought::Verdict) => coaching.suggested = review.playback.line.next_move(),
        (Some(_), Thought::Verdict) => coaching.losing = review.playback.line.next_move(),
        (_, Thought::Reason) if let Some(lapse) = review.lapse_as_reason() => coaching.blamed = lapse.cards(),
        (Some(Stop::Find(find)), Thought::Reason) => coaching.blamed = Vec::from_iter(find.obvious.card()),
        (Some(Stop::Loss(Some(blame))), Thought::Reason) => {
            coaching.blamed = blame.why.as_ref().map(Why::cards).unwrap_or_default();
        }
        (Some(stop), Thought::BetterMove) => {
            coaching.suggested = stop.better_line().and_then(|moves| moves.first().copied());
        }
        (None, _) | (_, Thought::Reason) => {}
    }
    coaching
}

fn of_exercise(app: &App, exercise: &Exercise) -> Coaching {
    let why = if let Outcome::Missed(why) = &exercise.outcome { why.as_ref() } else { None };
    let text = match (&exercise.task, &exercise.outcome) {
        (&Task::Lesson(index), outcome) => match LESSONS[index].instruction(exercise.tried().len()) {
            Some(instruction) if *outcome != Outcome::Done => instruction.text,
            _ => (LESSONS[index].summary)(),
        },
        (Task::Puzzle(puzzle), _) => puzzle::text(app, puzzle, exercise),
        (Task::Decision(_), _) if exercise.suggested().is_some() => puzzle::next_step(exercise),
        (Task::Decision(decision), _) => mistakes::text(decision, exercise),
        (Task::Retry(review), _) => of_retry(review, exercise),
    };
    let text = match (exercise.coach_failed, exercise.is_open()) {
        (false, _) => text,
        (true, true) => say::sentence_pair(say::notice_coach_failed(), text),
        (true, false) => say::coach_unfinished(),
    };
    Coaching {
        text: Some(text),
        suggested: exercise.suggested(),
        losing: None,
        blamed: why.map(Why::cards).unwrap_or_default(),
        followed: if let Task::Lesson(index) = exercise.task { LESSONS[index].marked() } else { None },
    }
}

fn of_retry(review: &Review, exercise: &Exercise) -> Text {
    let line = &review.playback.line;
    let blamed = line.next_move().unwrap_or(Move::Turn);
    match exercise.outcome {
        Outcome::Done if matches!(review.stop(), Some(Stop::Loss(_))) => {
            review::with_habit(review, say::retry_keeps_win(aim(line.position())))
        }
        Outcome::Done => review::with_habit(review, say::retry_is_good()),
        Outcome::Costly(_)
            if exercise.tried() == [blamed]
                && let Some(lapse) = review.lapse() =>
        {
            words::lapse(lapse)
        }
        _ => of_decision(blamed, exercise),
    }
}

pub(super) fn of_decision(tempting: Move, exercise: &Exercise) -> Text {
    let mut task = say::retry_task(say::step_play(tempting));
    // Where passes are limited, a turn is a decision like any other.
    if exercise.line.position().redeals_left().is_none() {
        task = say::sentence_pair(say::retry_may_turn(), task);
    }
    let has_played = exercise.tried().iter().any(|&mv| mv != Move::Turn);
    match &exercise.outcome {
        Outcome::Open if has_played && !exercise.coach_failed => {
            say::sentence_pair(task, say::retry_goes_on())
        }
        Outcome::Open => task,
        Outcome::Awaited => say::notice_thinking(),
        Outcome::Done => say::retry_is_good(),
        Outcome::Missed(Some(why)) => say::retry_loses(words::why(why)),
        Outcome::Missed(None) => say::retry_loses_unexplained(),
        Outcome::Costly(Cost { cards: Some(cards), .. }) => say::retry_costs_cards(cards.tenths_of_cards()),
        Outcome::Costly(cost) => say::retry_costs(cost.chance.percent()),
        Outcome::Unknown => say::retry_unknown(),
    }
}
