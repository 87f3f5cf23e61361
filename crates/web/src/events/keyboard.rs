//! Keys.

use app::{Action, KeyPress, Message};
use web_sys::KeyboardEvent;

use super::handle;
use crate::platform::dom::El;
use crate::runtime::Runtime;

pub fn listen() {
    handle("keydown", key_down);
    handle("keyup", |runtime, event: &KeyboardEvent| {
        // Space presses a button as it comes up.
        if runtime.page.presses.was_key_refused() {
            event.prevent_default();
        }
    });
}

/// Safari ends a composition before the key that ends it goes down, and marks that key only by its code.
fn is_composing(event: &KeyboardEvent, focused: Option<&El>) -> bool {
    const TAKEN_BY_INPUT_METHOD: u32 = 229;
    let is_in_field = || focused.is_some_and(|element| element.ancestor("input, textarea").is_some());
    event.is_composing() || event.key_code() == TAKEN_BY_INPUT_METHOD && is_in_field()
}

fn key_down(runtime: &mut Runtime, event: &KeyboardEvent) {
    let (key, code, focused) = (event.key(), event.code(), El::target_of(event));
    if is_composing(event, focused.as_ref()) {
        // The input method has had the key. The browser would also close the dialog at it.
        if key == "Escape" {
            event.prevent_default();
        }
        return;
    }
    let press = KeyPress {
        key: &key,
        code: &code,
        command: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
        repeat: event.repeat(),
    };
    let ends_drag = press.key == "Escape" && runtime.page.table.cancel_drag();
    runtime.send(Message::Input);
    if ends_drag {
        return event.prevent_default();
    }
    let presses_control = matches!(press.key, "Enter" | " ");
    if !presses_control {
        runtime.page.presses.aim_anew();
    }
    let is_on_slider =
        focused.as_ref().is_some_and(|element| element.attribute("type").as_deref() == Some("range"));
    match runtime.app.action_for(&press) {
        Some(Action::Seek(_)) if is_on_slider => {}
        Some(action) => {
            event.prevent_default();
            if action.plays_on_table() {
                // Otherwise the next Enter would press whichever button was last clicked.
                runtime.page.table.take_focus_from_controls();
            }
            runtime.send(Message::Act(action));
        }
        None if presses_control => {
            let target = focused.map(|element| runtime.page.target_of(&element)).unwrap_or_default();
            if !runtime.page.presses.admits_key(target, press.repeat, event.time_stamp()) {
                event.prevent_default();
            }
        }
        None => {}
    }
}
