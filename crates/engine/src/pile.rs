//! The places where cards lie.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Column, Suit};

/// A place where cards lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pile {
    Stock,
    Waste,
    Reserve,
    Column(Column),
    Foundation(Suit),
}

impl Pile {
    /// A name for programs. The foundations share one, since no suit has a fixed place on the table.
    pub const fn id(self) -> &'static str {
        match self {
            Pile::Stock => "stock",
            Pile::Waste => "waste",
            Pile::Reserve => "reserve",
            Pile::Column(column) => ["column-1", "column-2", "column-3", "column-4"][column.index()],
            Pile::Foundation(_) => "foundation",
        }
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Pile::Column(column) => write!(f, "column {column}"),
            _ => f.write_str(self.id()),
        }
    }
}
