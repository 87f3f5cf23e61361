//! The games that the planner can play.

use engine::{Autoplay, Building, Draw, Position, RuleSet, Runs, Spaces, Starter};

/// The ways in which those games differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    /// Whether any run moves, into a space too. If not, only whole columns move, and only the waste fills a space.
    pub splits_columns: bool,
    pub draw: Draw,
    /// Never `Eager` in Draw 1, where that is the same game as `Safe`.
    pub autoplay: Autoplay,
}

impl Variant {
    /// None for rules that the packed position does not model, or that the evaluator has not learned.
    pub fn of(position: &Position) -> Option<Variant> {
        // Every field is named, so that a new rule does not compile until it has been considered here.
        let RuleSet {
            building: Building::OtherColour,
            runs,
            spaces,
            refills: true,
            reserve_size: 13,
            open_reserve: false,
            columns: 4,
            passes: None,
            starter: Starter::FirstCard,
            // The position's mode has the draw that is played.
            fixed_draw: _,
            stakes: None,
        } = *position.rule_set()
        else {
            return None;
        };
        let splits_columns = match (runs, spaces) {
            (Runs::WholeColumn, Spaces::WasteCard) => false,
            (Runs::Any, Spaces::AnyCard) => true,
            (Runs::WholeColumn, Spaces::AnyCard) | (Runs::Any, Spaces::WasteCard) => return None,
        };
        let mode = position.mode().canonical();
        Some(Variant { splits_columns, draw: mode.draw, autoplay: mode.autoplay })
    }

    pub fn autoplays_waste(self) -> bool {
        self.autoplay.takes_waste(self.draw)
    }

    /// Whether the stock turns in packets, which taking a waste card regroups.
    pub fn has_packets(self) -> bool {
        match self.draw {
            Draw::Three => true,
            Draw::One => false,
        }
    }

    /// Whether turning can set off an auto-play that regroups the packets.
    pub fn autoplay_regroups(self) -> bool {
        self.has_packets() && self.autoplays_waste()
    }
}
