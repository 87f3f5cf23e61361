//! Compiles the Fluent catalogue, so that nothing that ships has to read Fluent.
//!
//! A message is known by its place among the English ones. [`functions`] writes that number into the code, and
//! [`compile`] puts the message on that line of each language's file. `docs/architecture.md` has the file's format.

mod arguments;
mod compile;
mod functions;
mod source;

pub use compile::{abridge, compile};
pub use functions::functions;
pub use source::{Message, Piece, Variant, read};
