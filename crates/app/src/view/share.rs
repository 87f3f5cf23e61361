//! Text to copy: a link, or a daily deal's result.

use engine::{Deal, Mode};
use game::{Day, Link, Record, format_time};
use words::{Text, say};

use super::{strip, wording};
use crate::state::Copying;
use crate::{App, Shared};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareView {
    pub shared: Shared,
    pub text: Text,
    /// It can go to a share sheet as well as the clipboard. A sheet with nowhere to send it fails in silence.
    pub can_share: bool,
    /// It could not be copied or shared, so it is there to be selected.
    pub is_shown: bool,
    pub outcome: Option<Text>,
}

impl App {
    pub(crate) fn shared_text(&self, shared: Shared) -> Option<Text> {
        let line = self.shown_line();
        let link = |query: String| say::verbatim(&(self.visit.address.clone() + &query));
        match shared {
            Shared::Link if let Some(puzzle) = self.phase.puzzle() => {
                Some(link(Link::query_for_puzzle(&puzzle.name)))
            }
            Shared::Link => Some(link(Link::query_for(line.cards(), line.mode()))),
            Shared::Challenge => self.challenge_message(),
            Shared::Position => Link::query_for_position(line).map(link),
            Shared::DailyResult(day) => Some(self.daily_result(day, &self.player.calendar().win(day)?)),
        }
    }

    pub(crate) fn can_share(&self, shared: Shared) -> bool {
        self.visit.can_share && matches!(shared, Shared::DailyResult(_) | Shared::Challenge)
    }

    pub(super) fn share(&self, shared: Shared) -> Option<ShareView> {
        let copying =
            self.dialogs.copying.filter(|&(copied, _)| copied == shared).map(|(_, copying)| copying);
        let outcome = match copying {
            Some(Copying::Done) => Some(say::copied()),
            Some(Copying::Refused) => Some(say::copy_by_hand()),
            Some(Copying::Asked) | None => None,
        };
        Some(ShareView {
            shared,
            text: self.shared_text(shared)?,
            can_share: self.can_share(shared),
            is_shown: copying == Some(Copying::Refused),
            outcome,
        })
    }

    /// None if a game is too long for a link.
    fn challenge_message(&self) -> Option<Text> {
        let challenge = self.challenge_to_send()?;
        let link = self.visit.address.clone() + &challenge.query()?;
        let kind = if challenge.answer.is_some() { "answer" } else { "challenge" };
        let own = challenge.answer.unwrap_or(challenge.first);
        let strip = strip::of(Some(&own.line), own.claim.medal);
        Some(say::challenge_message(&strip, kind, super::challenge::summary(&own.claim), &link))
    }

    fn daily_result(&self, day: Day, win: &Record) -> Text {
        let (time, moves, aids) = (format_time(win.time_ms), win.moves as usize, wording::aids(win.used));
        let attempt = if win.practice { "later" } else { "first" };
        let how = if aids.is_empty() {
            say::shared_without_help(moves, attempt, &time)
        } else {
            say::shared_with(aids, moves, attempt, &time)
        };
        let strip = strip::of(self.player.kept_line(win).as_ref(), win.medal());
        say::shared_result(day.date(), &strip, how, &self.link_to(win.deal, win.mode))
    }

    fn link_to(&self, deal: Deal, mode: Mode) -> String {
        self.visit.address.clone() + &Link::query(deal, mode)
    }
}
