//! The one part of the page that loads later. The build moves all that is reached only from here into a module of
//! its own, so that a first visit does not wait for the dialogs, the coach or the trainer.

use app::view::Screen;
use app::{App, Effect};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::effects::Services;
use crate::page::Page;
use crate::platform::screen_keyboard;

#[derive(Clone, Copy)]
pub struct Loaded {
    pub listen: fn(),
    pub take_second_part: fn(&mut App) -> Vec<Effect>,
    /// The dialogs, and the panels of a review or an exercise.
    pub draw: fn(&mut Page, &Screen, &App),
    pub run: fn(&mut Services, Effect, &mut Page),
}

/// Fetches the module only once.
#[wasm_split(dialogs, fallible)]
pub fn load() -> Result<Loaded, SplitLoaderError> {
    Ok(Loaded {
        listen: screen_keyboard::make_room,
        take_second_part: App::take_second_part,
        draw: |page, screen, app| {
            page.draw_panels(screen);
            page.draw_dialogs(app.sheet(), screen.question.as_ref());
        },
        run: Services::run_later_effect,
    })
}
