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
    if first.mv.is_none() {
        return;
    }
    play.hint_move = Some(first);
    let notice = first.reason.map(|reason| notice(first.mv.as_slice(), reason, position));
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
    let mut notice = notice(&hint.plan, hint.reason, position);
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

/// `plan` may be no more than its first move, unless the reason is a losing move.
fn notice(plan: &[Move], reason: Reason, position: &Position) -> Notice {
    let (mut text, mv) = (words::reason(reason), plan.first());
    let wanted = match reason {
        Reason::TurnTo { wanted, .. } | Reason::Skip { wanted, .. } => Some(wanted),
        Reason::Avoids(_) => {
            text = say::sentence_pair(say::puzzle_hint(words::first_step(position, plan)), text);
            words::card_turned_to(position, plan)
        }
        _ => None,
    };
    let turn_to = wanted.filter(|&card| tracker::can_turn_to(position, card)).map(Offer::TurnTo);
    let about = mv.map(|mv| mv.card().map_or(Pile::Stock, |card| position.pile_of(card)));
    Notice { text, offers: turn_to.into_iter().collect(), about }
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
