//! The command line. Each command is a file with its `Args` and its `run`.

mod show;
mod solve;
mod survey;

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
    /// Decide whether deals can be won, with every card known
    Solve(solve::Args),
    /// Measure the share of deals that can be won
    Survey(survey::Args),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        match self.command {
            Command::Show(args) => show::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Survey(args) => survey::run(args),
        }
    }
}
