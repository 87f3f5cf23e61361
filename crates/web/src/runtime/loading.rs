//! Loading the second module, with its styles and words.

use app::{Effect, Message};
use wasm_bindgen_futures::spawn_local;
use words::Catalogue;

use super::{Runtime, with_runtime};
use crate::dialogs::{self, Loaded};
use crate::platform::IntlLocale;

pub enum Dialogs {
    Missing,
    /// With the effects that wait for it.
    Loading(Vec<Effect>),
    Loaded(Loaded),
}

impl Runtime {
    /// After a failure, whatever needs it next tries afresh.
    pub(super) fn load_dialogs(&mut self) {
        let Dialogs::Missing = self.dialogs else { return };
        self.dialogs = Dialogs::Loading(Vec::new());
        let (host, language) = (&self.services.host, self.page.words.language().to_owned());
        let (styles, words) = (host.fetch_text("dialogs.css"), self.fetch_all_words(&language));
        spawn_local(async move {
            let files = (dialogs::load().await, styles.await, words.await);
            with_runtime(move |runtime| match files {
                (Ok(loaded), Some(styles), Some(words)) => {
                    runtime.services.host.add_styles(&styles);
                    (loaded.listen)();
                    // A language that was chosen meanwhile has come whole.
                    if runtime.page.words.language() == language {
                        runtime.page.words = Catalogue::new(&language, words, IntlLocale::new);
                    }
                    let mut effects = runtime.end_loading(Dialogs::Loaded(loaded));
                    effects.extend((loaded.take_second_part)(&mut runtime.app));
                    runtime.show(effects);
                }
                _ => {
                    let waiting = runtime.end_loading(Dialogs::Missing);
                    runtime.send(Message::SecondPartFailed);
                    if waiting.iter().any(|effect| matches!(effect, Effect::Tell(_))) {
                        runtime.send(Message::CoachFailed);
                    }
                }
            });
        });
    }

    fn end_loading(&mut self, outcome: Dialogs) -> Vec<Effect> {
        match std::mem::replace(&mut self.dialogs, outcome) {
            Dialogs::Loading(waiting) => waiting,
            Dialogs::Missing | Dialogs::Loaded(_) => Vec::new(),
        }
    }

    /// Runs each at once, or as soon as its code has come.
    pub(super) fn run(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            let Some(effect) = self.services.run(effect, &mut self.page) else { continue };
            // No coach has been started that could be stopped.
            if !matches!(effect, Effect::StopCoach) {
                self.load_dialogs();
            }
            match &mut self.dialogs {
                Dialogs::Loaded(loaded) => (loaded.run)(&mut self.services, effect, &mut self.page),
                Dialogs::Loading(waiting) => waiting.push(effect),
                Dialogs::Missing => {}
            }
        }
    }
}
