//! Learns the weights that rate positions for hints: `train GAMES FILE`.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [games, file] = arguments.as_slice() else { return Err("usage: train GAMES FILE".into()) };
    let weights =
        coach::train(games.parse()?, |games, won| eprintln!("{games} games: {:.1}% won", won * 100.0));
    Ok(fs::write(file, weights)?)
}
