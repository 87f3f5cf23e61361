//! The one part of the page that loads later. The build moves all that is reached only from here into a module of
//! its own, so that a first visit does not wait for Help or Statistics.

use app::App;
use app::view::Screen;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::page::Page;

pub type DrawDialogs = fn(&mut Page, &Screen, &App);

#[wasm_split(dialogs, fallible)]
pub fn load() -> Result<DrawDialogs, SplitLoaderError> {
    Ok(|page, screen, app| page.draw_dialogs(app.sheet(), screen.question.as_ref()))
}
