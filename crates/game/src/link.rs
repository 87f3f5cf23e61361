//! Links to deals.

use engine::{Autoplay, Deal, Draw, Mode, ParseError, Rules};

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

    /// Reads the decoded parameters of an address. None if it has none of ours.
    pub fn read(parameter: impl Fn(&str) -> Option<String>) -> Result<Option<Link>, ParseError> {
        let [deal, rules, draw, autoplay] = Link::PARAMETERS.map(parameter);
        let link = Link {
            deal: deal.map(|text| text.parse()).transpose()?,
            rules: rules.map(|text| text.parse()).transpose()?,
            draw: draw.map(|text| text.parse()).transpose()?,
            autoplay: autoplay.map(|text| text.parse()).transpose()?,
        };
        Ok(Some(link).filter(|link| *link != Link::default()))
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
        game.is(self.deal.unwrap_or(game.line().deal()), self.mode(own))
    }
}
