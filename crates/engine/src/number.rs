//! Reading a whole number as people write it, in any script.

/// The zero of each set of decimal digits in Unicode's basic plane. The other nine follow it in order.
const ZEROS: [u32; 37] = [
    0x0030, 0x0660, 0x06f0, 0x07c0, 0x0966, 0x09e6, 0x0a66, 0x0ae6, 0x0b66, 0x0be6, 0x0c66, 0x0ce6, 0x0d66,
    0x0de6, 0x0e50, 0x0ed0, 0x0f20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50,
    0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0xff10,
];

/// Points, which elsewhere start a fraction.
const POINTS: [char; 2] = ['.', '．'];
/// The other marks between groups of digits: commas, spaces, apostrophes and the Arabic separator.
const SEPARATORS: [char; 12] =
    [',', '，', ' ', '_', '\u{a0}', '\u{2009}', '\u{202f}', '\u{3000}', '\'', '’', '＇', '\u{66c}'];

/// The value of digits that are all in one group, or in groups of three from the right.
pub(crate) fn whole_number(text: &str) -> Option<u32> {
    // `1,234.567` and `0.123` are fractions in every convention.
    if text.contains(POINTS) && (text.contains(SEPARATORS) || text.chars().next().and_then(digit) == Some(0))
    {
        return None;
    }
    // No number that fits has more than four groups, so a fifth need not be split any further.
    let groups: Vec<&str> = text.splitn(5, |c| POINTS.contains(&c) || SEPARATORS.contains(&c)).collect();
    let length = |group: &str| group.chars().count();
    let well_grouped = match groups[..] {
        [] => false,
        [only] => !only.is_empty(),
        [first, ref rest @ ..] => {
            (1..=3).contains(&length(first)) && rest.iter().all(|group| length(group) == 3)
        }
    };
    let mut digits = groups.iter().flat_map(|group| group.chars()).map(digit);
    digits
        .try_fold(0u32, |number, digit| number.checked_mul(10)?.checked_add(digit?))
        .filter(|_| well_grouped)
}

fn digit(c: char) -> Option<u32> {
    ZEROS.iter().find_map(|&zero| u32::from(c).checked_sub(zero).filter(|&value| value < 10))
}
