//! The words of the alerts.

use game::StorageProblem;
use words::{Text, say};

use super::wording;
use crate::App;
use crate::state::Alert;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AlertsView {
    pub lines: Vec<Text>,
    pub offers_export: bool,
    pub offers_update: bool,
}

impl App {
    /// A sheet repeats what has gone wrong, but not the advice to export.
    pub(super) fn alerts(&self, is_in_sheet: bool) -> AlertsView {
        let shown = self.alerts.shown.iter().filter(|&alert| !is_in_sheet || *alert != Alert::Backup);
        let mut lines = Vec::new();
        for line in shown.map(text) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        let offers_export = !is_in_sheet && self.alerts.shown.contains(&Alert::Backup);
        AlertsView { lines, offers_export, offers_update: self.alerts.offers_update }
    }
}

fn text(alert: &Alert) -> Text {
    match alert {
        Alert::NotSaving => say::alert_not_saving(),
        Alert::Storage(StorageProblem::Damaged(part)) => say::alert_damaged(part.id()),
        Alert::Storage(StorageProblem::Newer(_)) => say::alert_newer(),
        Alert::BadLink(error) => say::alert_bad_link(wording::link_error(error)),
        Alert::NoDailyDeals => say::alert_no_daily_deals(),
        Alert::PartNotLoaded => say::alert_part_not_loaded(),
        Alert::NoLanguage => say::alert_no_language(),
        Alert::Backup => say::alert_backup(),
    }
}
