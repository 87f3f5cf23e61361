//! The loop: a message goes to the app, the page is drawn from its state, and its effects are run.

mod access;
mod language;
mod loading;

use app::{App, Effect, Message, Visit};
use gloo_timers::callback::Timeout;
use words::Catalogue;

pub use self::access::{halt, with_runtime};
use self::language::Languages;
use self::loading::Dialogs;
use crate::effects::Services;
use crate::page::Page;
use crate::platform::dom::{document, matches_media};
use crate::platform::{Browser, History, Host, IntlLocale, address, files};

pub const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

const PHONE: &str = "(pointer: coarse) and ((max-width: 500px) or (max-height: 500px))";

/// The second module is fetched once the table has settled, unless it is needed sooner.
const LOAD_DIALOGS_AFTER_MS: u32 = 1_200;

pub struct Runtime {
    pub app: App,
    pub page: Page,
    pub history: History,
    pub services: Services,
    dialogs: Dialogs,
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
    let page = Page::new(words, host.artwork(), || with_runtime(|runtime| runtime.page.table.land()));
    let (history, services) = (History::new(), Services::new(host, send));
    access::install(Runtime {
        app,
        page,
        history,
        services,
        dialogs: Dialogs::Missing,
        languages: Languages { shown: language, wanted: language },
        alarm: None,
    });
    with_runtime(|runtime| runtime.show(effects));
    Timeout::new(LOAD_DIALOGS_AFTER_MS, || with_runtime(Runtime::load_dialogs)).forget();
    own_files
}

pub fn send(message: Message) {
    with_runtime(|runtime| runtime.send(message));
}

impl Runtime {
    pub fn send(&mut self, message: Message) {
        let effects = self.app.update(message);
        self.show(effects);
    }

    /// Draws nothing, since the page may be closing. Chromium then takes a card's picture for a connection, and
    /// reports a breach of the content security policy.
    pub fn hide(&mut self) {
        let effects = self.app.update(Message::Visible(false));
        self.run(effects);
    }

    pub fn redraw(&mut self) {
        self.show(Vec::new());
    }

    fn show(&mut self, effects: Vec<Effect>) {
        let motion = effects.iter().rev().find_map(|effect| match effect {
            Effect::Animate(motion) => Some(motion),
            _ => None,
        });
        let screen = self.app.screen();
        if self.app.awaits_second_part() {
            self.load_dialogs();
        }
        self.page.draw(&screen, motion, |page| {
            if let Dialogs::Loaded(loaded) = self.dialogs {
                (loaded.draw)(page, &screen, &self.app);
            }
        });
        self.follow_language();
        self.history.follow(self.app.depth(), self.app.keeps_link());
        self.run(effects);
        self.alarm = Some(Timeout::new(self.app.wake_in_ms(), || send(Message::Wake)));
    }
}
