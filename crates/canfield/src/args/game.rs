use engine::{Deal, Deck, Mode, Move, Position, parse_moves};

use super::{BadInput, Deals, DeckArgs, ModeArgs};

/// A game whose moves are all legal.
pub struct Game {
    /// `None` for a game given as a deck.
    pub deal: Option<Deal>,
    pub deck: Deck,
    /// The position as dealt.
    pub start: Position,
    pub moves: Vec<Move>,
    /// The position after the moves.
    pub position: Position,
}

/// `GAME`
#[derive(clap::Args)]
pub struct GameArgs {
    /// A deal number, from 1 to 2147483647
    #[arg(required_unless_present = "own_deck", conflicts_with = "own_deck", allow_negative_numbers = true)]
    deal: Option<Deal>,
    #[command(flatten)]
    options: GameOptions,
}

impl GameArgs {
    pub fn game(&self) -> Result<Game, BadInput> {
        self.options.game(self.deal)
    }
}

/// `GAME`, or `DEALS MODE`
#[derive(clap::Args)]
pub struct GamesArgs {
    /// Deal numbers and inclusive ranges, such as 7 20..29
    #[arg(required_unless_present = "own_deck", conflicts_with = "own_deck", allow_negative_numbers = true)]
    deals: Vec<Deals>,
    #[command(flatten)]
    options: GameOptions,
}

pub enum Games {
    One(Box<Game>),
    Many(Deals, Mode),
}

impl GamesArgs {
    pub fn games(&self) -> Result<Games, BadInput> {
        let deals = Deals::joined(&self.deals);
        match (deals.count(), &self.options.moves) {
            (0 | 1, _) => Ok(Games::One(Box::new(self.options.game(deals.iter().next())?))),
            (_, None) => Ok(Games::Many(deals, self.options.mode.mode()?)),
            (count, Some(_)) => Err(BadInput::new(format!("--moves needs one deal, but {count} are given"))),
        }
    }
}

/// The moves are parsed late, so that an error quotes the faulty word and not the whole text.
#[derive(clap::Args)]
struct GameOptions {
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    mode: ModeArgs,
    /// Moves to play first, such as "D 7H-F 9S-2"
    #[arg(long)]
    moves: Option<String>,
}

impl GameOptions {
    fn game(&self, deal: Option<Deal>) -> Result<Game, BadInput> {
        let mode = self.mode.mode()?;
        let deck = match deal {
            Some(deal) => deal.deck(),
            None => self.deck.deck(mode.rules)?,
        };
        let moves = parse_moves(self.moves.as_deref().unwrap_or_default()).map_err(BadInput::new)?;
        let start = Position::new(&deck, mode);
        let mut position = start.clone();
        position.play_all(&moves).map_err(BadInput::new)?;
        Ok(Game { deal, deck, start, moves, position })
    }
}
