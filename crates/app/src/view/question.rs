//! The words of each question.

use game::LeavingCost;
use words::{Text, say};

use crate::App;
use crate::state::Question;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestionView {
    pub title: Text,
    pub text: Text,
    pub no: Text,
    pub yes: Text,
}

impl App {
    pub(crate) fn question(&self) -> Option<QuestionView> {
        let cost = || self.cost_of_leaving();
        let [title, text, no, yes] = match self.dialogs.question.as_ref()? {
            Question::Leave(_) => {
                [say::leave_title(), say::leave_text(cost()), say::leave_no(), say::leave_yes()]
            }
            Question::CashIn(then) => {
                let game = self.player.game();
                let paid = game.stakes().map_or(0, |stakes| stakes.payout(game.position().cards_up()));
                let kind = match then {
                    _ if !game.is_started() => "unstarted",
                    Some(_) => "first",
                    None => "plain",
                };
                [
                    say::cash_in_title(kind),
                    say::cash_in_text(paid.into(), kind),
                    say::leave_no(),
                    say::cash_in_yes(kind),
                ]
            }
            Question::ShowWin | Question::ShowBetterLine => {
                [say::show_win_title(), say::show_win_text(), say::leave_no(), say::show_win_yes()]
            }
            Question::ChangeMode => [
                say::change_mode_title(),
                say::change_mode_text(cost()),
                say::change_mode_no(),
                say::change_mode_yes(),
            ],
            Question::ReplaceGame => [
                say::replace_game_title(),
                self.parted_copies().unwrap_or_else(|| say::replace_game_text(cost())),
                say::replace_game_no(),
                say::replace_game_yes(),
            ],
            Question::ReplaceSettings => [
                say::replace_settings_title(),
                say::replace_settings_text(),
                say::replace_settings_no(),
                say::replace_settings_yes(),
            ],
            Question::Reset => {
                let text = if self.player.has_unread() {
                    say::reset_text_with_unread(say::reset_text())
                } else {
                    say::reset_text()
                };
                [say::reset_title(), text, say::reset_no(), say::reset_yes()]
            }
        };
        Some(QuestionView { title, text, no, yes })
    }

    /// Selects the words for it.
    pub(super) fn cost_of_leaving(&self) -> &'static str {
        match self.player.leaving_cost() {
            Some(LeavingCost::Loss) => "loss",
            Some(LeavingCost::Payout) => "payout",
            Some(LeavingCost::Practice) => "practice",
            Some(LeavingCost::Counted) | None => "counted",
        }
    }

    /// How the two copies stand, if the file's game is the one on the table.
    fn parted_copies(&self) -> Option<Text> {
        let own = self.player.game();
        let copy = self.dialogs.offered_game().filter(|game| game.is_copy_of(own))?;
        let [here, there] =
            [own, copy].map(|game| say::copy_stands(game.position().score().into(), game.line().cursor()));
        Some(say::replace_copy_text(there, here))
    }
}
