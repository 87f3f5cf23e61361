//! What can be proved about the cards that a doomed card needs. All that makes a claim true is here.

use engine::{Card, Goal, Pile, Position};
use protocol::{Doom, Fate, Snag};
use solver::{Budget, Findings, Spot, Survey, Whereabouts};

use super::slices::{SLICE_NODES, pause};

/// About half a second. A survey that is not over by then seldom ends soon.
const MOST_SURVEY_NODES: u64 = 600_000;

pub struct Evidence<'a> {
    pub position: &'a Position,
    pub doomed: Card,
    doom: Doom,
    /// Its milestone is that the doomed card's turn has come. None if the survey ran out of budget.
    findings: Option<Findings>,
}

impl<'a> Evidence<'a> {
    /// `doomed` must be proved never to leave the reserve.
    pub async fn about_reserve(position: &'a Position, doomed: Card, budget: Budget) -> Evidence<'a> {
        let shows = card_after(position.reserve(), doomed).map(Goal::LeaveReserve);
        Evidence { position, doomed, doom: Doom::Reserve, findings: survey(position, shows, budget).await }
    }

    /// `doomed` must be proved never to go up.
    pub async fn about_foundation(position: &'a Position, doomed: Card, budget: Budget) -> Evidence<'a> {
        let fits = predecessor(position, doomed).map(Goal::GoUp);
        Evidence { position, doomed, doom: Doom::Foundation, findings: survey(position, fits, budget).await }
    }

    /// Why a card is never free to be played or built on, if it has the same reason in every line.
    pub fn out_of_reach(&self, card: Card) -> Option<Snag> {
        if self.is_buried(card) {
            return Some(Snag { card, fate: Fate::Buried, later: false });
        }
        self.surveyed(card, |spots, later| match *spots {
            [Spot::Under(cover)] => Some(Fate::Covered(cover)),
            // If the card that is turned after this one were ever played, this one would be on top of the waste.
            [Spot::Talon] if self.doom == Doom::Foundation && !later => {
                card_after(self.position.talon(), card).map(Fate::Trapped)
            }
            [Spot::Talon] => Some(Fate::NeverTurnsUp),
            _ => None,
        })
    }

    /// Why nothing can be built on a card.
    pub fn no_parent(&self, card: Card) -> Option<Snag> {
        let position = self.position;
        if position.is_up(card) {
            return Some(Snag { card, fate: Fate::Up, later: false });
        }
        // Auto-play never leaves a card of the base rank in a column, so no other reason would be the real one.
        if position.step(card) == 0 && position.mode().autoplay.is_on() {
            return None;
        }
        let is_never_laid = |spots: &[Spot]| {
            spots.contains(&Spot::Talon)
                && spots.iter().all(|spot| matches!(spot, Spot::Up | Spot::Talon | Spot::WasteTop))
        };
        self.out_of_reach(card)
            .or_else(|| self.surveyed(card, |spots, _| (spots == [Spot::Up]).then_some(Fate::Up)))
            .or_else(|| self.surveyed(card, |spots, _| is_never_laid(spots).then_some(Fate::NoPlace)))
            .or_else(|| self.deduced(card))
    }

    fn is_buried(&self, card: Card) -> bool {
        let mut beneath = self.position.reserve().iter().take_while(|&&other| other != self.doomed);
        self.doom == Doom::Reserve && beneath.any(|&other| other == card)
    }

    /// The fate that `judge` finds in a card's spots from now on, or failing that, from when it is needed.
    fn surveyed(&self, card: Card, judge: impl Fn(&[Spot], bool) -> Option<Fate>) -> Option<Snag> {
        let Findings { from_now, from_milestone } = self.findings.as_ref()?;
        let snag = |whereabouts: &Whereabouts, later| {
            Some(Snag { card, fate: judge(whereabouts.of(card), later)?, later })
        };
        snag(from_now, false).or_else(|| snag(from_milestone, true))
    }

    /// What needs no survey: while the doomed card shows, no parent of it is ever the last card of a column. If the 8♠
    /// ever were, a doomed 7♥ could leave the reserve for it.
    fn deduced(&self, parent: Card) -> Option<Snag> {
        let Evidence { position, doomed, .. } = *self;
        if !position.fits_on(doomed, parent) {
            return None;
        }
        let later = position.top(Pile::Reserve) != Some(doomed);
        let is_gone = |card| card == doomed || position.is_up(card) || self.is_buried(card);
        let has_no_cover =
            Card::all().into_iter().filter(|&card| position.fits_on(card, parent)).all(is_gone);
        let fate = match position.pile_of(parent) {
            Pile::Column(column) if !later => Fate::Covered(card_after(position.column(column), parent)?),
            Pile::Stock | Pile::Waste if !later || has_no_cover => Fate::NoPlace,
            _ => return None,
        };
        Some(Snag { card: parent, fate, later })
    }
}

/// The card that goes up just before this one.
pub fn predecessor(position: &Position, card: Card) -> Option<Card> {
    Some(Card::new(position.base().above(position.step(card).checked_sub(1)?), card.suit()))
}

fn card_after(pile: &[Card], card: Card) -> Option<Card> {
    pile.iter().skip_while(|&&other| other != card).nth(1).copied()
}

async fn survey(position: &Position, milestone: Option<Goal>, budget: Budget) -> Option<Findings> {
    let mut survey = Survey::new(position, milestone, budget.bytes)?;
    let mut nodes_left = budget.nodes.min(MOST_SURVEY_NODES);
    while nodes_left > 0 {
        pause().await;
        let slice = nodes_left.min(SLICE_NODES);
        if let Some(findings) = survey.run(slice) {
            return Some(findings);
        }
        nodes_left -= slice;
    }
    None
}
