//! A position that is quick to play ahead in, and that has no place for the order of the hidden reserve.
//!
//! Whatever is found here reaches a player only as moves that the engine has accepted.

pub mod cards;
mod play;
mod run;
#[cfg(test)]
mod tests;
mod variant;

use cards::{BASE_CARDS, Code, DECK, Set, bit, childless, encode, has, members, mix};
use engine::{Card, Column, Position};
pub use play::{Play, Source, Target};
pub use run::Run;
pub use variant::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedPosition {
    pub variant: Variant,
    pub up: Set,
    /// The reserve's face-down cards.
    pub hidden: Set,
    /// None when the reserve is gone, or its next card is [not known](PackedPosition::awaits_reveal).
    pub reserve_top: Option<Code>,
    pub columns: [Run; 4],
    /// The cards of the waste and the stock.
    pub in_talon: Set,
    talon: [Code; 34],
    talon_len: u8,
    waste_len: u8,
}

impl PackedPosition {
    /// Copies the whole stock, so a fair caller passes a position whose stock is seen or guessed.
    /// None if the planner cannot play these rules.
    pub fn of(position: &Position) -> Option<PackedPosition> {
        let variant = Variant::of(position)?;
        let code = |&card: &Card| encode(card, position.base());
        let set = |cards: &[_]| cards.iter().fold(0, |set, card| set | bit(code(card)));
        let mut columns = [Run::default(); 4];
        for column in Column::ALL {
            position.column(column).iter().for_each(|card| columns[column.index()].put(Run::of(code(card))));
        }
        let reserve_top = position.reserve().last().map(code);
        let (in_reserve, in_talon) = (set(position.reserve()), set(position.talon()));
        Some(PackedPosition {
            variant,
            up: columns.iter().fold(DECK & !in_reserve & !in_talon, |up, run| up & !run.cards()),
            hidden: in_reserve & !reserve_top.map_or(0, bit),
            reserve_top,
            columns,
            in_talon,
            talon: std::array::from_fn(|index| position.talon().get(index).map_or(0, code)),
            talon_len: position.talon().len() as u8,
            waste_len: position.waste().len() as u8,
        })
    }

    pub fn talon(&self) -> &[Code] {
        &self.talon[..self.talon_len.into()]
    }

    pub fn reserve_len(&self) -> u32 {
        self.hidden.count_ones() + u32::from(self.reserve_top.is_some())
    }

    pub fn is_won(&self) -> bool {
        self.up == DECK
    }

    /// Whether play has stopped at a reserve card that nobody knows. [`PackedPosition::reveal`] lets it go on.
    pub fn awaits_reveal(&self) -> bool {
        self.reserve_top.is_none() && self.hidden != 0
    }

    pub fn reveal(&mut self, card: Code) {
        self.hidden &= !bit(card);
        self.reserve_top = Some(card);
        self.settle();
    }

    /// Turns up the card that a real reserve holds next.
    pub fn reveal_next(&mut self, dealt: &Position) {
        self.reveal(encode(dealt.reserve()[self.hidden.count_ones() as usize - 1], dealt.base()));
    }

    /// The cards that the foundations take next.
    pub fn next_up(&self) -> Set {
        (self.up << 4 | BASE_CARDS) & !self.up & DECK
    }

    /// Those of them that auto-play takes from a column.
    pub fn safe_up(&self) -> Set {
        self.next_up() & (childless(self.up) | BASE_CARDS | BASE_CARDS << 4)
    }

    pub fn tops(&self) -> Set {
        self.columns.iter().fold(0, |tops, run| tops | run.top_set())
    }

    /// Whether turning shows the same cards in this pass as in the next.
    fn is_aligned(&self) -> bool {
        !self.variant.has_packets() || self.waste_len.is_multiple_of(3) || self.waste_len == self.talon_len
    }

    /// The position with the waste put back, if turning can only go round and round. All the positions of
    /// such a round then get the same plan.
    pub fn at_start_of_round(&self) -> PackedPosition {
        let taken_unasked = self.variant.autoplays_waste() && self.reachable() & self.safe_up() != 0;
        if self.is_aligned() && !taken_unasked { PackedPosition { waste_len: 0, ..*self } } else { *self }
    }

    /// [`PackedPosition::at_start_of_round`], after any turns that pass up no play and so leave the same choices.
    pub fn at_next_choice(&self) -> PackedPosition {
        let waste_len = match self.plays().first().map(|play| play.from) {
            _ if self.is_aligned() || self.variant.autoplays_waste() => self.waste_len,
            Some(Source::Talon(index)) if (index + 1) % 3 == self.waste_len % 3 => index + 1,
            Some(Source::Talon(_)) | None => 0,
            Some(_) => self.waste_len,
        };
        PackedPosition { waste_len, ..*self }.at_start_of_round()
    }

    /// Turns to the end of the pass and starts the next. Auto-play must have nothing to take on the way.
    pub fn put_waste_back(&mut self) {
        self.waste_len = 0;
    }

    /// Equal for positions of one deal that offer the same play, whatever the order of their columns.
    pub fn key(&self) -> u64 {
        let place_matters = !self.is_aligned() || self.variant.autoplay_regroups();
        let place = if place_matters { self.waste_len } else { 0 };
        let talon = mix(self.in_talon << 6 | u64::from(place));
        let reserve = self.hidden << 6 | u64::from(self.reserve_top.unwrap_or(63));
        self.columns.iter().fold(mix(talon ^ reserve), |key, run| key.wrapping_add(run.key()))
    }

    /// Refills and auto-plays in the engine's order, as far as the next unknown card.
    fn settle(&mut self) {
        loop {
            if self.awaits_reveal() {
                if self.hidden.count_ones() > 1 {
                    return;
                }
                // The last hidden card is no secret: it is the only one that has not been seen.
                self.reserve_top = members(std::mem::take(&mut self.hidden)).next();
            }
            if let Some(card) = self.reserve_top
                && let Some(space) = self.columns.iter_mut().find(|run| run.is_empty())
            {
                *space = Run::of(card);
                self.reserve_top = None;
            } else if let Some((card, from)) = self.next_autoplay() {
                self.lift(card, from);
                self.up |= bit(card);
            } else {
                return;
            }
        }
    }

    fn next_autoplay(&self) -> Option<(Code, Source)> {
        if !self.variant.autoplay.is_on() {
            return None;
        }
        if let Some(card) = self.reserve_top.filter(|&card| has(self.next_up(), card)) {
            return Some((card, Source::Reserve));
        }
        let safe = self.safe_up();
        if let Some(column) = self.columns.iter().position(|run| run.top_set() & safe != 0) {
            return Some((self.columns[column].top, Source::Column { column: column as u8, cards: 1 }));
        }
        let index = self.waste_len.checked_sub(1).filter(|_| self.variant.autoplays_waste())?;
        let card = self.talon[usize::from(index)];
        has(safe, card).then_some((card, Source::Talon(index)))
    }

    fn lift(&mut self, card: Code, from: Source) -> Run {
        match from {
            Source::Column { column, cards } => return self.columns[usize::from(column)].take(cards),
            Source::Reserve => self.reserve_top = None,
            Source::Talon(index) => {
                self.talon.copy_within(usize::from(index) + 1.., index.into());
                self.talon[33] = 0;
                self.talon_len -= 1;
                self.waste_len = index;
                self.in_talon &= !bit(card);
            }
        }
        Run::of(card)
    }
}
