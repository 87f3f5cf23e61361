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

mod action;
mod app;
mod available;
mod input;
mod lessons;
mod message;
mod speech;
mod state;
mod tips;
mod tracker;
mod update;
pub mod view;

pub use action::{Action, Pick, Seek, Setting, Shared, SheetKind, Switch};
pub use app::{App, Visit};
pub use input::KeyPress;
pub use message::{Cue, DataFile, Effect, Message};
