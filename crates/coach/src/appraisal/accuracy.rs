//! One figure for how well a game was played.

use protocol::Chance;

/// 100 for giving up nothing, and 50 for giving up as much as one certain win. It goes by the sum of the costs
/// and not their mean, so that turns and easy moves cannot pad it.
pub fn accuracy(costs: &[Chance]) -> u8 {
    let given_up: f64 =
        costs.iter().filter(|&&cost| cost >= Chance::NOTICEABLE).map(|cost| cost.fraction()).sum();
    (100.0 / (1.0 + given_up)).round() as u8
}

#[cfg(test)]
mod tests {
    use super::{Chance, accuracy};

    #[test]
    fn accuracy_falls_with_what_is_given_up_and_ignores_what_is_too_small_to_tell() {
        assert_eq!(accuracy(&[]), 100);
        assert_eq!(accuracy(&[Chance(19); 50]), 100);
        assert_eq!(accuracy(&[Chance(100), Chance(0), Chance(150)]), 80);
        assert_eq!(accuracy(&[Chance::WON]), 50);
    }
}
