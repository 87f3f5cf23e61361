//! Turns the browser's events into messages.

mod controls;
mod keyboard;
mod pointer;

use app::Message;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MediaQueryList, ResizeObserver};

use crate::platform::dom::{document, on, window};
use crate::runtime::{self, REDUCED_MOTION, Runtime, with_runtime};

pub fn listen() {
    pointer::listen();
    keyboard::listen();
    controls::listen();
    on(&window(), "storage", |_: &Event| runtime::send(Message::Wake));
    on(&document(), "visibilitychange", |_: &Event| set_visible(!document().hidden()));
    on(&window(), "pagehide", |_: &Event| set_visible(false));
    on(&window(), "pageshow", |_: &Event| set_visible(!document().hidden()));
    on(&window(), "appinstalled", |_: &Event| runtime::send(Message::Installed));
    on(&window(), "popstate", |_: &Event| with_runtime(go_back));
    if let Ok(Some(query)) = window().match_media(REDUCED_MOTION) {
        let watched: MediaQueryList = query.clone();
        on(&query, "change", move |_: &Event| runtime::send(Message::ReducedMotion(watched.matches())));
    }

    let resized = Closure::<dyn Fn()>::new(|| {
        with_runtime(|runtime| {
            runtime.page.table.measure();
            runtime.redraw();
        });
    });
    let observer = ResizeObserver::new(resized.into_js_value().unchecked_ref()).unwrap_throw();
    with_runtime(move |runtime| observer.observe(&runtime.page.table.element.0));
}

fn set_visible(is_visible: bool) {
    with_runtime(move |runtime| {
        runtime.page.table.cancel_drag();
        if is_visible { runtime.send(Message::Visible(true)) } else { runtime.hide() }
    });
}

fn go_back(runtime: &mut Runtime) {
    match (runtime.history.has_gone_back(), runtime.app.way_back()) {
        (true, Some(action)) => runtime.send(Message::Act(action)),
        (true, None) => {
            runtime.redraw();
            runtime.history.go_on_back();
        }
        (false, _) => runtime.redraw(),
    }
}

/// Listens with the runtime at hand.
fn handle<E: JsCast + Clone + 'static>(name: &'static str, act: fn(&mut Runtime, &E)) {
    on(&document(), name, move |event: &E| {
        let event = event.clone();
        with_runtime(move |runtime| act(runtime, &event));
    });
}
