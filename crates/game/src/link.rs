//! Links to deals.

use engine::{Autoplay, Deal, Draw, MAX_TEXT_BYTES, Mode, ParseError, Rules};

use crate::Game;

/// What an address asks for. Whatever it leaves out is the player's own choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub deal: Option<Deal>,
    rules: Option<Rules>,
    draw: Option<Draw>,
    autoplay: Option<Autoplay>,
}

impl Link {
    pub const PARAMETERS: [&str; 4] = ["deal", "rules", "draw", "autoplay"];

    /// Reads the query of an address, with or without its `?`. None if it has none of our parameters.
    pub fn read(query: &str) -> Result<Option<Link>, ParseError> {
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        let parameter = |wanted: &str| pairs.clone().find(|(name, _)| name == wanted).map(|(_, value)| value);
        let [deal, rules, draw, autoplay] = Link::PARAMETERS.map(parameter);
        let link = Link {
            deal: deal.map(|text| text.parse()).transpose()?,
            rules: rules.map(|text| text.parse()).transpose()?,
            draw: draw.map(|text| text.parse()).transpose()?,
            autoplay: autoplay.map(|text| text.parse()).transpose()?,
        };
        Ok(Some(link).filter(|link| *link != Link::default()))
    }

    /// Reads what a player types or pastes for a deal: a number, perhaps with a label, or text with a link in it.
    pub fn typed(text: &str) -> Result<Link, ParseError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ParseError::TooLong);
        }
        let queries = text.split_whitespace().filter_map(|word| word.split_once('?')?.1.split('#').next());
        for query in queries {
            let query = query.trim_end_matches(|c: char| !c.is_alphanumeric()).replace("&amp;", "&");
            if let Some(link) = Link::read(&query)?.filter(|link| link.deal.is_some()) {
                return Ok(link);
            }
        }
        let deal = without_label(text).parse().or_else(|_| text.parse())?;
        Ok(Link { deal: Some(deal), ..Link::default() })
    }

    /// The query that opens this game for anyone.
    pub fn query(deal: Deal, Mode { rules, draw, autoplay }: Mode) -> String {
        format!("?deal={deal}&rules={rules}&draw={draw}&autoplay={autoplay}")
    }

    pub fn mode(&self, own: Mode) -> Mode {
        Mode {
            rules: self.rules.unwrap_or(own.rules),
            draw: self.draw.unwrap_or(own.draw),
            autoplay: self.autoplay.unwrap_or(own.autoplay),
        }
    }

    pub fn leads_to(&self, game: &Game, own: Mode) -> bool {
        self.deal.or(game.line().deal()).is_some_and(|deal| game.is(deal, self.mode(own)))
    }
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
