use clap::CommandFactory;
use clap_complete::Shell;

use crate::{commands::Cli, output};

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(Args { shell }: Args) -> anyhow::Result<()> {
    // Written to memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "canfield", &mut script);
    Ok(output::line(String::from_utf8(script)?.trim_end())?)
}
