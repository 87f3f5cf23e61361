//! Everything in which one kind of Canfield differs from another, as one value.

use crate::{Card, Column, Draw, Goal, Rank, Rules, Suit};

/// The most cards that a reserve can start with.
pub(crate) const MAX_RESERVE: usize = 13;
/// The most cards that a stock can start with.
pub(crate) const MAX_STOCK: usize = 36;

/// The rules that a [`Position`](crate::Position) is played by. A relative of Canfield is a few settings:
///
/// ```
/// use engine::{Building, Deal, Draw, Mode, Position, RuleSet};
///
/// const ANY_SUIT_TWICE: RuleSet =
///     RuleSet { building: Building::AnySuit, passes: Some(2), fixed_draw: Some(Draw::One), ..RuleSet::CLASSIC };
///
/// let position = Position::with_rule_set(&Deal::FIRST.deck(), Mode::default(), &ANY_SUIT_TWICE);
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
    /// What the game is played for, if not for the win.
    pub stakes: Option<Stakes>,
}

/// In dollars of play money.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stakes {
    /// The price of a deck.
    pub deck: u16,
    /// What each card on the foundations pays.
    pub card: u16,
}

impl Stakes {
    /// The terms that Mr Canfield is said to have offered at Saratoga: ten cards break even.
    pub const SARATOGA: Stakes = Stakes { deck: 50, card: 5 };

    pub fn payout(self, cards_up: u8) -> u16 {
        self.card * u16::from(cards_up)
    }

    /// The payout less the price.
    pub fn profit(self, cards_up: u8) -> i32 {
        i32::from(self.payout(cards_up)) - i32::from(self.deck)
    }

    /// The fewest cards that pay for the deck.
    pub const fn break_even(self) -> u8 {
        self.deck.div_ceil(self.card) as u8
    }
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
            Rules::Superior => &RuleSet::SUPERIOR,
            Rules::Storehouse => &RuleSet::STOREHOUSE,
            Rules::Rainbow => &RuleSet::RAINBOW,
            Rules::Chameleon => &RuleSet::CHAMELEON,
            Rules::Casino => &RuleSet::CASINO,
        }
    }

    /// Whether it is another game of the family, and not a way to play Canfield itself.
    pub const fn is_relative(self) -> bool {
        !matches!(self, Rules::Classic | Rules::Relaxed)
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
        stakes: None,
    };

    pub const RELAXED: RuleSet = RuleSet { runs: Runs::Any, spaces: Spaces::AnyCard, ..RuleSet::CLASSIC };

    const ONE_PASS: RuleSet = RuleSet { passes: Some(1), fixed_draw: Some(Draw::One), ..RuleSet::CLASSIC };

    pub const SUPERIOR: RuleSet =
        RuleSet { refills: false, open_reserve: true, fixed_draw: Some(Draw::Three), ..RuleSet::RELAXED };

    pub const STOREHOUSE: RuleSet = RuleSet {
        building: Building::SameSuit,
        passes: Some(3),
        starter: Starter::AllOfRank(Rank::TWO),
        ..RuleSet::ONE_PASS
    };

    pub const RAINBOW: RuleSet = RuleSet { building: Building::AnySuit, ..RuleSet::ONE_PASS };

    pub const CHAMELEON: RuleSet = RuleSet {
        runs: Runs::Any,
        spaces: Spaces::AnyCard,
        columns: 3,
        reserve_size: 12,
        ..RuleSet::RAINBOW
    };

    pub const CASINO: RuleSet = RuleSet { stakes: Some(Stakes::SARATOGA), ..RuleSet::ONE_PASS };

    /// What a player sets out to do: to win, or where there are stakes, to break even.
    pub fn goal(&self) -> Goal {
        self.stakes.map_or(Goal::Win, |stakes| Goal::CardsUp(stakes.break_even()))
    }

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
