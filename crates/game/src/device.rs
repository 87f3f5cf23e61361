//! What the game needs from the machine that it runs on.

/// Storage is blocked, or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageRefused;

/// Keyed text storage that other tabs may change at any time, the time, and random numbers.
pub trait Device {
    fn keys(&self) -> Result<Vec<String>, StorageRefused>;
    fn read(&self, key: &str) -> Result<Option<String>, StorageRefused>;
    fn write(&self, key: &str, text: &str) -> Result<(), StorageRefused>;
    fn remove(&self, key: &str) -> Result<(), StorageRefused>;

    /// Milliseconds since 1970. Only used to date a game, never to time it.
    fn now(&self) -> u64;
    /// Milliseconds on a timer that the system clock does not affect.
    fn uptime_ms(&self) -> u64;
    /// How many minutes the player's clocks are ahead of UTC at a moment.
    fn utc_offset(&self, moment: u64) -> i16;
    fn random(&self) -> u64;
}
