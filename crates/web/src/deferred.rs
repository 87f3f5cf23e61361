//! What the first move does not need. The build moves all that is reached only from here into a module of its
//! own, which is fetched when the player first touches the page.

use app::{App, Effect, Message};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::effects::Services;
use crate::page::Page;

#[derive(Clone, Copy)]
pub struct Deferred {
    pub update: fn(&mut App, Message) -> Vec<Effect>,
    pub draw_sheet: fn(&mut Page, &App),
    /// For the coach, sound, files and the clipboard.
    pub run_effect: fn(&mut Services, Effect, &Page),
}

#[wasm_split(deferred, fallible)]
pub fn load() -> Result<Deferred, SplitLoaderError> {
    Ok(Deferred { update: App::update, draw_sheet, run_effect: Services::run })
}

fn draw_sheet(page: &mut Page, app: &App) {
    if let Some(sheet) = app.sheet() {
        page.draw_sheet(sheet);
    }
}
