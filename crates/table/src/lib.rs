//! The card table without a DOM: where things lie, what gestures and keys mean, and what to say.

mod choreography;
mod geometry;
mod hand;
mod keys;
mod layout;
mod notice;
mod pointer;
mod reach;
mod scene;
pub mod speech;
mod tips;
mod tracker;
mod viewer;
pub mod wording;

pub use choreography::{Motion, Wheel, WheelPlace};
pub use geometry::{Point, Rect};
pub use hand::{Hand, Intent, Marks};
pub use keys::{Command, KeyPress};
pub use layout::{Arrangement, Layout, PILES};
pub use notice::{Action, Notice};
pub use pointer::{Drag, Pointer, PointerInput};
pub use scene::{Arrow, Placement, Scene, glowing_card};
pub use tips::tips_for;
pub use tracker::{Tracked, track_stock};
pub use viewer::{Purpose, Viewer};
