//! What the program prints. `println!` and `eprintln!` would panic on a closed pipe or a full disk.

use std::{
    fmt::Display,
    io::{self, Write},
};

use serde::Serialize;

/// Prints a line. Its colours are dropped unless a terminal shows them.
pub fn line(text: impl Display) -> io::Result<()> {
    writeln!(anstream::stdout().lock(), "{text}")
}

/// Prints a value as JSON on one line.
pub fn json(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout().lock(), "{}", serde_json::to_string(value)?)
}

/// Prints a line on standard error. If that fails, there is nowhere left to say so.
pub fn remark(text: impl Display) {
    _ = writeln!(io::stderr().lock(), "{text}");
}
