//! One person's games, statistics and stored data, on a device in memory.

mod archive;
mod compatibility;
mod dealing;
mod links;
mod mutations;
mod play;
mod results;
mod soundness;
mod statistics;
mod storage;
mod support;
mod tabs;
