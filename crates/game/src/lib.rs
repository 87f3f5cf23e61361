//! One person's Canfield: the game in progress, settings, records, saves and links.
//!
//! Nothing here touches a clock, randomness or storage except through [`Device`].
//!
//! | Word | Means |
//! | --- | --- |
//! | Line | A deal and its moves |
//! | Attempt | One try at a game's deal. Restart begins another |
//! | Record | What is remembered of a game that has ended |
//! | Log | All the records, as stored. One game may have several *entries* in it, which are merged when read |
//! | Document | Any other stored value |
//! | Archive | An export file |
//! | Practice | A game that changes no statistic |
//! | Answer | A hint, or anything else that the solver has said about a deal |
//! | Help | An answer that was followed by a move in that deal |
//! | Effort | A finished game as a challenge carries it: its moves, and its *claim* of a name, a time and a medal |
//! | Study | The coach going through a game that has ended, unasked, for its accuracy and its mistakes |

mod aids;
mod archive;
mod calendar;
mod challenge;
mod clock;
mod day;
mod deal_table;
mod dealer;
mod device;
mod first_tries;
mod game;
mod learning;
mod line;
mod link;
#[cfg(feature = "memory")]
pub mod memory;
mod merge;
mod mistakes;
mod player;
mod rating;
mod record;
mod settings;
mod statistics;
mod storage;
mod summary;

pub use aids::{Aids, Medal};
pub use archive::{Archive, Damage, ImportError, Imported, MAX_ARCHIVE_BYTES, Merged};
pub use calendar::{Badge, Calendar};
pub use challenge::{Challenge, Claim, Effort, parting};
pub use clock::{Clock, format_time};
pub use day::{Day, Month};
pub use deal_table::{DealTable, hints_win_every_deal};
pub use dealer::Dealer;
pub use device::{Device, StorageRefused};
pub use first_tries::{FirstTries, FirstTry};
pub use game::{Choice, Game, Standing};
pub use learning::{Exercises, OnTable, Progress, Tip};
pub use line::{Cards, Line, Played};
pub use link::{Link, LinkError};
pub use mistakes::{Found, HabitCost, Insights, KeptMistake, Mistakes, Passage, Study, Trend};
pub use player::{DeckDraft, Drafts, Field, KEPT_LINES, LeavingCost, Player};
pub use rating::Rating;
pub use record::{GameId, Origin, Record};
pub use settings::{CardBack, Difficulty, Felt, LanguageTag, Settings, Speed};
pub use statistics::{Bests, Statistics, Tally};
pub use storage::{Part, StorageProblem};
