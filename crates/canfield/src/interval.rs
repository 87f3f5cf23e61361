//! How sure a measured share is.

/// How many standard deviations either side of the mean hold 95% of a normal distribution.
const Z_95: f64 = 1.959_963_984_540_054;

/// Wilson's 95% interval of the share of successes. Trials that neither succeeded nor failed widen it.
pub fn wilson(successes: u64, failures: u64, trials: u64) -> (f64, f64) {
    (wilson_low(successes, trials), 1.0 - wilson_low(failures, trials))
}

fn wilson_low(successes: u64, trials: u64) -> f64 {
    let (successes, trials) = (successes as f64, trials as f64);
    let z_squared = Z_95 * Z_95;
    let spread = Z_95 * (successes * (trials - successes) / trials + z_squared / 4.0).sqrt();
    ((successes + z_squared / 2.0 - spread) / (trials + z_squared)).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        for (successes, trials, low) in [(50, 100, 0.403_832), (10, 10, 0.722_467), (0, 10, 0.0)] {
            assert!((wilson_low(successes, trials) - low).abs() < 1e-6, "{successes} of {trials}");
        }
    }
}
