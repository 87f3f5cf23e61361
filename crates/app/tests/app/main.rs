//! What a player can do, tried through messages and read back from the views, on a device in memory.

mod casino;
mod coach;
mod counting;
mod daily;
mod dealing;
mod decks;
mod dialogs;
mod drafts;
mod exercises;
mod games;
mod gestures;
mod in_force;
mod keyboard;
mod language;
mod plans;
mod relatives;
mod restart;
mod results;
mod reviews;
mod speech;
mod tab;
mod tips;
mod tracker;
mod transfer;
mod visits;
mod windows;
