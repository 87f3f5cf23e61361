//! The solver through its public functions. `src/soundness` holds its shortcuts against a plain search.

mod corners;
mod rule_sets;
mod search;
mod short;
mod verdicts;
