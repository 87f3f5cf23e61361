//! The Web Worker around the coach: each message is a `protocol::ToCoach` as JSON, and each answer a `Reply`.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use coach::Desk;
use protocol::ToCoach;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

struct Worker {
    desk: RefCell<Desk>,
    page: DedicatedWorkerGlobalScope,
    /// A message to itself lets the page's messages in between slices, without a timer's minimum delay.
    alarm: MessageChannel,
    alarm_is_set: Cell<bool>,
}

/// Starts listening to the page. A message that cannot be read is thrown as an error, which the page sees.
#[wasm_bindgen]
pub fn start() -> Result<(), JsValue> {
    let worker = Rc::new(Worker {
        desk: RefCell::default(),
        page: js_sys::global().unchecked_into(),
        alarm: MessageChannel::new()?,
        alarm_is_set: Cell::new(false),
    });
    worker.page.set_onmessage(Some(&listener(&worker, Worker::receive)));
    worker.alarm.port1().set_onmessage(Some(&listener(&worker, |worker, _| worker.work())));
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
            ToCoach::Ask(request) => self.desk.borrow_mut().ask(request),
            ToCoach::Cancel(id) => self.desk.borrow_mut().cancel(id),
        }
        self.set_alarm()
    }

    fn work(&self) -> Result<(), JsValue> {
        self.alarm_is_set.set(false);
        if let Some(reply) = self.desk.borrow_mut().work() {
            self.page.post_message(&serde_json::to_string(&reply).map_err(JsError::from)?.into())?;
        }
        self.set_alarm()
    }

    fn set_alarm(&self) -> Result<(), JsValue> {
        if self.desk.borrow().is_busy() && !self.alarm_is_set.replace(true) {
            self.alarm.port2().post_message(&JsValue::NULL)?;
        }
        Ok(())
    }
}
