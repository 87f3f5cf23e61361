//! The rules of Canfield, and the only judge of what is legal.
//!
//! ```
//! use engine::{Deal, Mode, Position, parse_moves};
//!
//! let deal: Deal = "1".parse()?;
//! let mut position = Position::new(&deal.deck(), Mode::default());
//! position.play_all(&parse_moves("QC-4 2S-3 D")?)?;
//! assert_eq!(position.waste().len(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod deal;
mod deck_layout;
mod endgame;
mod goal;
mod legality;
mod mode;
mod moves;
mod number;
mod pile;
mod play;
mod position;
mod reader;
mod rule_set;
mod spelling;
mod text;
mod view;

pub use card::{Card, Rank, Suit};
pub use deal::{Deal, Deck};
pub use deck_layout::{DealtPile, DeckLayout};
pub use goal::Goal;
pub use legality::{IllegalMove, MoveList};
pub use mode::{Autoplay, Draw, Mode, Rules, WrongDraw};
pub use moves::{Column, Move, format_moves, parse_moves};
pub use pile::Pile;
pub use play::{Event, IllegalLine};
pub use position::Position;
pub use reader::{DeckError, DeckReading};
pub use rule_set::{Building, RuleSet, Runs, Spaces, Stakes, Starter};
pub use text::{Excerpt, MAX_TEXT_BYTES, ParseError};
pub use view::View;
