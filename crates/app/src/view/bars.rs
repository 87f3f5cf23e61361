//! The toolbar, the line under the table, and the timeline.

use engine::Deal;
use game::{Origin, format_time};
use protocol::Outlook;
use words::{Text, say};

use super::{Control, wording};
use crate::state::{Celebration, Notice, Offer, Phase, Subject};
use crate::{Action, App, Seek, SheetKind};

/// The figures of what is on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figures {
    /// As `m:ss`.
    pub time: String,
    pub moves: usize,
    pub score: u16,
    pub deal: Option<Deal>,
    pub deal_kind: Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ToolbarView {
    pub new_game: Control,
    pub deals: Control,
    pub restart: Control,
    pub undo: Control,
    pub redo: Control,
    pub hint: Control,
    pub outlook: Control,
    pub pause: Control,
    pub statistics: Control,
    pub settings: Control,
    pub help: Control,
    /// Whether the game can be won, when the solver has said.
    pub is_winnable: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NoticeView {
    pub text: Option<Text>,
    /// Changes when the same text is a new reply.
    pub serial: u32,
    pub offers: &'static [Offer],
    /// The next answer of "Keep showing if I can win" is on its way. The last one should stay, unseen, so that
    /// a screen reader is not told it again after every move.
    pub awaits_outlook: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimelineView {
    pub start: usize,
    pub cursor: usize,
    pub end: usize,
    pub is_playing: bool,
    /// How many moves are proved to keep the win, and how many are not proved to have lost it.
    pub proved: (usize, usize),
    pub has_losing_move: bool,
    pub first: Control,
    pub back: Control,
    pub forward: Control,
    pub last: Control,
}

impl App {
    pub(super) fn figures(&self) -> Option<Figures> {
        let line = self.shown_line();
        let (time_ms, origin) = match self.reviewed_record() {
            Some(record) => (record.time_ms, record.origin),
            None => (self.player.game().time_ms(), self.player.origin()),
        };
        let deal_kind = match origin {
            Origin::Daily(_) => say::stat_daily(),
            Origin::Winnable(grade) => wording::grade(grade),
            Origin::Shuffle | Origin::Link | Origin::Custom => say::stat_deal(),
        };
        let (moves, score) = (line.cursor(), line.position().score());
        self.player.has_game().then_some(Figures {
            time: format_time(time_ms),
            moves,
            score,
            deal: line.deal(),
            deal_kind,
        })
    }

    pub(super) fn toolbar(&self) -> ToolbarView {
        let control = |action| self.control_on_table(action);
        ToolbarView {
            new_game: control(Action::NewGame),
            deals: control(Action::Open(SheetKind::Deals)),
            restart: control(Action::Restart),
            undo: control(Action::Undo),
            redo: control(Action::Redo),
            hint: control(Action::Hint),
            outlook: control(Action::Outlook),
            pause: control(Action::Open(SheetKind::Pause)),
            statistics: control(Action::Open(SheetKind::Statistics)),
            settings: control(Action::Open(SheetKind::Settings)),
            help: control(Action::Open(SheetKind::Help)),
            is_winnable: match self.phase.play().and_then(|play| play.outlook.as_ref()) {
                Some(Outlook::Yes(_)) => Some(true),
                Some(Outlook::NotAnyMore | Outlook::Never) => Some(false),
                Some(Outlook::Unknown) | None => None,
            },
        }
    }

    pub(super) fn notice(&self) -> NoticeView {
        let notice = self.most_pressing_notice().map(|notice| notice.text);
        let play = self.phase.play();
        let awaits_outlook = notice.is_none() && play.is_some() && self.player.settings().keep_outlook;
        NoticeView {
            text: notice
                .or_else(|| self.tip.as_ref().filter(|_| !awaits_outlook).map(|tip| tip.text.clone())),
            serial: play.filter(|play| play.reply.is_some()).map_or(0, |play| play.replies),
            offers: self.offers(),
            awaits_outlook,
        }
    }

    /// The buttons of an ending stay under a text that has none.
    pub(crate) fn offers(&self) -> &'static [Offer] {
        let ending = self.phase.play().and_then(|play| play.ending).map(Notice::from);
        let mut offers =
            [self.most_pressing_notice(), ending].into_iter().flatten().map(|notice| notice.offers);
        offers.find(|offers| !offers.is_empty()).unwrap_or_default()
    }

    fn most_pressing_notice(&self) -> Option<Notice> {
        if self.waiting.is_some_and(|waiting| waiting.is_slow) {
            return Some(say::notice_loading().into());
        }
        match &self.phase {
            Phase::Dealing | Phase::Finishing(_) | Phase::Won(Celebration::Wheel) => None,
            Phase::Won(Celebration::Landing) => Some(say::notice_won().into()),
            Phase::Won(Celebration::Over) => Some(Notice::won()),
            Phase::Playing(play) => {
                let kept_outlook = play.outlook.as_ref().filter(|_| self.player.settings().keep_outlook);
                play.reply.clone().or(play.ending.map(Notice::from)).or(kept_outlook.map(Notice::from))
            }
            Phase::Watching(playback) if playback.is_playing => Some(say::win_playing().into()),
            Phase::Watching(playback) => {
                Some(playback.line.next_move().map_or(say::win_over(), say::win_next).into())
            }
            Phase::Reviewing(review) => {
                let offers: &[Offer] =
                    if review.subject == Subject::CurrentGame { &[Offer::PlayFromHere] } else { &[] };
                Some(Notice { text: review.commentary(), offers })
            }
        }
    }

    pub(super) fn timeline(&self) -> Option<TimelineView> {
        let playback = self.phase.timeline()?;
        let end = playback.line.moves().len();
        let seek = |seek| self.control_on_table(Action::Seek(seek));
        Some(TimelineView {
            start: playback.start,
            cursor: playback.line.cursor(),
            end,
            is_playing: playback.is_playing,
            proved: if let Phase::Reviewing(review) = &self.phase {
                review.proved_moves()
            } else {
                (end, end)
            },
            has_losing_move: seek(Seek::LosingMove).is_available,
            first: seek(Seek::First),
            back: seek(Seek::Back),
            forward: seek(Seek::Forward),
            last: seek(Seek::Last),
        })
    }

    /// A dialog covers these controls, and need not dim them too.
    fn control_on_table(&self, action: Action) -> Control {
        Control { is_available: self.is_available_on_table(&action), action }
    }
}
