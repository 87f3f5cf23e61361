//! Everything in which one kind of Canfield differs from another, as one value.

use crate::{Card, Column, Draw, Rank, Rules, Suit};

/// The most cards that a reserve can start with.
pub(crate) const MAX_RESERVE: usize = 13;
/// The most cards that a stock can start with.
pub(crate) const MAX_STOCK: usize = 36;

/// The rules that a [`Position`](crate::Position) is played by. A relative of Canfield is a few settings:
///
/// ```
/// use engine::{Building, Deal, Draw, Mode, Position, RuleSet};
///
/// const RAINBOW: RuleSet =
///     RuleSet { building: Building::AnySuit, passes: Some(1), fixed_draw: Some(Draw::One), ..RuleSet::CLASSIC };
///
/// let position = Position::with_rule_set(&Deal::FIRST.deck(), Mode::default(), &RAINBOW);
/// assert!(position.fits_on("QC".parse()?, "KS".parse()?));
/// # Ok::<(), engine::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RuleSet {
    pub building: Building,
    pub runs: Runs,
    pub spaces: Spaces,
    /// Whether an empty column takes the top reserve card at once.
    pub refills: bool,
    /// How many cards the reserve starts with: at most 13.
    pub reserve_size: u8,
    /// Whether the whole reserve is face up. Only its top card plays, either way.
    pub open_reserve: bool,
    /// 1 to 4. The cards left for the stock must be no more than 36.
    pub columns: u8,
    /// How many times the stock may be gone through, if there is a limit.
    pub passes: Option<u8>,
    pub starter: Starter,
    /// The one draw that these rules are played with, whatever the mode asks for.
    pub fixed_draw: Option<Draw>,
}

/// Which suits may lie on a card in a column. The rank is always one lower, going round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Building {
    OtherColour,
    SameSuit,
    AnySuit,
}

/// What may move from one column to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Runs {
    WholeColumn,
    /// Any card, with the cards on it.
    Any,
}

/// What the player may put into an empty column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Spaces {
    WasteCard,
    /// Any card that can move, with the cards on it.
    AnyCard,
}

/// What is on the foundations before the rest is dealt. Its rank is the base rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Starter {
    FirstCard,
    /// These four cards are taken out of the deck.
    AllOfRank(Rank),
}

impl Rules {
    pub const fn rule_set(self) -> &'static RuleSet {
        match self {
            Rules::Classic => &RuleSet::CLASSIC,
            Rules::Relaxed => &RuleSet::RELAXED,
        }
    }
}

impl RuleSet {
    pub const CLASSIC: RuleSet = RuleSet {
        building: Building::OtherColour,
        runs: Runs::WholeColumn,
        spaces: Spaces::WasteCard,
        refills: true,
        reserve_size: 13,
        open_reserve: false,
        columns: 4,
        passes: None,
        starter: Starter::FirstCard,
        fixed_draw: None,
    };

    pub const RELAXED: RuleSet = RuleSet { runs: Runs::Any, spaces: Spaces::AnyCard, ..RuleSet::CLASSIC };

    /// The columns in play, from the left.
    pub fn columns(&self) -> impl Iterator<Item = Column> + Clone + use<> {
        (0..self.columns).map(Column::from_index)
    }

    /// The draw that is played when the player asks for `wanted`.
    pub fn draw(&self, wanted: Draw) -> Draw {
        self.fixed_draw.unwrap_or(wanted)
    }

    /// Panics unless the sizes are within the limits that the fields state.
    pub(crate) fn assert_playable(&self) {
        let starters = self.starter.cards();
        let (reserve, columns) = (usize::from(self.reserve_size), usize::from(self.columns));
        assert!((1..=Column::ALL.len()).contains(&columns), "a rule set has 1 to 4 columns");
        assert!(reserve <= MAX_RESERVE, "the reserve is too large");
        assert!(52 - starters - reserve - columns <= MAX_STOCK, "the stock is too large");
        assert!(self.passes != Some(0), "a rule set has at least one pass");
    }
}

impl Starter {
    pub(crate) const fn cards(self) -> usize {
        match self {
            Starter::FirstCard => 1,
            Starter::AllOfRank(_) => 4,
        }
    }
}

impl Building {
    /// Whether `card` may lie on `top` in a column.
    pub const fn allows(self, card: Card, top: Card) -> bool {
        top.rank().steps_above(card.rank()) == 1 && self.allows_suit(card.suit(), top.suit())
    }

    pub(crate) const fn allows_suit(self, suit: Suit, top: Suit) -> bool {
        match self {
            Building::OtherColour => suit.is_red() != top.is_red(),
            Building::SameSuit => suit.index() == top.index(),
            Building::AnySuit => true,
        }
    }
}
