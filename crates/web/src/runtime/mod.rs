//! The loop: a message goes to the app, the page is drawn from its state, and its effects are run.

mod language;
mod loading;

use std::cell::RefCell;

use app::{App, Effect, Message, Visit};
use gloo_timers::callback::Timeout;
use table::Motion;
use words::{Catalogue, say};

use self::language::Languages;
use self::loading::Loading;
use crate::effects::Services;
use crate::page::Page;
use crate::platform::dom::{document, matches_media};
use crate::platform::time::after_next_frame;
use crate::platform::{Browser, History, Host, IntlLocale, address, files};

pub const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

const PHONE: &str = "(pointer: coarse) and ((max-width: 500px) or (max-height: 500px))";

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
}

pub struct Runtime {
    pub app: App,
    pub page: Page,
    pub history: History,
    pub services: Services,
    deferred: Loading,
    languages: Languages,
    /// Dropping it calls it off.
    alarm: Option<Timeout>,
}

/// Gives the paths of the player's own files.
pub fn start(host: Host) -> Vec<String> {
    let visit = Visit {
        address: address::without_query(),
        query: address::query(),
        language: host.linked_language().and_then(|tag| tag.parse().ok()),
        is_visible: !document().hidden(),
        reduced_motion: matches_media(REDUCED_MOTION),
        is_on_phone: matches_media(PHONE),
        can_share: files::can_share(),
    };
    let (app, effects) = App::start(Box::new(Browser), visit);
    let own_files = app.own_files().map(|file| file.path()).into();
    let words = Catalogue::new(&host.language(), host.catalogue(), IntlLocale::new);
    let language = app.language();
    let (page, history, services) =
        (Page::new(words, host.artwork()), History::new(), Services::new(host, send));
    RUNTIME.set(Some(Runtime {
        app,
        page,
        history,
        services,
        deferred: Loading::NotBegun,
        languages: Languages { shown: language, wanted: language },
        alarm: None,
    }));
    with(|runtime| {
        runtime.show(effects);
        if runtime.app.player().settings().stock_tracker {
            runtime.load_deferred();
        }
    });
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
        if matches!(message, Message::Input) {
            self.load_deferred();
        }
        let effects = self.app.update(message);
        self.show(effects);
    }

    /// Draws nothing, since the page may be closing. Chromium then takes a card's picture for a connection, and
    /// reports a breach of the content security policy.
    pub fn hide(&mut self) {
        let effects = self.app.update(Message::Visible(false));
        effects.into_iter().for_each(|effect| self.run(effect));
    }

    pub fn redraw(&mut self) {
        self.show(Vec::new());
    }

    fn show(&mut self, mut effects: Vec<Effect>) {
        let motion = effects.iter().rev().find_map(|effect| match effect {
            Effect::Animate(motion) => Some(motion),
            _ => None,
        });
        let mut screen = self.app.screen();
        if self.app.depth() > 0 && !matches!(self.load_deferred(), Loading::Done(_)) {
            screen.notice.text = Some(say::notice_loading_sheet());
        }
        if let Some(motion @ Motion::Cascade { .. }) = motion {
            // The cards set off first, and the rest of the page follows once they are on their way.
            self.page.draw_move(&screen, motion);
            let speech = effects.extract_if(.., |effect| matches!(effect, Effect::Announce(_))).collect();
            after_next_frame(|| with(|runtime| runtime.show(speech)));
        } else {
            self.page.draw(&screen, motion, |page| {
                if let Loading::Done(deferred) = self.deferred {
                    (deferred.draw)(page, &screen, &self.app);
                }
            });
        }
        self.follow_language();
        self.history.follow(self.app.depth(), self.app.keeps_link());
        effects.into_iter().for_each(|effect| self.run(effect));
        self.alarm = Some(Timeout::new(self.app.wake_in_ms(), || send(Message::Wake)));
    }

    fn run(&mut self, effect: Effect) {
        match effect {
            // The page has been drawn with it already.
            Effect::Animate(_) => {}
            Effect::Announce(sentences) => self.page.announce(&sentences),
            Effect::MoveFocus(piles) => self.page.move_focus(piles),
            Effect::Fetch(file) => self.services.fetch(file),
            Effect::TakeUpdate => self.services.host.take_update(),
            effect => match self.load_deferred() {
                Loading::Done(deferred) => (deferred.run_effect)(&mut self.services, effect, &self.page),
                Loading::UnderWay(waiting) => waiting.push(effect),
                Loading::NotBegun => {}
            },
        }
    }
}
