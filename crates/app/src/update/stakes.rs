//! Cashing in a game that is played for stakes.

use game::Game;
use protocol::Question as CoachQuestion;

use super::{dialogs, waiting};
use crate::state::{Asker, Question, Sheet, Timer};
use crate::{Action, App};

/// Asks first, unless the game is over anyway.
pub fn offer_to_cash_in(app: &mut App) {
    if app.phase.play().is_some_and(|play| play.ending.is_some_and(|ending| ending.is_loss())) {
        cash_in(app, None);
    } else {
        dialogs::ask(app, Question::CashIn(None));
    }
}

/// Cashes in, and then does the action that made that necessary, or else shows the result.
pub fn cash_in(app: &mut App, then: Option<Action>) {
    app.player.change_game(Game::cash_in);
    // Now that it is practice, the outlook may be shown.
    app.set_timer(Timer::ExaminePosition, 0);
    match then {
        Some(action) => super::first_part::on_action(app, action),
        None => {
            app.dialogs.set_sheet(Some(Sheet::Result));
            waiting::ask(app, CoachQuestion::Par, &app.player.game().line().clone(), Asker::App);
        }
    }
}
