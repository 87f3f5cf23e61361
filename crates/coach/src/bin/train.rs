//! Learns the weights that rate positions for hints: `train canfield|relatives GAMES FILE`.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (weights, file) = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["canfield", games, file] => (
            coach::train(games.parse()?, |games, won| eprintln!("{games} games: {:.1}% won", won * 100.0)),
            file,
        ),
        ["relatives", games, file] => {
            (coach::train_relatives(games.parse()?, |report| eprintln!("{report}")), file)
        }
        _ => return Err("usage: train canfield|relatives GAMES FILE".into()),
    };
    Ok(fs::write(file, weights)?)
}
