//! The page's end of the Web Worker.

use game::Line;
use protocol::{Answer, Question, Reply, Request, ToCoach};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::dom::on;

/// Starts the worker when it is first needed, and again after it has failed.
pub struct Coach {
    script: String,
    worker: Option<Worker>,
    last_id: u32,
    awaited: Vec<(Question, u32)>,
    /// Is given each reply, or None when the worker has failed.
    hear: fn(Option<Reply>),
}

impl Coach {
    pub fn new(assets: &str, hear: fn(Option<Reply>)) -> Coach {
        Coach { script: format!("{assets}coach.js"), worker: None, last_id: 0, awaited: Vec::new(), hear }
    }

    pub fn wake(&mut self) -> Option<&Worker> {
        if self.worker.is_none() {
            let options = WorkerOptions::new();
            options.set_type(WorkerType::Module);
            let worker = Worker::new_with_options(&self.script, &options).ok()?;
            let hear = self.hear;
            on(&worker, "message", move |event: MessageEvent| {
                hear(event.data().as_string().and_then(|text| serde_json::from_str(&text).ok()));
            });
            on(&worker, "error", move |event: Event| {
                event.prevent_default();
                hear(None);
            });
            self.worker = Some(worker);
        }
        self.worker.as_ref()
    }

    /// Asks about the position at the line's cursor, and says whether the question could be sent.
    pub fn ask(&mut self, question: Question, line: &Line) -> bool {
        self.last_id += 1;
        let (id, moves) = (self.last_id, line.played().to_vec());
        let text = serde_json::to_string(&ToCoach::Ask(Request {
            id,
            question,
            deck: line.deal().deck(),
            mode: line.mode(),
            moves,
        }));
        let sent = self.wake().is_some_and(|worker| worker.post_message(&text.unwrap_throw().into()).is_ok());
        self.awaited.retain(|&(kind, _)| kind != question);
        self.awaited.extend(sent.then_some((question, id)));
        sent
    }

    pub fn is_thinking_about(&self, question: Question) -> bool {
        self.awaited.iter().any(|&(kind, _)| kind == question)
    }

    /// The answer, unless nobody waits for it any more.
    pub fn accept(&mut self, reply: Reply) -> Option<Answer> {
        self.awaited.remove(self.awaited.iter().position(|&(_, id)| id == reply.id)?);
        Some(reply.answer)
    }

    /// Stops waiting for any answer, and says whether one was awaited.
    pub fn forget(&mut self) -> bool {
        !std::mem::take(&mut self.awaited).is_empty()
    }

    pub fn dismiss(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
    }
}
