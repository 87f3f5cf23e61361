//! Tips and offers. They come one at a time, at the moment when each applies, and at most once in a game.

use deals::Grade;
use engine::{Draw, Event, Move, Pile, Position, Rank, Suit};
use game::{Origin, Played, Player, Tip, hints_win_every_deal};
use words::say;

use crate::lessons::LESSON_NAMES;
use crate::state::{Notice, Offer};

#[derive(Debug, Default)]
pub struct Tips {
    shown: Option<Shown>,
    given_in_game: Vec<Tip>,
}

#[derive(Debug)]
struct Shown {
    tip: Tip,
    notice: Notice,
    moves_seen: u8,
}

impl Tips {
    pub fn notice(&self) -> Option<&Notice> {
        self.shown.as_ref().map(|shown| &shown.notice)
    }

    pub fn subjects(&self) -> Vec<Pile> {
        match &self.shown {
            Some(Shown { tip: Tip::BaseRank, .. }) => Suit::ALL.map(Pile::Foundation).into(),
            Some(Shown { tip: Tip::Tracker, .. }) => vec![Pile::Stock],
            shown => Vec::from_iter(shown.as_ref().and_then(|shown| shown.notice.about)),
        }
    }

    pub fn hide(&mut self) {
        self.shown = None;
    }

    /// The player has said yes or no to the offer, so it does not come again.
    pub fn answer(&mut self, player: &mut Player) {
        if let Some(Shown { tip, .. }) = self.shown.take() {
            player.retire_tip(tip);
        }
    }

    /// Retires the offer if it is showing, because the player has done the same thing elsewhere.
    pub fn answer_if_shown(&mut self, tip: Tip, player: &mut Player) {
        if self.shown.as_ref().is_some_and(|shown| shown.tip == tip) {
            self.answer(player);
        }
    }

    pub fn after_deal(&mut self, player: &mut Player, is_first_visit: bool) {
        *self = Tips::default();
        let position = player.game().position();
        // With stakes a win is too rare to be named as the aim.
        let first_tip = position.rule_set().stakes.is_none().then(|| base_rank(position));
        let candidates =
            is_first_visit.then(|| welcome(player)).flatten().into_iter().chain(first_tip).collect();
        self.give_first_new(player, candidates);
    }

    /// For a newcomer who has come back before the first move, perhaps from a lesson.
    pub fn welcome_again(&mut self, player: &mut Player) {
        if !player.game().is_started() && !player.has_played(1) {
            let welcome = welcome(player);
            self.give_first_new(player, Vec::from_iter(welcome));
        }
    }

    pub fn after_move(&mut self, player: &mut Player, played: &Played) {
        for &tip in &self.given_in_game {
            if was_followed(tip, played, player.game().position()) {
                player.retire_tip(tip);
            }
        }
        if let Some(shown) = &mut self.shown {
            shown.moves_seen += 1;
            let is_retired = player.is_tip_retired(shown.tip);
            if is_retired || shown.moves_seen >= moves_to_stay(shown.tip) {
                // These ask nothing of the player, so showing them once is enough.
                if matches!(shown.tip, Tip::Refill | Tip::Regroup) {
                    player.retire_tip(shown.tip);
                }
                self.hide();
            }
        }
        // Neither a tip that has only just appeared nor an offer is pushed out by the next.
        if self.shown.as_ref().is_none_or(|shown| shown.moves_seen > 1 && shown.notice.offers.is_empty()) {
            let candidates = applicable(player, played, self.given_in_game.contains(&Tip::Welcome));
            self.give_first_new(player, candidates);
        }
    }

    fn give_first_new(&mut self, player: &mut Player, candidates: Vec<(Tip, Notice)>) {
        let is_new =
            |(tip, _): &(Tip, Notice)| !self.given_in_game.contains(tip) && !player.is_tip_retired(*tip);
        if let Some((tip, notice)) = candidates.into_iter().find(is_new) {
            self.given_in_game.push(tip);
            self.shown = Some(Shown { tip, notice, moves_seen: 0 });
        }
    }
}

/// How many moves a tip stays on screen for.
fn moves_to_stay(tip: Tip) -> u8 {
    match tip {
        // The player is tapping the stock, quickly.
        Tip::Tracker => 12,
        Tip::BaseRank => 3,
        // The next move may take away what the others are about.
        _ => 1,
    }
}

/// Whether this move does what the tip explained.
fn was_followed(tip: Tip, played: &Played, after: &Position) -> bool {
    match (tip, played.mv) {
        (Tip::BaseRank, Move::Up(_)) => true,
        (Tip::WrapOnFoundation, Move::Up(card)) => card.rank() == Rank::KING.above(1) && after.step(card) > 0,
        (Tip::WrapInColumn, Move::Build(card, _)) => card.rank() == Rank::KING,
        (Tip::TurnOver, Move::Turn) => played.turned.is_empty(),
        _ => false,
    }
}

fn welcome(player: &Player) -> Option<(Tip, Notice)> {
    let has_lessons_left = !player.has_done_lessons(&LESSON_NAMES);
    let mode = player.game().mode();
    let is_easy = player.origin() == Origin::Winnable(Grade::Easy);
    let needs_no_peeking = player.game().is_rated() && hints_win_every_deal(mode);
    let text = if needs_no_peeking { say::offer_welcome_no_peeking() } else { say::offer_welcome() };
    (has_lessons_left && is_easy && !mode.rules.is_relative() && mode.draw == Draw::Three)
        .then(|| (Tip::Welcome, Notice::offering(text, [Offer::Learn])))
}

fn base_rank(position: &Position) -> (Tip, Notice) {
    (Tip::BaseRank, Notice::about(Pile::Foundation(Suit::Hearts), say::tip_base_rank(position.base())))
}

/// The tips that fit this move, the most urgent first. The tip on the base rank is normally shown at the
/// deal, and comes here if the welcome was shown instead.
fn applicable(player: &Player, played: &Played, follows_welcome: bool) -> Vec<(Tip, Notice)> {
    let (position, has_tracker) = (player.game().position(), player.settings().stock_tracker);
    let refilled = played.events.iter().any(|event| matches!(event, Event::Refill(..)));
    let ace_for_king = position.legal_moves().into_iter().find_map(|mv| match mv {
        Move::Build(card, to) if card.rank() == Rank::KING && !position.column(to).is_empty() => {
            Some(Pile::Column(to))
        }
        _ => None,
    });
    let king_up = Suit::ALL
        .into_iter()
        .filter(|&suit| position.foundation(suit) < 13)
        .map(Pile::Foundation)
        .find(|&pile| position.top(pile).is_some_and(|top| top.rank() == Rank::KING));
    let can_turn_over =
        position.stock().is_empty() && !position.waste().is_empty() && position.redeals_left().is_none();
    let has_gone_round = played.mv == Move::Turn && played.turned.is_empty();
    let regrouping_card =
        crate::tracker::regrouping_card(position).filter(|_| has_tracker && position.unseen_stock() == 0);

    let tip = |tip, pile: Option<Pile>, text| Some((tip, Notice::about(pile?, text)));
    let tips = [
        follows_welcome.then(|| base_rank(position)),
        (has_gone_round && !has_tracker).then(|| {
            (Tip::Tracker, Notice::offering(say::offer_tracker(), [Offer::ShowTracker, Offer::Decline]))
        }),
        tip(
            Tip::Refill,
            (refilled && !position.reserve().is_empty()).then_some(Pile::Reserve),
            say::tip_refill(),
        ),
        tip(Tip::WrapInColumn, ace_for_king, say::tip_wrap_in_column()),
        tip(Tip::WrapOnFoundation, king_up, say::tip_wrap_on_foundation()),
        tip(Tip::TurnOver, can_turn_over.then_some(Pile::Stock), say::tip_turn_over()),
        regrouping_card.map(|card| (Tip::Regroup, say::tip_regroup(card).into())),
    ];
    tips.into_iter().flatten().collect()
}
