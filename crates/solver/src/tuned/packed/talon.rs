//! The waste and the stock together, and where turning can stop in them.

use bitboard::{Member, Place, PlaceSet, Set};
use engine::Draw;

use crate::depth_first::Status;
use crate::lost_wastes::LostWastes;

/// A size of the waste. At `Stop(n)` the talon's `n`th card is on top of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stop(pub u8);

pub type StopSet = Set<Stop>;

impl Member for Stop {
    const COUNT: u8 = 64;

    fn from_index(index: u8) -> Stop {
        Stop(index)
    }

    fn index(self) -> u8 {
        self.0
    }
}

const EVERY_THIRD_BIT: u64 = 0x9249_2492_4924_9249;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Talon {
    /// The places of the first position's talon that still hold their card.
    places: PlaceSet,
    len: u8,
    /// How far it is turned.
    pub stop: Stop,
    draw: Draw,
}

impl Talon {
    pub fn new(len: usize, waste: usize, draw: Draw) -> Talon {
        Talon { places: PlaceSet::from_bits((1 << len) - 1), len: len as u8, stop: Stop(waste as u8), draw }
    }

    /// The same talon, with its cards at these places of an earlier one.
    pub fn at_places(self, places: PlaceSet) -> Talon {
        Talon { places, ..self }
    }

    /// The first `len` cards alone.
    pub fn first_cards(&self, len: u8) -> Talon {
        let len = len.min(self.len);
        let rest = (0..len).fold(self.places, |places, _| places.without_first());
        Talon { places: self.places.without(rest), len, stop: Stop(self.stop.0.min(len)), ..*self }
    }

    pub fn len(&self) -> u8 {
        self.len
    }

    pub fn places(&self) -> PlaceSet {
        self.places
    }

    /// The stop that shows the card at a place.
    pub fn stop_of(&self, place: Place) -> Stop {
        Stop((self.places.bits() << (63 - place.index())).count_ones() as u8)
    }

    /// Takes the top waste card, which is at `place`.
    pub fn take(&mut self, place: Place) {
        self.places.remove(place);
        self.len -= 1;
        self.stop.0 -= 1;
    }

    /// The stops from this one to the end of the pass.
    fn rest_of_pass(&self, from: Stop) -> StopSet {
        let stride = if self.draw == Draw::One { u64::MAX } else { EVERY_THIRD_BIT };
        let end = 1 << self.len;
        StopSet::from_bits((stride << from.0) & (end - 1) | end)
    }

    /// The stops that every pass comes back to.
    fn aligned_stops(&self) -> StopSet {
        self.rest_of_pass(Stop(0))
    }

    pub fn is_aligned(&self) -> bool {
        self.aligned_stops().contains(self.stop)
    }

    /// Every stop that turning reaches, if nothing halts it.
    pub fn stops(&self) -> StopSet {
        self.rest_of_pass(self.stop) | self.aligned_stops()
    }

    /// Every stop that turning reaches, up to and including the first of `halts` on the way.
    pub fn stops_until(&self, halts: StopSet) -> StopSet {
        let until_halt = |pass: StopSet| {
            let ahead = (pass & halts).bits();
            pass & StopSet::from_bits(ahead ^ ahead.wrapping_sub(1))
        };
        let this_pass = self.rest_of_pass(self.stop);
        let next_pass = if this_pass.intersects(halts) { StopSet::EMPTY } else { self.aligned_stops() };
        until_halt(this_pass) | until_halt(next_pass)
    }

    /// How many turns lead to a stop that can be reached.
    pub fn turns_to(&self, stop: Stop) -> u8 {
        let turns = |cards: u8| if self.draw == Draw::One { cards } else { cards.div_ceil(3) };
        if self.rest_of_pass(self.stop).contains(stop) {
            turns(stop.0 - self.stop.0)
        } else {
            turns(self.len - self.stop.0) + 1 + turns(stop.0)
        }
    }

    /// Of a state with this talon, whose key has lost before with this value. Only the stops that are new need trying.
    pub fn status_after_losses(&self, value: u16) -> Status<StopSet> {
        let lost = LostWastes::from_value(value).0.map(|waste| self.rest_of_pass(Stop(waste)));
        let untried = self.rest_of_pass(self.stop).without(self.aligned_stops() | lost[0] | lost[1]);
        if untried.is_empty() { Status::Lost } else { Status::Open(untried) }
    }

    /// The key's value once a state with this talon is lost too.
    pub fn merge_loss(&self, value: Option<u16>) -> u16 {
        let mut lost = value.map(LostWastes::from_value).unwrap_or_default();
        if !self.is_aligned() {
            lost.add(self.stop.0);
        }
        lost.value()
    }
}
