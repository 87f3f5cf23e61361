//! When each card sets off, and where the cards go after a win.

use engine::{Card, Event, Move, Pile, Position};
use game::Step;

use crate::{Arrangement, Layout, PILES, Placement, Point};

/// Why the cards are moving.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    /// They are simply there, as after a reload or a change of size.
    Instant,
    #[default]
    Together,
    Deal,
    /// The player's move goes first, and what follows from it comes in turn.
    Step(Step),
}

impl Motion {
    /// How long a card waits before it sets off, at normal speed.
    pub fn delay_ms(&self, placement: &Placement, position: &Position) -> u32 {
        match self {
            Motion::Instant | Motion::Together => 0,
            Motion::Deal => match placement.pile {
                Pile::Column(column) => 70 + 40 * column.index() as u32,
                Pile::Foundation(_) => 230,
                _ => 0,
            },
            Motion::Step(step) => {
                let is_about = |event: &Event| matches!(*event, Event::Refill(card, _) | Event::AutoPlay(card, _) if card == placement.card);
                match step.events.iter().position(is_about) {
                    _ if step.mv.card() == Some(placement.card) => 0,
                    // A long cascade hurries, so that it is over in about a second.
                    Some(order) => 110 + order as u32 * (900 / step.events.len() as u32).min(110),
                    None if step.mv == Move::Turn => {
                        let packet =
                            position.waste().rchunks(position.mode().draw.cards()).next().unwrap_or_default();
                        packet
                            .iter()
                            .position(|&card| card == placement.card)
                            .map_or(0, |order| 35 * order as u32)
                    }
                    None => 0,
                }
            }
        }
    }
}

/// After a win the cards swirl off the foundations into a wheel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wheel {
    pub centre: Point,
    /// To the middle of each card.
    pub radius: f32,
    pub card_scale: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WheelPlace {
    pub degrees: f32,
    pub delay_ms: u32,
    /// Each card lies on the one before it, which leaves every index showing.
    pub order: u32,
}

impl Wheel {
    pub fn new(layout: &Layout) -> Wheel {
        let outer = (layout.table.x.min(layout.table.y) * 0.48).min(layout.card.x * 3.3);
        let card_height = (outer * 0.38).min(layout.card.y * 0.68);
        // On a small screen the wheel leaves room for the result: underneath it, or at its side.
        let (middle, near_edge) = (layout.table * 0.5, outer + 12.0);
        let centre = match layout.arrangement {
            Arrangement::Upright => Point::new(middle.x, near_edge),
            Arrangement::Low => Point::new(near_edge.max(layout.table.x * 0.31), middle.y),
            Arrangement::Wide => middle,
        };
        Wheel { centre, radius: outer - card_height / 2.0, card_scale: card_height / layout.card.y }
    }

    /// Each suit makes a quarter of the wheel. The foundations empty from the top, side by side.
    pub fn place(position: &Position, card: Card) -> WheelPlace {
        let quarter =
            PILES.iter().rev().position(|&pile| pile == Pile::Foundation(card.suit())).unwrap_or(0) as u32;
        let from_top = 12 - u32::from(position.step(card));
        let order = quarter * 13 + from_top;
        WheelPlace {
            degrees: 180.0 + order as f32 * 360.0 / 52.0,
            delay_ms: from_top * 75 + quarter * 18,
            order,
        }
    }
}
