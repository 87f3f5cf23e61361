//! The page's end of the Web Worker.

use gloo_events::{EventListener, EventListenerOptions};
use protocol::ToCoach;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};

/// The worker ends when this is dropped.
pub struct CoachWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl CoachWorker {
    /// `on_reply` is given each reply's text, or None when the worker has failed.
    pub fn start(assets: &str, on_reply: impl Fn(Option<String>) + Copy + 'static) -> Option<CoachWorker> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&format!("{assets}coach.js"), &options).ok()?;
        let replies = EventListener::new(&worker, "message", move |event| {
            on_reply(event.unchecked_ref::<MessageEvent>().data().as_string());
        });
        let errors = EventListener::new_with_options(
            &worker,
            "error",
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                event.prevent_default();
                on_reply(None);
            },
        );
        Some(CoachWorker { worker, _listeners: [replies, errors] })
    }

    pub fn tell(&self, message: &ToCoach) {
        self.worker.post_message(&serde_json::to_string(message).unwrap_throw().into()).unwrap_throw();
    }
}

impl Drop for CoachWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
