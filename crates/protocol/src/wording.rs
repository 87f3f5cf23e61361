//! Reasons in words: one line each, short enough for a phone.

use std::fmt::{self, Display, Formatter};

use engine::{Card, Pile};

use crate::{Place, Reason, When};

/// A card, with where it lies if that helps the eye to find it.
fn named(card: Card, pile: Pile) -> String {
    match pile {
        Pile::Reserve => format!("the reserve’s {}", card.label()),
        Pile::Column(column) => format!("the {} in column {column}", card.label()),
        Pile::Stock => format!("the {} in the stock", card.label()),
        Pile::Waste | Pile::Foundation(_) => format!("the {}", card.label()),
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Place::Foundation => f.write_str("can go up"),
            Place::On(card) => write!(f, "fits on the {}", card.label()),
            Place::Space => f.write_str("can fill a space"),
        }
    }
}

impl Display for When {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            When::InTurns(1) => f.write_str("turns up next"),
            When::InTurns(turns) => write!(f, "is {turns} turns away"),
            When::NextPass => f.write_str("turns up next pass"),
        }
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let still_unseen = |unseen| match unseen {
            1 => "one stock card is still unseen".to_owned(),
            _ => format!("{unseen} stock cards are still unseen"),
        };
        match *self {
            Reason::Won => f.write_str("The game is won"),
            Reason::Stuck => f.write_str("No useful move: the game is stuck"),
            Reason::NothingMoreGoesUp => f.write_str("No useful move: no more cards can go up"),
            Reason::Look { leaving: None, unseen } => write!(f, "Look first: {}", still_unseen(unseen)),
            Reason::Look { leaving: Some(card), unseen } => {
                write!(f, "Leave the {} for now: {}", card.label(), still_unseen(unseen))
            }
            Reason::Skip { skipped, wanted, when } => {
                write!(f, "Skip the {} for now, and the {} {when}", skipped.label(), wanted.label())
            }
            Reason::TurnTo { wanted, place, when } => write!(f, "The {} {when}, and {place}", wanted.label()),
            Reason::TurnOn => f.write_str("Turns the stock towards the next play"),
            Reason::Wins => f.write_str("Wins the game"),
            Reason::LastOfReserve => f.write_str("Plays the last card of the reserve"),
            Reason::TurnsUpReserveCard => f.write_str("Turns up the next reserve card"),
            Reason::FreesColumnFor(card) => write!(f, "Frees a column for {}", named(card, Pile::Reserve)),
            Reason::SendsReserveUp(card) => write!(f, "Lets {} go up", named(card, Pile::Reserve)),
            Reason::OpensSpace => f.write_str("Opens a space, which any top waste card can fill"),
            Reason::MakesPlaceFor(card, pile) => write!(f, "Makes a place for {}", named(card, pile)),
            Reason::LetsFollow(card, pile) => write!(f, "Lets {} follow it up", named(card, pile)),
            Reason::Uncovers(card, Some(place)) => write!(f, "Uncovers the {}, which {place}", card.label()),
            Reason::Uncovers(card, None) => write!(f, "Uncovers the {}", card.label()),
            Reason::Regroups(card) => write!(f, "Regroups the stock, so that the {} turns up", card.label()),
            Reason::LeadsToReserve { card, plays } => {
                write!(f, "The first of {plays} plays that move {}", named(card, Pile::Reserve))
            }
            Reason::StartsFoundation => f.write_str("Starts a new foundation"),
            Reason::NotNeeded(card) => {
                write!(f, "No card is left that could be built on the {}", card.label())
            }
            Reason::LeadsToWin => f.write_str("Every card is known now, and this leads to a win"),
            Reason::Scores(card) => write!(f, "Puts the {} up, for 5 points", card.label()),
            Reason::ThinsTalon(card) => write!(f, "Gets the {} out of the waste", card.label()),
            Reason::Rearranges => f.write_str("Rearranges the columns for the next play"),
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::Column;

    use super::*;

    #[test]
    fn the_longest_reasons_fit_a_phone() {
        let ten: Card = "TH".parse().unwrap();
        for reason in [
            Reason::Look { leaving: Some(ten), unseen: 33 },
            Reason::Look { leaving: Some(ten), unseen: 1 },
            Reason::Skip { skipped: ten, wanted: ten, when: When::InTurns(33) },
            Reason::TurnTo { wanted: ten, place: Place::On(ten), when: When::NextPass },
            Reason::MakesPlaceFor(ten, Pile::Column(Column::ALL[3])),
            Reason::LetsFollow(ten, Pile::Stock),
            Reason::Uncovers(ten, Some(Place::On(ten))),
            Reason::LeadsToReserve { card: ten, plays: 20 },
            Reason::NotNeeded(ten),
        ] {
            assert!(reason.to_string().chars().count() <= 60, "{reason}");
        }
    }
}
