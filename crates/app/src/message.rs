//! What goes into the app, and what comes out.

use deals::{DailyList, Puzzle};
use engine::Mode;
use game::{Archive, DealTable, ImportError, LanguageTag};
use protocol::{Reply, ToCoach};
use table::{Gesture, Motion};
use words::Text;

use crate::Action;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    // From the player.
    Act(Action),
    Gesture(Gesture),
    /// Any other touch or key, which shows that the player is there.
    Input,
    /// Whether the page is in view.
    Visible(bool),

    // From the browser.
    /// Time has passed, or another tab has written to storage.
    Wake,
    ReducedMotion(bool),
    UpdateIsReady,
    /// The player has added the game to their device.
    Installed,
    /// The app's second part could not be loaded.
    SecondPartFailed,
    /// The chosen language could not be loaded. Holds the earlier choice, which the page still shows.
    LanguageFailed(Option<LanguageTag>),

    // From the app itself.
    /// The visit begins with an exercise, not with the game.
    Resume,

    // The outcomes of effects.
    Reply(Reply),
    CoachFailed,
    /// The file's bytes, or None if the fetch failed.
    Fetched(DataFile, Option<Vec<u8>>),
    FileRead(Result<Box<Archive>, ImportError>),
    /// True if the text was copied or shared.
    Copied(bool),
    /// True if the export was handed to the browser, which never says whether it saved the file.
    Downloaded(bool),
}

/// Something for the page to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The table has changed. Any drag ends, and the cards move to their places in this manner.
    Animate(Motion),
    /// Sentences for a screen reader, in order.
    Announce(Vec<Text>),
    Sound {
        cue: Cue,
        delay_ms: u32,
    },
    MoveFocus(isize),
    /// Loads the worker, so that the first question need not wait for it.
    StartCoach,
    Tell(ToCoach),
    StopCoach,
    Fetch(DataFile),
    /// Reads the file that the player has just chosen.
    ReadFile,
    Copy(Text),
    /// Opens the system's share sheet.
    Share(Text),
    /// Selects the text that could not be copied.
    SelectShared,
    Download {
        name: String,
        archive: Box<Archive>,
    },
    /// Asks the browser not to evict the site's data.
    Persist,
    /// The same, but only where asking shows the player no prompt.
    PersistQuietly,
    TakeUpdate,
}

/// A sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Flick,
    Place,
    /// A card of this step reaches its foundation.
    Up(u8),
    Refuse,
    Win,
}

/// A data file of the site. Its mode is always canonical: see [`Mode::canonical`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DataFile {
    /// Its winnable deals.
    Table(Mode),
    Dailies(Mode),
    Puzzles,
}

impl DataFile {
    pub fn path(self) -> String {
        match self {
            DataFile::Table(mode) => DealTable::path(mode),
            DataFile::Dailies(mode) => DailyList::path(mode),
            DataFile::Puzzles => Puzzle::PATH.into(),
        }
    }
}
