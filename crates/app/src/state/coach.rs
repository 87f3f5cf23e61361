//! The questions put to the coach whose answers are still wanted.

use game::Line;
use protocol::{Question, Request, ToCoach};

use crate::Effect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    Player,
    /// "Keep showing if I can win". Its answers change nothing that is stored.
    Setting,
}

#[derive(Debug, Default)]
pub struct Coach {
    last_id: u32,
    awaited: Vec<Awaited>,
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
        self.last_id += 1;
        self.awaited.retain(|awaited| awaited.question != question);
        self.awaited.push(Awaited { id: self.last_id, question, asker });
        let (deck, moves) = (line.cards().deck(), line.played().to_vec());
        Effect::Tell(ToCoach::Ask(Request { id: self.last_id, question, deck, mode: line.mode(), moves }))
    }

    pub fn awaits(&self, question: Question) -> bool {
        self.awaited.iter().any(|awaited| awaited.question == question)
    }

    pub fn keeps_player_waiting(&self) -> bool {
        self.awaited.iter().any(|awaited| awaited.asker == Asker::Player)
    }

    /// Who asked the question with this id, unless nobody waits for it any more.
    pub fn accept(&mut self, id: u32) -> Option<Asker> {
        self.awaited.extract_if(.., |awaited| awaited.id == id).next().map(|awaited| awaited.asker)
    }

    pub fn cancel(&mut self, question: Question) -> Option<Effect> {
        self.awaited.extract_if(.., |awaited| awaited.question == question).next().map(Awaited::cancellation)
    }

    pub fn cancel_all(&mut self) -> Vec<Effect> {
        self.awaited.drain(..).map(Awaited::cancellation).collect()
    }
}

impl Awaited {
    fn cancellation(self) -> Effect {
        Effect::Tell(ToCoach::Cancel(self.id))
    }
}
