//! What stays the same through a deal: the rules, and the order of the reserve and the talon.

use arrayvec::ArrayVec;
use engine::{Building, Draw, Position, Rank, RuleSet, Runs, Spaces};

use crate::{BuildingRule, Card, CardSet, Member, Place, PlaceSet, State, Talon};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Setup {
    pub building: BuildingRule,
    /// Whether any run moves, into a space too. If not, only whole columns move, and only the waste fills a space.
    pub splits_columns: bool,
    /// Whether the state leaves out which of two interchangeable cards lies on which. Where columns split, that loses
    /// nothing: a shift swaps them.
    pub ignores_parents: bool,
    pub refills: bool,
    pub columns: usize,
    pub draw: Draw,
    /// Only ever in Draw 1.
    pub limits_passes: bool,
    pub autoplay: bool,
    pub autoplays_waste: bool,
    /// In a relaxation, the talon cards that can be played at any time.
    pub(crate) always_at_hand: CardSet,
    pub(crate) base: Rank,
    /// From the bottom.
    pub(crate) reserve: ArrayVec<Card, 13>,
    /// How many cards at the bottom of the reserve may not be looked at.
    pub(crate) hidden_reserve: u8,
    /// By place, in the order of a whole pass.
    pub(crate) talon: ArrayVec<Card, { Place::COUNT as usize }>,
    /// By a card's index, its place. That of any other card means nothing.
    pub(crate) places: [Place; Card::COUNT as usize],
    /// The cards that have one.
    pub(crate) talon_cards: CardSet,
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
            (None, Draw::One | Draw::Three) => false,
            (Some(_), Draw::Three) => return None,
        };
        let pack = |&card: &engine::Card| Card::pack(card, base);
        let setup = Setup {
            building: BuildingRule(building),
            splits_columns,
            ignores_parents: splits_columns,
            refills,
            columns: columns.into(),
            draw: mode.draw,
            limits_passes,
            autoplay: mode.autoplay.is_on(),
            autoplays_waste: mode.autoplays_waste(),
            always_at_hand: CardSet::EMPTY,
            base,
            reserve: position.reserve().iter().map(pack).collect(),
            hidden_reserve: 0,
            talon: ArrayVec::new(),
            places: [Place::FIRST; _],
            talon_cards: CardSet::EMPTY,
            hides_stock: false,
        }
        .with_talon(position.talon().iter().map(pack));
        let state = setup.state_of(position);
        Some((setup, state))
    }

    /// The setup and the state as if the deal began here. Two lines that meet then give equal pairs, even if they
    /// started from different setups.
    pub fn restarted_at(&self, state: &State) -> (Setup, State) {
        let Talon { waste, stock, redeals } = state.talon;
        let setup = Setup {
            reserve: self.reserve[..state.reserve.into()].iter().copied().collect(),
            hidden_reserve: self.hidden_reserve.min(state.reserve),
            ..self.with_talon(self.cards_in_order(waste | stock))
        };
        let [waste, stock] = [waste, stock].map(|places| setup.places_of(self.cards_at(places)));
        (setup, State { talon: Talon { waste, stock, redeals }, ..*state })
    }

    /// The state of a position that follows from the one that the setup was made of.
    pub fn state_of(&self, position: &Position) -> State {
        let set = |cards: &[engine::Card]| cards.iter().map(|&card| self.pack(card)).collect::<CardSet>();
        let (waste, stock) = (set(position.waste()), set(position.stock()));
        let talon = Talon {
            waste: self.places_of(waste),
            stock: self.places_of(stock),
            redeals: position.redeals_left().unwrap_or(0),
        };
        let mut state = State { talon, reserve: position.reserve().len() as u8, ..State::default() };
        for column in position.columns() {
            let mut parent = None;
            for card in position.column(column).iter().map(|&card| self.pack(card)) {
                self.lay(&mut state, card, parent.replace(card));
            }
        }
        State { up: !(waste | stock | set(position.reserve()) | state.in_columns), ..state }
    }

    pub fn pack(&self, card: engine::Card) -> Card {
        Card::pack(card, self.base)
    }

    pub fn unpack(&self, card: Card) -> engine::Card {
        card.unpack(self.base)
    }

    /// None if the reserve is gone, or if its top card is not known.
    #[inline]
    pub fn reserve_top(&self, state: &State) -> Option<Card> {
        (state.reserve > self.hidden_reserve).then(|| self.reserve[usize::from(state.reserve) - 1])
    }

    /// Known or not.
    #[inline]
    pub fn reserve_cards(&self, state: &State) -> CardSet {
        self.reserve[..state.reserve.into()].iter().copied().collect()
    }

    fn with_talon(&self, cards: impl Iterator<Item = Card>) -> Setup {
        let (talon, mut places) = (ArrayVec::from_iter(cards), [Place::FIRST; _]);
        for (place, card) in PlaceSet::ALL.iter().zip(&talon) {
            places[usize::from(card.index())] = place;
        }
        Setup { talon_cards: talon.iter().copied().collect(), talon, places, ..self.clone() }
    }
}
