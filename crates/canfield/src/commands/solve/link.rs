//! The link that opens a game in the page.

use engine::{Mode, format_moves};

use crate::args::Game;
use crate::commands::DEFAULT_PORT;

pub fn to(Game { deal, deck, start, moves, .. }: &Game) -> String {
    let cards = deal.map_or_else(|| format!("deck={deck}"), |deal| format!("deal={deal}"));
    let Mode { rules, draw, autoplay } = start.mode();
    let moves = if moves.is_empty() { String::new() } else { format!("&moves={}", format_moves(moves)) };
    format!("http://127.0.0.1:{DEFAULT_PORT}/?{cards}&rules={rules}&draw={draw}&autoplay={autoplay}{moves}")
        .replace(' ', ",")
}
