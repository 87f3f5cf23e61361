//! Export and import.

use game::{ImportError, Imported, MAX_ARCHIVE_BYTES};
use table::Motion;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;

use crate::app::App;
use crate::platform::dom::by_id;
use crate::platform::{download, read_text, time};

impl App {
    pub fn export(&mut self) {
        let name = format!("canfield-{}.json", time::today());
        report(
            download(&name, &self.player.export())
                .map(|()| format!("Exported as {name}."))
                .map_err(|_| "The browser refused the download.".into()),
        );
    }

    pub(super) fn import(&mut self, input: &HtmlInputElement) {
        let Some(file) = input.files().and_then(|files| files.item(0)) else { return };
        // Otherwise choosing the same file again would be no change.
        input.set_value("");
        if file.size() > MAX_ARCHIVE_BYTES as f64 {
            return refuse(&ImportError::TooLarge.to_string());
        }
        report(Ok("Importing…".into()));
        spawn_local(async move {
            match read_text(&file).await {
                Some(text) => App::update(|app| app.import_text(&text)),
                None => refuse("The file could not be read."),
            }
        });
    }

    fn import_text(&mut self, text: &str) {
        let own_game = self.player.game().id();
        match self.player.import(text) {
            Err(error) => refuse(&error.to_string()),
            Ok(Imported { new_records, kept_own_game }) => {
                let mut game_note = if kept_own_game {
                    " Your own game in progress was kept, in place of the file's."
                } else {
                    ""
                };
                if self.player.game().id() != own_game {
                    game_note = " The file's game is on the table.";
                    self.viewer = None;
                    self.tip = None;
                    self.table_changed(Motion::Together);
                }
                self.fill_statistics();
                let games = if new_records == 1 { "game" } else { "games" };
                report(Ok(format!("Imported the settings and {new_records} new {games}.{game_note}")));
            }
        }
    }
}

fn refuse(why: &str) {
    report(Err(format!("{why} Nothing was changed.")));
}

fn report(outcome: Result<String, String>) {
    let line = by_id("import-outcome");
    line.set_class("error", outcome.is_err());
    line.set_text(&outcome.unwrap_or_else(|why| why));
    line.0.scroll_into_view_with_bool(false);
}
