//! Everything that the player can do, without a DOM. A [`Message`] goes in, the state changes, and
//! [`Effect`]s come out as data. The [`view`] models say what to draw.
//!
//! | Module | Holds |
//! | --- | --- |
//! | `state` | What there is: the phase, dialogs, timers and open requests |
//! | `available` | Which actions are possible just now |
//! | `input` | What a key or a gesture means |
//! | `update` | What each message does |
//! | `view` | What to draw |
//! | `second_part` | The way to all that a game does not need, which a page loads later |
//!
//! | Word | Means |
//! | --- | --- |
//! | Phase | What is on the table: the game in play, a review, a lesson … |
//! | Notice | The line of text under the table. Its buttons are *offers* |
//! | Alert | A banner above the table |
//! | Dialog | A *sheet*, such as Settings, or a *question* that is answered yes or no |
//! | Hand | What the player has selected, by a tap or a key |
//! | Outlook | The solver's answer to "Can I still win?" |
//! | Exercise | A lesson, a puzzle, or another try at a mistake |

mod action;
mod app;
mod available;
mod buried;
mod course;
mod input;
mod laying;
mod lessons;
mod message;
mod second_part;
mod serving;
mod speech;
mod state;
mod tips;
mod tracker;
mod update;
pub mod view;

pub use action::{Action, DeckEdit, DeckPanel, Pick, Seek, Setting, Shared, SheetKind, Switch};
pub use app::{App, Visit};
pub use input::KeyPress;
pub use message::{Cue, DataFile, Effect, Message};
