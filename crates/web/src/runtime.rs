//! The loop: a message goes to the app, the page is drawn from its state, and its effects are run.

use std::cell::RefCell;

use app::{App, Effect, Message, Visit};
use gloo_timers::callback::Timeout;
use words::{Catalogue, say};

use crate::effects::Services;
use crate::page::Page;
use crate::platform::dom::{document, window};
use crate::platform::{Browser, History, Host, IntlLocale, address};

pub const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
}

pub struct Runtime {
    pub app: App,
    pub page: Page,
    pub history: History,
    pub services: Services,
    /// Dropping it calls it off.
    alarm: Option<Timeout>,
}

/// Gives the paths of the player's own files.
pub fn start(host: Host) -> Vec<String> {
    let visit = Visit {
        address: address::without_query(),
        query: address::query(),
        is_visible: !document().hidden(),
        reduced_motion: window()
            .match_media(REDUCED_MOTION)
            .ok()
            .flatten()
            .is_some_and(|query| query.matches()),
    };
    let (app, effects) = App::start(Box::new(Browser), visit);
    let own_files = app.own_files().map(|file| file.path()).into();
    let words = Catalogue::new("en", host.catalogue(), |tag| Box::new(IntlLocale::new(tag)));
    document().set_title(&words.format(&say::game_title()));
    let (page, services) = (Page::new(words), Services::new(host, send));
    RUNTIME.set(Some(Runtime { app, page, history: History::new(), services, alarm: None }));
    with(|runtime| runtime.show(effects));
    own_files
}

pub fn send(message: Message) {
    with(|runtime| runtime.send(message));
}

/// Does nothing for an event that drawing itself sets off, such as a change of focus.
pub fn with(act: impl FnOnce(&mut Runtime)) {
    RUNTIME.with(|runtime| {
        if let Ok(mut runtime) = runtime.try_borrow_mut() {
            runtime.as_mut().map(act);
        }
    });
}

impl Runtime {
    pub fn send(&mut self, message: Message) {
        let effects = self.app.update(message);
        self.show(effects);
    }

    pub fn redraw(&mut self) {
        self.show(Vec::new());
    }

    fn show(&mut self, effects: Vec<Effect>) {
        let motion = effects.iter().rev().find_map(|effect| match effect {
            Effect::Animate(motion) => Some(motion),
            _ => None,
        });
        self.page.draw(&self.app.screen(), motion);
        self.history.follow(self.app.depth(), self.app.keeps_link());
        for effect in effects {
            self.services.run(effect, &mut self.page);
        }
        self.alarm = Some(Timeout::new(self.app.wake_in_ms(), || send(Message::Wake)));
    }
}
