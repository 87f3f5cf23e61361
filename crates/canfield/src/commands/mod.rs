//! The command line. Each command is a file with its `Args` and its `run`.

mod show;

/// Canfield Solitaire for any browser, with an exact solver and a coach
#[derive(clap::Parser)]
#[command(name = "canfield", version)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Draw a position
    Show(show::Args),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Show(args) => show::run(args),
        }
    }
}
