//! The rules of docs/rules.md, one test for each.

mod autoplay;
mod building;
mod decks;
mod endings;
mod notation;
mod properties;
mod reference;
mod relatives;
mod stock;
mod support;
