//! Learns the judge's weights by playing: each position is pulled towards what was seen after it.

use engine::{Deal, Mode, Position};
use oorandom::Rand32;

use super::features::{Features, INPUTS, features, game_of};
use super::{HIDDEN, Judge, ROWS, Row, UNIT};
use crate::scout::{Effort, Scout};
use crate::sketch::Sketch;

/// Far from the deals in the tables, the daily lists and the published figures.
const FIRST_DEAL: u32 = 1_000_000_000;
/// How much of a target comes from the rest of the game rather than from the next estimate.
const HINDSIGHT: f32 = 0.5;
const MEMORY: usize = 400_000;
const LESSONS_PER_POSITION: usize = 4;
const EFFORT: Effort = Effort { breadth: 200, depth: 2_000 };

struct Lesson {
    features: Features,
    game: usize,
    target: f32,
}

/// Plays `games` games from random weights, and gives the bytes of `weights.bin`. Now and then `report` is
/// told how many have been played, and the share of recent ones won in the default mode.
pub fn train(games: u32, mut report: impl FnMut(u32, f32)) -> Vec<u8> {
    let mut random = Rand32::new(0);
    let rows = (0..ROWS).map(|_| std::array::from_fn(|_| (random.rand_float() - 0.5) * 0.2)).collect();
    let mut scout = Scout { judge: Judge { rows }, tree: Default::default() };
    let modes: Vec<Mode> = Mode::distinct().collect();
    let mut lessons: Vec<Lesson> = Vec::new();
    let (mut learned, mut won) = (0, 0.0);
    for game in 0..games {
        // Half of the games are in the mode that most people play.
        let mode = if game % 2 == 0 { Mode::default() } else { modes[game as usize / 2 % modes.len()] };
        let deal = Deal::new(FIRST_DEAL + game).expect("the deals do not run out");
        let (fresh, outcome) = play(&mut scout, &Position::new(&deal.deck(), mode));
        let rate = 0.0002 + 0.015 * (1.0 - game as f32 / games as f32);
        for lesson in fresh {
            match lessons.get_mut(learned % MEMORY) {
                Some(oldest) => *oldest = lesson,
                None => lessons.push(lesson),
            }
            learned += 1;
            for _ in 0..LESSONS_PER_POSITION {
                scout.judge.learn(&lessons[random.rand_range(0..lessons.len() as u32) as usize], rate);
            }
        }
        won += f32::from(game % 2 == 0 && outcome == 1.0);
        if (game + 1) % 100_000 == 0 {
            report(game + 1, std::mem::take(&mut won) / 50_000.0);
        }
    }
    scout.judge.rows.as_flattened().iter().map(|weight| (weight / UNIT).round() as i8 as u8).collect()
}

/// One game, with the stock known from the start as it is after a first pass. Also gives its final chance.
fn play(scout: &mut Scout, dealt: &Position) -> (Vec<Lesson>, f32) {
    let mut sketch = Sketch::of(dealt);
    let mut path = Vec::new();
    let outcome = loop {
        let plan = scout.best(&sketch, EFFORT);
        if !plan.end.waits() {
            break plan.chance;
        }
        sketch = plan.end;
        while sketch.waits() {
            path.push(sketch);
            sketch.reveal_next(dealt);
        }
    };
    let mut target = outcome;
    let lessons = path.iter().rev().map(|sketch| {
        let lesson = Lesson { features: features(sketch), game: game_of(sketch.mode), target };
        target = HINDSIGHT * target + (1.0 - HINDSIGHT) * scout.judge.chance(sketch);
        lesson
    });
    (lessons.collect(), outcome)
}

impl Judge {
    /// One step of gradient descent on the cross-entropy.
    fn learn(&mut self, lesson: &Lesson, rate: f32) {
        let hidden = self.hidden(&lesson.features);
        let step = rate * (lesson.target - self.output(&hidden, lesson.game));
        let output = &mut self.rows[INPUTS + lesson.game];
        let change: Row =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { step * output[unit] } else { 0.0 });
        (0..HIDDEN).for_each(|unit| output[unit] += step * hidden[unit]);
        for &feature in &lesson.features {
            self.rows[usize::from(feature)]
                .iter_mut()
                .zip(change)
                .for_each(|(weight, change)| *weight += change);
        }
    }
}
