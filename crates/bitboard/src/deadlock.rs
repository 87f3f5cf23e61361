//! Deadlocks on a last pass where any suit builds: not every card can be dug out, even in a much easier game.
//!
//! There, the cards of the columns lie in whichever arrangement suits a play. A stock card is *at hand* once it is turned,
//! unless it is too high to be easily built. A card at hand, or one that has gone up since the test began, stands in
//! wherever a column lacks its rank. So no card is worth keeping down, and each goes up as soon as it can. Where
//! columns do not split, that is not before the card that really lies on it.

use engine::Building;

use crate::building::count_by_step;
use crate::fitting::fewest_columns_with_stand_ins;
use crate::{Card, CardSet, PlaceSet, Setup, State};

/// Stock cards from this step on are not taken in hand, and bury the waste as they really do.
const FIRST_HIGH_STEP: usize = 11;
/// How many layouts a test can remember. One that is forgotten is only tried again.
const REMEMBERED: usize = 2_048;
/// After so many layouts a test gives up.
const MOST_STEPS: u64 = 2_000;

/// Tests the states of one deal, and keeps its memory from one to the next.
pub struct DeadlockTester {
    /// By hash: the number of a test, and what tells its layouts apart.
    tried: Vec<[u64; 3]>,
    tests: u64,
    /// How many layouts all its tests have looked at.
    steps: u64,
}

/// A state of the easier game.
#[derive(Clone, Copy)]
struct Layout {
    up: CardSet,
    in_columns: CardSet,
    at_hand: CardSet,
    waste: PlaceSet,
    stock: PlaceSet,
    reserve: u8,
}

struct Test<'a> {
    setup: &'a Setup,
    tester: &'a mut DeadlockTester,
    /// The count of steps at which it gives up.
    limit: u64,
    /// The state that is tested. The cards that are up there stand in nowhere.
    state: &'a State,
    /// While the reserve lasts, every column starts with one of these.
    starters: CardSet,
}

impl DeadlockTester {
    /// None for rules that the test would get wrong.
    pub fn new(setup: &Setup, start: &State) -> Option<DeadlockTester> {
        let is_last_pass = setup.limits_passes && start.talon.redeals == 0;
        (setup.building.0 == Building::AnySuit && setup.refills && is_last_pass).then(|| DeadlockTester {
            tried: vec![[0; 3]; REMEMBERED],
            tests: 0,
            steps: 0,
        })
    }

    /// No state is found deadlocked while a column could go round from Ace to King. Without auto-play, one can until
    /// all four base-rank cards are up.
    pub fn can_judge(setup: &Setup, state: &State) -> bool {
        setup.autoplay || CardSet::of_step(0).is_subset(state.up)
    }

    /// If so, the state cannot be won. It must follow from the start.
    pub fn is_deadlocked(&mut self, setup: &Setup, state: &State) -> bool {
        let State { up, in_columns, bottoms, talon, reserve, .. } = *state;
        if !Self::can_judge(setup, state) {
            return false;
        }
        let layout = Layout {
            up,
            in_columns,
            at_hand: CardSet::EMPTY,
            waste: talon.waste,
            stock: talon.stock,
            reserve,
        };
        let (limit, starters) = (self.steps + MOST_STEPS, bottoms | setup.reserve_cards(state));
        self.tests += 1;
        let mut test = Test { setup, tester: self, limit, state, starters };
        !test.may_win(layout.with_low_cards_turned(setup))
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Whether this test has not yet tried the layout, as far as it remembers.
    fn is_new(&mut self, Layout { up, in_columns, stock, .. }: Layout) -> bool {
        // Any other card that has been turned is where it began, or where turning put it.
        let (up, columns) = (up.bits() | (stock.len() as u64) << 52, in_columns.bits());
        let hash = (up ^ columns.rotate_left(29)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let entry = [self.tests, up, columns];
        std::mem::replace(&mut self.tried[(hash >> (64 - REMEMBERED.ilog2())) as usize], entry) != entry
    }
}

impl Layout {
    fn waste_top(&self, setup: &Setup) -> Option<Card> {
        self.waste.last().map(|place| setup.card_at(place))
    }

    fn reserve_top(&self, setup: &Setup) -> Option<Card> {
        setup.reserve[..self.reserve.into()].last().copied()
    }

    fn with_high_card_turned(self, setup: &Setup) -> Layout {
        let (waste, stock) = (self.waste | self.stock.only_first(), self.stock.without_first());
        Layout { waste, stock, ..self }.with_low_cards_turned(setup)
    }

    fn with_low_cards_turned(mut self, setup: &Setup) -> Layout {
        for card in setup.cards_in_order(self.stock).take_while(|card| card.step() < FIRST_HIGH_STEP) {
            (self.stock, self.at_hand) = (self.stock.without_first(), self.at_hand | card);
        }
        self
    }
}

impl Test<'_> {
    /// False only if the waste, the stock and the reserve cannot all be emptied.
    fn may_win(&mut self, layout: Layout) -> bool {
        let layout @ Layout { in_columns, waste, stock, reserve, .. } = self.with_all_up(layout);
        self.tester.steps += 1;
        if (waste | stock).is_empty() && reserve == 0 || self.tester.steps >= self.limit {
            return true;
        }
        if !self.tester.is_new(layout) {
            return false;
        }
        if let Some(card) = layout.reserve_top(self.setup)
            && self.can_end_a_column(&layout, card)
            && self.may_win(Layout { in_columns: in_columns | card, reserve: reserve - 1, ..layout })
        {
            return true;
        }
        if let Some(card) = layout.waste_top(self.setup)
            && (reserve == 0 || self.can_be_built_without_a_space(&layout, card))
            && self.can_end_a_column(&layout, card)
            && self.may_win(Layout {
                in_columns: in_columns | card,
                waste: waste.without(waste.last()),
                ..layout
            })
        {
            return true;
        }
        !stock.is_empty() && self.may_win(layout.with_high_card_turned(self.setup))
    }

    fn with_all_up(&self, mut layout: Layout) -> Layout {
        loop {
            let next_up = State { up: layout.up, ..State::default() }.next_up();
            let from_waste = next_up & layout.waste_top(self.setup);
            let from_reserve = next_up & layout.reserve_top(self.setup);
            let mut going = from_waste | from_reserve | layout.at_hand & next_up;
            for card in layout.in_columns & next_up {
                let is_uncovered = !self.state.child_of(card).intersects(layout.in_columns);
                going |= (is_uncovered && self.can_end_a_column(&layout, card)).then_some(card);
            }
            if going.is_empty() {
                return layout;
            }
            layout.up |= going;
            layout.in_columns.remove(going);
            layout.waste.remove(layout.waste.last().filter(|_| !from_waste.is_empty()));
            layout.reserve -= u8::from(!from_reserve.is_empty());
        }
    }

    /// The cards that can be in the columns.
    fn usable(&self, layout: &Layout) -> CardSet {
        layout.in_columns | layout.at_hand | layout.up.without(self.state.up)
    }

    /// Whether the cards of the columns and `top` can each have a parent of their own, unless they are starters. So can
    /// the cards that have to stand in as those parents.
    fn can_be_built_without_a_space(&self, layout: &Layout, top: Card) -> bool {
        let count = |cards: CardSet| count_by_step(cards.bits());
        let (usable, needed) = (self.usable(layout), layout.in_columns.without(self.starters));
        let (usable, starters, needed) = (count(usable), count(usable & self.starters), count(needed));
        let mut children = 0;
        for step in 1..13 {
            let of_step = |counts: u64| counts >> (4 * step) & 0b1111;
            if children > of_step(usable) {
                return false;
            }
            children = children.saturating_sub(of_step(starters)).max(of_step(needed));
            children += u64::from(step == top.step());
        }
        children == 0
    }

    /// Whether the cards of the columns fit into them with `top` at the end of one.
    fn can_end_a_column(&self, layout: &Layout, top: Card) -> bool {
        fewest_columns_with_stand_ins(layout.in_columns, self.usable(layout), top) <= self.setup.columns
    }
}
