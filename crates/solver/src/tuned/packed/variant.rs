//! The games that the tuned solver can play.

use engine::{Building, Draw, Position, RuleSet, Runs, Spaces, Starter};

/// The ways in which those games differ.
#[derive(Clone, Copy)]
pub struct Variant {
    /// Whether any run moves, into a space too. If not, only whole columns move, and only the waste fills a space.
    pub splits_columns: bool,
    pub autoplay: bool,
    pub autoplays_waste: bool,
    pub draws_one: bool,
}

impl Variant {
    /// None for rules under which the packed position or a shortcut would be wrong.
    pub fn of(position: &Position) -> Option<Variant> {
        // Every field is named, so that a new rule does not compile until it has been considered here.
        let RuleSet {
            building: Building::OtherColour,
            runs,
            spaces,
            refills: true,
            reserve_size: 13,
            // The solver knows every card anyway.
            open_reserve: _,
            columns: 4,
            passes: None,
            starter: Starter::FirstCard,
            // The position's mode has the draw that is played.
            fixed_draw: _,
            stakes: _,
        } = *position.rule_set()
        else {
            return None;
        };
        let splits_columns = match (runs, spaces) {
            (Runs::WholeColumn, Spaces::WasteCard) => false,
            (Runs::Any, Spaces::AnyCard) => true,
            (Runs::WholeColumn, Spaces::AnyCard) | (Runs::Any, Spaces::WasteCard) => return None,
        };
        let mode = position.mode();
        let draws_one = match mode.draw {
            Draw::One => true,
            Draw::Three => false,
        };
        Some(Variant {
            splits_columns,
            autoplay: mode.autoplay.is_on(),
            autoplays_waste: mode.autoplays_waste(),
            draws_one,
        })
    }
}
