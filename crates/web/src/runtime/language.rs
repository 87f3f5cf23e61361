//! Changing the page's language in place.

use app::Message;
use game::LanguageTag;
use wasm_bindgen_futures::spawn_local;
use words::Catalogue;

use super::{Runtime, with_runtime};
use crate::platform::{IntlLocale, address};

/// Each is a choice of the player's. None follows the browser.
pub struct Languages {
    pub shown: Option<LanguageTag>,
    /// The one that the page was last asked to take.
    pub wanted: Option<LanguageTag>,
}

impl Runtime {
    /// The page starts with only those that its first module can say.
    pub(super) fn fetch_all_words(&self, tag: &str) -> impl Future<Output = Option<String>> + use<> {
        self.services.host.fetch_text(&format!("words/{tag}.txt"))
    }

    /// The choice may also change in another tab, or by an import.
    pub(super) fn follow_language(&mut self) {
        let wanted = self.app.language();
        if std::mem::replace(&mut self.languages.wanted, wanted) == wanted {
            return;
        }
        address::remove(&["lang"]);
        let tag = self.services.host.language_for(wanted.as_deref());
        let compiled = self.fetch_all_words(&tag);
        spawn_local(async move {
            let compiled = compiled.await;
            with_runtime(move |runtime| match compiled {
                _ if runtime.languages.wanted != wanted => {}
                Some(compiled) => {
                    runtime.languages.shown = wanted;
                    runtime.services.host.take_language(&tag);
                    runtime.page.reword(Catalogue::new(&tag, compiled, IntlLocale::new));
                    runtime.redraw();
                }
                None => runtime.send(Message::LanguageFailed(runtime.languages.shown)),
            });
        });
    }
}
