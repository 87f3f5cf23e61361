//! Keeps the second half of a double-tap from pressing what the first half has put under the finger.

use crate::Point;

const SECOND_PRESS_MS: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Mouse(Point),
    Finger(Point),
    /// Enter or Space, on whatever has the focus.
    Key,
}

impl Press {
    fn repeats(self, first: Press) -> bool {
        match (self, first) {
            (Press::Mouse(at), Press::Mouse(before)) => (at - before).length() <= 5.0,
            (Press::Finger(at), Press::Finger(before)) => (at - before).length() <= 30.0,
            (Press::Key, Press::Key) => true,
            _ => false,
        }
    }
}

/// `Target` tells one thing that can be pressed from another.
#[derive(Debug)]
pub struct PressGuard<Target> {
    last: Option<(Press, Target, f64)>,
    controls_have_changed: bool,
}

impl<Target> Default for PressGuard<Target> {
    fn default() -> Self {
        PressGuard { last: None, controls_have_changed: false }
    }
}

impl<Target: PartialEq> PressGuard<Target> {
    /// False for a press that was aimed at what stood there before.
    pub fn admits(&mut self, press: Press, target: Target, time_ms: f64) -> bool {
        let is_misdirected = self.last.as_ref().is_some_and(|(first, aimed_at, then_ms)| {
            press.repeats(*first) && time_ms - then_ms < SECOND_PRESS_MS && *aimed_at != target
        });
        if is_misdirected && self.controls_have_changed {
            return false;
        }
        *self = PressGuard { last: Some((press, target, time_ms)), controls_have_changed: false };
        true
    }

    /// Until this is called, a different target is a neighbour that the player could see.
    pub fn controls_changed(&mut self) {
        self.controls_have_changed = true;
    }

    /// The player has aimed anew, as by moving the focus.
    pub fn reset(&mut self) {
        self.last = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPOT: Press = Press::Finger(Point::new(100.0, 100.0));

    fn after_finish(first: Press) -> PressGuard<&'static str> {
        let mut guard = PressGuard::default();
        assert!(guard.admits(first, "Finish", 0.0));
        guard.controls_changed();
        guard
    }

    #[test]
    fn a_second_press_misses_the_control_that_has_just_appeared() {
        let beside = Press::Finger(Point::new(115.0, 110.0));
        for (first, second) in [(SPOT, beside), (Press::Key, Press::Key)] {
            let mut guard = after_finish(first);
            assert_eq!(
                [150.0, 300.0, 500.0].map(|ms| guard.admits(second, "New game", ms)),
                [false, false, true]
            );
        }
    }

    #[test]
    fn the_same_control_and_a_distant_one_can_be_pressed_at_once() {
        assert!(after_finish(SPOT).admits(SPOT, "Finish", 100.0));
        assert!(after_finish(SPOT).admits(Press::Finger(Point::new(140.0, 100.0)), "New game", 100.0));
    }

    #[test]
    fn a_neighbour_that_was_there_all_along_can_be_pressed_at_once() {
        let mut guard = PressGuard::default();
        assert!(guard.admits(SPOT, "Undo", 0.0) && guard.admits(SPOT, "Redo", 100.0));
    }
}
