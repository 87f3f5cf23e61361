//! The command line. Each command is a file with its `Args` and its `run`.

mod completions;
#[cfg(feature = "site")]
mod export;
mod grade;
mod habits;
mod hint;
mod man;
mod pick;
mod review;
mod selfplay;
#[cfg(feature = "site")]
mod serve;
mod show;
mod solve;
mod survey;

use engine::Deal;
use solver::Budget;

/// Several seconds of search. It is counted in nodes, so that the answer is the same on any machine.
const BUDGET: Budget = Budget { nodes: 20_000_000, bytes: 256 << 20 };

/// The server's port. It is fixed, because a browser files statistics under it.
const DEFAULT_PORT: u16 = 1894;

/// Canfield Solitaire for any browser, with an exact solver and a coach
///
/// With no command, serves the game and opens the browser.
#[derive(clap::Parser)]
#[command(name = "canfield", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[cfg(feature = "site")]
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Serve the game and open the browser
    #[cfg(feature = "site")]
    Serve(serve::Args),
    /// Write the game as a static site
    #[cfg(feature = "site")]
    Export(export::Args),
    /// Draw a position
    Show(show::Args),
    /// Decide whether deals can be won, with every card known
    Solve(solve::Args),
    /// Measure the share of deals that can be won
    Survey(survey::Args),
    /// Advise a move, from the cards seen so far
    Hint(hint::Args),
    /// Follow hints, or habits, to the end of each deal
    Selfplay(selfplay::Args),
    /// List the habits that the course teaches
    Habits(habits::Args),
    /// Say how hard deals are, with a grade and a rating
    Grade(grade::Args),
    /// List the deals on offer that are nearest to a rating
    Pick(pick::Args),
    /// Find the move that threw a win away
    Review(review::Args),
    /// Print a script that completes commands in a shell
    Completions(completions::Args),
    /// Write the man pages
    Man(man::Args),
}

impl Cli {
    pub fn run(self) -> anyhow::Result<()> {
        #[cfg(feature = "site")]
        let command = self.command.unwrap_or(Command::Serve(self.serve));
        #[cfg(not(feature = "site"))]
        let command = self.command.ok_or(crate::args::BadInput::new("built without the game: see --help"))?;
        match command {
            #[cfg(feature = "site")]
            Command::Serve(args) => serve::run(args),
            #[cfg(feature = "site")]
            Command::Export(args) => export::run(args),
            Command::Show(args) => show::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Survey(args) => survey::run(args),
            Command::Hint(args) => hint::run(args),
            Command::Selfplay(args) => selfplay::run(args),
            Command::Habits(args) => habits::run(args),
            Command::Grade(args) => grade::run(args),
            Command::Pick(args) => pick::run(args),
            Command::Review(args) => review::run(args),
            Command::Completions(args) => completions::run(args),
            Command::Man(args) => man::run(args),
        }
    }
}

fn game_name(deal: Option<Deal>) -> String {
    deal.map_or("Your deck".into(), |deal| format!("Deal {deal}"))
}
