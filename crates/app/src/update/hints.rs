//! Showing a hint, and its plan.

use engine::{Move, Pile, Position};
use protocol::{Hint, HintMove, Reason};
use words::say;

use super::play::show_notice;
use super::playback;
use crate::state::{Ending, Notice, Offer, Phase, Timer, Topic};
use crate::{App, tracker};

/// Points at the move while its plan is still being worked out.
pub fn on_hint_move(app: &mut App, first: HintMove) {
    let Phase::Playing(play) = &mut app.phase else { return };
    let position = app.player.game().position();
    // Only the plan tells whether turning leads to a move that is proved to lose.
    let may_lose = |lost| first.mv == Some(Move::Turn) || passes_through(position, first.mv.as_slice(), lost);
    if first.mv.is_none() || app.proved_lost.as_ref().is_some_and(may_lose) {
        return;
    }
    play.hint_move = Some(first);
    let notice = first.reason.map(|reason| notice(first.mv, reason, position));
    app.announce(first.mv.map(say::said_hint));
    if let Some(notice) = notice {
        app.timers.cancel(Timer::CoachIsSlow);
        show_notice(app, notice);
    }
}

pub fn on_hint(app: &mut App, hint: Hint) {
    let Phase::Playing(play) = &mut app.phase else { return };
    let position = app.player.game().position();
    if hint.reason == Reason::NothingMoreGoesUp {
        play.ending = play.ending.or(Some(Ending::FinalScore));
    }
    if app.proved_lost.as_ref().is_some_and(|lost| passes_through(position, &hint.plan, lost)) {
        (play.hint, play.avoid) = (None, hint.mv);
        return show_notice(app, say::hint_loses(words::first_step(position, &hint.plan)));
    }
    let mut notice = notice(hint.mv, hint.reason, position);
    notice.offers.extend((hint.plan.len() > 1).then_some(Offer::ShowPlan));
    let (first, mv) = (play.hint_move.take(), hint.mv);
    play.hint = Some(hint);
    // What has been said already is not said again.
    match &mut play.notice {
        Some(shown) if first.is_some_and(|first| first.reason.is_some()) && shown.text == notice.text => {
            *shown = notice
        }
        _ => show_notice(app, notice),
    }
    if first.is_none() {
        app.announce(mv.map(say::said_hint));
    }
}

/// Whether the plan reaches that position before any other play.
fn passes_through(start: &Position, plan: &[Move], wanted: &Position) -> bool {
    let turns = plan.iter().take_while(|&&mv| mv == Move::Turn).count();
    let mut position = start.clone();
    plan.iter().take(turns + 1).any(|&mv| position.play(mv).is_ok() && position == *wanted)
}

/// The move that Redo would bring back is proved to lose. Points at it, and keeps the hint from advising it.
pub fn avoid_next_move(app: &mut App) -> Option<Move> {
    let line = app.player.game().line();
    let mv = line.next_move()?;
    app.proved_lost = line.position().after(mv).ok();
    app.phase.play_mut()?.avoid = Some(mv);
    Some(mv)
}

fn notice(mv: Option<Move>, reason: Reason, position: &Position) -> Notice {
    let wanted = match reason {
        Reason::TurnTo { wanted, .. } | Reason::Skip { wanted, .. } => Some(wanted),
        _ => None,
    };
    let turn_to = wanted.filter(|&card| tracker::can_turn_to(position, card)).map(Offer::TurnTo);
    let about = mv.map(|mv| mv.card().map_or(Pile::Stock, |card| position.pile_of(card)));
    Notice { text: words::reason(reason), offers: turn_to.into_iter().collect(), about }
}

pub fn show_plan(app: &mut App) {
    let Some(mut plan) = app.phase.play().and_then(|play| Some(play.hint.as_ref()?.plan.clone())) else {
        return;
    };
    let line = app.player.game().line().clone();
    let mut end = line.position().clone();
    // Playing the last move would show the player a card that the hint has not seen either.
    let shows_unseen = end.play_all(&plan).is_ok() && end.unseen() < line.position().unseen();
    let unplayed = plan.pop_if(|_| shows_unseen);
    playback::watch(app, line, &plan, Topic::Plan { unplayed });
}
