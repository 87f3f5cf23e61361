//! Presses, drags and releases.

use app::Message;
use table::{Point, Press};
use web_sys::{Event, PointerEvent};

use super::handle;
use crate::page::Target;
use crate::platform::dom::{El, on, window};
use crate::runtime::{Runtime, with_runtime};

pub fn listen() {
    handle("pointerdown", press);
    handle("pointermove", |runtime, event: &PointerEvent| runtime.page.table.glide(event));
    handle("pointerup", release);
    handle("pointercancel", |runtime, event: &PointerEvent| {
        if event.is_primary() {
            runtime.page.presses.forget();
            cancel(runtime);
        }
    });
    on(&window(), "blur", |event: &Event| {
        // Elements lose the focus too.
        if event.target().as_ref() == Some(&window()) {
            with_runtime(cancel);
        }
    });
    with_runtime(|runtime| {
        let table = &runtime.page.table.element.0;
        on(table, "contextmenu", Event::prevent_default);
        // In spite of `touch-action`, an unclaimed touch lets iOS zoom on a double-tap, and Chromium take a quick
        // drag for a fling and the next tap for stopping it.
        on(table, "touchstart", |event: &Event| _ = event.cancelable().then(|| event.prevent_default()));
    });
}

fn press(runtime: &mut Runtime, event: &PointerEvent) {
    let Some(element) = El::target_of(event).filter(|_| event.is_primary()) else { return };
    let is_finger = event.pointer_type() == "touch";
    // A pointer lands on what lies over a pile's button. Only a screen reader presses the button itself, and its
    // click follows.
    if element.attribute("data-slot").is_some() && !is_finger {
        return runtime.page.presses.forget();
    }
    let at = Point::new(event.client_x() as f32, event.client_y() as f32);
    let target = runtime.page.target_of(&element);
    let is_on_table = target == Target::Table;
    let is_admitted = runtime.page.presses.begin(
        if is_finger { Press::Finger(at) } else { Press::Mouse(at) },
        target,
        event.time_stamp(),
    );
    runtime.page.table.cancel_drag();
    // This also brings the table up to date with other tabs before a card is picked up.
    runtime.send(Message::Input);
    if is_on_table
        && is_admitted
        && let Some(gesture) = runtime.page.table.press(event)
    {
        runtime.send(Message::Gesture(gesture));
    }
}

fn release(runtime: &mut Runtime, event: &PointerEvent) {
    if runtime.page.table.is_following(event) {
        runtime.page.presses.forget();
        let gesture = runtime.page.table.release(event);
        runtime.send(gesture.map_or(Message::Input, Message::Gesture));
    }
}

fn cancel(runtime: &mut Runtime) {
    runtime.page.table.cancel_drag();
    runtime.redraw();
}
