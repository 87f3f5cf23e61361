//! One person's Canfield: the game in progress, settings, records, saves and links.
//!
//! Nothing here touches a clock, randomness or storage except through [`Device`].

mod archive;
mod calendar;
mod clock;
mod day;
mod dealer;
mod device;
mod game;
mod learning;
mod line;
mod link;
#[cfg(feature = "memory")]
pub mod memory;
mod player;
mod record;
mod settings;
mod statistics;
mod storage;

pub use archive::{Archive, Damage, ImportError, Imported, MAX_ARCHIVE_BYTES, Merged};
pub use calendar::Calendar;
pub use clock::{Clock, format_time};
pub use day::{Day, Month};
pub use device::{Device, StorageRefused};
pub use game::{Choice, Game, Standing};
pub use learning::{Progress, Tip};
pub use line::{Cards, Line, Played};
pub use link::{Link, LinkError};
pub use player::{KEPT_LINES, LeavingCost, Player};
pub use record::{Aids, GameId, Origin, Record};
pub use settings::{CardBack, Difficulty, Felt, LanguageTag, Settings, Speed};
pub use statistics::{Bests, Statistics, Tally};
pub use storage::{Part, Trouble};
