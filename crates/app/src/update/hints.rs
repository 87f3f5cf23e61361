//! Showing a hint, and its plan.

use engine::{Card, Move, Pile, Position};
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
    let (first, mv, named) = (play.hint_move.take(), hint.mv, hint.reason.cards_at_stake());
    play.hint = Some(hint);
    // What has been said already is not said again.
    match &mut play.notice {
        Some(shown) if first.is_some_and(|first| first.reason.is_some()) && shown.text == notice.text => {
            *shown = notice
        }
        _ => show_notice(app, notice),
    }
    if let Some(play) = app.phase.play_mut() {
        play.named = named;
    }
    if first.is_none() {
        app.announce(mv.map(say::said_hint));
    }
}

/// `plan` may be no more than its first move, unless the reason is a losing move or holds back a card.
fn notice(plan: &[Move], reason: Reason, position: &Position) -> Notice {
    let (mut text, mv) = (words::reason(reason), plan.first());
    let turn_to = match reason {
        Reason::TurnTo { wanted, .. } => {
            Some(wanted).filter(|&card| tracker::can_turn_to(position, card)).map(Offer::TurnTo)
        }
        Reason::Avoids(_) => {
            text = say::sentence_pair(say::puzzle_hint(words::first_step(position, plan)), text);
            first_card_taken(position, plan).map(Offer::TurnTo)
        }
        _ if reason.cards_at_stake().is_empty() => None,
        _ => first_card_taken(position, plan).map(Offer::TurnToNamed),
    };
    let about = mv.map(|mv| mv.card().map_or(Pile::Stock, |card| position.pile_of(card)));
    Notice { text, offers: turn_to.into_iter().collect(), about }
}

/// The card that the plan turns to, if one press can do so.
fn first_card_taken(position: &Position, plan: &[Move]) -> Option<Card> {
    words::card_turned_to(position, plan).filter(|&card| tracker::can_turn_to(position, card))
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
