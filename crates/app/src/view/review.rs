//! What a review says of the position on the table.

use engine::{Move, Pile};
use game::Line;
use protocol::{Blame, Cause, Chance, Find, Mistake, Obstacle, Swing};
use words::{Text, say};

use crate::state::{Findings, Review, Stop, Thought, aim};

pub fn commentary(review: &Review) -> Text {
    let line = &review.playback.line;
    let swing = review.appraisal.swings.iter().find(|swing| swing.number == line.cursor());
    let is_summed_up = review.appraisal.accuracy.is_some() && !line.can_redo();
    match (review.stop().zip(line.next_move()), swing.and_then(|swing| luck(review, swing))) {
        (Some((stop, played)), _) => of_stop(review, stop, played),
        _ if is_summed_up => summary(review),
        (None, Some(luck)) => luck,
        (None, None) => verdict(review),
    }
}

/// Of a game that is won, it goes without saying that no move lost it.
fn summary(review: &Review) -> Text {
    let mistakes = say::review_mistakes(review.appraisal.mistakes.len());
    if review.finds().next().is_some() && review.playback.line.position().is_won() {
        say::sentence_pair(say::review_finds(), mistakes)
    } else {
        say::sentence_pair(mistakes, verdict(review))
    }
}

fn of_stop(review: &Review, stop: Stop, played: Move) -> Text {
    let line = &review.playback.line;
    let (number, played) = (line.cursor() + 1, say::step_play(played));
    match (review.thought(), stop) {
        (Thought::BetterMove, _) if let Some(moves) = stop.better_line() => better_move(line, moves),
        (Thought::Reason, _) if let Some(lapse) = review.lapse_as_reason() => words::lapse(lapse),
        (Thought::Reason, Stop::Find(find)) => what_it_saved(find),
        (Thought::Reason, Stop::Loss(blame)) => blame.and_then(explanation).unwrap_or(say::notice_thinking()),
        (_, Stop::Mistake(_)) if review.lapse().is_some() => {
            with_habit(review, say::review_mistake_alone(played, number))
        }
        (_, Stop::Mistake(mistake)) => of_mistake(mistake, played),
        (_, Stop::Find(find)) => {
            let kept = find.habit.map(|habit| say::review_habit_kept(say::habit_name(habit.id())));
            say::sentence_pair(kept.unwrap_or_else(|| what_it_saved(find)), say::review_find(played, number))
        }
        (_, Stop::Loss(blame)) => {
            let kind = match blame.map(|blame| blame.cause) {
                Some(Cause::Mistake) => "mistake",
                Some(Cause::Luck) => "luck",
                None => "unjudged",
            };
            if has_stakes(review) {
                say::review_lost_stake(kind, played, number)
            } else {
                with_habit(review, say::review_lost_it(kind, played, number))
            }
        }
    }
}

/// Adds the name of the habit that the move at the cursor broke, if it broke one.
pub fn with_habit(review: &Review, text: Text) -> Text {
    match review.lapse() {
        Some(lapse) => say::sentence_pair(say::review_next_time(say::habit_name(lapse.habit.id())), text),
        None => text,
    }
}

fn of_mistake(&Mistake { number, cost, turns, .. }: &Mistake, played: Text) -> Text {
    match (cost.cards.map(Chance::tenths_of_cards), turns) {
        (Some(tenths), Some((first, last))) => say::review_mistake_turns(first, last, tenths),
        (Some(tenths), None) => say::review_mistake_cards(played, number, tenths),
        (None, _) => say::review_mistake(cost.chance.percent(), played, number),
    }
}

fn what_it_saved(&Find { obvious, saved, .. }: &Find) -> Text {
    match saved.cards {
        Some(cards) => say::review_obvious_cards(say::step_play(obvious), cards.tenths_of_cards()),
        None if saved.chance == Chance::WON => say::review_obvious_loses(say::step_play(obvious)),
        None => say::review_obvious(saved.chance.percent(), say::step_play(obvious)),
    }
}

/// A hidden card can explain bad luck. A mistake has to be explained by the cards that had been seen.
fn explanation(blame: &Blame) -> Option<Text> {
    let why = blame.why.as_ref()?;
    let names_no_card = why.is_hidden && why.obstacle == Obstacle::Unnamed;
    Some(match blame.cost.cards {
        _ if !names_no_card || blame.cause == Cause::Luck => words::why(why),
        Some(cards) => say::review_seen_cost_cards(cards.tenths_of_cards()),
        None => say::review_seen_cost(blame.cost.chance.percent()),
    })
}

/// To pass over a waste card that fits is the lesson of most mistakes, so it is named.
fn better_move(line: &Line, moves: &[Move]) -> Text {
    let position = line.position();
    let taken = line.next_move().and_then(Move::card).filter(|&card| position.top(Pile::Waste) == Some(card));
    match taken.zip(words::card_turned_to(position, moves)) {
        Some((taken, wanted)) if taken != wanted => say::review_better_skip(taken, wanted),
        _ => say::review_better(words::first_step(position, moves)),
    }
}

fn luck(review: &Review, swing: &Swing) -> Option<Text> {
    let after = review.appraisal.chances.get(swing.number)?;
    // What the move itself gave up was no luck.
    let before = Chance(after.0.saturating_add_signed(-swing.change));
    let kind = if swing.change > 0 { "good" } else { "bad" };
    Some(if has_stakes(review) {
        say::review_swing_cards(kind, Chance(swing.change.unsigned_abs()).tenths_of_cards())
    } else {
        say::review_swing(before.percent(), kind, after.percent())
    })
}

fn has_stakes(review: &Review) -> bool {
    review.playback.line.position().rule_set().stakes.is_some()
}

/// What the solver has proved.
fn verdict(review: &Review) -> Text {
    let line = &review.playback.line;
    let Some(proved) = review.proved() else {
        return if matches!(review.findings, Findings::Failed) {
            say::coach_unfinished()
        } else {
            say::review_looking()
        };
    };
    let aim = aim(line.position());
    match (proved.winnable_through, proved.lost_from, review.before_loss()) {
        (_, Some(0), _) => say::review_never(aim),
        (Some(through), None, _) if through == line.moves().len() => say::review_kept(aim),
        (_, _, Some(kept)) if line.cursor() <= kept => say::review_before_loss(aim, kept + 1),
        (_, _, Some(kept)) => say::review_after_loss(kept + 1),
        (Some(through), Some(lost), None) => say::review_lost_between(through + 1, lost),
        (Some(through), None, _) => say::review_winnable_through(aim, through),
        (None, Some(lost), None) => say::review_lost_by(lost),
        (None, None, _) => say::review_ran_out(),
    }
}
