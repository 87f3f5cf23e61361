//! Where each card can ever be. A survey visits every position that can follow, so it suits only a game that is stuck.

use engine::{Card, Goal, Position};

use super::packed::cards::{FIRST_TWINS, SECOND_TWINS, children, pairs, parents};
use super::packed::{self, CardSet, PackedGoal, Problem, State};
use super::real::RealNode;
use crate::depth_first::{DepthFirst, Event};
use crate::table::TranspositionTable;

/// Where a card is between moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Up,
    Reserve,
    /// In the stock or the waste.
    Talon,
    /// The top waste card, which is in the talon too.
    WasteTop,
    /// The last card of a column.
    Uncovered,
    /// In a column, with this card on it.
    Under(Card),
}

/// The spots of each card in a set of positions. It may list a spot too many, but never one too few.
#[derive(Clone, Debug)]
pub struct Whereabouts([Vec<Spot>; 52]);

impl Whereabouts {
    /// In the order in which [`Spot`] lists them.
    pub fn of(&self, card: Card) -> &[Spot] {
        &self.0[card.index()]
    }
}

#[derive(Clone, Debug)]
pub struct Findings {
    /// In the first position, and in all that can follow it.
    pub from_now: Whereabouts,
    /// In those of them that meet the milestone, or in all if there is none.
    pub from_milestone: Whereabouts,
}

/// A survey in progress. It has no limit of its own, so the caller decides when to give up.
pub struct Survey {
    position: Position,
    problem: Problem,
    milestone: Option<PackedGoal>,
    search: DepthFirst<RealNode>,
    table: TranspositionTable,
    from_now: Sightings,
    from_milestone: Sightings,
    is_done: bool,
}

impl Survey {
    /// `bytes` is as in a [`Budget`](crate::Budget). None if the solver cannot play these rules.
    pub fn new(position: &Position, milestone: Option<Goal>, bytes: usize) -> Option<Survey> {
        let (problem, start) = Problem::for_survey(position)?;
        let mut search = DepthFirst::new();
        search.start(&problem, RealNode::root(start), 0);
        Some(Survey {
            position: position.clone(),
            problem,
            milestone: milestone.and_then(|goal| PackedGoal::new(position, goal)),
            search,
            table: TranspositionTable::new(bytes),
            from_now: Sightings::default(),
            from_milestone: Sightings::default(),
            is_done: false,
        })
    }

    /// Visits up to `slice_nodes` more positions. `None` means that there are more.
    pub fn run(&mut self, slice_nodes: u64) -> Option<Findings> {
        let mut nodes = 0;
        while !self.is_done && nodes < slice_nodes {
            match self.search.advance(&self.problem, &mut self.table) {
                Event::Entered => {
                    nodes += 1;
                    self.record_deepest();
                }
                Event::Left => {}
                Event::Won | Event::Lost => self.is_done = true,
            }
        }
        self.is_done.then(|| Findings {
            from_now: self.from_now.whereabouts(&self.position),
            from_milestone: self.from_milestone.whereabouts(&self.position),
        })
    }

    fn record_deepest(&mut self) {
        let Some(RealNode { state, .. }) = self.search.deepest() else { return };
        let sightings = Sightings::of(&self.problem, state);
        self.from_now.add(sightings);
        if self.milestone.is_none_or(|milestone| milestone.is_met(state)) {
            self.from_milestone.add(sightings);
        }
    }
}

/// The cards that have been seen in each spot.
#[derive(Clone, Copy, Default)]
struct Sightings {
    up: CardSet,
    reserve: CardSet,
    talon: CardSet,
    waste_top: CardSet,
    uncovered: CardSet,
    /// Under the first of their two children, and under the second.
    under: [CardSet; 2],
}

/// A card has one child in each.
const CHILDREN: [CardSet; 2] = [FIRST_TWINS, SECOND_TWINS];

impl Sightings {
    /// In a state, and in all that turns and shifts between columns make of it.
    fn of(problem: &Problem, state: &State) -> Sightings {
        let State { board, talon, reserve, .. } = state;
        let (uncovered, under) = if problem.variant.splits_columns {
            // A cover can shift to its parent's twin, and once the reserve is gone, to a space.
            let (uncovered, built) = if *reserve == 0 {
                (board.in_columns, board.in_columns)
            } else {
                (pairs(board.tops()), board.in_columns.without(board.bottoms))
            };
            (uncovered & board.in_columns, CHILDREN.map(|twin| parents(built & twin) & board.in_columns))
        } else {
            (board.tops(), CHILDREN.map(|twin| board.under(board.in_columns & twin)))
        };
        Sightings {
            up: board.up,
            reserve: problem.reserve_cards(*reserve),
            talon: problem.talon_cards(board, *reserve),
            waste_top: problem.cards_at(talon, problem.stops(state)),
            uncovered,
            under,
        }
    }

    fn add(&mut self, more: Sightings) {
        self.up |= more.up;
        self.reserve |= more.reserve;
        self.talon |= more.talon;
        self.waste_top |= more.waste_top;
        self.uncovered |= more.uncovered;
        self.under[0] |= more.under[0];
        self.under[1] |= more.under[1];
    }

    fn whereabouts(&self, position: &Position) -> Whereabouts {
        Whereabouts(Card::all().map(|card| {
            let card = packed::Card::pack(position, card);
            let spots = [
                (self.up, Spot::Up),
                (self.reserve, Spot::Reserve),
                (self.talon, Spot::Talon),
                (self.waste_top, Spot::WasteTop),
                (self.uncovered, Spot::Uncovered),
            ];
            let covers = children(card).iter().map(|child| Spot::Under(child.unpack(position)));
            let spots = spots.into_iter().chain(self.under.into_iter().zip(covers));
            spots.filter(|(seen, _)| seen.contains(card)).map(|(_, spot)| spot).collect()
        }))
    }
}
