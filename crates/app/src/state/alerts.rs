//! The banners above the table. Each stays until it is dismissed, or is no longer true.

use game::{LinkError, Trouble};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    NotSaving,
    Trouble(Trouble),
    BadLink(LinkError),
    NoDailyDeals,
    PartNotLoaded,
    NoLanguage,
    /// The browser may erase the player's games.
    Backup,
}

#[derive(Debug, Default)]
pub struct Alerts {
    pub shown: Vec<Alert>,
    pub offers_update: bool,
    is_failing_to_save: bool,
}

impl Alerts {
    pub fn raise(&mut self, alert: Alert) {
        if !self.shown.contains(&alert) {
            self.shown.push(alert);
        }
    }

    pub fn withdraw(&mut self, alert: &Alert) {
        self.shown.retain(|shown| shown != alert);
    }

    /// A deal has opened, so what was said about one that would not is out of date.
    pub fn withdraw_failures_to_open(&mut self) {
        self.shown.retain(|alert| !matches!(alert, Alert::BadLink(_) | Alert::NoDailyDeals));
    }

    /// Each spell of failing to save is told once.
    pub fn note_storage(&mut self, troubles: Vec<Trouble>, is_saved: bool) {
        troubles.into_iter().for_each(|trouble| self.raise(Alert::Trouble(trouble)));
        match (is_saved, std::mem::replace(&mut self.is_failing_to_save, !is_saved)) {
            (true, _) => self.withdraw(&Alert::NotSaving),
            (false, false) => self.raise(Alert::NotSaving),
            (false, true) => {}
        }
    }
}
