//! What each action does to the state.

mod advice;
mod dealing;
mod play;
mod viewing;

use game::Day;
use table::Action;

use crate::app::App;
use crate::dialogs;
use crate::platform::dom::{El, by_id};

impl App {
    /// `button` is what was pressed, unless it was a key.
    pub fn act(&mut self, action: Action, button: Option<&El>) {
        let value = button.and_then(|button| button.attribute("value")).unwrap_or_default();
        self.put_cards_back();
        match action {
            Action::NewGame => self.new_game(self.player.settings().mode()),
            Action::Restart => self.restart(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Finish => self.finish(),
            Action::Hint => self.ask_for_hint(),
            Action::Outlook => self.ask_for_outlook(),
            Action::Rewind => self.ask_to_rewind(),
            Action::ShowWin => self.show_win(),
            Action::Review => self.review(self.player.game().line().clone(), true),
            Action::Pause => self.open_dialog("pause"),
            Action::Deals => self.open_deals(),
            Action::Statistics => self.open_statistics(),
            Action::Settings => self.open_settings(),
            Action::Help => self.open_help(),
            Action::Result => self.open_result(),
            Action::Close => dialogs::close_around(button),
            Action::Confirm => self.confirm(),
            Action::Dismiss => by_id("trouble").show(false),
            Action::ViewFirst => self.view(|_| 0),
            Action::ViewBack => self.view(|viewer| viewer.line.cursor().saturating_sub(1)),
            Action::ViewPlay => self.play_or_pause(),
            Action::ViewForward => self.view(|viewer| viewer.line.cursor() + 1),
            Action::ViewLast => self.view(|_| usize::MAX),
            Action::ViewLoss => self.view(|viewer| viewer.loss().map_or(0, |(before, _)| before)),
            Action::PlayFromHere => self.play_from_here(),
            Action::StopViewing => self.stop_viewing(),
            Action::PlayDay => _ = value.parse::<Day>().map(|day| self.open_daily(day)),
            Action::EarlierMonth => self.turn_calendar(game::Month::previous),
            Action::LaterMonth => self.turn_calendar(game::Month::next),
            Action::CopyLink | Action::ShareDay => _ = button.map(dialogs::copy_beside),
            Action::ReviewRecord => self.review_record(&value),
            Action::ReplayRecord => self.replay_record(&value),
            Action::Export => self.export(),
            Action::ResetStatistics => self.ask_to_reset(),
        }
    }
}
