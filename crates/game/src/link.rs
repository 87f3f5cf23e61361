//! Links to deals, decks, positions, puzzles and challenges.

use engine::{
    Autoplay, Deal, Deck, DeckError, Draw, Excerpt, IllegalLine, MAX_TEXT_BYTES, Mode, Move, ParseError,
    Rules, WrongDraw, format_moves, parse_moves,
};

use crate::{Cards, Game, Line};

/// What an address asks for. Whatever it leaves out is the player's own choice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub deal: Option<Deal>,
    /// Its name, which only the puzzles' file can check. A puzzle has a mode of its own, and takes no game's place.
    pub puzzle: Option<String>,
    /// A friend's game, which only [`Challenge::of_link`](crate::Challenge::of_link) can check.
    pub challenge: Option<String>,
    deck: Option<Deck>,
    /// A deck in any form but a plain list, until [`Link::with_deck_read`].
    pub unread_deck: Option<String>,
    moves: Vec<Move>,
    rules: Option<Rules>,
    draw: Option<Draw>,
    autoplay: Option<Autoplay>,
}

/// Why a link opens nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error(transparent)]
    Value(#[from] ParseError),
    #[error(transparent)]
    Deck(#[from] DeckError),
    #[error(transparent)]
    Draw(#[from] WrongDraw),
    #[error("it is too long")]
    TooLong,
    #[error("it has both a deal and a deck")]
    DealAndDeck,
    #[error("it has moves, but no deal or deck")]
    MovesWithoutCards,
    #[error("it has both a puzzle and a game")]
    PuzzleAndGame,
    #[error("there is no puzzle named {0}")]
    NoSuchPuzzle(Excerpt),
    #[error("its challenge is cut short or altered")]
    BrokenChallenge,
    #[error("{0}")]
    Illegal(IllegalLine, Rules),
}

impl Link {
    pub const PARAMETERS: [&str; 8] =
        ["deal", "deck", "moves", "rules", "draw", "autoplay", "puzzle", "challenge"];
    /// The most characters of a deck or of moves. Many servers refuse an address that is much longer.
    pub const LONGEST_VALUE: usize = 6_000;

    /// Reads the query of an address, with or without its `?`. None if it has none of our parameters.
    pub fn read(query: &str) -> Result<Option<Link>, LinkError> {
        let query = query.trim_start_matches('?').replace("&amp;", "&");
        let pairs = form_urlencoded::parse(query.as_bytes());
        let parameter = |wanted: &str| pairs.clone().find(|(name, _)| name == wanted).map(|(_, value)| value);
        let values = Link::PARAMETERS.map(parameter);
        if let [.., None] = values {
            return Link::of_values(values.each_ref().map(Option::as_deref));
        }
        // A challenge comes by chat, which may take the punctuation after it for a part of it.
        let trimmed = values.each_ref().map(|value| Some(value.as_ref()?.trim_end_matches(is_punctuation)));
        Link::of_values(trimmed).map_err(|_| LinkError::BrokenChallenge)
    }

    /// In the order of [`Link::PARAMETERS`].
    fn of_values(values: [Option<&str>; 8]) -> Result<Option<Link>, LinkError> {
        let [deal, deck, moves, rules, draw, autoplay, puzzle, challenge] = values;
        if deck.iter().chain(&moves).any(|text| text.chars().count() > Link::LONGEST_VALUE) {
            return Err(LinkError::TooLong);
        }
        let plain_deck = deck.and_then(plain_list);
        let link = Link {
            deal: deal.map(|text| text.parse()).transpose()?,
            puzzle: puzzle.map(|name| name.trim().into()),
            challenge: challenge.map(String::from),
            unread_deck: deck.filter(|_| plain_deck.is_none()).map(String::from),
            deck: plain_deck,
            moves: parse_moves(moves.unwrap_or_default())?,
            rules: rules.map(|text| text.parse()).transpose()?,
            draw: draw.map(|text| text.parse()).transpose()?,
            autoplay: autoplay.map(|text| text.parse()).transpose()?,
        };
        match (link.deal, deck) {
            (Some(_), Some(_)) => Err(LinkError::DealAndDeck),
            (None, None) if !link.moves.is_empty() => Err(LinkError::MovesWithoutCards),
            (Some(_), _) | (_, Some(_)) if link.puzzle.is_some() => Err(LinkError::PuzzleAndGame),
            _ => Ok(Some(link).filter(|link| *link != Link::default())),
        }
    }

    /// Apart from [`Link::read`], so that a first visit does not wait for the reader of decks.
    pub fn with_deck_read(mut self, own: Mode) -> Result<Link, LinkError> {
        if let Some(text) = self.unread_deck.take() {
            self.deck = Some(Deck::read(&text, self.mode(own).rules.rule_set())?);
        }
        Ok(self)
    }

    /// Reads what a player types or pastes for a deal: a number, perhaps with a label, or text with a link in it.
    pub fn typed(text: &str) -> Result<Link, LinkError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(LinkError::TooLong);
        }
        let queries = text.split_whitespace().filter_map(|word| word.split_once('?')?.1.split('#').next());
        for query in queries {
            let query = query.trim_end_matches(is_punctuation);
            if let Some(link) =
                Link::read(query)?.filter(|link| link.cards().is_some() || link.is_opened_later())
            {
                return Ok(link);
            }
        }
        let deal = without_label(text).parse().or_else(|_| text.parse())?;
        Ok(Link { deal: Some(deal), ..Link::default() })
    }

    /// The query that opens this deal for anyone.
    pub fn query(deal: Deal, mode: Mode) -> String {
        Link::query_for(&Cards::Deal(deal), mode)
    }

    pub fn query_for(cards: &Cards, Mode { rules, draw, autoplay }: Mode) -> String {
        let cards = match cards {
            Cards::Deal(deal) => format!("deal={deal}"),
            Cards::Deck(deck) => format!("deck={}", deck.to_string().replace(' ', ",")),
        };
        format!("?{cards}&rules={rules}&draw={draw}&autoplay={autoplay}")
    }

    pub fn query_for_puzzle(name: &str) -> String {
        format!("?puzzle={name}")
    }

    /// The query for the position at the line's cursor. None before the first move, and after too many.
    pub fn query_for_position(line: &Line) -> Option<String> {
        let moves = format_moves(line.played()).replace(' ', ",");
        (1..=Link::LONGEST_VALUE)
            .contains(&moves.len())
            .then(|| format!("{}&moves={moves}", Link::query_for(line.cards(), line.mode())))
    }

    pub fn mode(&self, own: Mode) -> Mode {
        Mode {
            rules: self.rules.unwrap_or(own.rules),
            draw: self.draw.unwrap_or(own.draw),
            autoplay: self.autoplay.unwrap_or(own.autoplay),
        }
    }

    /// Refuses a draw that its rules, or else the player's own, are not played with.
    pub fn check_draw(&self, own: Mode) -> Result<(), LinkError> {
        Ok(self.draw.map_or(Ok(()), |draw| self.mode(own).rules.check_draw(draw))?)
    }

    /// The deck or the position that it carries. None for a plain deal.
    pub fn custom_line(&self, own: Mode) -> Result<Option<Line>, LinkError> {
        let cards = self.cards().filter(|_| self.is_custom());
        cards
            .map(|cards| Line::replay(cards, self.mode(own), &self.moves))
            .transpose()
            .map_err(|line| LinkError::Illegal(line, self.mode(own).rules))
    }

    /// A link to a position leads to the game only while it stands there.
    pub fn leads_to(&self, game: &Game, own: Mode) -> bool {
        let (line, mode) = (game.line(), self.mode(own));
        match self.cards() {
            _ if self.is_opened_later() || self.check_draw(own).is_err() => false,
            Some(cards) if self.is_custom() => {
                *line.cards() == cards
                    && line.mode().canonical() == mode.canonical()
                    && (self.moves.is_empty() || line.played() == self.moves)
            }
            _ => self.deal.or(line.deal()).is_some_and(|deal| game.is(deal, mode)),
        }
    }

    /// A puzzle or a challenge opens in front of a game, and an unread deck has to be read first.
    pub fn is_opened_later(&self) -> bool {
        self.puzzle.is_some() || self.challenge.is_some() || self.unread_deck.is_some()
    }

    /// The cards and the mode, if it leaves nothing to the player's choice and has no moves.
    pub(crate) fn whole_game(&self) -> Option<(Cards, Mode)> {
        let mode = Mode { rules: self.rules?, draw: self.draw?, autoplay: self.autoplay? };
        self.cards().filter(|_| self.moves.is_empty() && self.check_draw(mode).is_ok()).zip(Some(mode))
    }

    fn cards(&self) -> Option<Cards> {
        self.deal.map(Cards::Deal).or(self.deck.clone().map(Cards::Deck))
    }

    fn is_custom(&self) -> bool {
        self.deck.is_some() || !self.moves.is_empty()
    }
}

/// With two kinds of separator, the cards might be grouped into piles.
fn plain_list(text: &str) -> Option<Deck> {
    let has_only = |separator| text.chars().all(|c| c == separator || c.is_ascii_alphanumeric());
    text.parse().ok().filter(|_| has_only(',') || has_only(' '))
}

fn is_punctuation(c: char) -> bool {
    !c.is_alphanumeric() && !('♠'..='♧').contains(&c)
}

/// Strips `Deal 12`, `No.12` and `第12局`, but nothing that may be part of the number: `.5`, `l23`, `5k`.
fn without_label(text: &str) -> &str {
    let is_mark = |c: char| c.is_whitespace() || ":.№°：。".contains(c);
    let number = text.trim_start_matches(|c: char| c.is_alphabetic() || is_mark(c));
    let label = text[..text.len() - number.len()].trim_start();
    let may_be_part = label.len() == 1 && label != ":" || label.ends_with(" .");
    let number = if may_be_part { text } else { number };
    // Chinese, Japanese and Korean put a word for "number" or "game" after the digits.
    number.trim_end_matches(|c: char| is_mark(c) || "番号號局번".contains(c))
}
