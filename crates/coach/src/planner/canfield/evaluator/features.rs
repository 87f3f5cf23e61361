//! What the network is told of a state that awaits a reserve card: how near each card is to a place.

use bitboard::{Card, CardSet, Column, Setup, State};
use engine::Draw;

use super::distances::{COLUMN_DISTANCES, Distances, FOUNDATION_DISTANCES};
use super::piles::{BUILDING, Piles};
use super::timetable::{LEVELS, NEVER, Timetable};
use crate::network::{Features, offsets};

const STEPS: usize = 13;
/// The values of [`Description::whereabouts`], and the unordered pairs of them.
const WHEREABOUTS: usize = 6;
const PAIRS: usize = WHEREABOUTS * (WHEREABOUTS + 1) / 2;

/// The families of inputs, in the order of [`SIZES`].
#[derive(Clone, Copy)]
enum Family {
    HiddenStep,
    HiddenDistances,
    HiddenLevels,
    HiddenParents,
    HiddenWait,
    HiddenTwin,
    BottomStep,
    BottomDistances,
    BottomLevels,
    BottomParents,
    TopStep,
    TopTakes,
    Space,
    SpaceLevel,
    Talon,
    TalonLevels,
    TalonUse,
    TalonPlay,
    TalonPlayed,
    TalonLeft,
    HiddenPlaced,
    HiddenLeft,
    Foundation,
    FoundationNext,
    Mode,
}

const SIZES: [usize; Family::Mode as usize + 1] = [
    STEPS * COLUMN_DISTANCES,                // HiddenStep
    COLUMN_DISTANCES * FOUNDATION_DISTANCES, // HiddenDistances
    LEVELS * LEVELS,                         // HiddenLevels
    PAIRS * 2 * 3,                           // HiddenParents
    8 * 3,                                   // HiddenWait
    4 * 3,                                   // HiddenTwin
    STEPS * COLUMN_DISTANCES,                // BottomStep
    COLUMN_DISTANCES * FOUNDATION_DISTANCES, // BottomDistances
    LEVELS * LEVELS,                         // BottomLevels
    PAIRS * 2,                               // BottomParents
    STEPS * 3,                               // TopStep
    27,                                      // TopTakes
    1,                                       // Space
    3 * LEVELS,                              // SpaceLevel
    5 * 4 * 3,                               // Talon
    LEVELS * 4 * 4,                          // TalonLevels
    3 * 2 * 3 * 4,                           // TalonUse
    6 * 2,                                   // TalonPlay
    4 * 10,                                  // TalonPlayed
    12,                                      // TalonLeft
    3 * 7,                                   // HiddenPlaced
    13,                                      // HiddenLeft
    STEPS * 2,                               // Foundation
    WHEREABOUTS * WHEREABOUTS,               // FoundationNext
    GAMES * 3,                               // Mode
];

const OFFSETS: [usize; SIZES.len() + 1] = offsets(&SIZES);

pub const INPUTS: usize = OFFSETS[SIZES.len()];

const GAMES: usize = 4;
pub const OUTPUT_ROWS: usize = GAMES + 13 + 2;

/// Rules and draw make four games.
fn game(setup: &Setup) -> usize {
    match (setup.splits_columns, setup.draw) {
        (false, Draw::Three) => 0,
        (false, Draw::One) => 1,
        (true, Draw::Three) => 2,
        (true, Draw::One) => 3,
    }
}

/// The rows whose sum weighs the hidden units: for the game, the cards hidden, and whether there is a space.
pub fn output_rows(setup: &Setup, state: &State) -> [usize; 3] {
    [game(setup), GAMES + usize::from(state.reserve), GAMES + 13 + usize::from(setup.spaces(state) > 0)]
}

pub fn features(setup: &Setup, state: &State) -> Features {
    let piles = &Piles::of(setup, state);
    let (distances, timetable) = (Distances::of(piles), Timetable::of(piles));
    let mut description = Description { setup, piles, distances, timetable, features: Features::new() };
    piles.hidden.iter().for_each(|card| description.add_hidden(card));
    piles.columns.iter().for_each(|&column| description.add_column(column));
    (0..setup.spaces(state)).for_each(|_| description.on(Family::Space, 0));
    description.add_talon();
    description.add_foundations();
    description.add_totals();
    description.features
}

/// A level as now, soon, late or never.
fn roughly(level: usize) -> usize {
    [0, 1, 1, 2, 2, 2, 3][level]
}

struct Description<'a> {
    setup: &'a Setup,
    piles: &'a Piles,
    distances: Distances,
    timetable: Timetable,
    features: Features,
}

impl Description<'_> {
    fn on(&mut self, family: Family, index: usize) {
        debug_assert!(index < SIZES[family as usize]);
        self.features.push((OFFSETS[family as usize] + index) as u16);
    }

    /// Up, hidden, on top of a column, near or far in the talon, or else covered in a column.
    fn whereabouts(&self, card: Card) -> usize {
        let Piles { up, hidden, tops, in_talon, .. } = *self.piles;
        let places = [up, hidden, tops, in_talon & self.timetable.uncovered.by(1), in_talon];
        places.iter().position(|cards| cards.contains(card)).unwrap_or(places.len())
    }

    /// The whereabouts of the two cards that this one can be built on.
    fn parents(&self, card: Card) -> usize {
        let parent = BUILDING.parents(card).first().expect("every card has parents");
        let (one, other) = (self.whereabouts(parent), self.whereabouts(parent.twin()));
        one.max(other) * (one.max(other) + 1) / 2 + one.min(other)
    }

    /// 1 if the card's twin needs a place on the same two cards.
    fn rivals(&self, card: Card) -> usize {
        usize::from((self.piles.hidden | self.piles.bottoms).contains(card.twin()))
    }

    fn add_hidden(&mut self, card: Card) {
        let Piles { up, hidden, in_talon, .. } = *self.piles;
        let to_column = self.distances.column_distance(card);
        let to_foundation = self.distances.foundation_distance(card.into());
        let (up_level, lower) = (self.timetable.fits_foundation.of(card), card.lower_in_suit());
        self.on(Family::HiddenStep, card.step() * COLUMN_DISTANCES + to_column);
        self.on(Family::HiddenDistances, to_column * FOUNDATION_DISTANCES + to_foundation);
        self.on(Family::HiddenLevels, self.timetable.fits_column.of(card) * LEVELS + up_level);
        self.on(Family::HiddenParents, (self.parents(card) * 2 + self.rivals(card)) * 3 + to_foundation / 2);
        self.on(Family::HiddenWait, lower.without(up).len().min(7) * 3 + (lower & hidden).len().min(2));
        let twin_place = [hidden, in_talon, up].iter().position(|cards| cards.contains(card.twin()));
        self.on(Family::HiddenTwin, twin_place.unwrap_or(3) * 3 + [0, 1, 1, 1, 1, 2, 2][to_column]);
    }

    fn add_column(&mut self, Column { bottom, top, cards }: Column) {
        let Piles { hidden, in_talon, turned_to, .. } = *self.piles;
        let to_column = self.distances.column_distance(bottom);
        let to_foundation = self.distances.foundation_distance(cards);
        let up_level = self.timetable.fits_foundation.of(bottom).max(self.timetable.uncovered.of(bottom));
        self.on(Family::BottomStep, bottom.step() * COLUMN_DISTANCES + to_column);
        self.on(Family::BottomDistances, to_column * FOUNDATION_DISTANCES + to_foundation);
        self.on(Family::BottomLevels, self.timetable.fits_column.of(bottom) * LEVELS + up_level);
        self.on(Family::BottomParents, self.parents(bottom) * 2 + self.rivals(bottom));
        self.on(Family::TopStep, top.step() * 3 + (cards.len() / 2).min(2));
        let (takes, places) = (BUILDING.children(top), [hidden, turned_to, in_talon.without(turned_to)]);
        self.on(Family::TopTakes, places.iter().fold(0, |index, &place| index * 3 + (takes & place).len()));
    }

    fn add_talon(&mut self) {
        let (Piles { talon, next_up, turned_to, .. }, to_column) = (self.piles, self.distances.to_column);
        let playable = *next_up | to_column[0];
        let soon = playable | next_up.later_by(1) | to_column[2];
        let mut cover = None;
        for (index, &card) in talon.iter().enumerate().rev() {
            let depth = match cover.filter(|&cover| turned_to.contains(cover)) {
                _ if turned_to.contains(card) => 0,
                Some(cover) if playable.contains(cover) => 1,
                Some(cover) if soon.contains(cover) => 2,
                Some(_) => 3,
                None => 4,
            };
            let wait_up = (0..3).find(|&wait| next_up.later_by(wait).contains(card)).unwrap_or(3);
            let wait_down =
                usize::from(!to_column[0].contains(card)) + usize::from(!to_column[2].contains(card));
            self.on(Family::Talon, (depth * 4 + wait_up) * 3 + wait_down);
            if depth == 0 && playable.contains(card) && self.setup.draw == Draw::Three {
                self.on(
                    Family::TalonPlay,
                    (talon.len() - 1 - index) / 6 * 2 + usize::from(next_up.contains(card)),
                );
            }
            self.add_talon_levels(card);
            cover = Some(card);
        }
    }

    fn add_talon_levels(&mut self, card: Card) {
        let Timetable { uncovered, fits_column, fits_foundation, played } = &self.timetable;
        let Piles { hidden, bottoms, .. } = *self.piles;
        let levels =
            (uncovered.of(card) * 4 + roughly(fits_column.of(card))) * 4 + roughly(fits_foundation.of(card));
        let (takes, itself) = (BUILDING.children(card), CardSet::from(card));
        let carries = (takes & hidden).len() * 2 + usize::from(takes.intersects(bottoms));
        let next_three = itself.later_by(1) | itself.later_by(2) | itself.later_by(3);
        let holds_back = ((hidden | bottoms) & next_three).len().min(2);
        let use_and_level = (carries * 3 + holds_back) * 4 + roughly(played.of(card));
        self.on(Family::TalonLevels, levels);
        self.on(Family::TalonUse, use_and_level);
    }

    fn add_foundations(&mut self) {
        for suit in 0..4 {
            let height = (self.piles.up & CardSet::of_suit(suit)).len().min(12);
            let next = Card::new(height, suit);
            self.on(Family::Foundation, height * 2 + usize::from(self.piles.hidden.contains(next)));
            let after_next = if height < 12 { self.whereabouts(Card::new(height + 1, suit)) } else { 0 };
            self.on(Family::FoundationNext, self.whereabouts(next) * WHEREABOUTS + after_next);
        }
    }

    fn add_totals(&mut self) {
        let Piles { hidden, bottoms, in_talon, .. } = *self.piles;
        for spaces in 0..3 {
            let level = (0..NEVER).find(|&level| (self.timetable.played.by(level) & bottoms).len() > spaces);
            self.on(Family::SpaceLevel, spaces * LEVELS + level.unwrap_or(NEVER));
        }
        for (index, (level, unit)) in [(0, 1), (1, 1), (3, 2), (NEVER - 1, 3)].into_iter().enumerate() {
            let played = (self.timetable.played.by(level) & in_talon).len();
            self.on(Family::TalonPlayed, index * 10 + (played / unit).min(9));
        }
        for (index, level) in [0, 2, NEVER - 1].into_iter().enumerate() {
            let fits = self.timetable.fits_column.by(level) | self.timetable.fits_foundation.by(level);
            self.on(Family::HiddenPlaced, index * 7 + 6 * (fits & hidden).len() / hidden.len().max(1));
        }
        self.on(Family::TalonLeft, in_talon.len() / 3);
        self.on(Family::HiddenLeft, hidden.len());
        let is_eager = self.setup.autoplays_waste && self.setup.draw == Draw::Three;
        let autoplay = if self.setup.autoplay { usize::from(is_eager) } else { 2 };
        self.on(Family::Mode, game(self.setup) * 3 + autoplay);
    }
}
