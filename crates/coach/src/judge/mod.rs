//! The one judge of what was a mistake, what was luck and how accurate a game was. `docs/coach.md` explains it.

mod broken_habit;
mod finds;
mod retry;
pub mod scale;

use engine::{Move, Position, View};
use protocol::{Cause, Chance, Cost};
use rustc_hash::FxHashSet;
use solver::Verdict;

pub use self::broken_habit::broken_habit;
pub use self::finds::finds;
pub use self::retry::{attempt, attempt_with};
use crate::analysis::Verdicts;
use crate::analysis::slices::solve_for_in_slices;
use crate::guess::hides_nothing;
use crate::progress::is_turn_free;
use crate::{Adviser, LosingMoves};

/// Goes through a line, an [`Episode`] at a time.
pub struct Judge<'a> {
    verdicts: &'a Verdicts,
    moves: &'a [Move],
    pub adviser: Adviser,
    /// How many of the moves lead to `position`.
    made: usize,
    position: Position,
    /// Going round in circles must not be charged again at every lap.
    decided: FxHashSet<(View, Move)>,
}

/// What is judged as one: a move, or the turns in a row from one that passes up the hint's play. Such turns may each
/// cost little, and throw the game away between them.
pub struct Episode {
    pub rulings: Vec<Ruling>,
    pub cost: Cost,
    pub is_mistake: bool,
}

/// About one move.
pub struct Ruling {
    /// Counted from 1.
    pub number: usize,
    pub before: Position,
    pub after: Position,
    pub is_decision: bool,
    pub cost: Cost,
    /// Whether it is a turn that uses up limited passes, where the hint is a play.
    pub passes_up_play: bool,
    /// Whether it is proved to have lost the game with nothing hidden, which no luck can excuse.
    pub is_inexcusable: bool,
    /// Whether it goes round a loss that the player may have been told of. Whatever it costs, it is no mistake.
    pub is_detour: bool,
}

impl Episode {
    pub fn plays_passed_up(&self) -> impl Iterator<Item = &Ruling> {
        self.rulings.iter().filter(|ruling| ruling.passes_up_play)
    }
}

impl<'a> Judge<'a> {
    /// For the moves after the first `from`, as far as they are legal.
    pub fn new(verdicts: &'a Verdicts, moves: &'a [Move], from: usize) -> Judge<'a> {
        let mut position = verdicts.start.clone();
        let made = moves.iter().take(from).take_while(|&&mv| position.play(mv).is_ok()).count();
        Judge { verdicts, moves, adviser: Adviser::default(), made, position, decided: FxHashSet::default() }
    }

    /// Whether the losing move, which has this number, was a mistake, and what it cost. A judge of the whole line finds
    /// the same.
    pub async fn of_losing_move(verdicts: &Verdicts, moves: &[Move], number: usize) -> Option<(Cause, Cost)> {
        let turns = moves[..number].iter().rev().take_while(|&&mv| mv == Move::Turn).count();
        let reach = if verdicts.start.redeals_left().is_some() { turns.max(1) } else { 1 };
        let mut judge = Judge::new(verdicts, moves, number - reach);
        loop {
            let episode = judge.next_episode().await?;
            if let Some(losing) = episode.rulings.iter().find(|ruling| ruling.number == number) {
                let is_mistake = episode.is_mistake && judge.culprit(&episode).await.number == number;
                return Some(if is_mistake {
                    (Cause::Mistake, episode.cost)
                } else {
                    (Cause::Luck, losing.cost)
                });
            }
        }
    }

    pub async fn next_episode(&mut self) -> Option<Episode> {
        let mut rulings = vec![self.next_ruling().await?];
        while rulings[0].passes_up_play && self.turns_next() {
            let Some(ruling) = self.next_ruling().await else { break };
            rulings.push(ruling);
        }
        let total = scale::total(rulings.iter().filter(|ruling| !ruling.is_detour).map(|ruling| ruling.cost));
        let mut episode = Episode { rulings, cost: total, is_mistake: false };
        if episode.plays_passed_up().count() > 1
            && let Some(most) = self.at_stake(&episode).await
        {
            episode.cost = Cost { chance: total.chance.min(most.chance), cards: total.cards.min(most.cards) };
        }
        episode.is_mistake = scale::is_mistake(episode.cost) || episode.rulings[0].is_inexcusable;
        Some(episode)
    }

    /// The most that the hints ever expected during the turns, less the cards that went up anyway. A play that stays on
    /// offer is charged at every turn, so the costs alone could add up to more than there was to lose.
    async fn at_stake(&mut self, episode: &Episode) -> Option<Cost> {
        let (mut chance, mut cards) = (Chance(0), Chance(0));
        for ruling in episode.plays_passed_up() {
            let expected = self.adviser.chance_and_cards(&ruling.before.view()).await?;
            (chance, cards) = (chance.max(expected[0]), cards.max(expected[1]));
        }
        let last = &episode.plays_passed_up().last()?.before;
        let cards = Chance(cards.0.saturating_sub(share_of_deck(last.cards_up()).0));
        Some(Cost {
            chance: if last.rule_set().stakes.is_some() { cards } else { chance },
            cards: Some(cards),
        })
    }

    /// The move that stands for an episode. Of several turns that passed up a play, it is the one that lost the game, or
    /// else the first of the dearest.
    pub async fn culprit<'e>(&self, episode: &'e Episode) -> &'e Ruling {
        let losing = if episode.plays_passed_up().count() > 1 { self.losing_move().await } else { None };
        let guilt = |ruling: &Ruling| (Some(ruling.number) == losing, ruling.cost.told());
        let worse = |worst, ruling| if guilt(ruling) > guilt(worst) { ruling } else { worst };
        episode.plays_passed_up().fold(&episode.rulings[0], worse)
    }

    /// Whether the next move is a turn that uses up limited passes, and is judged by the cards expected up.
    fn turns_next(&self) -> bool {
        self.moves.get(self.made) == Some(&Move::Turn)
            && self.position.redeals_left().is_some()
            && !hides_nothing(&self.position)
    }

    async fn passes_up_play(&mut self) -> bool {
        self.turns_next()
            && self
                .adviser
                .next_move_in_slice(&self.position.view())
                .await
                .is_some_and(|hint| hint != Move::Turn)
    }

    async fn next_ruling(&mut self) -> Option<Ruling> {
        let mv = *self.moves.get(self.made)?;
        let (after, passes_up_play) = (self.position.after(mv).ok()?, self.passes_up_play().await);
        let before = std::mem::replace(&mut self.position, after.clone());
        self.made += 1;

        let is_decision = !(mv == Move::Turn && is_turn_free(&before))
            && before.legal_moves().len() > 1
            && self.decided.insert((before.view(), mv));
        // The hints' own search is short, and may not have found this proof.
        let is_inexcusable =
            is_decision && hides_nothing(&before) && self.losing_move().await == Some(self.made);
        let estimate = if is_decision { self.adviser.cost(&before.view(), mv).await } else { None };
        let cost = match estimate.unwrap_or_default() {
            estimate if !is_inexcusable => estimate,
            _ if before.rule_set().stakes.is_none() => Cost { chance: Chance::WON, cards: None },
            estimate => {
                let cards = estimate.told().max(share_of_deck(1));
                Cost { chance: cards, cards: Some(cards) }
            }
        };
        let could_be_blamed = !is_inexcusable && (passes_up_play || scale::is_mistake(cost));
        let is_detour = could_be_blamed && self.is_detour(&before, &after).await;
        let (number, passes_up_play) = (self.made, passes_up_play && !is_detour);
        Some(Ruling { number, before, after, is_decision, cost, passes_up_play, is_inexcusable, is_detour })
    }

    /// After a Rewind the hint itself leaves the fair way where that is proved to lose, for a move that it cannot prove lost.
    async fn is_detour(&mut self, before: &Position, after: &Position) -> bool {
        if !self.verdicts.were_told || self.adviser.is_lost(after, &LosingMoves::default()) {
            return false;
        }
        let mut end = before.clone();
        end.play_all(&self.adviser.fair_way(before)).is_ok()
            && solve_for_in_slices(&end, end.rule_set().goal(), self.verdicts.budget).await
                == Verdict::Unwinnable
    }

    async fn losing_move(&self) -> Option<usize> {
        self.verdicts.frontier(self.moves).await.losing_move().map(|(number, _)| number)
    }
}

fn share_of_deck(cards: u8) -> Chance {
    Chance(1000 * u16::from(cards) / 52)
}
