//! The `canfield` binary: serves the game, and analyses deals.

#![deny(clippy::print_stdout, clippy::print_stderr, reason = "they panic when the write fails: use `output`")]

mod args;
mod batch;
mod commands;
mod drawing;
mod interval;
mod output;
#[cfg(feature = "site")]
mod server;
#[cfg(feature = "site")]
mod site;
mod staging;

use std::{io, process::ExitCode};

use clap::Parser;

use crate::{args::BadInput, commands::Cli};

fn main() -> ExitCode {
    match Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::remark(format_args!("error: {error:#}"));
            if error.is::<BadInput>() { ExitCode::from(2) } else { ExitCode::FAILURE }
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
