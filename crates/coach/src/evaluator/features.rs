//! What the network is told of a position that waits for a reserve card: how near each card is to a place.

use engine::{Autoplay, Draw};

use super::distances::{COLUMN_DISTANCES, Distances, FOUNDATION_DISTANCES};
use super::relaxation::{LEVELS, NEVER, Relaxation};
use crate::network::{Features, offsets};
use crate::packed::cards::{CLUBS, Code, Set, bit, children, has, members, twin};
use crate::packed::{PackedPosition, Run, Variant};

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
    HeadStep,
    HeadDistances,
    HeadLevels,
    HeadParents,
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
    STEPS * COLUMN_DISTANCES,                // HeadStep
    COLUMN_DISTANCES * FOUNDATION_DISTANCES, // HeadDistances
    LEVELS * LEVELS,                         // HeadLevels
    PAIRS * 2,                               // HeadParents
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
fn game(variant: Variant) -> usize {
    match (variant.splits_columns, variant.draw) {
        (false, Draw::Three) => 0,
        (false, Draw::One) => 1,
        (true, Draw::Three) => 2,
        (true, Draw::One) => 3,
    }
}

/// The rows whose sum weighs the hidden units: for the game, the cards hidden, and whether there is a space.
pub fn output_rows(packed: &PackedPosition) -> [usize; 3] {
    let has_space = packed.columns.iter().any(Run::is_empty);
    [game(packed.variant), GAMES + count(packed.hidden), GAMES + 13 + usize::from(has_space)]
}

pub fn features(packed: &PackedPosition) -> Features {
    let mut description = Description {
        packed,
        distances: Distances::of(packed),
        relaxation: Relaxation::of(packed),
        tops: packed.tops(),
        heads: packed.columns.iter().filter(|run| !run.is_empty()).fold(0, |set, run| set | bit(run.head)),
        features: Features::new(),
    };
    members(packed.hidden).for_each(|card| description.add_hidden(card));
    packed.columns.iter().for_each(|run| description.add_column(run));
    description.add_talon();
    description.add_foundations();
    description.add_totals();
    description.features
}

fn count(cards: Set) -> usize {
    cards.count_ones() as usize
}

fn step(card: Code) -> usize {
    usize::from(card / 4)
}

/// A level as now, soon, late or never.
fn roughly(level: usize) -> usize {
    [0, 1, 1, 2, 2, 2, 3][level]
}

/// The cards of the same suit that have to go up first.
fn below(card: Code) -> Set {
    CLUBS << (card % 4) & (bit(card) - 1)
}

struct Description<'a> {
    packed: &'a PackedPosition,
    distances: Distances,
    relaxation: Relaxation,
    tops: Set,
    heads: Set,
    features: Features,
}

impl Description<'_> {
    fn on(&mut self, family: Family, index: usize) {
        debug_assert!(index < SIZES[family as usize]);
        self.features.push((OFFSETS[family as usize] + index) as u16);
    }

    /// Up, hidden, on top of a column, near or far in the talon, or else covered in a column.
    fn whereabouts(&self, card: Code) -> usize {
        let PackedPosition { up, hidden, in_talon, .. } = *self.packed;
        let places = [up, hidden, self.tops, in_talon & self.relaxation.uncovered.by(1), in_talon];
        places.iter().position(|&cards| has(cards, card)).unwrap_or(places.len())
    }

    /// The whereabouts of the two cards that this one can be built on.
    fn parents(&self, card: Code) -> usize {
        let parent = ((card + 4) % 52) ^ 1;
        let (one, other) = (self.whereabouts(parent), self.whereabouts(twin(parent)));
        one.max(other) * (one.max(other) + 1) / 2 + one.min(other)
    }

    /// 1 if the card's twin needs a place on the same two cards.
    fn rivals(&self, card: Code) -> usize {
        usize::from(has(self.packed.hidden | self.heads, twin(card)))
    }

    fn add_hidden(&mut self, card: Code) {
        let PackedPosition { up, hidden, in_talon, .. } = *self.packed;
        let to_column = self.distances.column_distance(card);
        let to_foundation = self.distances.foundation_distance(bit(card));
        let up_level = self.relaxation.fits_foundation.of(card);
        self.on(Family::HiddenStep, step(card) * COLUMN_DISTANCES + to_column);
        self.on(Family::HiddenDistances, to_column * FOUNDATION_DISTANCES + to_foundation);
        self.on(Family::HiddenLevels, self.relaxation.fits_column.of(card) * LEVELS + up_level);
        self.on(Family::HiddenParents, (self.parents(card) * 2 + self.rivals(card)) * 3 + to_foundation / 2);
        self.on(Family::HiddenWait, count(below(card) & !up).min(7) * 3 + count(below(card) & hidden).min(2));
        let twin_place = [hidden, in_talon, up].iter().position(|&cards| has(cards, twin(card)));
        self.on(Family::HiddenTwin, twin_place.unwrap_or(3) * 3 + [0, 1, 1, 1, 1, 2, 2][to_column]);
    }

    fn add_column(&mut self, run: &Run) {
        if run.is_empty() {
            return self.on(Family::Space, 0);
        }
        let to_column = self.distances.column_distance(run.head);
        let to_foundation = self.distances.foundation_distance(run.cards());
        let up_level =
            self.relaxation.fits_foundation.of(run.head).max(self.relaxation.uncovered.of(run.head));
        self.on(Family::HeadStep, step(run.head) * COLUMN_DISTANCES + to_column);
        self.on(Family::HeadDistances, to_column * FOUNDATION_DISTANCES + to_foundation);
        self.on(Family::HeadLevels, self.relaxation.fits_column.of(run.head) * LEVELS + up_level);
        self.on(Family::HeadParents, self.parents(run.head) * 2 + self.rivals(run.head));
        self.on(Family::TopStep, step(run.top) * 3 + usize::from(run.len / 2).min(2));
        let (takes, reachable) = (children(run.top_set()), self.distances.reachable);
        let places = [self.packed.hidden, reachable, self.packed.in_talon & !reachable];
        self.on(Family::TopTakes, places.iter().fold(0, |index, place| index * 3 + count(takes & place)));
    }

    fn add_talon(&mut self) {
        let (packed, reachable, to_column) =
            (self.packed, self.distances.reachable, self.distances.to_column);
        let (talon, next) = (packed.talon(), packed.next_up());
        let playable = next | to_column[0];
        let soon = playable | next << 4 | to_column[2];
        let mut cover = None;
        for (index, &card) in talon.iter().enumerate().rev() {
            let in_reach = has(reachable, card);
            let depth = match cover {
                _ if in_reach => 0,
                Some(cover) if has(playable & reachable, cover) => 1,
                Some(cover) if has(soon & reachable, cover) => 2,
                Some(cover) if has(reachable, cover) => 3,
                _ => 4,
            };
            let wait_up = (0..3).find(|wait| has(next << (4 * wait), card)).unwrap_or(3);
            let wait_down = usize::from(!has(to_column[0], card)) + usize::from(!has(to_column[2], card));
            self.on(Family::Talon, (depth * 4 + wait_up) * 3 + wait_down);
            if in_reach && has(playable, card) && packed.variant.has_packets() {
                self.on(Family::TalonPlay, (talon.len() - 1 - index) / 6 * 2 + usize::from(has(next, card)));
            }
            self.add_talon_levels(card);
            cover = Some(card);
        }
    }

    fn add_talon_levels(&mut self, card: Code) {
        let Relaxation { uncovered, fits_column, fits_foundation, played } = &self.relaxation;
        let levels =
            (uncovered.of(card) * 4 + roughly(fits_column.of(card))) * 4 + roughly(fits_foundation.of(card));
        let takes = children(bit(card));
        let carries = count(takes & self.packed.hidden) * 2 + usize::from(takes & self.heads != 0);
        let holds_back = count((self.packed.hidden | self.heads) & (bit(card) * 0x1110)).min(2);
        let use_and_level = (carries * 3 + holds_back) * 4 + roughly(played.of(card));
        self.on(Family::TalonLevels, levels);
        self.on(Family::TalonUse, use_and_level);
    }

    fn add_foundations(&mut self) {
        for suit in 0..4 {
            let height = count(self.packed.up & CLUBS << suit).min(12);
            let next = 4 * height as Code + suit;
            self.on(Family::Foundation, height * 2 + usize::from(has(self.packed.hidden, next)));
            let after_next = if height < 12 { self.whereabouts(next + 4) } else { 0 };
            self.on(Family::FoundationNext, self.whereabouts(next) * WHEREABOUTS + after_next);
        }
    }

    fn add_totals(&mut self) {
        let packed = self.packed;
        for spaces in 0..3 {
            let level =
                (0..NEVER).find(|&level| count(self.relaxation.played.by(level) & self.heads) > spaces);
            self.on(Family::SpaceLevel, spaces * LEVELS + level.unwrap_or(NEVER));
        }
        for (index, (level, unit)) in [(0, 1), (1, 1), (3, 2), (NEVER - 1, 3)].into_iter().enumerate() {
            let played = count(self.relaxation.played.by(level) & packed.in_talon);
            self.on(Family::TalonPlayed, index * 10 + (played / unit).min(9));
        }
        for (index, level) in [0, 2, NEVER - 1].into_iter().enumerate() {
            let fits = self.relaxation.fits_column.by(level) | self.relaxation.fits_foundation.by(level);
            self.on(
                Family::HiddenPlaced,
                index * 7 + 6 * count(fits & packed.hidden) / count(packed.hidden).max(1),
            );
        }
        self.on(Family::TalonLeft, packed.talon().len() / 3);
        self.on(Family::HiddenLeft, count(packed.hidden));
        let autoplay = match packed.variant.autoplay {
            Autoplay::Safe => 0,
            Autoplay::Eager => 1,
            Autoplay::Off => 2,
        };
        self.on(Family::Mode, game(packed.variant) * 3 + autoplay);
    }
}
