//! A series of choices as one large number, written in letters and figures, which no chat program takes for markup.
//!
//! A choice among `n` things multiplies the number by `n`, so it takes no more room than it must, and a forced one none.

const ALPHABET: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: usize = ALPHABET.len();
/// A count is written in digits of this base, each after a choice that says that one more follows.
const COUNT_BASE: usize = 8;

/// Each choice, and how many there were to choose from.
#[derive(Default)]
pub struct Writer(Vec<(usize, usize)>);

/// The digits of what is left of the number, the highest first.
pub struct Reader(Vec<usize>);

impl Writer {
    pub fn choice(&mut self, chosen: usize, among: usize) {
        self.0.push((chosen, among));
    }

    pub fn flag(&mut self, is_set: bool) {
        self.choice(is_set.into(), 2);
    }

    pub fn count(&mut self, mut count: usize) {
        while let Some(rest) = count.checked_sub(1) {
            self.flag(true);
            self.choice(rest % COUNT_BASE, COUNT_BASE);
            count = rest / COUNT_BASE;
        }
        self.flag(false);
    }

    pub fn finish(self) -> String {
        let mut lowest_first = Vec::new();
        for (chosen, among) in self.0.into_iter().rev() {
            let mut carry = chosen;
            for digit in &mut lowest_first {
                carry += *digit * among;
                (*digit, carry) = (carry % BASE, carry / BASE);
            }
            while carry > 0 {
                lowest_first.push(carry % BASE);
                carry /= BASE;
            }
        }
        lowest_first.into_iter().rev().map(|digit: usize| char::from(ALPHABET[digit])).collect()
    }
}

impl Reader {
    pub fn new(text: &str) -> Option<Reader> {
        let digit = |byte| ALPHABET.iter().position(|&letter| letter == byte);
        text.bytes().map(digit).collect::<Option<_>>().map(Reader)
    }

    /// None if there is nothing to choose from.
    pub fn choice(&mut self, among: usize) -> Option<usize> {
        let mut remainder = 0;
        for digit in &mut self.0 {
            remainder = remainder * BASE + *digit;
            *digit = remainder.checked_div(among)?;
            remainder %= among;
        }
        (remainder < among).then_some(remainder)
    }

    pub fn flag(&mut self) -> bool {
        self.choice(2) == Some(1)
    }

    /// None if it is more than `most`.
    pub fn count(&mut self, most: usize) -> Option<usize> {
        let (mut count, mut place) = (0, 1);
        while self.flag() {
            count += (self.choice(COUNT_BASE)? as u64 + 1) * place;
            if count > most as u64 {
                return None;
            }
            place *= COUNT_BASE as u64;
        }
        Some(count as usize)
    }

    pub fn is_used_up(&self) -> bool {
        self.0.iter().all(|&digit| digit == 0)
    }
}
