//! Playing time.

/// Turns readings of a monotonic timer into playing time.
#[derive(Debug, Default)]
pub struct Clock {
    running_since: Option<u64>,
}

impl Clock {
    /// Readings come every second, so a longer gap means that the device slept without hiding the page.
    const LONGEST_GAP_MS: u64 = 5_000;

    /// The milliseconds played since the last reading.
    pub fn read(&mut self, now_ms: u64) -> u32 {
        let Some(since) = &mut self.running_since else { return 0 };
        now_ms.saturating_sub(std::mem::replace(since, now_ms)).min(Clock::LONGEST_GAP_MS) as u32
    }

    /// Starts or stops the clock. Stopping drops whatever has not been read.
    pub fn set_running(&mut self, running: bool, now_ms: u64) {
        self.running_since = running.then(|| self.running_since.unwrap_or(now_ms));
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
        clock.set_running(true, 0);
        assert_eq!(clock.read(8 * 3_600_000), 5_000);
    }

    #[test]
    fn minutes_go_on_past_the_hour() {
        assert_eq!([0, 59_999, 61_000, 3_725_000].map(format_time), ["0:00", "0:59", "1:01", "62:05"]);
    }
}
