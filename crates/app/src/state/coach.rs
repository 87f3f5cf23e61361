//! The questions put to the coach whose answers are still wanted.

use std::collections::VecDeque;

use game::{Line, Record, Recorded};
use protocol::{Question, Reply, Request, ToCoach};

use crate::Effect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    Player,
    /// For "Keep showing if I can win", a par or an exercise. The answer is not counted as help.
    App,
}

#[derive(Debug, Default)]
pub struct Coach {
    last_id: u32,
    awaited: Vec<Awaited>,
    /// The games that have ended and have no accuracy yet. Unlike `awaited`, they stay when the table changes.
    without_accuracy: VecDeque<Recorded>,
    /// The id of the request about the first of them.
    accuracy_request: Option<u32>,
}

#[derive(Debug)]
struct Awaited {
    id: u32,
    question: Question,
    asker: Asker,
}

impl Coach {
    /// Asks about the position at the line's cursor, in place of any open question of the kind.
    pub fn ask(&mut self, question: Question, line: &Line, asker: Asker) -> Effect {
        let request = self.request(question, line);
        self.awaited.retain(|awaited| awaited.question != question);
        self.awaited.push(Awaited { id: self.last_id, question, asker });
        request
    }

    fn request(&mut self, question: Question, line: &Line) -> Effect {
        self.last_id += 1;
        let (deck, moves) = (line.cards().deck(), line.played().to_vec());
        Effect::Tell(ToCoach::Ask(Request { id: self.last_id, question, deck, mode: line.mode(), moves }))
    }

    pub fn awaits(&self, question: Question) -> bool {
        self.awaited.iter().any(|awaited| awaited.question == question)
    }

    pub fn keeps_player_waiting(&self) -> bool {
        self.awaited.iter().any(|awaited| awaited.asker == Asker::Player)
    }

    /// Returns who asked, or None if the request was cancelled. A final reply closes the request.
    pub fn accept(&mut self, reply: &Reply) -> Option<Asker> {
        let asker = self.awaited.iter().find(|awaited| awaited.id == reply.id)?.asker;
        self.awaited.retain(|awaited| awaited.id != reply.id || !reply.is_final);
        Some(asker)
    }

    pub fn cancel(&mut self, question: Question) -> Option<Effect> {
        self.awaited.extract_if(.., |awaited| awaited.question == question).next().map(Awaited::cancellation)
    }

    pub fn cancel_all(&mut self) -> Vec<Effect> {
        self.awaited.drain(..).map(Awaited::cancellation).collect()
    }

    /// Adds these to the games that await an accuracy, and asks for the next unless one is being worked out.
    pub fn ask_accuracies(&mut self, ended: Vec<Recorded>) -> Option<Effect> {
        self.without_accuracy.extend(ended);
        let Recorded { record, line, unaided } =
            self.without_accuracy.front().filter(|_| self.accuracy_request.is_none())?.clone();
        let request = self.request(Question::Accuracy { unaided, is_won: record.won }, &line);
        self.accuracy_request = Some(self.last_id);
        Some(request)
    }

    /// Closes the request for an accuracy with this id, and returns the game that it was about.
    pub fn accept_accuracy(&mut self, id: u32) -> Option<Record> {
        self.accuracy_request
            .take_if(|request| *request == id)
            .and_then(|_| Some(self.without_accuracy.pop_front()?.record))
    }

    /// The worker has gone. A review can still give those games their accuracy.
    pub fn give_up_accuracies(&mut self) {
        (self.without_accuracy, self.accuracy_request) = Default::default();
    }
}

impl Awaited {
    fn cancellation(self) -> Effect {
        Effect::Tell(ToCoach::Cancel(self.id))
    }
}
