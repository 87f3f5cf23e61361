//! Where a message goes: near the pile that it is about, and over no card.

use engine::Pile;

use crate::{Point, Rect, Scene};

/// The places tried are this many pixels apart.
const GRID: usize = 8;
const MARGIN: f32 = 6.0;
/// In card widths. Any further, and it might as well be under the table.
const FURTHEST: f32 = 2.2;

impl Scene {
    /// The top left corner for a message of this size. None if there is no free felt near the pile.
    pub fn callout(&self, about: Pile, size: Point) -> Option<Point> {
        let top_card = self.placements.iter().rfind(|placement| placement.pile == about);
        let subject = top_card.map_or(self.layout.slot(about), |top| self.layout.card_at(top.at));
        let piles = self
            .board
            .piles()
            .map(|pile| self.extent(pile).union(self.layout.count(pile).unwrap_or(self.extent(pile))));
        let taken: Vec<Rect> =
            piles.chain([self.layout.ranks]).map(|rect| rect.grown(MARGIN, MARGIN)).collect();

        let along = |length: f32| {
            (MARGIN as usize..=(length - MARGIN).max(0.0) as usize).step_by(GRID).map(|at| at as f32)
        };
        let room = self.layout.table - size;
        let places = along(room.y).flat_map(|y| {
            along(room.x).map(move |x| Rect { min: Point::new(x, y), max: Point::new(x, y) + size })
        });
        let free = places.filter(|place| taken.iter().all(|&rect| place.share_within(rect) == 0.0));
        // Of equally near places, the one most in line with the card.
        let cost =
            |place: &Rect| place.distance_to(subject) + 0.2 * (place.centre() - subject.centre()).length();
        let nearest = free.min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        (nearest.distance_to(subject) <= FURTHEST * self.layout.card.x).then_some(nearest.min)
    }
}
