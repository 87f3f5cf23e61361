//! The one part of the page that loads later. The build moves all that is reached only from here into a module of
//! its own, so that a first visit does not wait for Help or Statistics.

use app::App;
use app::view::Screen;
use game::{Archive, ImportError};
use protocol::Reply;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::page::Page;

/// What draws a dialog, and the formats that only a dialog or the coach calls for.
#[derive(Clone, Copy)]
pub struct Loaded {
    pub draw_dialogs: fn(&mut Page, &Screen, &App),
    pub read_archive: fn(&str) -> Result<Archive, ImportError>,
    pub write_archive: fn(&Archive) -> String,
    pub read_reply: fn(&str) -> Option<Reply>,
}

/// Fetches the module only once.
#[wasm_split(dialogs, fallible)]
pub fn load() -> Result<Loaded, SplitLoaderError> {
    Ok(Loaded {
        draw_dialogs: |page, screen, app| page.draw_dialogs(app.sheet(), screen.question.as_ref()),
        read_archive: Archive::read,
        write_archive: Archive::to_text,
        read_reply: |text| serde_json::from_str(text).ok(),
    })
}
