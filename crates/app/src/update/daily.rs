//! Keeping track of today's deal, and offering it once a day.

use game::Origin;

use crate::App;
use crate::state::Phase;

/// Reads some more of the log. Once all of it is read, finds whether today's deal has been played, and may
/// offer it. A win, New game and Statistics then need not wait for the log either.
pub fn read_log(app: &mut App) {
    if !app.player.read_log_ahead() {
        return;
    }
    super::backup::ask_browser_quietly(app);
    let today = app.player.today();
    app.daily.checked_for = Some(today);
    app.daily.is_unplayed = !app.player.has_played_daily(today);
    if !can_offer(app) {
        return;
    }
    app.tips.welcome_again(&mut app.player);
    if can_offer(app)
        && app.daily.is_unplayed
        && app.player.origin() != Origin::Daily(today)
        && !is_daily_under_way(app)
        && app.player.mark_daily_offered()
    {
        app.tips.offer_daily_deal();
    }
}

/// Leaving an earlier day's deal for today's could end the streak.
fn is_daily_under_way(app: &App) -> bool {
    matches!(app.player.origin(), Origin::Daily(_)) && app.player.game().is_under_way()
}

fn can_offer(app: &App) -> bool {
    app.daily.is_good_moment_to_offer
        && app.visit.is_visible
        && matches!(app.phase, Phase::Playing(_))
        && app.dialogs.depth() == 0
        && app.notice_is_free()
}
