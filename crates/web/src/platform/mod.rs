//! Thin wrappers round what the browser offers. Nothing here knows the state of the game.

pub mod address;
mod coach;
mod device;
pub mod dom;
pub mod files;
mod history;
mod host;
mod locale;
pub mod morph;
pub mod screen_keyboard;
mod sound;
pub mod time;

pub use coach::CoachWorker;
pub use device::{Browser, ask_to_keep_storage};
pub use history::History;
pub use host::{Artwork, Host};
pub use locale::IntlLocale;
pub use sound::Sound;
