//! One person's Canfield: the game in progress, settings, records, saves and links.
//!
//! Nothing here touches a clock, randomness or storage except through [`Device`].

mod archive;
mod clock;
mod day;
mod dealer;
mod device;
mod game;
mod line;
mod link;
mod player;
mod record;
mod settings;
mod statistics;
mod storage;

pub use archive::{ImportError, Imported, MAX_ARCHIVE_BYTES};
pub use clock::{Clock, format_time};
pub use day::{Day, Month};
pub use device::{Device, StorageRefused};
pub use game::{Choice, Game, Standing};
pub use line::{Line, Step};
pub use link::Link;
pub use player::Player;
pub use record::{Aids, GameId, Origin, Record};
pub use settings::{CardBack, Difficulty, Felt, Settings, Speed, Tip};
pub use statistics::{Bests, Statistics, Tally, daily_win};
pub use storage::Trouble;
