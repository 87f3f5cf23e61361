use std::{io, path::PathBuf};

use clap::{Command, CommandFactory};
use clap_mangen::Man;

use crate::{commands::Cli, staging};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to, such as ~/.local/share/man/man1
    dir: PathBuf,
}

pub fn run(Args { dir }: Args) -> anyhow::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let pages: Vec<_> = program.get_subcommands().chain([&program]).map(page).collect::<Result<_, _>>()?;
    staging::write_all(&dir, &pages)
}

/// A command's page, and the name of its file.
fn page(command: &Command) -> io::Result<(String, Vec<u8>)> {
    let (man, mut text) = (Man::new(command.clone()), Vec::new());
    man.render(&mut text)?;
    Ok((man.get_filename(), text))
}
