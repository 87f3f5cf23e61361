//! Doing what the app asks of the browser. Outcomes go back to it as messages.

use app::{Effect, Message};
use game::{Archive, ImportError};
use protocol::ToCoach;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::page::Page;
use crate::platform::{CoachWorker, Host, Sound, ask_to_keep_storage, files};

pub struct Services {
    pub host: Host,
    send: fn(Message),
    coach: Option<CoachWorker>,
    sound: Sound,
    /// The file that the player has just chosen to import.
    pub chosen_file: Option<File>,
}

impl Services {
    pub fn new(host: Host, send: fn(Message)) -> Services {
        Services { host, send, coach: None, sound: Sound::default(), chosen_file: None }
    }

    /// Gives the effect back if it is one for [`Services::run_later_effect`].
    pub fn run(&mut self, effect: Effect, page: &mut Page) -> Option<Effect> {
        match effect {
            // The page has been drawn with it already.
            Effect::Animate(_) => {}
            Effect::Announce(sentences) => page.announce(&sentences),
            Effect::MoveFocus(piles) => page.move_focus(piles),
            Effect::Fetch(file) => {
                let fetching = self.host.fetch(&file.path());
                self.report(async move { Message::Fetched(file, fetching.await) });
            }
            Effect::TakeUpdate => self.host.take_update(),
            Effect::Sound { cue, delay_ms } => self.sound.play(cue, delay_ms),
            Effect::Persist => ask_to_keep_storage(true),
            Effect::PersistQuietly => ask_to_keep_storage(false),
            later => return Some(later),
        }
        None
    }

    /// What only the coach or a dialog calls for.
    pub fn run_later_effect(&mut self, effect: Effect, page: &mut Page) {
        match effect {
            Effect::SelectShared => page.select_shared_text(),
            Effect::StartCoach => _ = self.coach(),
            Effect::Tell(cancel @ ToCoach::Cancel(_)) => {
                self.coach.iter().for_each(|coach| coach.tell(&cancel))
            }
            Effect::Tell(request) => match self.coach() {
                Some(coach) => coach.tell(&request),
                None => self.report(async { Message::CoachFailed }),
            },
            Effect::StopCoach => self.coach = None,
            Effect::ReadFile => {
                let file = self.chosen_file.take();
                self.report(async move { Message::FileRead(read_archive(file).await) });
            }
            Effect::Copy(text) => {
                let copying = files::copy(&page.words.format(&text));
                self.report(async { Message::Copied(copying.await) });
            }
            Effect::Share(text) => {
                let (sharing, send) = (files::share(&page.words.format(&text)), self.send);
                spawn_local(async move {
                    if !sharing.await {
                        send(Message::Copied(false));
                    }
                });
            }
            Effect::Download { name, archive } => {
                let worked = files::download(&name, &archive.to_text()).is_ok();
                self.report(async move { Message::Downloaded(worked) });
            }
            Effect::Animate(_)
            | Effect::Announce(_)
            | Effect::MoveFocus(_)
            | Effect::Fetch(_)
            | Effect::TakeUpdate
            | Effect::Sound { .. }
            | Effect::Persist
            | Effect::PersistQuietly => unreachable!("`run` has done these"),
        }
    }

    /// Starts the worker when it is first needed, and again after it has failed.
    fn coach(&mut self) -> Option<&CoachWorker> {
        let send = self.send;
        let start = || {
            CoachWorker::start(&self.host.assets(), move |reply| {
                let reply = reply.and_then(|text| serde_json::from_str(&text).ok());
                send(reply.map_or(Message::CoachFailed, Message::Reply))
            })
        };
        self.coach = self.coach.take().or_else(start);
        self.coach.as_ref()
    }

    /// Sends the outcome once it is known, and never before the current message has been dealt with.
    fn report(&self, outcome: impl Future<Output = Message> + 'static) {
        let send = self.send;
        spawn_local(async move { send(outcome.await) });
    }
}

async fn read_archive(file: Option<File>) -> Result<Box<Archive>, ImportError> {
    let text = files::read_text(&file.ok_or(ImportError::Unreadable)?).await;
    Archive::read(&text.ok_or(ImportError::Unreadable)?).map(Box::new)
}
