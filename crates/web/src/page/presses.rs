//! A control takes a press only if the player aimed at it, and not at what stood there before.

use app::Action;
use table::{Press, PressGuard};

/// What a press is on.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Target {
    /// A control, with its action if that is known before it is used.
    Control(Option<Action>),
    Table,
    /// Round a dialog that closes at a press there.
    Backdrop,
    #[default]
    Other,
}

#[derive(Default)]
pub struct Presses {
    guard: PressGuard<Target>,
    /// The press whose click is yet to come: its target, or None if it was refused.
    begun: Option<Option<Target>>,
    key_went_down_ms: f64,
    key_was_refused: bool,
}

impl Presses {
    /// Returns true if the press counts.
    pub fn begin(&mut self, press: Press, target: Target, time_ms: f64) -> bool {
        let is_admitted = self.guard.admits(press, target.clone(), time_ms);
        self.begun = Some(is_admitted.then_some(target));
        is_admitted
    }

    /// No click will follow.
    pub fn forget(&mut self) {
        self.begun = None;
    }

    /// Whether a click counts. One without a press is the keyboard's or a screen reader's, and never on a backdrop.
    pub fn completes(&mut self, target: &Target) -> bool {
        self.begun.take().map_or(*target != Target::Backdrop, |pressed| pressed.as_ref() == Some(target))
    }

    /// For Enter and Space. A key that is held down is still the same press.
    pub fn admits_key(&mut self, target: Target, is_repeat: bool, time_ms: f64) -> bool {
        if !is_repeat {
            self.key_went_down_ms = time_ms;
        }
        self.forget();
        self.key_was_refused = !self.guard.admits(Press::Key, target, self.key_went_down_ms);
        !self.key_was_refused
    }

    pub fn was_key_refused(&self) -> bool {
        self.key_was_refused
    }

    pub fn aim_anew(&mut self) {
        self.guard.reset();
        self.key_was_refused = false;
    }

    pub fn controls_changed(&mut self) {
        self.guard.controls_changed();
    }
}
