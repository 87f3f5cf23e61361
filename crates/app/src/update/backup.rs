//! Keeping a browser from erasing the player's games.

use game::Tip;

use crate::state::Alert;
use crate::{App, Effect};

/// Warns a player with much to lose that a browser may erase it: once, for the length of one game.
pub fn advise(app: &mut App) {
    const GAMES_WITH_A_WIN: usize = 3;
    const GAMES_WITHOUT: usize = 10;
    app.alerts.withdraw(&Alert::Backup);
    if !app.player.is_tip_retired(Tip::Backup)
        && app.player.has_played(if app.player.has_won() { GAMES_WITH_A_WIN } else { GAMES_WITHOUT })
    {
        app.player.retire_tip(Tip::Backup);
        app.alerts.raise(Alert::Backup);
        app.emit(Effect::Persist);
    }
}

/// A browser that has said no may say yes once the game is installed or much used, so this is asked again and again.
pub fn ask_browser_quietly(app: &mut App) {
    let player = &app.player;
    if player.game().is_started() || player.has_played(1) || player.has_progress() {
        app.emit(Effect::PersistQuietly);
    }
}
