//! What the network is told of a sketch that waits for a reserve card: how near each card is to a place.

use arrayvec::ArrayVec;
use engine::{Autoplay, Draw, Mode, Rules};

use crate::sketch::Sketch;
use crate::sketch::cards::{BASE_CARDS, CLUBS, Code, DECK, Set, bit, has, members, taken_by, twin};

/// The numbers of the inputs that are on. One may be on several times.
pub type Features = ArrayVec<u16, 160>;

const STEPS: usize = 13;
const RUNGS: usize = 7;
const CLIMBS: usize = 6;

/// The families of inputs, in the order of [`SIZES`].
#[derive(Clone, Copy)]
enum Family {
    HiddenStep,
    HiddenWays,
    HiddenClimb,
    HiddenTwin,
    HeadStep,
    HeadWays,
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
    STEPS * RUNGS,
    RUNGS * CLIMBS,
    STEPS * 3,
    4 * 3,
    STEPS * RUNGS,
    RUNGS * CLIMBS,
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
pub fn game_of(mode: Mode) -> usize {
    usize::from(mode.rules == Rules::Relaxed) * 2 + usize::from(mode.draw == Draw::One)
}

/// How far each card is from a column and from its foundation.
struct Distances {
    reachable: Set,
    /// Ever larger sets: the cards that a column takes now; after one card that turning shows; after one,
    /// two, or any number of talon cards; and after any card that is still loose.
    rungs: [Set; RUNGS - 1],
    /// Ever larger sets: the cards that go up next; within two, five, or any number of cards, none of them
    /// hidden; and behind one hidden card.
    climbs: [Set; CLIMBS - 1],
}

impl Distances {
    fn of(sketch: &Sketch) -> Distances {
        let reachable = sketch.reachable();
        let carriers = if sketch.mode.autoplay == Autoplay::Off { DECK } else { !BASE_CARDS };
        let now = taken_by(sketch.tops());
        let extend = |ladder: Set, by: Set| ladder | taken_by(ladder & by & carriers);
        let one = extend(now, sketch.in_talon);
        let two = extend(one, sketch.in_talon);
        let any = (0..5).fold(two, |ladder, _| extend(ladder, sketch.in_talon));
        let some_day = any | taken_by((sketch.in_talon | sketch.hidden) & carriers);

        let above = |cards: Set| [4, 8, 16, 32].iter().fold(cards << 4, |all, shift| all | all << shift);
        let blocked = above(sketch.hidden);
        let next = sketch.next_up();
        let near = next | next << 4 | next << 8;
        Distances {
            reachable,
            rungs: [now, extend(now, reachable), one, two, any, some_day],
            climbs: [
                next,
                near & !blocked,
                (near | near << 12) & !blocked,
                !blocked,
                !above(blocked & sketch.hidden),
            ],
        }
    }

    fn rung(&self, card: Code) -> usize {
        self.rungs.iter().filter(|&&cards| !has(cards, card)).count()
    }

    /// The distance of the furthest of these cards.
    fn climb(&self, cards: Set) -> usize {
        self.climbs.iter().filter(|&&within| cards & !within != 0).count()
    }
}

pub fn features(sketch: &Sketch) -> Features {
    let distances = Distances::of(sketch);
    let mut features = Features::new();
    let mut on = |family: Family, index: usize| {
        debug_assert!(index < SIZES[family as usize]);
        features.push((OFFSETS[family as usize] + index) as u16);
    };
    let step = |card: Code| usize::from(card / 4);
    let count = |cards: Set| cards.count_ones() as usize;

    for card in members(sketch.hidden) {
        let (rung, climb) = (distances.rung(card), distances.climb(bit(card)));
        on(Family::HiddenStep, step(card) * RUNGS + rung);
        on(Family::HiddenWays, rung * CLIMBS + climb);
        on(Family::HiddenClimb, step(card) * 3 + climb / 2);
        let twin_place =
            [sketch.hidden, sketch.in_talon, sketch.up].iter().position(|&set| has(set, twin(card)));
        on(Family::HiddenTwin, twin_place.unwrap_or(3) * 3 + [0, 1, 1, 1, 1, 2, 2][rung]);
    }

    for run in &sketch.columns {
        if run.is_empty() {
            on(Family::Space, 0);
            continue;
        }
        let (rung, takes) = (distances.rung(run.head), taken_by(run.top_set()));
        on(Family::HeadStep, step(run.head) * RUNGS + rung);
        on(Family::HeadWays, rung * CLIMBS + distances.climb(run.cards()));
        on(Family::TopStep, step(run.top) * 3 + usize::from(run.len / 2).min(2));
        let places = [sketch.hidden, distances.reachable, sketch.in_talon & !distances.reachable];
        on(Family::TopTakes, places.iter().fold(0, |index, place| index * 3 + count(takes & place)));
    }

    let (talon, next) = (sketch.talon(), sketch.next_up());
    let playable = next | distances.rungs[0];
    let soon = playable | next << 4 | distances.rungs[2];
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
            usize::from(!has(distances.rungs[0], card)) + usize::from(!has(distances.rungs[2], card));
        on(Family::Talon, (depth * 4 + to_foundation) * 3 + to_column);
        if in_reach && has(playable, card) && sketch.mode.draw == Draw::Three {
            on(Family::TalonPlay, (talon.len() - 1 - index) / 6 * 2 + usize::from(has(next, card)));
        }
        cover = Some(card);
    }

    on(Family::Plays, count(playable & distances.reachable).min(6));
    on(Family::TalonLeft, talon.len() / 3);
    on(Family::HiddenLeft, count(sketch.hidden));
    for suit in 0..4 {
        let cards = CLUBS << suit;
        on(
            Family::Foundation,
            count(sketch.up & cards).min(12) * 2 + usize::from(next & cards & sketch.hidden != 0),
        );
    }
    on(Family::Mode, game_of(sketch.mode) * 3 + sketch.mode.autoplay as usize);
    features
}
