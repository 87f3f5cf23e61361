//! The waste and the stock together, and where turning can stop in them.

use super::cards::{each, index};

/// A set of waste sizes. Bit `n` stands for `n` cards in the waste, with the talon's `n`th card on top.
pub type Stops = u64;

const EVERY_THIRD: Stops = 0x9249_2492_4924_9249;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Talon {
    /// Which places of the first position's talon still hold their card.
    places: u64,
    len: u8,
    pub waste: u8,
    draw: u8,
}

impl Talon {
    pub fn new(len: usize, waste: usize, draw: usize) -> Self {
        Self { places: (1 << len) - 1, len: len as u8, waste: waste as u8, draw: draw as u8 }
    }

    /// The same talon, with its cards at these places of an earlier one.
    pub fn at_places(self, places: u64) -> Talon {
        Talon { places, ..self }
    }

    /// The first `len` cards alone.
    pub fn first_cards(&self, len: u8) -> Talon {
        let len = len.min(self.len);
        let back = (0..len).fold(self.places, |places, _| places & (places - 1));
        Talon { places: self.places ^ back, len, waste: self.waste.min(len), ..*self }
    }

    pub fn len(&self) -> u8 {
        self.len
    }

    /// The places that hold a card.
    pub fn places(&self) -> impl Iterator<Item = u8> {
        each(self.places).map(index)
    }

    /// One more than the last place that holds a card.
    pub fn extent(&self) -> u64 {
        u64::from(u64::BITS - self.places.leading_zeros())
    }

    /// The stop that shows the card at a place.
    pub fn stop_of(&self, place: u8) -> u8 {
        (self.places << (63 - place)).count_ones() as u8
    }

    /// Takes the top waste card, which is at `place`.
    pub fn take(&mut self, place: u8) {
        self.places ^= 1 << place;
        self.len -= 1;
        self.waste -= 1;
    }

    /// The stops from a waste of this size to the end of the pass.
    fn pass_from(&self, waste: u8) -> Stops {
        let stride = if self.draw == 1 { Stops::MAX } else { EVERY_THIRD };
        let end = 1 << self.len;
        (stride << waste) & (end - 1) | end
    }

    /// Every stop that turning reaches, up to and including the first of `halts` on the way.
    pub fn stops(&self, halts: Stops) -> Stops {
        let until_halt = |pass: Stops| pass & ((pass & halts) ^ (pass & halts).wrapping_sub(1));
        let this_pass = self.pass_from(self.waste);
        until_halt(this_pass) | if this_pass & halts == 0 { until_halt(self.pass_from(0)) } else { 0 }
    }

    /// Whether the waste is *aligned*: turning comes back to the present stop on every pass.
    pub fn is_aligned(&self) -> bool {
        self.pass_from(0) >> self.waste & 1 == 1
    }

    /// How many turns lead to a stop that can be reached.
    pub fn turns_to(&self, stop: u8) -> u8 {
        let turns = |cards: u8| if self.draw == 1 { cards } else { cards.div_ceil(3) };
        if self.pass_from(self.waste) >> stop & 1 == 1 {
            turns(stop - self.waste)
        } else {
            turns(self.len - self.waste) + 1 + turns(stop)
        }
    }

    /// The stops that a value in the transposition table covers. It holds two waste sizes in six bits each: the
    /// smallest stored that is one card out of alignment, and the smallest that is two out, or 0 for none.
    pub fn stops_in(&self, value: u16) -> Stops {
        self.pass_from(0) | self.pass_from((value & 63) as u8) | self.pass_from((value >> 6) as u8)
    }

    /// The value that also covers the present stops.
    pub fn add_stops_to(&self, value: u16) -> u16 {
        if self.stops_in(value) >> self.waste & 1 == 1 {
            return value;
        }
        let shift = if self.waste % 3 == 1 { 0 } else { 6 };
        value & !(63 << shift) | u16::from(self.waste) << shift
    }
}
