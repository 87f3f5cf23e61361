//! Playing time.

/// Turns readings of a monotonic timer into playing time.
#[derive(Debug, Default)]
pub struct Clock {
    running_since: Option<u64>,
    /// Without another input, the clock waits from this moment on.
    idle_from: u64,
}

impl Clock {
    /// Readings come every second, so a longer gap means that the device slept without hiding the page.
    const LONGEST_GAP_MS: u64 = 5_000;
    const IDLE_AFTER_MS: u64 = 120_000;

    /// The milliseconds played since the last reading.
    pub fn read(&mut self, now_ms: u64) -> u32 {
        let Some(since) = &mut self.running_since else { return 0 };
        let since = std::mem::replace(since, now_ms);
        now_ms.min(self.idle_from).saturating_sub(since).min(Clock::LONGEST_GAP_MS) as u32
    }

    /// Starts or stops the clock. Stopping drops whatever has not been read.
    pub fn set_running(&mut self, running: bool, now_ms: u64) {
        let runs = running && now_ms < self.idle_from;
        self.running_since = runs.then(|| self.running_since.unwrap_or(now_ms));
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn on_input(&mut self, now_ms: u64) {
        self.idle_from = now_ms + Clock::IDLE_AFTER_MS;
    }

    /// Stops the clock until the next input.
    pub fn wait_for_input(&mut self) {
        *self = Clock::default();
    }
}

/// Writes a time as `m:ss`.
pub fn format_time(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_time_while_running_counts() {
        let mut clock = Clock::default();
        clock.on_input(0);
        assert_eq!(clock.read(500), 0);
        clock.set_running(true, 1_000);
        clock.set_running(true, 1_400);
        assert_eq!(clock.read(2_000), 1_000);
        clock.set_running(false, 2_000);
        clock.set_running(true, 9_000);
        assert_eq!(clock.read(9_250), 250);
    }

    #[test]
    fn a_night_of_sleep_adds_only_seconds() {
        let mut clock = Clock::default();
        clock.on_input(0);
        clock.set_running(true, 0);
        assert_eq!(clock.read(8 * 3_600_000), 5_000);
    }

    #[test]
    fn after_two_minutes_without_input_the_clock_waits_for_the_next() {
        let mut clock = Clock::default();
        clock.on_input(500);
        let mut second = |second: u64| {
            let played = clock.read(second * 1_000);
            clock.set_running(true, second * 1_000);
            played
        };
        assert_eq!((1..600).map(&mut second).sum::<u32>(), 119_500);
        clock.on_input(600_000);
        clock.set_running(true, 600_000);
        assert_eq!(clock.read(601_000), 1_000);
    }

    #[test]
    fn minutes_go_on_past_the_hour() {
        assert_eq!([0, 59_999, 61_000, 3_725_000].map(format_time), ["0:00", "0:59", "1:01", "62:05"]);
    }
}
