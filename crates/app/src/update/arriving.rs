//! What is done between moves, once the player has come to the table or to another game.

use crate::App;
use crate::state::Phase;

/// Reads some more of the log, so that a win, New game and Statistics need not wait for it. Once all of it is read,
/// it is known whether the player is a newcomer.
pub fn read_log(app: &mut App) {
    if !app.player.read_log_ahead() {
        return;
    }
    app.must_read_log = false;
    super::backup::ask_browser_quietly(app);
    let is_at_table =
        app.visit.is_visible && matches!(app.phase, Phase::Playing(_)) && app.dialogs.depth() == 0;
    if is_at_table && app.notice_is_free() {
        app.tips.welcome_again(&mut app.player);
    }
}
