//! Which moves are legal, and why the others are not.

use arrayvec::ArrayVec;

use crate::{Building, Card, Column, Move, Pile, Position, Rank, Runs, Spaces};

/// Room for the most moves there can be: three spaces for each of 51 cards in one column, and a few more.
pub type MoveList = ArrayVec<Move, 168>;

/// Why a move is refused, in a few words that a player can be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("The stock and the waste are empty")]
    NothingToTurn,
    #[error("That was the last pass through the stock")]
    NoPassesLeft,
    #[error("That card is face down")]
    FaceDown,
    #[error("Only the top waste card plays")]
    CoveredInWaste,
    #[error("Only the top reserve card plays")]
    CoveredInReserve,
    #[error("Only a column's top card goes up")]
    CoveredInColumn,
    #[error("Cards never come back off a foundation")]
    AlreadyUp,
    #[error("Foundations start with the {}", .0.name())]
    NotBaseRank(Rank),
    #[error("That foundation needs the {} next", .0.label())]
    NotNextUp(Card),
    #[error("It is in that column already")]
    SameColumn,
    #[error("This game has no such column")]
    NoSuchColumn,
    #[error("Only a whole column moves")]
    PartOfColumn,
    #[error("Only a waste card fills an empty column")]
    SpaceNeedsWasteCard,
    #[error("The {} takes a {} {}", .0.label(), if .0.suit().is_red() { "black" } else { "red" }, .0.rank().above(12).name())]
    DoesNotBuildOn(Card),
    #[error("The {} takes the {} of its suit", .0.label(), .0.rank().above(12).name())]
    DoesNotBuildInSuit(Card),
    #[error("The {} takes any {}", .0.label(), .0.rank().above(12).name())]
    DoesNotBuildDown(Card),
}

impl Position {
    /// Judges a move, and gives the pile that it takes from.
    pub fn check(&self, mv: Move) -> Result<Pile, IllegalMove> {
        match mv {
            Move::Turn => self.check_turn(),
            Move::Up(card) => self.check_up(card),
            Move::Build(card, column) => self.check_build(card, column),
        }
    }

    /// Every legal move: plays up, then builds, then the turn. Each empty column is a target of its own.
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        let tops = Position::sources().filter_map(|pile| self.top(pile));
        moves.extend(tops.filter(|&card| self.fits_foundation(card)).map(Move::Up));
        for from in Position::sources() {
            for &card in self.movable(from) {
                for to in self.columns().filter(|&to| self.accepts(to, card, from).is_ok()) {
                    moves.push(Move::Build(card, to));
                }
            }
        }
        if self.check_turn().is_ok() {
            moves.push(Move::Turn);
        }
        moves
    }

    /// The piles that cards are played from, in the order that auto-play looks at them.
    pub fn sources() -> impl Iterator<Item = Pile> {
        [Pile::Reserve].into_iter().chain(Column::ALL.map(Pile::Column)).chain([Pile::Waste])
    }

    /// Whether the building rule lets `card` lie on `top` in a column.
    pub fn fits_on(&self, card: Card, top: Card) -> bool {
        self.rule_set.building.allows(card, top)
    }

    /// The card that heads the least run that may move to another column with this card in it: the column's
    /// first card where only whole columns move, and otherwise the card itself.
    pub fn run_head(&self, card: Card) -> Card {
        match (self.pile_of(card), self.rule_set.runs) {
            (Pile::Column(column), Runs::WholeColumn) => self.column(column)[0],
            (_, Runs::WholeColumn | Runs::Any) => card,
        }
    }

    /// The cards of a pile that may head a move to a column.
    fn movable(&self, from: Pile) -> &[Card] {
        fn top(cards: &[Card]) -> &[Card] {
            &cards[cards.len().saturating_sub(1)..]
        }
        match (from, self.rule_set.runs) {
            (Pile::Reserve, _) => top(&self.reserve),
            (Pile::Waste, _) => top(self.waste()),
            (Pile::Column(column), Runs::WholeColumn) => self.column(column).get(..1).unwrap_or_default(),
            (Pile::Column(column), Runs::Any) => self.column(column),
            (Pile::Stock | Pile::Foundation(_), _) => &[],
        }
    }

    /// The pile of a card that the player can reach.
    fn source_of(&self, card: Card) -> Result<Pile, IllegalMove> {
        match self.pile_of(card) {
            Pile::Foundation(_) => Err(IllegalMove::AlreadyUp),
            pile @ Pile::Column(_) => Ok(pile),
            pile if self.top(pile) == Some(card) => Ok(pile),
            Pile::Waste => Err(IllegalMove::CoveredInWaste),
            Pile::Reserve if self.rule_set.open_reserve => Err(IllegalMove::CoveredInReserve),
            Pile::Stock | Pile::Reserve => Err(IllegalMove::FaceDown),
        }
    }

    fn check_turn(&self) -> Result<Pile, IllegalMove> {
        match self.redeals_left {
            _ if self.talon.is_empty() => Err(IllegalMove::NothingToTurn),
            Some(0) if self.stock().is_empty() => Err(IllegalMove::NoPassesLeft),
            _ => Ok(Pile::Stock),
        }
    }

    fn check_up(&self, card: Card) -> Result<Pile, IllegalMove> {
        let from = self.source_of(card)?;
        match self.foundation(card.suit()) {
            _ if self.top(from) != Some(card) => Err(IllegalMove::CoveredInColumn),
            _ if self.fits_foundation(card) => Ok(from),
            0 => Err(IllegalMove::NotBaseRank(self.base)),
            count => Err(IllegalMove::NotNextUp(Card::new(self.base.above(count), card.suit()))),
        }
    }

    fn check_build(&self, card: Card, to: Column) -> Result<Pile, IllegalMove> {
        let from = self.source_of(card)?;
        if to.number() > self.rule_set.columns {
            // Only typed notation can name a column that is not in play.
            return Err(IllegalMove::NoSuchColumn);
        }
        // That the card does not fit matters more than that it cannot move alone.
        self.accepts(to, card, from)?;
        if self.movable(from).contains(&card) { Ok(from) } else { Err(IllegalMove::PartOfColumn) }
    }

    fn accepts(&self, to: Column, card: Card, from: Pile) -> Result<(), IllegalMove> {
        match self.column(to).last() {
            _ if from == Pile::Column(to) => Err(IllegalMove::SameColumn),
            Some(&top) if self.fits_on(card, top) => Ok(()),
            Some(&top) => Err(match self.rule_set.building {
                Building::OtherColour => IllegalMove::DoesNotBuildOn(top),
                Building::SameSuit => IllegalMove::DoesNotBuildInSuit(top),
                Building::AnySuit => IllegalMove::DoesNotBuildDown(top),
            }),
            None => match (self.rule_set.spaces, from) {
                (Spaces::AnyCard, _) | (Spaces::WasteCard, Pile::Waste) => Ok(()),
                (Spaces::WasteCard, _) => Err(IllegalMove::SpaceNeedsWasteCard),
            },
        }
    }
}
