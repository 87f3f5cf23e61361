//! What the table says, and the buttons that go with it.

use engine::{Move, Pile};
use game::{Game, Origin, Standing};
use words::{Text, say};

use crate::App;
use crate::state::{Celebration, Ending, Notice, Offer, Phase, Timer};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NoticeView {
    pub text: Option<Text>,
    /// Changes when the same text is a new notice.
    pub serial: u32,
    /// The pile to show the text beside.
    pub about: Option<Pile>,
    pub offers: Vec<Offer>,
    /// "Can I still win?", or the casino's question. It gives way to a notice's own buttons.
    pub question: Option<Text>,
    pub lost_game: Option<LostGame>,
    /// The text is from a review or an exercise, and is drawn with room for a few sentences.
    pub is_plaque: bool,
    /// The text is about a buried card, and the key to the marks that go with it stands beneath.
    pub has_tracker_key: bool,
    /// The next answer of "Keep showing if I can win" is on its way. The last one should stay, unseen, so that
    /// a screen reader is not told it again after every move.
    pub awaits_outlook: bool,
}

/// The result of a game that cannot be won. The cards stay in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LostGame {
    pub cards_up: usize,
    /// In dollars, while there is money to cash in.
    pub casino_pays: Option<usize>,
    /// The name of the button that opens the challenge's sheet, unless an offer does.
    pub challenge: Option<Text>,
}

impl App {
    pub(super) fn notice(&self, coaching: Option<Text>) -> NoticeView {
        let loading = || NoticeView { text: Some(say::notice_loading_sheet()), ..NoticeView::default() };
        if self.is_resuming() {
            return loading();
        }
        let (notice, play) = (self.most_pressing_notice(), self.phase.play());
        let position = self.player.game().position();
        // A hint or a refusal needs the button's room.
        let offers_challenge = || {
            play.is_some_and(|play| play.notice.is_none())
                && self.can_open_challenge()
                && !awaits_comparison(self.player.game())
        };
        let lost_game = self.ending().filter(|ending| ending.is_loss()).map(|_| LostGame {
            cards_up: position.cards_up().into(),
            casino_pays: self.player.game().stakes().map(|stakes| stakes.payout(position.cards_up()).into()),
            challenge: offers_challenge().then(if self.player.game().challenge().is_some() {
                say::button_compare
            } else {
                say::button_challenge
            }),
        });
        let has_room = play.and_then(|play| play.notice.as_ref()).is_none_or(|own| own.offers.is_empty())
            && (self.ending().is_some()
                || notice.as_ref().is_none_or(|notice| matches!(notice.offers[..], [] | [Offer::Compare])));
        let has_stakes = position.rule_set().stakes.is_some();
        let buried = play.and_then(|play| play.buried.as_ref());
        let view = NoticeView {
            has_tracker_key: buried.is_some_and(|buried| !buried.can_leave.is_empty()),
            question: (matches!(self.phase, Phase::Playing(_)) && has_room && buried.is_none())
                .then(if has_stakes { say::button_break_even } else { say::button_outlook }),
            awaits_outlook: notice.is_none()
                && matches!(self.phase, Phase::Playing(_))
                && self.player.keeps_outlook(),
            about: notice
                .as_ref()
                .and_then(|notice| notice.about)
                .filter(|_| lost_game.is_none() && self.phase.exercise().is_none()),
            // A refusal, or word that a deal is loading, comes before what the coach says.
            text: notice.map(|notice| notice.text).or(coaching),
            serial: play.filter(|play| play.notice.is_some()).map_or(0, |play| play.notice_count),
            offers: self.offers(),
            lost_game,
            is_plaque: matches!(self.phase, Phase::Reviewing(_) | Phase::Exercising(_))
                || self.phase.compared().is_some(),
        };
        if self.awaits_second_part() {
            // The button that was pressed stays, and keeps the focus.
            NoticeView {
                offers: view.offers,
                question: view.question,
                lost_game: view.lost_game,
                ..loading()
            }
        } else {
            view
        }
    }

    /// A lost game's buttons stay under any text but the offer to rewind. Finish shows only under one with no buttons.
    pub(crate) fn offers(&self) -> Vec<Offer> {
        let coached = self.second_part.and_then(|part| (part.offers)(self));
        let own = coached.or_else(|| Some(self.most_pressing_notice()?.offers)).unwrap_or_default();
        let game = self.player.game();
        let can_cash_in =
            matches!(self.phase, Phase::Playing(_)) && game.stakes().is_some() && game.is_started();
        match self.ending() {
            Some(ending) if ending.is_loss() && can_cash_in => vec![Offer::CashIn, Offer::NewGame],
            Some(ending) if ending.is_loss() && awaits_comparison(game) && !own.contains(&Offer::Rewind) => {
                vec![Offer::Compare, Offer::NewGame]
            }
            Some(ending) if own.is_empty() || ending.is_loss() && !own.contains(&Offer::Rewind) => {
                Notice::from(ending).offers
            }
            _ if own.is_empty() && can_cash_in => vec![Offer::CashIn],
            _ => own,
        }
    }

    pub(crate) fn coached_offers(&self) -> Option<Vec<Offer>> {
        match &self.phase {
            Phase::Reviewing(review) => Some(review.offers()),
            Phase::Exercising(exercise) => Some(exercise.offers()),
            phase => phase.compared().map(|(_, side)| vec![Offer::OtherGame(1 - side)]),
        }
    }

    /// The piles that the tip on show speaks of.
    pub(super) fn subjects(&self) -> Vec<Pile> {
        let is_shown =
            self.tips.notice().is_some() && self.most_pressing_notice().as_ref() == self.tips.notice();
        if is_shown { self.tips.subjects() } else { Vec::new() }
    }

    /// Whether a tip or an offer would be seen.
    pub(crate) fn notice_is_free(&self) -> bool {
        self.most_pressing_notice().is_none() && !self.player.keeps_outlook()
    }

    /// "Thinking" is derived from the open requests, so it cannot outlast them.
    pub(crate) fn is_thinking(&self) -> bool {
        self.coach.keeps_player_waiting() && !self.timers.is_set(Timer::CoachIsSlow)
    }

    fn ending(&self) -> Option<Ending> {
        self.phase.play()?.ending
    }

    fn most_pressing_notice(&self) -> Option<Notice> {
        if self.pending_deal.as_ref().is_some_and(|pending| pending.is_slow) {
            return Some(say::notice_loading().into());
        }
        if self.files.awaited_puzzle.is_some() {
            return Some(say::notice_loading_sheet().into());
        }
        match &self.phase {
            Phase::Dealing | Phase::Finishing(_) | Phase::Won(Celebration::Wheel) => None,
            Phase::Won(Celebration::Landing) => Some(say::notice_won().into()),
            Phase::Won(Celebration::Over) => {
                // A daily deal's result has Share in the place of Review, and a challenge's has Compare.
                let is_daily = matches!(self.player.origin(), Origin::Daily(_));
                let onward = if is_daily || self.player.game().challenge().is_some() {
                    Offer::Review
                } else {
                    Offer::NewGame
                };
                Some(Notice::offering(say::notice_won(), [Offer::Result, onward]))
            }
            Phase::Playing(play) => {
                let game = self.player.game();
                let lasting = if self.player.keeps_outlook() {
                    play.outlook.as_ref().map(|outlook| Notice::of_outlook(outlook, game.position()))
                } else {
                    self.tips.notice().cloned()
                };
                let thinking = self.is_thinking().then(|| say::notice_thinking().into());
                let answer = play.notice.clone().or(thinking).or(play.ending.map(Notice::from));
                let challenge = || (self.second_part?.challenge_notice)(self);
                answer
                    .or(reminder(game).map(Notice::from))
                    .or(lasting)
                    .or(payout(game).map(Notice::from))
                    .or_else(challenge)
            }
            Phase::Exercising(exercise) => exercise.play.notice.clone(),
            Phase::Watching(_) | Phase::Reviewing(_) => None,
        }
    }
}

fn awaits_comparison(game: &Game) -> bool {
    game.challenge().is_some() && game.standing() == Standing::Open
}

/// How a relative differs, until its first move; and a warning on either side of the turn into the last pass.
fn reminder(game: &Game) -> Option<Text> {
    let (position, rules) = (game.position(), game.mode().rules);
    let has_just_turned_over =
        game.line().played().last() == Some(&Move::Turn) && position.waste().is_empty();
    match position.redeals_left() {
        _ if rules.is_relative() && game.line().cursor() == 0 => Some(say::game_summary(rules.id())),
        Some(1) if position.stock().is_empty() && !position.waste().is_empty() => {
            Some(say::notice_last_pass_next())
        }
        Some(0) if has_just_turned_over && position.unseen_stock() == 0 => Some(say::notice_last_pass()),
        _ => None,
    }
}

fn payout(game: &Game) -> Option<Text> {
    game.stakes().map(|stakes| {
        say::notice_payout(stakes.payout(game.position().cards_up()).into(), stakes.deck.into())
    })
}
