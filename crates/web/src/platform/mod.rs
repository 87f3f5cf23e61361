//! Thin wrappers round what the browser offers. Nothing here knows the state of the game.

pub mod address;
mod coach;
mod device;
pub mod dom;
mod files;
mod sound;
pub mod time;

pub use coach::Coach;
pub use device::{Browser, ask_to_keep_storage};
pub use files::{Files, download, read_text};
pub use sound::{Cue, Sound};
