//! What the first move does not need. The build moves all that is reached only from here into a module of its
//! own, which is fetched when the player first touches the page.

use app::view::Screen;
use app::{App, Effect};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::effects::Services;
use crate::page::Page;

#[derive(Clone, Copy)]
pub struct Deferred {
    /// The tracker, the timeline, any dialog, and the wheel of a win.
    pub draw: fn(&mut Page, &Screen, &App),
    /// For the coach, sound, files and the clipboard.
    pub run_effect: fn(&mut Services, Effect, &Page),
}

#[wasm_split(deferred, fallible)]
pub fn load() -> Result<Deferred, SplitLoaderError> {
    Ok(Deferred { draw, run_effect: Services::run })
}

fn draw(page: &mut Page, screen: &Screen, app: &App) {
    page.table.allow_wheel();
    if let Some(table) = &screen.table {
        page.draw_tracker(table);
    }
    if let Some(timeline) = &screen.timeline {
        page.draw_timeline(timeline);
    }
    if let Some(sheet) = app.sheet() {
        page.draw_sheet(sheet);
    }
    if let Some(question) = &screen.question {
        page.draw_question(question);
    }
}
