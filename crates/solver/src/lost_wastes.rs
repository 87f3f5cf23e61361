//! Which sizes of the waste are lost, among the states that share a key, in Draw 3 with unlimited passes.
//!
//! A waste of 4 cards turns to 7, 10, … and then to the aligned sizes of a new pass. So a loss with 4 covers all of those.
//! Any loss covers the aligned sizes, and all that is left to store is the smallest lost waste of 1, 4, 7, … cards, and
//! the smallest of 2, 5, 8, …

/// The smallest lost size in each of the two series, or 0 for none. The default covers the aligned sizes alone.
#[derive(Clone, Copy, Default)]
pub struct LostWastes(pub [u8; 2]);

impl LostWastes {
    /// Every value is less than this.
    pub const VALUES: u16 = 63 << 6;

    pub fn from_value(value: u16) -> LostWastes {
        LostWastes([(value & 63) as u8, (value >> 6) as u8])
    }

    pub fn value(self) -> u16 {
        u16::from(self.0[0]) | u16::from(self.0[1]) << 6
    }

    /// The waste must not be aligned.
    pub fn covers(self, waste: u8) -> bool {
        (1..=waste).contains(&self.0[series(waste)])
    }

    /// The waste must not be aligned.
    pub fn add(&mut self, waste: u8) {
        if !self.covers(waste) {
            self.0[series(waste)] = waste;
        }
    }
}

fn series(waste: u8) -> usize {
    usize::from(waste % 3 == 2)
}
