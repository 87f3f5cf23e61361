//! Pressing a card of the tracker that no turn brings to the top.

use engine::Card;
use words::say;

use super::play::{clear_notice, show_notice};
use crate::App;
use crate::buried::Buried;
use crate::state::Timer;

/// An exercise's own words come back after this long.
const SHOWN_IN_EXERCISE_MS: u32 = 12_000;

/// Shows how the card can be brought up, or puts that away if it is showing.
pub fn explain(app: &mut App, card: Card) {
    let Some(buried) = Buried::of(card, app.shown_line().position(), &app.tracked_cards()) else { return };
    if app.phase.play().and_then(|play| play.buried.as_ref()) == Some(&buried) {
        return clear_notice(app);
    }
    show_notice(app, buried.text());
    let can_leave: Vec<_> = buried.can_leave.iter().map(|&card| say::spoken_card(card)).collect();
    app.announce((!can_leave.is_empty()).then(|| say::said_can_leave(can_leave)));
    if app.phase.exercise().is_some() {
        app.set_timer(Timer::RefusalEnds, SHOWN_IN_EXERCISE_MS);
    }
    if let Some(play) = app.phase.play_mut() {
        (play.named, play.buried) = (vec![card], Some(buried));
    }
}
