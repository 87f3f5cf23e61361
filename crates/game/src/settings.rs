//! The player's choices.

use arrayvec::ArrayString;
use engine::{Autoplay, Draw, Mode, Rules};
use serde::{Deserialize, Serialize};

/// Such as `pt-BR`.
pub type LanguageTag = ArrayString<15>;

/// Field names and values are those of the stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub rules: Rules,
    pub draw: Draw,
    pub autoplay: Autoplay,
    pub difficulty: Difficulty,
    pub tap_to_move: bool,
    pub letter_keys: bool,
    pub sound: bool,
    pub hide_time: bool,
    pub hide_score: bool,
    /// The player's, and every deal's.
    pub hide_rating: bool,
    pub keep_outlook: bool,
    pub stock_tracker: bool,
    pub back: CardBack,
    pub felt: Felt,
    pub four_colour: bool,
    pub large_indices: bool,
    pub left_handed: bool,
    pub speed: Speed,
    /// None follows the browser.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<LanguageTag>,
    /// The first visit was on a phone, where large indices are the default.
    pub began_on_phone: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        let Mode { rules, draw, autoplay } = Mode::default();
        Settings {
            rules,
            draw,
            autoplay,
            difficulty: Difficulty::AtMyLevel,
            tap_to_move: true,
            letter_keys: true,
            sound: false,
            hide_time: false,
            hide_score: false,
            hide_rating: false,
            keep_outlook: false,
            stock_tracker: false,
            back: CardBack::Claret,
            felt: Felt::Green,
            four_colour: false,
            large_indices: false,
            left_handed: false,
            speed: Speed::Normal,
            language: None,
            began_on_phone: false,
        }
    }
}

impl Settings {
    /// What a new player gets.
    pub fn for_newcomer(on_phone: bool) -> Settings {
        Settings { large_indices: on_phone, began_on_phone: on_phone, ..Settings::default() }
    }

    /// These settings for the device that has `own`. Those that suit a screen, a pointer or a keyboard do not pass
    /// between a phone and a larger device.
    pub(crate) fn suited_to(self, own: &Settings) -> Settings {
        if self.began_on_phone == own.began_on_phone {
            return self;
        }
        let Settings { large_indices, tap_to_move, letter_keys, began_on_phone, .. } = *own;
        Settings { large_indices, tap_to_move, letter_keys, began_on_phone, ..self }
    }

    /// Whether these agree with every setting that the player has changed in `own`.
    pub(crate) fn keeps_choices_of(&self, own: &Settings) -> bool {
        // Compared as they are stored, so that no new setting can be overlooked.
        let stored = |settings: &Settings| serde_json::to_string(settings).unwrap_or_default();
        let [new, own, default] = [self, own, &Settings::for_newcomer(own.began_on_phone)].map(stored);
        own.split(['{', ',', '}']).all(|setting| default.contains(setting) || new.contains(setting))
    }

    /// The player's own mode. A link may put another in force: see `Player::next_mode`.
    pub fn mode(&self) -> Mode {
        Mode { rules: self.rules, draw: self.draw, autoplay: self.autoplay }
    }
}

/// What New game deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// Before version 3 the default was "easy or medium".
    #[serde(alias = "easy-or-medium")]
    AtMyLevel,
    Easy,
    Medium,
    Hard,
    AnyShuffle,
}

impl Difficulty {
    pub const ALL: [Difficulty; 5] = [
        Difficulty::AtMyLevel,
        Difficulty::Easy,
        Difficulty::Medium,
        Difficulty::Hard,
        Difficulty::AnyShuffle,
    ];

    /// As it is stored.
    pub fn id(self) -> &'static str {
        match self {
            Difficulty::AtMyLevel => "at-my-level",
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
            Difficulty::AnyShuffle => "any-shuffle",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CardBack {
    Claret,
    Navy,
    Forest,
    Onyx,
    Saffron,
}

impl CardBack {
    pub const ALL: [CardBack; 5] =
        [CardBack::Claret, CardBack::Navy, CardBack::Forest, CardBack::Onyx, CardBack::Saffron];

    /// As it is stored.
    pub fn id(self) -> &'static str {
        match self {
            CardBack::Claret => "claret",
            CardBack::Navy => "navy",
            CardBack::Forest => "forest",
            CardBack::Onyx => "onyx",
            CardBack::Saffron => "saffron",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Felt {
    Green,
    Blue,
    Plum,
    Dark,
}

impl Felt {
    pub const ALL: [Felt; 4] = [Felt::Green, Felt::Blue, Felt::Plum, Felt::Dark];

    /// As it is stored.
    pub fn id(self) -> &'static str {
        match self {
            Felt::Green => "green",
            Felt::Blue => "blue",
            Felt::Plum => "plum",
            Felt::Dark => "dark",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant];

    /// As it is stored.
    pub fn id(self) -> &'static str {
        match self {
            Speed::Slow => "slow",
            Speed::Normal => "normal",
            Speed::Fast => "fast",
            Speed::Instant => "instant",
        }
    }
}
