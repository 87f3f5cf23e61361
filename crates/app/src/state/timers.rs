//! What is due later. A timer is state, so one that has been cleared cannot fire.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// Find out whether the game is stuck or as good as won, and get ready for what may come next.
    ExaminePosition,
    /// Read some more of the log, while nothing else is happening.
    ReadLog,
    /// The reason for a refusal has been up for long enough.
    RefusalEnds,
    /// The coach has not answered yet, so say that it is thinking.
    CoachIsSlow,
    /// The earliest deadline of the requests to the coach.
    CoachTimesOut,
    FileIsSlow,
    FileTimesOut,
    /// The next move of a line that is being played.
    NextMove,
    Celebrate,
    ShowResult,
}

/// At most one of each kind, with the moment when it is due.
#[derive(Debug, Default)]
pub struct Timers(Vec<(Timer, u64)>);

impl Timers {
    pub fn set(&mut self, timer: Timer, due_ms: u64) {
        self.cancel(timer);
        self.0.push((timer, due_ms));
    }

    pub fn is_set(&self, timer: Timer) -> bool {
        self.0.iter().any(|&(other, _)| other == timer)
    }

    pub fn cancel(&mut self, timer: Timer) {
        self.0.retain(|&(other, _)| other != timer);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn next_in_ms(&self, now_ms: u64) -> Option<u32> {
        self.0.iter().map(|&(_, due_ms)| due_ms.saturating_sub(now_ms) as u32).min()
    }

    /// The earliest that is due.
    pub fn take_due(&mut self, now_ms: u64) -> Option<Timer> {
        let due = self.0.iter().filter(|&&(_, due_ms)| due_ms <= now_ms);
        let &(timer, _) = due.min_by_key(|&&(_, due_ms)| due_ms)?;
        self.cancel(timer);
        Some(timer)
    }
}
