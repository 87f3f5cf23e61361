//! What stays the same through a deal: the rules, and the order of the reserve and the talon.

use engine::{Building, Card, Draw, Pile, Position, Rank, RuleSet, Runs, Spaces};

use crate::cards::{Builds, Cards, pack, unpack};
use crate::{State, Talon};

#[derive(Clone)]
pub struct Setup {
    pub builds: Builds,
    /// Whether any run moves, into a space too. If not, only whole columns move, and only the waste fills a space.
    pub splits_columns: bool,
    /// Whether it is the same to the search which of the alike cards lies on which. That is exact where columns split.
    pub ignores_parents: bool,
    pub refills: bool,
    pub columns: usize,
    /// If not, the stock is turned in threes, for ever. If so, it is turned by ones.
    pub limits_passes: bool,
    pub autoplay: bool,
    pub autoplays_waste: bool,
    /// In a relaxation, the talon cards that can be played at any time.
    pub(crate) back: Cards,
    pub(crate) base: Rank,
    /// The reserve's top card, by the reserve's size.
    pub(crate) reserve: [Cards; 14],
    /// A reserve of this size or less has a top card that may not be looked at.
    pub(crate) hidden_reserve: u8,
    /// By place, in the order of a whole pass.
    pub(crate) talon: [Cards; 36],
    /// Whether the stock may not be looked at.
    pub hides_stock: bool,
}

impl Setup {
    /// With every card known. None for rules under which a [`State`] or a shortcut would be wrong.
    pub fn new(position: &Position) -> Option<(Setup, State)> {
        // Every field is named, so that a new rule does not compile until it has been considered here.
        let RuleSet {
            building,
            runs,
            spaces,
            refills,
            columns,
            passes,
            // The position has the cards, and its mode has the draw that is played.
            reserve_size: _,
            open_reserve: _,
            starter: _,
            fixed_draw: _,
            stakes: _,
        } = *position.rule_set();
        let splits_columns = match (runs, spaces, building) {
            (Runs::WholeColumn, Spaces::WasteCard, _) => false,
            (Runs::Any, Spaces::AnyCard, Building::OtherColour | Building::AnySuit) if columns > 1 => true,
            _ => return None,
        };
        let (mode, base) = (position.mode(), position.base());
        let limits_passes = match (passes, mode.draw) {
            (Some(_), Draw::One) => true,
            (None, Draw::Three) => false,
            (Some(_), Draw::Three) | (None, Draw::One) => return None,
        };
        let packed = |cards: &[Card], index: usize| cards.get(index).map_or(0, |&card| pack(card, base));
        let setup = Setup {
            builds: Builds(building),
            splits_columns,
            ignores_parents: splits_columns,
            refills,
            columns: columns.into(),
            limits_passes,
            autoplay: mode.autoplay.is_on(),
            autoplays_waste: mode.autoplays_waste(),
            back: 0,
            base,
            reserve: std::array::from_fn(|size| packed(position.reserve(), size.wrapping_sub(1))),
            hidden_reserve: 0,
            talon: std::array::from_fn(|place| packed(position.talon(), place)),
            hides_stock: false,
        };
        let state = setup.state_of(position);
        Some((setup, state))
    }

    /// With only the cards of the position that have been seen. Play stops at any other.
    pub fn as_seen(position: &Position) -> Option<(Setup, State)> {
        let (setup, state) = Setup::new(position)?;
        let hidden_reserve = position.reserve().len() - position.face_up(Pile::Reserve);
        Some((setup.hiding(hidden_reserve as u8, position.unseen_stock() > 0), state))
    }

    pub fn hiding(&self, hidden_reserve: u8, hides_stock: bool) -> Setup {
        Setup { hidden_reserve, hides_stock, ..self.clone() }
    }

    /// The state of a position that follows from the first.
    pub fn state_of(&self, position: &Position) -> State {
        let set = |cards: &[Card]| cards.iter().map(|&card| self.pack(card)).sum::<Cards>();
        let up =
            Card::all().into_iter().filter(|&card| position.is_up(card)).map(|card| self.pack(card)).sum();
        let talon = Talon {
            waste: self.places_of(set(position.waste())),
            stock: self.places_of(set(position.stock())),
            redeals: position.redeals_left().unwrap_or(0),
        };
        let mut state = State { up, talon, reserve: position.reserve().len() as u8, ..State::default() };
        for column in position.columns() {
            position.column(column).iter().fold(0, |parent, &card| {
                self.lay(&mut state, self.pack(card), parent);
                self.pack(card)
            });
        }
        state
    }

    pub fn pack(&self, card: Card) -> Cards {
        pack(card, self.base)
    }

    pub fn unpack(&self, card: Cards) -> Card {
        unpack(card, self.base)
    }

    /// The empty set if the reserve is gone, or if its top card is not known.
    pub fn reserve_top(&self, state: &State) -> Cards {
        if state.reserve > self.hidden_reserve { self.reserve[usize::from(state.reserve)] } else { 0 }
    }

    /// Whether the reserve has a top card that is not known.
    pub fn awaits_reserve_card(&self, state: &State) -> bool {
        state.reserve > 0 && self.reserve_top(state) == 0
    }

    /// From the bottom, known or not.
    pub fn reserve(&self, state: &State) -> &[Cards] {
        &self.reserve[1..=state.reserve.into()]
    }

    /// The empty set for no place.
    pub fn card_at(&self, place: u64) -> Cards {
        self.talon.get(place.trailing_zeros() as usize).copied().unwrap_or(0)
    }

    fn places_of(&self, cards: Cards) -> u64 {
        self.talon.iter().zip(0..).map(|(&card, place)| u64::from(card & cards != 0) << place).sum()
    }
}
