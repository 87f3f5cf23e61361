//! What the table says and points at while a line is watched, a game reviewed or an exercise played.

use engine::{Card, Goal, Move};
use game::format_time;
use protocol::Why;
use words::{Text, say};

use super::{Screen, review};
use crate::App;
use crate::lessons::LESSONS;
use crate::state::{Exercise, Moment, Outcome, Phase, Review, Task, Topic, Watch, aim};

#[derive(Default)]
struct Coaching {
    suggested: Option<Move>,
    losing: Option<Move>,
    blamed: Vec<Card>,
    /// Marked in the tracker, as the blamed cards are, but not on the table.
    followed: Option<Card>,
}

pub fn add_to(screen: &mut Screen, app: &App) {
    let (text, coaching) = match &app.phase {
        Phase::Watching(watch) => of_watch(watch),
        Phase::Reviewing(review) => (review::commentary(review), of_review(review)),
        Phase::Exercising(exercise) => {
            show_figures_of(exercise, screen);
            of_exercise(exercise)
        }
        Phase::Dealing | Phase::Playing(_) | Phase::Finishing(_) | Phase::Won(_) => return,
    };
    // A refusal, or word that a deal is loading, comes first.
    screen.notice.text.get_or_insert(text);
    screen.notice.is_plaque = !matches!(app.phase, Phase::Watching(_));
    if let Some(table) = &mut screen.table {
        for tracked in &mut table.tracker {
            tracked.is_marked = tracked
                .card
                .is_some_and(|card| coaching.blamed.contains(&card) || coaching.followed == Some(card));
        }
        (table.suggested, table.losing, table.blamed) =
            (coaching.suggested, coaching.losing, coaching.blamed);
    }
}

fn of_watch(Watch { playback, topic }: &Watch) -> (Text, Coaching) {
    let line = &playback.line;
    let unplayed = if let Topic::Plan { unplayed } = *topic { unplayed } else { None };
    let moves = [&line.moves()[playback.start..], unplayed.as_slice()].concat();
    let ahead = &moves[line.cursor() - playback.start..];
    let step = words::first_step(line.position(), ahead);
    let text = match topic {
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
    (text, Coaching { suggested: ahead.first().copied().filter(|_| is_pointed_at), ..Coaching::default() })
}

/// A run of turns is one step.
fn steps_in(moves: &[Move]) -> usize {
    moves.chunk_by(|&a, &b| (a, b) == (Move::Turn, Move::Turn)).count()
}

fn of_review(review: &Review) -> Coaching {
    let Some(moment) = review.moment() else { return Coaching::default() };
    let why = if let Moment::Loss(Some(blame)) = moment { blame.why.as_ref() } else { None };
    Coaching {
        suggested: moment
            .better_line()
            .filter(|_| review.is_revealed())
            .and_then(|moves| moves.first().copied()),
        losing: review.playback.line.next_move(),
        blamed: why.filter(|_| !review.is_revealed()).map(Why::cards).unwrap_or_default(),
        followed: None,
    }
}

fn of_exercise(exercise: &Exercise) -> (Text, Coaching) {
    let why = if let Outcome::Missed(why) = &exercise.outcome { why.as_ref() } else { None };
    let text = match (&exercise.task, &exercise.outcome) {
        (&Task::Lesson(index), outcome) => match LESSONS[index].instruction(exercise.tried().len()) {
            Some(instruction) if *outcome != Outcome::Done => instruction.text,
            _ => (LESSONS[index].moral)(),
        },
        (Task::Puzzle(_), Outcome::Done) => say::puzzle_solved(),
        (Task::Puzzle(_), Outcome::Missed(_)) => {
            why.map_or(say::puzzle_failed_unexplained(), |why| say::puzzle_failed(words::why(why)))
        }
        (Task::Puzzle(_), _) if exercise.suggested().is_some() => {
            say::puzzle_hint(words::first_step(exercise.line.position(), &exercise.way_on))
        }
        (Task::Puzzle(puzzle), _) => match puzzle.goal {
            Goal::Win => say::puzzle_win(),
            Goal::LeaveReserve(card) => say::puzzle_leave_reserve(card),
            Goal::CardsUp(count) => say::puzzle_cards_up(count.into()),
            Goal::GoUp(card) => say::puzzle_go_up(card),
        },
        (Task::Retry(review), outcome) => of_retry(review, outcome),
    };
    (
        text,
        Coaching {
            suggested: exercise.suggested(),
            losing: None,
            blamed: why.map(Why::cards).unwrap_or_default(),
            followed: if let Task::Lesson(index) = exercise.task { LESSONS[index].marked() } else { None },
        },
    )
}

fn of_retry(review: &Review, outcome: &Outcome) -> Text {
    let position = review.playback.line.position();
    match outcome {
        Outcome::Open => {
            say::retry_task(say::step_play(review.playback.line.next_move().unwrap_or(Move::Turn)))
        }
        Outcome::Awaited => say::notice_thinking(),
        Outcome::Done if matches!(review.moment(), Some(Moment::Loss(_))) => {
            say::retry_keeps_win(aim(position))
        }
        Outcome::Done => say::retry_is_good(),
        Outcome::Missed(Some(why)) => say::retry_loses(words::why(why)),
        Outcome::Missed(None) => say::retry_loses_unexplained(),
        Outcome::Costly(cost) if position.rule_set().stakes.is_some() => {
            say::retry_costs_cards(cost.tenths_of_cards())
        }
        Outcome::Costly(cost) => say::retry_costs(cost.percent()),
        Outcome::Unknown => say::retry_unknown(),
    }
}

/// A lesson or a puzzle has no clock, and counts only the player's moves.
fn show_figures_of(exercise: &Exercise, screen: &mut Screen) {
    let (deal_kind, caption) = match exercise.task {
        Task::Lesson(index) => (say::stat_lesson(), Some(say::timeline_position(index + 1, LESSONS.len()))),
        Task::Puzzle(_) => (say::stat_puzzle(), None),
        Task::Retry(_) => return,
    };
    if let Some(figures) = &mut screen.figures {
        (figures.time, figures.moves) = (format_time(0), exercise.tried().len());
        (figures.deal_kind, figures.caption) = (deal_kind, caption);
    }
}
