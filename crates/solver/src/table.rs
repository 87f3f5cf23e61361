//! The transposition table. It holds whole keys, grows on demand, and replaces old entries once it is full.

/// Three words, not all zero. The top 12 bits of the last are left clear for the value.
pub type Key = [u64; 3];

const VALUE_SHIFT: u32 = 52;
const KEY_BITS: u64 = (1 << VALUE_SHIFT) - 1;
const VACANT: Key = [0; 3];
const FEWEST_SLOTS: usize = 128;
const GROWTH: usize = 4;

/// The high bits of the result are the best mixed.
pub fn hash(key: Key) -> u64 {
    let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mix(key.into_iter().fold(0, mix), 0)
}

pub struct TranspositionTable {
    slots: Vec<Key>,
    entries: usize,
    most_slots: usize,
}

impl TranspositionTable {
    /// A table whose allocations add up to at most `bytes`, since WebAssembly never gives memory back.
    pub fn new(bytes: usize) -> Self {
        let most_slots = bytes / size_of::<Key>() / GROWTH * (GROWTH - 1);
        let most_slots = most_slots.clamp(FEWEST_SLOTS, u32::MAX as usize);
        Self { slots: vec![VACANT; FEWEST_SLOTS], entries: 0, most_slots }
    }

    /// The 12-bit value stored with a key.
    #[inline]
    pub fn get(&self, key: Key) -> Option<u16> {
        self.value(self.find(key))
    }

    /// Starts to fetch a key's slot, so that the cache misses of several look-ups overlap.
    #[inline]
    pub fn prefetch(&self, key: Key) {
        std::hint::black_box(self.slots[self.home(key)][2]);
    }

    /// Stores a value with a key. `new_value` is given the old one, if any.
    pub fn update(&mut self, key: Key, new_value: impl FnOnce(Option<u16>) -> u16) {
        let mut slot = self.find(key);
        let value = new_value(self.value(slot));
        if self.slots[slot] == VACANT {
            if self.entries < self.slots.len() / 3 * 2 {
                self.entries += 1;
            } else if self.slots.len() < self.most_slots && self.grow() {
                self.entries += 1;
                slot = self.find(key);
            } else if slot == self.home(key) {
                // Full, and there is no entry here to replace.
                return;
            } else {
                slot = self.home(key);
            }
        }
        self.slots[slot] = [key[0], key[1], key[2] | u64::from(value) << VALUE_SHIFT];
    }

    pub fn clear(&mut self) {
        self.slots.fill(VACANT);
        self.entries = 0;
    }

    fn value(&self, slot: usize) -> Option<u16> {
        let [a, b, c] = self.slots[slot];
        (a | b | c != 0).then_some((c >> VALUE_SHIFT) as u16)
    }

    fn grow(&mut self) -> bool {
        let mut size = self.most_slots;
        while size / GROWTH >= 2 * self.slots.len() {
            size /= GROWTH;
        }
        self.grow_to(size)
    }

    /// If the memory cannot be had, the table is full from then on.
    fn grow_to(&mut self, size: usize) -> bool {
        let mut slots = Vec::new();
        if slots.try_reserve_exact(size).is_err() {
            self.most_slots = self.slots.len();
            return false;
        }
        slots.resize(size, VACANT);
        for entry in std::mem::replace(&mut self.slots, slots) {
            if entry != VACANT {
                let slot = self.find([entry[0], entry[1], entry[2] & KEY_BITS]);
                self.slots[slot] = entry;
            }
        }
        true
    }

    /// The slot at which the search for a key begins.
    fn home(&self, key: Key) -> usize {
        (((hash(key) >> 32) * self.slots.len() as u64) >> 32) as usize
    }

    /// The slot that holds the key, or the vacant one where it belongs.
    fn find(&self, key: Key) -> usize {
        let mut slot = self.home(key);
        loop {
            let [a, b, c] = self.slots[slot];
            if (a ^ key[0]) | (b ^ key[1]) | (c & KEY_BITS ^ key[2]) == 0 || a | b | c == 0 {
                return slot;
            }
            slot = if slot + 1 == self.slots.len() { 0 } else { slot + 1 };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_that_cannot_get_more_memory_goes_on_with_what_it_has() {
        let mut table = TranspositionTable::new(1 << 20);
        table.update([1, 2, 3], |_| 7);
        assert!(!table.grow_to(usize::MAX));
        assert_eq!(table.get([1, 2, 3]), Some(7));
        (1..1_000).for_each(|key| table.update([key, 0, 0], |_| 1));
        assert_eq!(table.slots.len(), FEWEST_SLOTS);
    }
}
