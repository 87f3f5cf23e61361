//! What a key or a gesture means. The engine judges every move.

mod hand;
mod keys;
mod reach;
mod refusal;

pub use hand::{Hand, Marks};
pub use keys::KeyPress;
pub use reach::{Intent, grips};
pub use refusal::explain;
