//! The parts of the app's state. No part changes another: only `update` does that.

mod alerts;
mod challenge;
mod coach;
mod deck;
mod dialogs;
mod exercise;
mod files;
mod notice;
mod phase;
mod playback;
mod review;
mod studies;
mod timers;

pub use alerts::{Alert, Alerts};
pub use challenge::{ChallengeSheet, Comparison, Invitation, Side};
pub use coach::{Asker, Coach};
pub use deck::{DeckChange, DeckSheet};
pub use dialogs::{
    Copying, DealsSheet, Dialogs, LearnSheet, Question, Sheet, StatisticsSheet, TodaySheet, Transfer,
};
pub use exercise::{Decision, Exercise, Outcome, Return, Series, Task};
pub use files::{Files, NextDeal, NextPuzzle, PendingDeal};
pub use notice::{Ending, Notice, Offer, aim};
pub use phase::{Celebration, Phase, Play};
pub use playback::{Playback, Topic, Watch};
pub use review::{Findings, Review, Stop, Subject, Thought};
pub use studies::{Studies, Studying};
pub use timers::{Timer, Timers};
