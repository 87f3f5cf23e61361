//! The questions put to the coach whose answers are still wanted.

use std::mem::discriminant;

use game::{Game, Line, Record};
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
}

#[derive(Debug)]
struct Awaited {
    request: Request,
    asker: Asker,
    /// When it is given up, unless the coach has said something about it by then.
    due_ms: u64,
}

impl Coach {
    /// Asks about the position at the line's cursor, in place of any open question of the kind.
    pub fn ask(
        &mut self,
        question: Question,
        line: &Line,
        game: &Game,
        reviewed: Option<&Record>,
        asker: Asker,
        now_ms: u64,
    ) -> Effect {
        let mut request = self.request(question, line);
        // A record keeps no losing lines, and the game must be judged alike before and after it is left.
        let used = reviewed.map_or(game.used(), |record| record.used);
        request.was_rewound = used.help && used.undo;
        if question == Question::Hint {
            request.losing_lines = game.losing_lines().map(<[_]>::to_vec).collect();
        }
        self.awaited.retain(|awaited| !awaited.is_about(question));
        self.awaited.push(Awaited {
            request: request.clone(),
            asker,
            due_ms: now_ms + patience_ms(question),
        });
        Effect::Tell(ToCoach::Ask(request))
    }

    /// A request that nobody waits for, so it has no deadline.
    pub fn request(&mut self, question: Question, line: &Line) -> Request {
        self.last_id += 1;
        let (deck, moves) = (line.cards().deck(), line.played().to_vec());
        Request {
            id: self.last_id,
            question,
            deck,
            mode: line.mode(),
            moves,
            losing_lines: Vec::new(),
            was_rewound: false,
        }
    }

    pub fn awaits(&self, question: Question) -> bool {
        self.awaited.iter().any(|awaited| awaited.is_about(question))
    }

    pub fn keeps_player_waiting(&self) -> bool {
        self.awaited.iter().any(|awaited| awaited.asker == Asker::Player)
    }

    /// Returns who asked, or None if the request was cancelled. A final reply closes the request, and any other
    /// renews its deadline.
    pub fn accept(&mut self, reply: &Reply, now_ms: u64) -> Option<Asker> {
        let awaited = self.awaited.iter_mut().find(|awaited| awaited.request.id == reply.id)?;
        awaited.renew(now_ms);
        let asker = awaited.asker;
        self.awaited.retain(|awaited| awaited.request.id != reply.id || !reply.is_final);
        Some(asker)
    }

    pub fn cancel(&mut self, question: Question) -> Option<Effect> {
        self.awaited.extract_if(.., |awaited| awaited.is_about(question)).next().map(Awaited::cancellation)
    }

    pub fn cancel_all(&mut self) -> Vec<Effect> {
        self.awaited.drain(..).map(Awaited::cancellation).collect()
    }

    pub fn next_deadline_ms(&self) -> Option<u64> {
        self.awaited.iter().map(|awaited| awaited.due_ms).min()
    }

    /// Closes the requests whose deadline is no later than this, and returns their questions.
    pub fn give_up(&mut self, by_ms: u64) -> Vec<Question> {
        let overdue = self.awaited.extract_if(.., |awaited| awaited.due_ms <= by_ms);
        overdue.map(|awaited| awaited.request.question).collect()
    }

    pub fn renew_all(&mut self, now_ms: u64) {
        self.awaited.iter_mut().for_each(|awaited| awaited.renew(now_ms));
    }

    /// Puts every open request to a new worker, with a new deadline.
    pub fn ask_all_again(&mut self, now_ms: u64) -> Vec<Effect> {
        let ask = |awaited: &mut Awaited| {
            awaited.renew(now_ms);
            Effect::Tell(ToCoach::Ask(awaited.request.clone()))
        };
        self.awaited.iter_mut().map(ask).collect()
    }
}

impl Awaited {
    fn is_about(&self, question: Question) -> bool {
        discriminant(&self.request.question) == discriminant(&question)
    }

    fn renew(&mut self, now_ms: u64) {
        self.due_ms = now_ms + patience_ms(self.request.question);
    }

    fn cancellation(self) -> Effect {
        Effect::Tell(ToCoach::Cancel(self.request.id))
    }
}

/// Far beyond what the question's budget allows on a slow phone: the worker has hung, or never loaded.
fn patience_ms(question: Question) -> u64 {
    if question == Question::Hint { 20_000 } else { 180_000 }
}
