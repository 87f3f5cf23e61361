//! Learns the weights of a network that rates positions for hints.

use std::{env, error::Error, fs};

use engine::Rules;

const USAGE: &str = "usage: train canfield|storehouse|rainbow|chameleon|casino GAMES FILE";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [game, games, file] = &arguments[..] else { return Err(USAGE.into()) };
    let report = |line| eprintln!("{line}");
    let weights = match game.parse::<Rules>() {
        _ if game == "canfield" => coach::train_canfield(games.parse()?, report),
        Ok(rules) if rules.rule_set().passes.is_some() => {
            coach::train_relative(rules, games.parse()?, report)
        }
        _ => return Err(USAGE.into()),
    };
    Ok(fs::write(file, weights)?)
}
