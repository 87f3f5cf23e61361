//! The Web Worker around the coach: each message is a `protocol::ToCoach` as JSON, and each answer a `Reply`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use coach::Scheduler;
use protocol::ToCoach;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

struct Worker {
    scheduler: RefCell<Scheduler>,
    page: DedicatedWorkerGlobalScope,
    /// A message to itself lets the page's messages in between slices, without a timer's minimum delay.
    wake_up: MessageChannel,
    wake_up_is_sent: Cell<bool>,
}

/// Starts listening to the page. A message that cannot be read is thrown as an error, which the page sees.
#[wasm_bindgen]
pub fn start() -> Result<(), JsValue> {
    let worker = Rc::new(Worker {
        scheduler: RefCell::default(),
        page: js_sys::global().unchecked_into(),
        wake_up: MessageChannel::new()?,
        wake_up_is_sent: Cell::new(false),
    });
    worker.page.set_onmessage(Some(&listener(&worker, Worker::receive)));
    worker.wake_up.port1().set_onmessage(Some(&listener(&worker, |worker, _| worker.work())));
    Ok(())
}

fn listener(
    worker: &Rc<Worker>,
    handle: fn(&Worker, MessageEvent) -> Result<(), JsValue>,
) -> js_sys::Function {
    let worker = Rc::clone(worker);
    Closure::<dyn Fn(_) -> _>::new(move |event| handle(&worker, event)).into_js_value().unchecked_into()
}

impl Worker {
    fn receive(&self, event: MessageEvent) -> Result<(), JsValue> {
        let text = event.data().as_string().unwrap_or_default();
        match serde_json::from_str(&text).map_err(JsError::from)? {
            ToCoach::Ask(request) => self.scheduler.borrow_mut().ask(request),
            ToCoach::Cancel(id) => self.scheduler.borrow_mut().cancel(id),
        }
        self.schedule_slice()
    }

    fn work(&self) -> Result<(), JsValue> {
        self.wake_up_is_sent.set(false);
        if let Some(reply) = self.scheduler.borrow_mut().work() {
            self.page.post_message(&serde_json::to_string(&reply).map_err(JsError::from)?.into())?;
        }
        self.schedule_slice()
    }

    fn schedule_slice(&self) -> Result<(), JsValue> {
        if self.scheduler.borrow().is_busy() && !self.wake_up_is_sent.replace(true) {
            self.wake_up.port2().post_message(&JsValue::NULL)?;
        }
        Ok(())
    }
}
