use std::{ops::RangeInclusive, str::FromStr};

use engine::{Deal, Mode};

use super::{BadInput, ModeArgs};

/// `DEALS MODE`
#[derive(clap::Args)]
pub struct DealsArgs {
    /// Deal numbers and inclusive ranges, such as 7 20..29
    #[arg(required = true, allow_negative_numbers = true)]
    deals: Vec<Deals>,
    #[command(flatten)]
    mode: ModeArgs,
}

impl DealsArgs {
    pub fn deals(&self) -> Deals {
        Deals::joined(&self.deals)
    }

    pub fn mode(&self) -> Result<Mode, BadInput> {
        self.mode.mode()
    }
}

/// At least one deal, in the order given. A range takes the same memory whatever its length.
#[derive(Clone, Debug)]
pub struct Deals(Vec<RangeInclusive<u32>>);

impl Deals {
    pub fn joined(parts: &[Deals]) -> Deals {
        Deals(parts.iter().flat_map(|part| part.0.clone()).collect())
    }

    pub fn count(&self) -> u64 {
        self.0.iter().map(|range| u64::from(range.end() - range.start()) + 1).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = Deal> + Send + use<> {
        self.0.clone().into_iter().flatten().filter_map(Deal::new)
    }
}

/// One argument may hold several words, as `"$(cat deals.txt)"` does.
impl FromStr for Deals {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Deals, BadInput> {
        let ranges: Vec<_> = text.split_whitespace().map(parse_range).collect::<Result<_, _>>()?;
        if ranges.is_empty() { Err(BadInput::new("no deal number is given")) } else { Ok(Deals(ranges)) }
    }
}

fn parse_range(word: &str) -> Result<RangeInclusive<u32>, BadInput> {
    if let Some((first, last)) = misspelt_range(word) {
        return Err(BadInput::new(format!("a range is written with two dots: {first}..{last}")));
    }
    let (first, last) = word.split_once("..=").or(word.split_once("..")).unwrap_or((word, word));
    if first.is_empty() || last.is_empty() {
        return Err(BadInput::new("a range needs both of its ends, as in 20..29"));
    }
    let number = |text: &str| text.parse().map(Deal::number).map_err(BadInput::new);
    match (number(first)?, number(last)?) {
        (first, last) if first <= last => Ok(first..=last),
        (first, last) => Err(BadInput::new(format!("the range runs backwards: write {last}..{first}"))),
    }
}

/// The ends of a range written as people and other programs write one, such as `1-5`.
fn misspelt_range(word: &str) -> Option<(u32, u32)> {
    ["-", "–", "—", ":", "...", "…"].into_iter().find_map(|mark| {
        let (first, last) = word.split_once(mark)?;
        let (first, last) = (first.parse::<Deal>().ok()?.number(), last.parse::<Deal>().ok()?.number());
        Some((first.min(last), first.max(last)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(text: &str) -> Vec<u32> {
        text.parse::<Deals>().unwrap().iter().map(Deal::number).collect()
    }

    fn refusal(text: &str) -> String {
        text.parse::<Deals>().unwrap_err().to_string()
    }

    #[test]
    fn ranges_are_inclusive_and_keep_the_order_given() {
        assert_eq!(numbers("7 20..22\r\n3..=4 7"), [7, 20, 21, 22, 3, 4, 7]);
    }

    #[test]
    fn every_deal_can_be_named_without_listing_them() {
        let deals: Deals = "1..2,147,483,647 1..2147483647 1..2147483647".parse().unwrap();
        assert_eq!(deals.count(), 3 * 2_147_483_647);
        assert_eq!(deals.iter().next(), Some(Deal::FIRST));
    }

    #[test]
    fn a_range_in_another_spelling_is_shown_the_right_one() {
        for range in ["1-5", "1–5", "1:5", "1...5", "5-1"] {
            assert!(refusal(range).ends_with("two dots: 1..5"), "{range}");
        }
        assert!(refusal("-5").contains("not a deal number"));
    }

    #[test]
    fn a_bad_range_is_refused_with_its_cause() {
        assert!(refusal("9..2").contains("write 2..9"));
        assert!(refusal("9..").contains("both of its ends"));
        assert!(refusal("0..5").contains("\"0\" is not a deal number"));
        assert!(refusal(" ").contains("no deal number"));
    }
}
