//! The deals on offer in one of Canfield's own modes, each with its rating.

use engine::{Deal, Draw, Mode};

use crate::Grade;

/// Every rating is a multiple of this, so that it fits in a byte.
pub const RATING_STEP: u16 = 10;

/// How often a player of one rating wins a deal of the other: ten times in eleven when 400 above it.
pub fn expected_score(player: f32, deal: f32) -> f32 {
    1.0 / (1.0 + 10f32.powf((deal - player) / 400.0))
}

impl Grade {
    /// In a mode that [has ratings](crate::has_ratings), a grade is a band of them.
    /// Whatever fits wins most easy deals, and a player who plans a little loses most hard ones.
    pub fn of_rating(mode: Mode, rating: u16) -> Grade {
        let (medium, hard) = match mode.draw {
            Draw::Three => (1_000, 1_600),
            Draw::One => (1_000, 1_400),
        };
        Grade::ALL[usize::from(rating >= medium) + usize::from(rating >= hard)]
    }
}

/// Its file has the deals in rising order. Each is its distance from the one before, seven bits to a byte with the lowest
/// first and the top bit set on all but the last, and then a byte for its rating. A checksum of four bytes ends it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RatedTable(Vec<(Deal, u16)>);

impl RatedTable {
    /// Where the mode's table lies, within the site.
    pub fn path(mode: Mode) -> String {
        format!("deals/{}.ratings", mode.canonical())
    }

    /// Each deal must come once.
    pub fn new(deals: impl IntoIterator<Item = (Deal, u16)>) -> RatedTable {
        let mut deals = Vec::from_iter(deals);
        deals.sort_unstable_by_key(|&(deal, rating)| (rating, deal));
        RatedTable(deals)
    }

    /// None if the file is damaged, or has no deal.
    pub fn from_bytes(bytes: &[u8]) -> Option<RatedTable> {
        let (body, sum) = bytes.split_last_chunk()?;
        if body.is_empty() || checksum(body) != *sum {
            return None;
        }
        let (mut body, mut number, mut deals) = (body.iter().copied(), 0u32, Vec::new());
        while body.len() > 0 {
            number = number.checked_add(read_distance(&mut body)?)?;
            deals.push((Deal::new(number)?, u16::from(body.next()?) * RATING_STEP));
        }
        Some(RatedTable::new(deals))
    }

    /// # Panics
    /// If a rating does not fit in its byte.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut deals, mut bytes, mut last) = (self.0.clone(), Vec::new(), 0);
        deals.sort_unstable();
        for (deal, rating) in deals {
            let mut distance = deal.number() - std::mem::replace(&mut last, deal.number());
            while distance >= 0x80 {
                bytes.push(distance as u8 | 0x80);
                distance >>= 7;
            }
            let steps = u8::try_from(rating / RATING_STEP).expect("no rating is above 2550");
            bytes.extend([distance as u8, steps]);
        }
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// None if the deal is not on offer.
    pub fn rating(&self, deal: Deal) -> Option<u16> {
        self.0.iter().find(|entry| entry.0 == deal).map(|entry| entry.1)
    }

    /// In rising rating, and by number where that is the same.
    pub fn deals(&self) -> &[(Deal, u16)] {
        &self.0
    }
}

/// None for one that is cut short, too long or zero.
fn read_distance(bytes: &mut impl Iterator<Item = u8>) -> Option<u32> {
    let mut distance = 0u64;
    for (shift, byte) in (0..32).step_by(7).zip(bytes) {
        distance |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return u32::try_from(distance).ok().filter(|&distance| distance > 0);
        }
    }
    None
}

/// FNV-1a, which any one wrong byte changes.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let add = |sum: u32, &byte: &u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, add).to_le_bytes()
}
