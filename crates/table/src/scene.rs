//! Where every card of a board lies, and what is under a point.

use engine::{Card, Pile};

use crate::fanning::Fan;
use crate::{Board, ByCard, Layout, Point, Rect, Stack};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub card: Card,
    pub pile: Pile,
    /// How many cards lie on it.
    pub depth: usize,
    pub at: Point,
    pub face_up: bool,
}

impl Placement {
    /// Whether the card can be told at a glance.
    pub fn is_in_sight(&self) -> bool {
        self.face_up && (self.depth == 0 || matches!(self.pile, Pile::Column(_) | Pile::Reserve))
    }
}

/// A curve from one pile to another, and the two barbs of its head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Point,
    pub bend: Point,
    pub to: Point,
    pub barbs: [Point; 2],
}

/// A board, laid out.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub layout: Layout,
    pub board: Board,
    /// Pile by pile, each from the bottom.
    pub placements: Vec<Placement>,
    by_card: ByCard<Placement>,
}

impl Scene {
    pub fn new(layout: Layout, board: Board) -> Scene {
        let mut placements = Vec::with_capacity(52);
        for stack @ &Stack { pile, ref cards, face_up, .. } in &board.stacks {
            let fan = Fan::of(&layout, &board, stack);
            for (index, &card) in cards.iter().enumerate() {
                let depth = cards.len() - 1 - index;
                placements.push(Placement {
                    card,
                    pile,
                    depth,
                    at: layout.slot(pile).min + fan.offset(index, depth, layout.card.x),
                    face_up: depth < face_up,
                });
            }
        }
        let by_card = placements.iter().map(|&placement| (placement.card, placement)).collect();
        Scene { layout, board, placements, by_card }
    }

    pub fn placement(&self, card: Card) -> Option<&Placement> {
        self.by_card.get(card)
    }

    /// A pile's place and all its cards.
    pub fn extent(&self, pile: Pile) -> Rect {
        let cards = self.placements.iter().filter(|placement| placement.pile == pile);
        cards
            .fold(self.layout.slot(pile), |extent, placement| extent.union(self.layout.card_at(placement.at)))
    }

    /// Whether no card lies on this part of the table.
    pub fn is_bare(&self, felt: Rect) -> bool {
        self.board.piles().all(|pile| felt.share_within(self.extent(pile)) == 0.0)
    }

    /// Where a tap or a drop means the pile. A column's zone goes on below its last card.
    pub(crate) fn zone(&self, pile: Pile) -> Rect {
        let mut zone = self.extent(pile);
        if matches!(pile, Pile::Column(_)) {
            zone.max.y = zone.max.y.max(self.layout.columns_end);
        }
        zone
    }

    /// The pile at a point, give or take a finger's slip, and the face-up card there.
    pub(crate) fn hit(&self, point: Point) -> Option<(Pile, Option<Card>)> {
        let slip = self.layout.card.x * 0.045;
        let is_at = |rect: Rect| rect.grown(slip, slip).contains(point);
        let pile = self.board.piles().find(|&pile| is_at(self.zone(pile)))?;
        let cards =
            self.placements.iter().rev().filter(|placement| placement.pile == pile && placement.face_up);
        let exact = cards.clone().find(|placement| self.layout.card_at(placement.at).contains(point));
        let near = || {
            cards.clone().find(|placement| pile == Pile::Reserve || is_at(self.layout.card_at(placement.at)))
        };
        Some((pile, exact.or_else(near).map(|placement| placement.card)))
    }

    /// Points from a card to a pile.
    pub fn arrow(&self, card: Card, target: Pile) -> Option<Arrow> {
        let width = self.layout.card.x;
        let source = self.placement(card)?;
        let covered = source.depth > 0;
        let start = source.at + Point::new(0.5, if covered { 0.2 } else { 0.7 }) * width;
        let landing = self.placements.iter().rfind(|placement| placement.pile == target);
        let end = self.layout.card_at(landing.map_or(self.layout.slot(target).min, |top| top.at)).centre();

        let span = end - start;
        let upwards = if span.x > 0.0 { 1.0 } else { -1.0 };
        let bend = start + span * 0.5 + Point::new(span.y, -span.x) * (0.14 * upwards);
        let towards_bend = |point: Point| (bend - point) * (width / (bend - point).length().max(1.0));
        let back = towards_bend(end);
        let (to, across) = (end + back * 0.12, Point::new(back.y, -back.x) * 0.13);
        let barbs = [to + back * 0.2 + across, to + back * 0.2 - across];
        Some(Arrow { from: start + towards_bend(start) * 0.12, bend, to, barbs })
    }
}
