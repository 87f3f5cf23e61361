//! Changing the page's language in place.

use app::Message;
use game::LanguageTag;
use wasm_bindgen_futures::spawn_local;
use words::Catalogue;

use super::{Runtime, with};
use crate::platform::{IntlLocale, address};

/// Each is a choice of the player's. None follows the browser.
pub struct Languages {
    pub shown: Option<LanguageTag>,
    /// The one that the page was last asked to take.
    pub wanted: Option<LanguageTag>,
}

impl Runtime {
    /// The choice may also change in another tab, or by an import.
    pub(super) fn follow_language(&mut self) {
        let wanted = self.app.language();
        if std::mem::replace(&mut self.languages.wanted, wanted) == wanted {
            return;
        }
        address::remove(&["lang"]);
        let host = &self.services.host;
        let tag = host.language_for(wanted.as_deref());
        let (first, later) =
            (host.fetch_text(&format!("words/{tag}.ftl")), host.fetch_text(&later_words(&tag)));
        spawn_local(async move {
            let messages = first.await.zip(later.await);
            with(|runtime| match messages {
                _ if runtime.languages.wanted != wanted => {}
                Some((first, later)) => {
                    runtime.languages.shown = wanted;
                    runtime.services.host.take_language(&tag);
                    runtime.page.reword(Catalogue::new(&tag, first + &later, IntlLocale::new));
                    runtime.redraw();
                }
                None => runtime.send(Message::LanguageFailed(runtime.languages.shown)),
            });
        });
    }
}

/// The messages that only the deferred code uses.
pub fn later_words(tag: &str) -> String {
    format!("words/{tag}.later.ftl")
}
