//! My mistakes: what the coach has found in the player's games, and when each comes back.

mod insights;
mod kept;
mod study;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::Day;
pub(crate) use insights::StudiedGame;
pub use insights::{HabitCost, Insights, Trend};
pub use kept::KeptMistake;
pub use study::{Found, Passage, Study};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mistakes {
    /// In the order found.
    #[serde(deserialize_with = "those_that_replay")]
    in_hand: Vec<KeptMistake>,
    /// By name, with the day. They are remembered so that an import does not bring them back.
    mastered: BTreeMap<String, Day>,
    /// The recorded games that the coach has been through, oldest first.
    games: Vec<StudiedGame>,
}

fn those_that_replay<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<KeptMistake>, D::Error> {
    let mistakes = Vec::<KeptMistake>::deserialize(deserializer)?;
    match mistakes.iter().position(|mistake| mistake.replay().is_none()) {
        Some(index) => Err(D::Error::custom(format!("mistake {} cannot be replayed", index + 1))),
        None => Ok(mistakes),
    }
}

impl Mistakes {
    /// Today asks for no more than this.
    pub const DAILY: usize = 5;
    pub const MOST_IN_HAND: usize = 150;
    const MOST_MASTERED: usize = 1_000;
    const MOST_GAMES: usize = 200;

    pub fn in_hand(&self) -> &[KeptMistake] {
        &self.in_hand
    }

    pub fn named(&self, name: &str) -> Option<&KeptMistake> {
        self.in_hand.iter().find(|mistake| mistake.name == name)
    }

    pub fn mastered(&self) -> usize {
        self.mastered.len()
    }

    pub(crate) fn is_mastered(&self, name: &str) -> bool {
        self.mastered.contains_key(name)
    }

    pub fn due(&self, today: Day) -> impl Iterator<Item = &KeptMistake> {
        self.in_hand.iter().filter(move |mistake| mistake.days_to_wait(today) == 0)
    }

    /// One that has been tried comes first, so that a backlog does not stretch its gaps. Then come those of the latest
    /// games, the dearest first.
    pub fn next_due(&self, today: Day) -> Option<&KeptMistake> {
        self.due(today).min_by_key(|mistake| {
            let repeat_due = (mistake.tries > 0).then(|| mistake.due());
            (repeat_due.is_none(), repeat_due, Reverse((mistake.since, mistake.cost)))
        })
    }

    pub fn tried_on(&self, day: Day) -> usize {
        let in_hand = self.in_hand.iter().filter(|mistake| mistake.tries > 0 && mistake.since == day);
        in_hand.count() + self.mastered.values().filter(|&&mastered| mastered == day).count()
    }

    /// How many more Today asks for.
    pub fn left_for(&self, today: Day) -> usize {
        self.due(today).count().min(Mistakes::DAILY.saturating_sub(self.tried_on(today)))
    }

    /// Only the first try since it fell due counts.
    pub(crate) fn note_try(&mut self, name: &str, is_right: bool, today: Day) {
        let is_it = |mistake: &KeptMistake| mistake.name == name && mistake.days_to_wait(today) == 0;
        let Some(index) = self.in_hand.iter().position(is_it) else { return };
        self.in_hand[index].note_try(is_right, today);
        if self.in_hand[index].is_mastered() {
            self.mastered.insert(self.in_hand.remove(index).name, today);
            self.trim();
        }
    }

    /// Of two copies, the one that has been tried more often stays, or else the later.
    pub(crate) fn add(&mut self, new: KeptMistake) {
        let progress = |mistake: &KeptMistake| (mistake.tries, (mistake.tries > 0).then_some(mistake.since));
        match self.in_hand.iter_mut().find(|own| own.is_same_as(&new)) {
            _ if self.mastered.contains_key(&new.name) => {}
            Some(own) if progress(&new) > progress(own) => *own = new,
            Some(_) => {}
            None => self.in_hand.push(new),
        }
    }

    pub(crate) fn merge(&mut self, other: Mistakes) {
        for (name, day) in other.mastered {
            self.in_hand.retain(|own| own.name != name);
            self.mastered.entry(name).or_insert(day);
        }
        other.in_hand.into_iter().for_each(|mistake| self.add(mistake));
        other.games.into_iter().for_each(|game| self.add_game(game));
        self.trim();
    }

    pub(crate) fn has_studied(&self, id: crate::GameId) -> bool {
        self.games.iter().any(|game| game.id == id)
    }

    pub(crate) fn add_game(&mut self, game: StudiedGame) {
        match self.games.iter_mut().find(|own| own.id == game.id) {
            Some(own) => own.costs = own.costs.take().or(game.costs),
            None => self.games.insert(self.games.partition_point(|own| own.started <= game.started), game),
        }
    }

    /// The oldest go first, and a mistake that has never been tried before any that has.
    pub(crate) fn trim(&mut self) {
        while self.in_hand.len() > Mistakes::MOST_IN_HAND {
            let worth = |&index: &usize| {
                let mistake = &self.in_hand[index];
                (mistake.tries > 0, mistake.since, mistake.cost, &mistake.name)
            };
            self.in_hand.remove((0..self.in_hand.len()).min_by_key(worth).unwrap_or(0));
        }
        while self.mastered.len() > Mistakes::MOST_MASTERED {
            let oldest = self.mastered.iter().min_by_key(|&(_, day)| day).map(|(name, _)| name.clone());
            self.mastered.remove(&oldest.unwrap_or_default());
        }
        self.games.drain(..self.games.len().saturating_sub(Mistakes::MOST_GAMES));
    }
}
