//! Alerts: the banners above the table. Each stays until it is dismissed, or is no longer true.

use game::{LinkError, StorageProblem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Alert {
    NotSaving,
    Storage(StorageProblem),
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

    /// Called when a deal opens, which makes an alert about one that failed to open out of date.
    pub fn withdraw_deal_failures(&mut self) {
        self.shown.retain(|alert| !matches!(alert, Alert::BadLink(_) | Alert::NoDailyDeals));
    }

    /// Called when the copies of damaged data have been erased.
    pub fn withdraw_set_aside(&mut self) {
        self.shown.retain(|alert| !matches!(alert, Alert::Storage(StorageProblem::Damaged(_))));
    }

    /// Raises an alert for each problem. A failure to save raises one only when it begins, so that a
    /// dismissed alert does not return at every move.
    pub fn report_storage(&mut self, problems: Vec<StorageProblem>, is_saved: bool) {
        problems.into_iter().for_each(|problem| self.raise(Alert::Storage(problem)));
        match (is_saved, std::mem::replace(&mut self.is_failing_to_save, !is_saved)) {
            (true, _) => self.withdraw(&Alert::NotSaving),
            (false, false) => self.raise(Alert::NotSaving),
            (false, true) => {}
        }
    }
}
