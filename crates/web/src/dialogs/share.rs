//! Text to copy: a link, or a daily deal's result.

use game::{Day, Record};
use table::wording;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlTextAreaElement;

use crate::platform::address;
use crate::platform::dom::{El, window};

pub fn daily_result(day: Day, win: &Record) -> String {
    wording::shared_result(day, win, &address::link_to(win.deal, win.mode))
}

/// Fills a `.share` block, or hides it.
pub fn offer(block: &El, text: Option<String>) {
    block.show(text.is_some());
    block.set_class("asked", false);
    block.find("[role=status]").set_text("");
    block.find("textarea").cast::<HtmlTextAreaElement>().set_value(&text.unwrap_or_default());
}

/// Copies the text of the button's block. Plain http has no clipboard, so there the text is only selected.
pub fn copy_beside(button: &El) {
    let Some(block) = button.ancestor(".share") else { return };
    block.set_class("asked", true);
    let field = block.find("textarea").cast::<HtmlTextAreaElement>().clone();
    let clipboard = window().navigator().clipboard();
    let copying = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(&field.value())));
    spawn_local(async move {
        let copied = match copying {
            Some(copying) => copying.await.is_ok(),
            None => false,
        };
        if !copied {
            _ = field.focus();
            field.select();
        }
        block.find("[role=status]").set_text(if copied {
            "Copied."
        } else {
            "The text is selected, ready to copy."
        });
    });
}
