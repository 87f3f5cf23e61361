//! Fetching the data files: deal tables, daily lists and puzzles.

use deals::{DailyList, has_tables};
use game::Origin;

use super::{dealing, puzzles};
use crate::state::Alert;
use crate::{App, DataFile};

/// Fetches the table that New game needs, and the list that tells whether the current deal is a daily one.
pub fn prefetch(app: &mut App) {
    let line = app.player.game().line();
    let dailies =
        line.deal().is_some_and(DailyList::is_candidate).then(|| DataFile::Dailies(line.mode().canonical()));
    let table = DataFile::Table(app.player.next_mode().canonical());
    dailies.into_iter().chain([table]).for_each(|file| fetch(app, file));
}

/// Fetches the lists that the calendar needs, for today's deal and for any that was opened by its number.
pub fn prefetch_dailies(app: &mut App) {
    let records = app.player.records();
    let maybe_daily =
        records.iter().filter(|record| record.origin == Origin::Link && DailyList::is_candidate(record.deal));
    for mode in maybe_daily.map(|record| record.mode).chain([app.player.daily_mode()]) {
        fetch(app, DataFile::Dailies(mode.canonical()));
    }
}

pub fn fetch(app: &mut App, file: DataFile) {
    if !is_loaded(app, file)
        && let Some(fetching) = app.files.fetch(file)
    {
        app.emit(fetching);
    }
}

/// For a deal table or a daily list.
pub fn on_fetched(app: &mut App, file: DataFile, bytes: Option<Vec<u8>>) {
    app.files.end_fetch(file);
    match (file, bytes) {
        (DataFile::Table(mode), Some(bytes)) => app.files.add_table(mode, bytes),
        (DataFile::Dailies(mode), Some(bytes)) => {
            app.player.add_daily_list(mode, DailyList::from_bytes(bytes));
            app.alerts.withdraw(&Alert::NoDailyDeals);
        }
        (DataFile::Table(_) | DataFile::Dailies(_), None) | (DataFile::Puzzles, _) => {}
    }
    dealing::stop_waiting_for(app, file);
}

pub fn on_later_file(app: &mut App, file: DataFile, bytes: Option<Vec<u8>>) {
    app.files.end_fetch(file);
    puzzles::on_fetched(app, bytes);
}

/// A mode without tables has no such files. They count as loaded, so that nothing waits for them.
pub fn is_loaded(app: &App, file: DataFile) -> bool {
    match file {
        DataFile::Table(mode) | DataFile::Dailies(mode) if !has_tables(mode) => true,
        DataFile::Table(mode) => app.files.table(mode).is_some(),
        DataFile::Dailies(mode) => app.player.daily_list(mode).is_some(),
        DataFile::Puzzles => !app.files.puzzles.is_empty(),
    }
}
