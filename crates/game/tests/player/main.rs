//! One person's games, statistics and stored data, on a device in memory.

mod archive;
mod compatibility;
mod daily;
mod dealing;
mod devices;
mod first_tries;
mod gestures;
mod help;
mod import;
mod leaving;
mod links;
mod log;
mod medals;
mod mutations;
mod play;
mod rating;
mod recovery;
mod restart;
mod results;
mod soundness;
mod statistics;
mod storage;
mod support;
mod tabs;
mod version_2;
mod version_3;
