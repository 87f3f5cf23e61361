//! A card table without a DOM. It knows no rule: it is handed a [`Board`], lays it out as a [`Scene`], and
//! reports each [`Gesture`] made on it.

mod board;
mod by_card;
mod callout;
mod cards;
mod choreography;
mod fanning;
mod flight;
mod geometry;
mod layout;
mod plan;
mod pointer;
mod press_guard;
mod scene;
mod sizing;

pub use board::{Board, Grip, Stack};
pub use by_card::ByCard;
pub use cards::{Arranging, Cards, Sprite};
pub use choreography::{Motion, Wheel};
pub use flight::{Flight, Keyframe, Leg, Pose};
pub use geometry::{Point, Rect};
pub use layout::{Layout, Style};
pub use plan::{Arrangement, FULL_COLUMN};
pub use pointer::{Drag, Gesture, Pointer, PointerInput};
pub use press_guard::{Press, PressGuard};
pub use scene::{Arrow, Placement, Scene};
pub use sizing::{Fit, Sizing};
