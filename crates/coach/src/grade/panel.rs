//! Fast players who follow rules of thumb, sometimes overlook a play, and never look ahead.
//!
//! Any change here changes grades, so the tables must be rebuilt after it.

use engine::Position;
use oorandom::Rand32;

use crate::packed::cards::{bit, children, has};
use crate::packed::{PackedPosition, Play, Source, Target};

const GAMES_EACH: usize = 64;
/// A player gives up after this many plays, or this many passes in a row without one.
const MOST_PLAYS: usize = 160;
const MOST_IDLE_PASSES: usize = 6;

/// How often a player makes each kind of play on coming to it, in percent.
struct Habits {
    /// From the reserve or a column; or a waste card that is safe to play up, or lets one of those move.
    plain: u32,
    /// Any other waste card, to its foundation.
    waste_up: u32,
    /// Any other waste card, to a column.
    waste_build: u32,
}

const PANEL: [Habits; 3] = [
    Habits { plain: 90, waste_up: 90, waste_build: 85 },
    Habits { plain: 85, waste_up: 70, waste_build: 45 },
    Habits { plain: 95, waste_up: 50, waste_build: 15 },
];

/// How many of its 192 games the panel wins from `start`, which is `dealt` packed.
pub fn wins(start: PackedPosition, dealt: &Position, mut random: Rand32) -> u32 {
    let games = PANEL.iter().flat_map(|habits| [habits; GAMES_EACH]);
    games.map(|habits| u32::from(habits.wins(start, dealt, &mut random))).sum()
}

impl Habits {
    /// Plays come in the order that turning shows them, and each is taken or passed before the next is
    /// looked at, so no choice depends on a card that is still face down.
    fn wins(&self, mut packed: PackedPosition, dealt: &Position, random: &mut Rand32) -> bool {
        let mut idle_passes = 0;
        for _ in 0..MOST_PLAYS {
            let plays = packed.plays();
            if plays.is_empty() || idle_passes == MOST_IDLE_PASSES {
                break;
            }
            match plays.iter().find(|play| random.rand_range(0..100) < self.percent_taken(&packed, play)) {
                Some(&play) => {
                    packed.play(play);
                    idle_passes = 0;
                }
                None => {
                    packed.put_waste_back();
                    idle_passes += 1;
                }
            }
            while packed.awaits_reveal() {
                packed.reveal_next(dealt);
            }
        }
        packed.is_won()
    }

    fn percent_taken(&self, packed: &PackedPosition, play: &Play) -> u32 {
        let heads = packed.columns.iter().filter(|run| !run.is_empty()).map(|run| run.head);
        let waiting = || heads.chain(packed.reserve_top).fold(0, |cards, card| cards | bit(card));
        match (play.from, play.to) {
            (Source::Reserve | Source::Column { .. }, _) => self.plain,
            (_, Target::Up) if !has(packed.safe_up(), play.card) => self.waste_up,
            (_, Target::Up) if packed.variant.autoplays_waste() => 100,
            (_, Target::Column(_)) if children(bit(play.card)) & waiting() == 0 => self.waste_build,
            _ => self.plain,
        }
    }
}
