//! The waste and the stock. Turning never reorders them, so each card has a fixed place, and a pile is a set of places.

use engine::Draw;

use crate::{Card, CardSet, Member, Set, Setup, State};

/// Where a card was in the talon when the [`Setup`] was made. The lowest is turned first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u8);

pub type PlaceSet = Set<Place>;

impl Place {
    pub(crate) const FIRST: Place = Place(0);

    /// This place and those before it.
    #[inline]
    fn and_earlier(self) -> PlaceSet {
        PlaceSet::from_bits((2 << self.0) - 1)
    }
}

impl Member for Place {
    const COUNT: u8 = 36;

    #[inline]
    fn from_index(index: u8) -> Place {
        Place(index)
    }

    #[inline]
    fn index(self) -> u8 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Talon {
    pub waste: PlaceSet,
    pub stock: PlaceSet,
    /// How many more times the waste may be put back. 0 where passes are not limited.
    pub redeals: u8,
}

impl Talon {
    /// The place of the top waste card.
    #[inline]
    pub fn top(self) -> Option<Place> {
        self.waste.last()
    }

    #[inline]
    pub fn places(self) -> PlaceSet {
        self.waste | self.stock
    }

    #[inline]
    pub fn len(self) -> usize {
        self.places().len()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.places().is_empty()
    }

    #[inline]
    pub(crate) fn take_top(&mut self) {
        self.waste.remove(self.top());
    }
}

impl Setup {
    /// None if the talon cannot be turned.
    #[inline]
    pub fn turned(&self, talon: Talon) -> Option<Talon> {
        let Talon { waste, stock, redeals } = talon;
        if stock.is_empty() {
            let redeals = redeals.checked_sub(self.limits_passes.into()).filter(|_| !waste.is_empty())?;
            return Some(Talon { waste: PlaceSet::EMPTY, stock: waste, redeals });
        }
        let left = match self.draw {
            Draw::One => stock.without_first(),
            Draw::Three => stock.without_first().without_first().without_first(),
        };
        Some(Talon { waste: waste | stock.without(left), stock: left, redeals })
    }

    /// Where turning can stop: the talon as it is, and after each turn until nothing new can come. The list ends early
    /// at a card that goes up unasked, and before a card that is not known.
    #[inline]
    pub fn stops(&self, state: &State) -> impl Iterator<Item = Talon> {
        let (start, autoplayed) = (state.talon, self.autoplayed_from_waste(state));
        let mut has_turned_over = false;
        std::iter::successors(Some(start), move |&talon| {
            if self.hides_stock || autoplayed.intersects(self.waste_top(talon)) {
                return None;
            }
            let next = self.turned(talon)?;
            let is_repeat = match (talon.stock.is_empty(), has_turned_over) {
                (true, true) => true,
                (true, false) => start.waste.is_empty(),
                (false, _) => has_turned_over && next.waste == start.waste,
            };
            has_turned_over |= talon.stock.is_empty();
            (!is_repeat).then_some(next)
        })
    }

    /// Those of the [stops](Setup::stops) that show one of these cards. It is most of a search's work, so it finds them
    /// without turning.
    #[inline]
    pub(crate) fn stops_showing(&self, state: &State, cards: CardSet) -> impl Iterator<Item = Talon> {
        let (talon, wanted) = (state.talon, self.places_of(cards.without(state.up | state.in_columns)));
        let [mut this_pass, mut next_pass] = self.places_turned_to(talon);
        let autoplayed = self.places_of(self.autoplayed_from_waste(state));
        if let Some(last) = (this_pass & autoplayed).first() {
            (this_pass, next_pass) = (this_pass & last.and_earlier(), PlaceSet::EMPTY);
        } else if let Some(last) = (next_pass & autoplayed).first() {
            next_pass &= last.and_earlier();
        }
        let (mut this_pass, mut next_pass) = ((this_pass & wanted).iter(), (next_pass & wanted).iter());
        std::iter::from_fn(move || {
            let (place, redeals) = match this_pass.next() {
                Some(place) => (place, talon.redeals),
                None => (next_pass.next()?, talon.redeals - u8::from(self.limits_passes)),
            };
            let waste = talon.places() & place.and_earlier();
            Some(Talon { waste, stock: talon.places().without(waste), redeals })
        })
    }

    /// The places that come to the top of the waste if no card is taken: in the rest of this pass, and in as much of the
    /// next as is new.
    #[inline]
    pub(crate) fn places_turned_to(&self, talon: Talon) -> [PlaceSet; 2] {
        if self.hides_stock {
            return [talon.top().into(), PlaceSet::EMPTY];
        }
        let next_pass = if self.limits_passes && talon.redeals == 0 {
            PlaceSet::EMPTY
        } else if self.repeats_next_pass(talon) {
            self.packet_tops(talon.waste).without(talon.top())
        } else {
            self.packet_tops(talon.places())
        };
        [self.packet_tops(talon.stock) | talon.top(), next_pass]
    }

    /// The last place of each packet, when these are turned.
    #[inline]
    fn packet_tops(&self, mut places: PlaceSet) -> PlaceSet {
        if self.draw == Draw::One {
            return places;
        }
        let mut tops = PlaceSet::from(places.last());
        while !places.is_empty() {
            places = places.without_first().without_first();
            tops |= places.only_first();
            places = places.without_first();
        }
        tops
    }

    /// Whether the rest of this pass stops where the next pass will. In Draw 3, taking a waste card puts an end to that.
    #[inline]
    pub(crate) fn repeats_next_pass(&self, talon: Talon) -> bool {
        self.draw == Draw::One || talon.stock.is_empty() || talon.waste.len().is_multiple_of(3)
    }

    /// The cards that turning would bring to the top of the waste, if none were taken.
    pub fn cards_turned_to(&self, talon: Talon) -> CardSet {
        let [this_pass, next_pass] = self.places_turned_to(talon);
        self.cards_at(this_pass | next_pass)
    }

    /// The cards that would go up unasked from the top of the waste, so that turning cannot pass them.
    #[inline]
    pub fn autoplayed_from_waste(&self, state: &State) -> CardSet {
        if self.autoplays_waste { self.safe(state) } else { CardSet::EMPTY }
    }

    #[inline]
    pub fn card_at(&self, place: Place) -> Card {
        self.talon[usize::from(place.0)]
    }

    #[inline]
    pub fn waste_top(&self, talon: Talon) -> Option<Card> {
        talon.top().map(|place| self.card_at(place))
    }

    /// The cards at these places, in the order that they are turned.
    #[inline]
    pub fn cards_in_order(&self, places: PlaceSet) -> impl Iterator<Item = Card> {
        places.iter().map(|place| self.card_at(place))
    }

    #[inline]
    pub fn cards_at(&self, places: PlaceSet) -> CardSet {
        self.cards_in_order(places).collect()
    }

    /// The places that these cards had, whether or not they are still there.
    #[inline]
    pub(crate) fn places_of(&self, cards: CardSet) -> PlaceSet {
        (cards & self.talon_cards).iter().map(|card| self.places[usize::from(card.index())]).collect()
    }
}
