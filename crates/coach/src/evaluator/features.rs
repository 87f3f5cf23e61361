//! What the network is told of a position that waits for a reserve card: how near each card is to a place.

use arrayvec::ArrayVec;
use engine::{Autoplay, Draw};

use crate::packed::cards::{BASE_CARDS, CLUBS, Code, DECK, Set, bit, children, has, members, twin};
use crate::packed::{PackedPosition, Variant};

/// The numbers of the inputs that are on. One may be on several times.
pub type Features = ArrayVec<u16, 160>;

const STEPS: usize = 13;
const COLUMN_DISTANCES: usize = 7;
const FOUNDATION_DISTANCES: usize = 6;

/// The families of inputs, in the order of [`SIZES`].
#[derive(Clone, Copy)]
enum Family {
    HiddenStep,
    HiddenDistances,
    HiddenFoundation,
    HiddenTwin,
    HeadStep,
    HeadDistances,
    TopStep,
    TopTakes,
    Space,
    Talon,
    TalonPlay,
    Plays,
    TalonLeft,
    HiddenLeft,
    Foundation,
    Mode,
}

const SIZES: [usize; 16] = [
    STEPS * COLUMN_DISTANCES,
    COLUMN_DISTANCES * FOUNDATION_DISTANCES,
    STEPS * 3,
    4 * 3,
    STEPS * COLUMN_DISTANCES,
    COLUMN_DISTANCES * FOUNDATION_DISTANCES,
    STEPS * 3,
    27,
    1,
    5 * 4 * 3,
    6 * 2,
    7,
    12,
    13,
    STEPS * 2,
    12,
];

const OFFSETS: [usize; 17] = {
    let (mut offsets, mut family) = ([0; 17], 0);
    while family < SIZES.len() {
        offsets[family + 1] = offsets[family] + SIZES[family];
        family += 1;
    }
    offsets
};

pub const INPUTS: usize = OFFSETS[SIZES.len()];

/// Rules and draw make four games, each with an output of its own.
pub fn output_of(variant: Variant) -> usize {
    match (variant.splits_columns, variant.draw) {
        (false, Draw::Three) => 0,
        (false, Draw::One) => 1,
        (true, Draw::Three) => 2,
        (true, Draw::One) => 3,
    }
}

/// How far each card is from a column and from its foundation.
struct Distances {
    reachable: Set,
    /// Ever larger sets: the cards that a column takes now; after one card that turning shows; after one,
    /// two, or any number of talon cards; and after any card that is still loose.
    to_column: [Set; COLUMN_DISTANCES - 1],
    /// Ever larger sets: the cards that go up next; within two, five, or any number of cards, none of them
    /// hidden; and behind one hidden card.
    to_foundation: [Set; FOUNDATION_DISTANCES - 1],
}

impl Distances {
    fn of(packed: &PackedPosition) -> Distances {
        let reachable = packed.reachable();
        let carriers = if packed.variant.autoplay.is_on() { !BASE_CARDS } else { DECK };
        let now = children(packed.tops());
        let extend = |reached: Set, by: Set| reached | children(reached & by & carriers);
        let one = extend(now, packed.in_talon);
        let two = extend(one, packed.in_talon);
        let any = (0..5).fold(two, |reached, _| extend(reached, packed.in_talon));
        let some_day = any | children((packed.in_talon | packed.hidden) & carriers);

        let above = |cards: Set| [4, 8, 16, 32].iter().fold(cards << 4, |all, shift| all | all << shift);
        let blocked = above(packed.hidden);
        let next = packed.next_up();
        let near = next | next << 4 | next << 8;
        Distances {
            reachable,
            to_column: [now, extend(now, reachable), one, two, any, some_day],
            to_foundation: [
                next,
                near & !blocked,
                (near | near << 12) & !blocked,
                !blocked,
                !above(blocked & packed.hidden),
            ],
        }
    }

    fn column_distance(&self, card: Code) -> usize {
        self.to_column.iter().filter(|&&cards| !has(cards, card)).count()
    }

    /// The distance of the furthest of these cards.
    fn foundation_distance(&self, cards: Set) -> usize {
        self.to_foundation.iter().filter(|&&within| cards & !within != 0).count()
    }
}

pub fn features(packed: &PackedPosition) -> Features {
    let distances = Distances::of(packed);
    let mut features = Features::new();
    let mut on = |family: Family, index: usize| {
        debug_assert!(index < SIZES[family as usize]);
        features.push((OFFSETS[family as usize] + index) as u16);
    };
    let step = |card: Code| usize::from(card / 4);
    let count = |cards: Set| cards.count_ones() as usize;

    for card in members(packed.hidden) {
        let (column_distance, foundation_distance) =
            (distances.column_distance(card), distances.foundation_distance(bit(card)));
        on(Family::HiddenStep, step(card) * COLUMN_DISTANCES + column_distance);
        on(Family::HiddenDistances, column_distance * FOUNDATION_DISTANCES + foundation_distance);
        on(Family::HiddenFoundation, step(card) * 3 + foundation_distance / 2);
        let twin_place =
            [packed.hidden, packed.in_talon, packed.up].iter().position(|&set| has(set, twin(card)));
        on(Family::HiddenTwin, twin_place.unwrap_or(3) * 3 + [0, 1, 1, 1, 1, 2, 2][column_distance]);
    }

    for run in &packed.columns {
        if run.is_empty() {
            on(Family::Space, 0);
            continue;
        }
        let (column_distance, takes) = (distances.column_distance(run.head), children(run.top_set()));
        on(Family::HeadStep, step(run.head) * COLUMN_DISTANCES + column_distance);
        on(
            Family::HeadDistances,
            column_distance * FOUNDATION_DISTANCES + distances.foundation_distance(run.cards()),
        );
        on(Family::TopStep, step(run.top) * 3 + usize::from(run.len / 2).min(2));
        let places = [packed.hidden, distances.reachable, packed.in_talon & !distances.reachable];
        on(Family::TopTakes, places.iter().fold(0, |index, place| index * 3 + count(takes & place)));
    }

    let (talon, next) = (packed.talon(), packed.next_up());
    let playable = next | distances.to_column[0];
    let soon = playable | next << 4 | distances.to_column[2];
    let mut cover = None;
    for (index, &card) in talon.iter().enumerate().rev() {
        let in_reach = has(distances.reachable, card);
        let depth = match cover {
            _ if in_reach => 0,
            Some(cover) if has(playable & distances.reachable, cover) => 1,
            Some(cover) if has(soon & distances.reachable, cover) => 2,
            Some(cover) if has(distances.reachable, cover) => 3,
            _ => 4,
        };
        let to_foundation = (0..3).find(|wait| has(next << (4 * wait), card)).unwrap_or(3);
        let to_column =
            usize::from(!has(distances.to_column[0], card)) + usize::from(!has(distances.to_column[2], card));
        on(Family::Talon, (depth * 4 + to_foundation) * 3 + to_column);
        if in_reach && has(playable, card) && packed.variant.has_packets() {
            on(Family::TalonPlay, (talon.len() - 1 - index) / 6 * 2 + usize::from(has(next, card)));
        }
        cover = Some(card);
    }

    on(Family::Plays, count(playable & distances.reachable).min(6));
    on(Family::TalonLeft, talon.len() / 3);
    on(Family::HiddenLeft, count(packed.hidden));
    for suit in 0..4 {
        let cards = CLUBS << suit;
        on(
            Family::Foundation,
            count(packed.up & cards).min(12) * 2 + usize::from(next & cards & packed.hidden != 0),
        );
    }
    let autoplay = match packed.variant.autoplay {
        Autoplay::Safe => 0,
        Autoplay::Eager => 1,
        Autoplay::Off => 2,
    };
    on(Family::Mode, output_of(packed.variant) * 3 + autoplay);
    features
}
