//! How a card of the waste or the stock that no turn brings to the top can be brought there.

use engine::{Card, Pile, Position};
use words::{Text, say};

use crate::tracker::{Tracked, is_stop};

/// It rests on nothing but the cards that the tracker shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buried {
    pub card: Card,
    pub way_up: WayUp,
    /// Those that `way_up` speaks of, and that turning brings up with a place to go.
    pub can_leave: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayUp {
    /// It ends a packet once `count` cards ahead of it have left. `cover` is a card that alone lies on it, and can be played.
    Regroup { count: usize, cover: Option<Card> },
    /// Too few cards are ahead of it, or no pass is left. `top` is the uppermost of those that lie on it, if it has been seen.
    Uncover { count: usize, top: Option<Card> },
}

impl Buried {
    /// For a card that [is buried](crate::tracker::is_buried). None if it is not among those tracked.
    pub fn of(card: Card, position: &Position, tracked: &[Tracked]) -> Option<Buried> {
        let index = tracked.iter().position(|tracked| tracked.card == Some(card))?;
        let playable = playable_cards(position, tracked);
        let covers = (index + 1..tracked.len())
            .position(|over| tracked[over].on_top_now || is_stop(position, over + 1))?
            + 1;
        let top = tracked[index + covers].card;
        let playable_top = top.filter(|top| playable.contains(top));
        let packet = position.mode().draw.cards();
        if index < packet || position.redeals_left() == Some(0) {
            let way_up = WayUp::Uncover { count: covers, top };
            return Some(Buried { card, way_up, can_leave: Vec::from_iter(playable_top) });
        }
        let cover = playable_top.filter(|_| covers == 1);
        let ahead = tracked[..index].iter().filter_map(|tracked| tracked.card);
        let can_leave = ahead.filter(|card| playable.contains(card)).chain(cover).collect();
        Some(Buried { card, way_up: WayUp::Regroup { count: (index + 1) % packet, cover }, can_leave })
    }

    pub fn text(&self) -> Text {
        let is_blocked = self.can_leave.is_empty();
        let (way, remark) = match self.way_up {
            WayUp::Regroup { count, cover } => (
                say::buried_regroup(self.card, count),
                cover.map(say::buried_or_uncover).or(is_blocked.then(say::buried_none_plays)),
            ),
            WayUp::Uncover { count, top } => {
                (say::buried_uncover(self.card, count), top.filter(|_| is_blocked).map(say::buried_top_waits))
            }
        };
        remark.map_or(way.clone(), |remark| say::sentence_pair(remark, way))
    }
}

/// The seen cards that have a place, among those that turning shows. A card that goes up unasked is the last of them,
/// since it regroups the rest.
fn playable_cards(position: &Position, tracked: &[Tracked]) -> Vec<Card> {
    let (count, top, packet) = (tracked.len(), position.waste().len(), position.mode().draw.cards());
    let this_pass = (top..count + packet).step_by(packet).map(|place| place.min(count));
    let next_pass = (1..=count).filter(|&place| tracked[place - 1].turns_up);
    let has_place = |card| {
        let takes = |column| position.top(Pile::Column(column)).is_none_or(|top| position.fits_on(card, top));
        position.fits_foundation(card) || position.columns().any(takes)
    };
    let mut playable = Vec::new();
    for card in this_pass.chain(next_pass).filter_map(|place| tracked[place.checked_sub(1)?].card) {
        playable.extend(has_place(card).then_some(card));
        if position.mode().autoplays_waste() && position.is_safe_up(card) {
            break;
        }
    }
    playable
}
