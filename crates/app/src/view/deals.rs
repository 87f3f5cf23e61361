//! Choosing a deal: by difficulty, or by number.

use engine::Mode;
use game::Difficulty;
use words::{Text, say};

use super::{ShareView, wording};
use crate::state::{DealsSheet, Sheet};
use crate::{Action, App, Shared};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DealsView {
    pub difficulty: Difficulty,
    /// The mode of the deals on offer.
    pub mode: Mode,
    /// What has been typed for a deal's number.
    pub number: String,
    pub typing_error: Option<Text>,
    /// What the deal on the table is, and its link.
    pub this_deal: Option<(Text, ShareView)>,
    /// None before the first move.
    pub this_position: Option<ShareView>,
    pub can_grade: bool,
    pub is_loading: bool,
}

pub fn view(app: &App, sheet: &Sheet, deals: &DealsSheet) -> DealsView {
    let (settings, line) = (app.player.settings(), app.shown_line());
    let origin = app.reviewed_record().map_or(app.player.origin(), |record| record.origin);
    let description = match line.deal() {
        Some(deal) if app.phase.is_lesson_or_puzzle() => {
            say::deals_this_note(deal, say::stat_puzzle(), line.mode())
        }
        Some(deal) if app.phase.compared().is_some() => {
            say::deals_this_note(deal, say::challenge_title(), line.mode())
        }
        None if app.phase.is_lesson_or_puzzle() => say::stat_lesson(),
        Some(deal) => say::deals_this_note(deal, wording::origin(origin), line.mode()),
        None => say::deals_this_deck_note(line.mode()),
    };
    DealsView {
        difficulty: settings.difficulty,
        mode: app.player.next_mode(),
        number: app.player.drafts().number.clone(),
        typing_error: deals.typing_error.as_ref().map(wording::link_error),
        this_deal: app.share(Shared::Link).map(|link| (description, link)),
        this_position: app.share(Shared::Position),
        can_grade: app.is_available_in(sheet, &Action::Grade),
        is_loading: app.pending_deal.as_ref().is_some_and(|pending| pending.is_slow),
    }
}
