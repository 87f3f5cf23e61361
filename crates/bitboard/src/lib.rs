//! A game of Canfield's family as sets of cards, which is quick to search. The engine stays the judge of what is legal.
//!
//! A [`Setup`] is what stays the same through a deal, and a [`State`] is what changes.
//!
//! | Word | Meaning |
//! | --- | --- |
//! | move | What the engine calls one: a turn of the stock, or a card's move |
//! | [play](Play) | The turns that are needed to reach a card, together with one move of a card |
//! | shift | A move between columns that the next move could undo. A play includes those that it needs |
//! | [talon](Talon) | The waste and the stock together |
//! | step | How far a card's rank is above the base rank: 0 to 12 |
//! | parent, child | The 8♠ is a parent of the 7♥, which can be built on it. The 7♥ is its child |
//! | twins | The two cards of one rank and colour |
//!
//! `docs/solver.md` argues that the plays leave out no win.

mod at_hand;
mod building;
mod card;
mod columns;
mod deadlock;
mod fitting;
mod hidden;
mod line;
mod play;
mod relaxation;
mod round;
mod set;
mod settle;
mod setup;
mod state;
mod talon;

pub use building::BuildingRule;
pub use card::{Card, CardSet};
pub use columns::Column;
pub use deadlock::DeadlockTester;
pub use play::{Play, Source, Target};
pub use set::{Member, Members, Set};
pub use setup::Setup;
pub use state::{Key, State};
pub use talon::{Place, PlaceSet, Talon};
