//! One card's way through the air, as keyframes that a browser can play without our help.

use crate::Point;

/// A flipping card is edge on after this share of its flight's time.
const EDGE_ON_AT: f32 = 0.45;

/// How a card lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Of its top left corner, before it is turned or scaled about its middle.
    pub at: Point,
    pub degrees: f32,
    pub scale: f32,
}

impl Pose {
    pub const fn flat(at: Point) -> Pose {
        Pose { at, degrees: 0.0, scale: 1.0 }
    }

    fn towards(self, other: Pose, share: f32) -> Pose {
        Pose {
            at: self.at + (other.at - self.at) * share,
            degrees: self.degrees + (other.degrees - self.degrees) * share,
            scale: self.scale + (other.scale - self.scale) * share,
        }
    }
}

/// The part of a flight in which one side of the card shows. A flip is one side closing, and then the other opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leg {
    Whole,
    Closing,
    Opening,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub from: Pose,
    pub to: Pose,
    /// When the move was made.
    pub begun_at_ms: u64,
    pub delay_ms: u32,
    pub duration_ms: u32,
    /// Until the move's last card has landed. All its flights end together, so that the page wakes only once.
    pub total_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Keyframe {
    /// As a share of the animation's length.
    pub offset: f32,
    pub pose: Pose,
    pub is_edge_on: bool,
    /// The heights of the two control points of a cubic Bézier curve, which lie at a third and at two thirds of
    /// the time to the next keyframe.
    pub easing: [f32; 2],
}

/// The share of the way that a card has come after a share of the time. It sets off at once, and lands softly.
fn progress(time: f32) -> f32 {
    1.0 - (1.0 - time).powi(3)
}

/// The curve of [`progress`] between two times. Any part of a cubic is a cubic, so this is exact.
fn easing(start: f32, end: f32) -> [f32; 2] {
    let pull = |time: f32| (1.0 - time).powi(2) * (end - start) / (progress(end) - progress(start));
    [pull(start), 1.0 - pull(end)]
}

impl Flight {
    pub fn ends_at_ms(&self) -> u64 {
        self.begun_at_ms + u64::from(self.total_ms)
    }

    pub(crate) fn pose_at(&self, now_ms: u64) -> Pose {
        let flown_ms = now_ms.saturating_sub(self.begun_at_ms + u64::from(self.delay_ms));
        self.from.towards(self.to, progress((flown_ms as f32 / self.duration_ms as f32).min(1.0)))
    }

    /// For an animation that is at least as long as [`Flight::total_ms`].
    pub fn keyframes(&self, leg: Leg, length_ms: u32) -> Vec<Keyframe> {
        let (start, end) = match leg {
            Leg::Whole => (0.0, 1.0),
            Leg::Closing => (0.0, EDGE_ON_AT),
            Leg::Opening => (EDGE_ON_AT, 1.0),
        };
        let frame = |time: f32, is_edge_on: bool| Keyframe {
            offset: (self.delay_ms as f32 + time * self.duration_ms as f32) / length_ms as f32,
            pose: self.from.towards(self.to, progress(time)),
            is_edge_on,
            easing: easing(start, end),
        };
        let (first, last) = (frame(start, leg == Leg::Opening), frame(end, leg == Leg::Closing));
        vec![Keyframe { offset: 0.0, ..first }, first, last, Keyframe { offset: 1.0, ..last }]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As a browser reads the keyframes.
    fn played(keyframes: &[Keyframe], offset: f32) -> Pose {
        let pair = keyframes.windows(2).find(|pair| offset < pair[1].offset).unwrap();
        let (time, [a, b]) = ((offset - pair[0].offset) / (pair[1].offset - pair[0].offset), pair[0].easing);
        let share =
            3.0 * (1.0 - time).powi(2) * time * a + 3.0 * (1.0 - time) * time * time * b + time.powi(3);
        pair[0].pose.towards(pair[1].pose, share)
    }

    #[test]
    fn each_side_of_a_card_is_where_the_flight_says_for_as_long_as_it_shows() {
        let (from, to) = (Pose::flat(Point::new(10.0, 0.0)), Pose::flat(Point::new(210.0, 80.0)));
        let flight = Flight { from, to, begun_at_ms: 1000, delay_ms: 100, duration_ms: 200, total_ms: 400 };
        for (leg, showing) in [(Leg::Whole, 0..400), (Leg::Closing, 0..190), (Leg::Opening, 190..400)] {
            for ms in showing {
                let seen = played(&flight.keyframes(leg, 500), ms as f32 / 500.0);
                assert!((seen.at - flight.pose_at(1000 + ms).at).length() < 0.01, "{leg:?} at {ms} ms");
            }
        }
    }
}
