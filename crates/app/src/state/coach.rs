//! The questions put to the coach whose answers are still wanted.

use std::collections::VecDeque;

use game::{GameId, Line};
use protocol::{Question, Reply, Request, ToCoach};

use crate::Effect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    Player,
    /// "Keep showing if I can win", a par or an exercise. Its answers are not counted as help.
    Table,
}

#[derive(Debug, Default)]
pub struct Coach {
    last_id: u32,
    awaited: Vec<Awaited>,
    /// The games that have ended and have no accuracy yet. They outlast any position.
    unrated: VecDeque<(GameId, Line)>,
    /// The request about the first of them.
    rating: Option<u32>,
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

    /// Who asked the question, unless nobody waits for it any more.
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
    pub fn rate(&mut self, ended: Vec<(GameId, Line)>) -> Option<Effect> {
        self.unrated.extend(ended);
        let (_, line) = self.unrated.front().filter(|_| self.rating.is_none())?.clone();
        let request = self.request(Question::Accuracy, &line);
        self.rating = Some(self.last_id);
        Some(request)
    }

    /// The game that the request with this id was to rate.
    pub fn accept_rating(&mut self, id: u32) -> Option<(GameId, Line)> {
        self.rating.take_if(|rating| *rating == id).and_then(|_| self.unrated.pop_front())
    }

    /// The worker has gone. A review can still give those games their accuracy.
    pub fn give_up_rating(&mut self) {
        (self.unrated, self.rating) = Default::default();
    }
}

impl Awaited {
    fn cancellation(self) -> Effect {
        Effect::Tell(ToCoach::Cancel(self.id))
    }
}
