//! The app in two parts, so that a first visit waits only for the code that deals and plays a game.
//!
//! The rest is the coach, the trainer and the dialogs. The first part reaches it only through [`SecondPart`], so a
//! page can load it later. Until then, what needs it is held back, and the table shows nothing but the game.

use engine::Move;

use crate::state::{Notice, Offer, Sheet};
use crate::view::{self, Coaching, QuestionView, TimelineView};
use crate::{Action, App, Effect, Message, update};

pub struct SecondPart {
    /// For the messages that the first part does not know.
    pub on_message: fn(&mut App, Message),
    /// After every message.
    pub follow_up: fn(&mut App),
    pub try_moves: fn(&mut App, &[Move]),
    pub put_exercise_aside: fn(&mut App),
    pub is_available_in: fn(&App, &Sheet, &Action) -> bool,
    /// These two are for a review, a line that is watched or an exercise.
    pub coaching: fn(&App) -> Coaching,
    pub offers: fn(&App) -> Option<Vec<Offer>>,
    pub challenge_notice: fn(&App) -> Option<Notice>,
    pub timeline: fn(&App) -> Option<TimelineView>,
    pub question: fn(&App) -> Option<QuestionView>,
}

static SECOND_PART: SecondPart = SecondPart {
    on_message: update::on_later_message,
    follow_up: update::follow_up,
    try_moves: update::try_moves,
    put_exercise_aside: update::put_exercise_aside,
    is_available_in: App::is_available_in,
    coaching: view::coaching,
    offers: App::coached_offers,
    challenge_notice: App::challenge_notice,
    timeline: App::timeline,
    question: App::question,
};

/// The messages that wait for the second part, in the order they came.
#[derive(Debug, Default)]
pub struct Held(Vec<Message>);

impl Held {
    pub fn push(&mut self, message: Message) {
        self.0.push(message);
    }

    /// The player has gone on to something else.
    pub fn drop_action(&mut self) {
        self.0.retain(|message| !matches!(message, Message::Act(_)));
    }

    /// Keeps only what the player is not waiting for.
    pub fn give_up(&mut self) {
        self.0.retain(|message| !is_awaited(message));
    }
}

fn is_awaited(message: &Message) -> bool {
    matches!(message, Message::Act(_) | Message::Resume)
}

impl App {
    /// Brings in the second part, and acts on what was held back for it. Only this function names that part.
    pub fn take_second_part(&mut self) -> Vec<Effect> {
        self.second_part = Some(&SECOND_PART);
        let held = std::mem::take(&mut self.held).0;
        [Message::Wake].into_iter().chain(held).flat_map(|message| self.update(message)).collect()
    }

    /// Whether the player is waiting for it.
    pub fn awaits_second_part(&self) -> bool {
        self.second_part.is_none() && (self.dialogs.depth() > 0 || self.held.0.iter().any(is_awaited))
    }

    /// An exercise is about to take the table, so the game must not flash up first.
    pub(crate) fn is_resuming(&self) -> bool {
        self.held.0.iter().any(|message| matches!(message, Message::Resume))
    }
}
