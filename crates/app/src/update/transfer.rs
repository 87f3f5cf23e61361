//! Export and import.

use game::{Archive, ImportError, Imported, MAX_ARCHIVE_BYTES, Merged};
use table::Motion;

use super::dialogs;
use crate::state::{Alert, Question, Timer, Transfer};
use crate::{App, Effect};

pub fn export(app: &mut App) {
    let name = format!("canfield-{}.json", app.player.today());
    report(app, Transfer::Exporting(name.clone()));
    let archive = Box::new(app.player.archive());
    app.emit(Effect::Download { name, archive });
}

pub fn on_downloaded(app: &mut App, worked: bool) {
    if worked {
        app.alerts.withdraw(&Alert::Backup);
    }
    if let Some(Transfer::Exporting(name)) = transfer(app) {
        let outcome = if worked { Transfer::Exported(std::mem::take(name)) } else { Transfer::ExportRefused };
        report(app, outcome);
    }
}

pub fn begin_import(app: &mut App, bytes: u64) {
    if bytes > MAX_ARCHIVE_BYTES as u64 {
        return report(app, Transfer::ImportRefused(ImportError::TooLarge));
    }
    report(app, Transfer::Reading);
    app.emit(Effect::ReadFile);
}

/// A player who has closed Statistics meanwhile has called the import off.
pub fn on_file_read(app: &mut App, archive: Result<Box<Archive>, ImportError>) {
    if !matches!(transfer(app), Some(Transfer::Reading)) {
        return;
    }
    let imported = match archive {
        Ok(archive) => app.player.merge_archive(*archive),
        Err(error) => return report(app, Transfer::ImportRefused(error)),
    };
    let game = imported.game.clone();
    // Any question that is open was asked without knowing what the file would bring.
    app.dialogs.question = None;
    report(app, Transfer::Imported(imported));
    app.set_timer(Timer::ExaminePosition, 0);
    app.must_read_log = true;
    super::files::prefetch_dailies(app);
    match game {
        Merged::Conflict(game) if !game.is_copy_of(app.player.game()) && app.leaving_cost().is_none() => {
            return take_game(app);
        }
        Merged::Conflict(_) => return dialogs::ask(app, Question::ReplaceGame),
        Merged::Taken => show_imported_game(app),
        Merged::NotNeeded => {}
    }
    app.dialogs.question = app.dialogs.question_after_game();
}

pub fn take_game(app: &mut App) {
    if let Some(Transfer::Imported(Imported { game, .. })) = transfer(app)
        && let Merged::Conflict(game) = std::mem::replace(game, Merged::Taken)
    {
        app.player.resume(*game);
        show_imported_game(app);
    }
    app.dialogs.question = app.dialogs.question_after_game();
}

pub fn take_settings(app: &mut App) {
    if let Some(Transfer::Imported(Imported { settings, .. })) = transfer(app)
        && let Merged::Conflict(settings) = std::mem::replace(settings, Merged::Taken)
    {
        app.player.change_settings(|own| *own = settings);
        app.set_timer(Timer::ExaminePosition, 0);
    }
}

fn show_imported_game(app: &mut App) {
    app.tips.hide();
    app.show_game(Motion::Together);
}

fn transfer(app: &mut App) -> Option<&mut Transfer> {
    app.dialogs.statistics_mut()?.transfer.as_mut()
}

fn report(app: &mut App, transfer: Transfer) {
    if let Some(sheet) = app.dialogs.statistics_mut() {
        sheet.transfer = Some(transfer);
    }
}
