//! Games played by following the hints. Each is kept as a line of tab-separated fields, so that it is played once.

use std::{error::Error, fmt, io, str::FromStr};

use coach::Adviser;
use engine::{Deal, Mode, Move, Position, format_moves, parse_moves};
use protocol::Chance;

pub struct Game {
    deal: Deal,
    mode: Mode,
    pub won: bool,
    pub line: Vec<Move>,
    /// Before each move.
    pub chances: Vec<Chance>,
}

impl Game {
    pub fn play(deal: Deal, mode: Mode) -> Game {
        let (mut adviser, mut end) = (Adviser::default(), Position::new(&deal.deck(), mode));
        let line = adviser.play_out(&mut end);
        let game = Game { deal, mode, won: end.is_won(), line, chances: Vec::new() };
        Game { chances: game.positions().map(|position| adviser.chance(&position.view())).collect(), ..game }
    }

    pub fn start(&self) -> Position {
        Position::new(&self.deal.deck(), self.mode)
    }

    /// Before each move.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.line.iter().scan(self.start(), |position, &mv| {
            let after = position.after(mv).expect("a saved line is legal");
            Some(std::mem::replace(position, after))
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Game { deal, mode: Mode { rules, draw, autoplay }, won, line, chances } = self;
        let chances: Vec<String> = chances.iter().map(|chance| chance.0.to_string()).collect();
        write!(f, "{deal}\t{rules}\t{draw}\t{autoplay}\t{won}\t{}\t{}", format_moves(line), chances.join(" "))
    }
}

impl FromStr for Game {
    type Err = Box<dyn Error>;

    fn from_str(text: &str) -> Result<Game, Self::Err> {
        let [deal, ref mode @ .., won, line, chances] = text.split('\t').collect::<Vec<_>>()[..] else {
            return Err("a saved game has seven fields".into());
        };
        Ok(Game {
            deal: deal.parse()?,
            mode: parse_mode(mode)?,
            won: won.parse()?,
            line: parse_moves(line)?,
            chances: chances
                .split_whitespace()
                .map(|word| word.parse().map(Chance))
                .collect::<Result<_, _>>()?,
        })
    }
}

pub fn parse_mode(words: &[&str]) -> Result<Mode, Box<dyn Error>> {
    let [rules, draw, autoplay] = words else { return Err("a mode is its rules, draw and auto-play".into()) };
    Ok(Mode { rules: rules.parse()?, draw: draw.parse()?, autoplay: autoplay.parse()? })
}

/// The games on standard input.
pub fn read() -> Result<Vec<Game>, Box<dyn Error>> {
    io::stdin().lines().map(|line| line?.parse()).collect()
}
