//! The three choices that make a mode.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::{Excerpt, ParseError, text::trimmed};

/// Defines one choice with the identifiers that commands, links and saves use. The first is the default.
macro_rules! choice {
    ($(#[$doc:meta])* $choice:ident, $name:literal, $listed:literal,
     $($(#[$option_doc:meta])* $option:ident = $id:literal),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(SerializeDisplay, DeserializeFromStr)]
        pub enum $choice {
            $($(#[$option_doc])* $option),+
        }

        impl $choice {
            pub const ALL: &[$choice] = &[$($choice::$option),+];

            pub const fn id(self) -> &'static str {
                match self {
                    $($choice::$option => $id),+
                }
            }
        }

        impl fmt::Display for $choice {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(self.id())
            }
        }

        impl FromStr for $choice {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                let found = Self::ALL.iter().find(|option| option.id().eq_ignore_ascii_case(trimmed(text)));
                found.copied().ok_or_else(|| ParseError::Choice {
                    name: $name,
                    given: Excerpt::of(text),
                    choices: $listed,
                })
            }
        }
    };
}

choice! {
    /// The name of a [`RuleSet`](crate::RuleSet).
    Rules, "rules", "classic, relaxed, superior, storehouse, rainbow, chameleon or casino",
    /// Only a whole column moves, and only a waste card fills a space.
    #[default]
    Classic = "classic",
    /// Any card moves with the cards on it, into a space too.
    Relaxed = "relaxed",
    Superior = "superior",
    Storehouse = "storehouse",
    Rainbow = "rainbow",
    Chameleon = "chameleon",
    Casino = "casino"
}

choice! {
    /// How many cards one turn of the stock shows.
    Draw, "draw", "3 or 1",
    #[default]
    Three = "3",
    One = "1"
}

choice! {
    /// Which piles send their top card up unasked.
    Autoplay, "autoplay", "safe, eager or off",
    /// The reserve and the columns; the waste too in Draw 1.
    #[default]
    Safe = "safe",
    /// The reserve, the columns and the waste.
    Eager = "eager",
    Off = "off"
}

impl Draw {
    pub const fn cards(self) -> usize {
        match self {
            Draw::Three => 3,
            Draw::One => 1,
        }
    }
}

impl Autoplay {
    /// Whether cards go up unasked from the reserve and the columns.
    pub const fn is_on(self) -> bool {
        match self {
            Autoplay::Safe | Autoplay::Eager => true,
            Autoplay::Off => false,
        }
    }

    /// Whether the top waste card goes up unasked too.
    pub const fn takes_waste(self, draw: Draw) -> bool {
        match (self, draw) {
            (Autoplay::Eager, _) | (Autoplay::Safe, Draw::One) => true,
            (Autoplay::Off, _) | (Autoplay::Safe, Draw::Three) => false,
        }
    }
}

/// The variant being played. It prints as `classic-3-safe`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Mode {
    pub rules: Rules,
    pub draw: Draw,
    pub autoplay: Autoplay,
}

/// A draw was asked for that the rules are not played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rules} is played only with draw {draw}")]
pub struct WrongDraw {
    pub rules: Rules,
    /// The one that they are played with.
    pub draw: Draw,
}

impl Rules {
    /// Refuses a draw that these rules are not played with.
    pub fn check_draw(self, asked: Draw) -> Result<(), WrongDraw> {
        let draw = self.rule_set().draw(asked);
        if draw == asked { Ok(()) } else { Err(WrongDraw { rules: self, draw }) }
    }
}

impl Mode {
    /// The mode with `draw`, unless the rules have one of their own.
    pub fn new(rules: Rules, draw: Draw, autoplay: Autoplay) -> Mode {
        Mode { rules, draw: rules.rule_set().draw(draw), autoplay }
    }

    /// Every combination of the three choices that can be played.
    pub fn all() -> impl Iterator<Item = Mode> {
        Rules::ALL.iter().flat_map(|&rules| {
            Draw::ALL.iter().filter(move |&&draw| rules.check_draw(draw).is_ok()).flat_map(move |&draw| {
                Autoplay::ALL.iter().map(move |&autoplay| Mode { rules, draw, autoplay })
            })
        })
    }

    /// Those that are different games.
    pub fn distinct() -> impl Iterator<Item = Mode> {
        Mode::all().filter(|&mode| mode == mode.canonical())
    }

    /// Those of [`Mode::distinct`] that are Canfield itself.
    pub fn of_canfield() -> impl Iterator<Item = Mode> {
        Mode::distinct().filter(|mode| !mode.rules.is_relative())
    }

    /// The others.
    pub fn of_relatives() -> impl Iterator<Item = Mode> {
        Mode::distinct().filter(|mode| mode.rules.is_relative())
    }

    /// The one of [`Mode::distinct`] that plays like this mode: rules may fix the draw, and in Draw 1,
    /// `eager` is `safe`.
    pub fn canonical(self) -> Mode {
        match (self.rules.rule_set().draw(self.draw), self.autoplay) {
            (Draw::One, Autoplay::Eager) => Mode { draw: Draw::One, autoplay: Autoplay::Safe, ..self },
            (draw, _) => Mode { draw, ..self },
        }
    }

    /// Whether the top waste card goes up unasked.
    pub const fn autoplays_waste(self) -> bool {
        self.autoplay.takes_waste(self.draw)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}-{}", self.rules, self.draw, self.autoplay)
    }
}
