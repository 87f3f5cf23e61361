//! The cards on the table, and what is singled out among them.

use engine::{Card, Deck, Mode, Move, Pile, Position, Rank, Suit};
use table::{Board, Stack};
use words::Text;

use super::CardMark;
use super::coaching::Coaching;
use crate::input::{Marks, grips};
use crate::state::{Celebration, Phase};
use crate::tracker::{self, Tracked};
use crate::{App, speech};

/// Foundations alternate in colour.
const FOUNDATIONS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableView {
    /// The cards in the order dealt.
    pub deck: Deck,
    pub mode: Mode,
    pub base: Rank,
    pub board: Board,
    /// What a screen reader calls each of the board's piles.
    pub labels: Vec<Text>,
    pub can_turn: bool,
    /// Which pass it is, where they are limited, and whether that is the last.
    pub pass: Option<(Text, bool)>,
    pub marks: Marks,
    /// The piles that a tip speaks of.
    pub subjects: Vec<Pile>,
    pub suggested: Option<Move>,
    pub losing: Option<Move>,
    /// A doomed card, and those that block it.
    pub blamed: Vec<Card>,
    /// Those that the notice names. They are marked alike, but only where they are in sight.
    pub named: Vec<Card>,
    pub key: Vec<CardMark>,
    /// The card whose move was refused, and a count that tells one refusal from the next.
    pub refused: Option<(Card, u32)>,
    pub is_celebrating: bool,
    pub shows_tracker: bool,
    pub tracker: Vec<Tracked>,
}

impl App {
    /// A line that is being watched shows only what had been seen by then.
    pub(crate) fn tracked_cards(&self) -> Vec<Tracked> {
        let position = self.shown_line().position();
        let unseen = if self.phase.line().is_some() {
            position.unseen_stock()
        } else {
            self.player.game().unseen_stock()
        };
        tracker::track(position, unseen)
    }

    /// A review needs it only where the player tries again.
    fn shows_tracker(&self) -> bool {
        let is_on = self.player.settings().stock_tracker;
        match self.phase.exercise() {
            Some(exercise) => is_on || exercise.shows_tracker,
            None => is_on && self.phase.review().is_none(),
        }
    }

    /// None until there is a game.
    pub(super) fn table(&self, coaching: &Coaching) -> Option<TableView> {
        let line = Some(self.shown_line()).filter(|_| self.player.has_game())?;
        let (position, play) = (line.position(), self.phase.play());
        let is_in_play = self.phase.takes_moves() && self.dialogs.depth() == 0;
        let board = Board {
            stacks: stacks(position),
            grips: if is_in_play { grips(position) } else { Vec::new() },
            has_open_reserve: position.rule_set().open_reserve,
        };
        let mut tracker = if self.shows_tracker() { self.tracked_cards() } else { Vec::new() };
        let named = play.map_or(&[][..], |play| &play.named);
        let can_leave =
            play.and_then(|play| play.buried.as_ref()).map_or(&[][..], |buried| &buried.can_leave);
        for tracked in &mut tracker {
            let Some(card) = tracked.card else { continue };
            tracked.is_marked =
                coaching.blamed.contains(&card) || coaching.followed == Some(card) || named.contains(&card);
            tracked.can_leave = can_leave.contains(&card);
        }
        Some(TableView {
            deck: line.cards().deck(),
            mode: line.mode(),
            base: position.base(),
            labels: board.piles().map(|pile| speech::pile(position, pile)).collect(),
            board,
            can_turn: position.check(Move::Turn).is_ok(),
            pass: speech::pass(position).map(|pass| (pass, position.redeals_left() == Some(0))),
            marks: play.map(|play| play.hand.marks(position)).unwrap_or_default(),
            subjects: self.subjects(),
            suggested: coaching.suggested,
            losing: coaching.losing,
            blamed: coaching.blamed.clone(),
            named: named.to_vec(),
            key: self.key(coaching),
            refused: play.and_then(|play| Some((play.refused?, play.notice_count))),
            is_celebrating: matches!(self.phase, Phase::Won(Celebration::Wheel)),
            shows_tracker: self.shows_tracker(),
            tracker,
        })
    }
}

fn stacks(position: &Position) -> Vec<Stack> {
    let piles = [Pile::Stock, Pile::Waste, Pile::Reserve].into_iter();
    let piles = piles.chain(position.columns().map(Pile::Column)).chain(FOUNDATIONS.map(Pile::Foundation));
    let stack = |pile| Stack {
        pile,
        cards: position.cards(pile),
        face_up: position.face_up(pile),
        packet: if pile == Pile::Waste { position.mode().draw.cards() } else { 1 },
    };
    piles.map(stack).collect()
}
