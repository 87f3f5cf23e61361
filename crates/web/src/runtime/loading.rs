//! Loading the deferred code, with its styles, and what waits for it meanwhile.

use app::{Effect, Message};
use wasm_bindgen_futures::spawn_local;

use super::{Runtime, with};
use crate::deferred::{self, Deferred};

/// For what only the deferred code draws.
const LATER_STYLES: &str = "later.css";

pub enum Loading {
    NotBegun,
    /// With the effects that wait for it.
    UnderWay(Vec<Effect>),
    Done(Deferred),
}

impl Runtime {
    pub(super) fn load_deferred(&mut self) -> &mut Loading {
        if let Loading::NotBegun = self.deferred {
            self.deferred = Loading::UnderWay(Vec::new());
            let styles = self.services.host.fetch_text(LATER_STYLES);
            spawn_local(async move {
                let loaded = (deferred::load().await, styles.await);
                with(|runtime| match loaded {
                    (Ok(deferred), Some(styles)) => {
                        runtime.services.host.add_styles(&styles);
                        runtime.finish_loading(Some(deferred));
                    }
                    _ => runtime.finish_loading(None),
                });
            });
        }
        &mut self.deferred
    }

    fn finish_loading(&mut self, loaded: Option<Deferred>) {
        match (std::mem::replace(&mut self.deferred, Loading::NotBegun), loaded) {
            (Loading::UnderWay(effects), Some(deferred)) => {
                self.deferred = Loading::Done(deferred);
                self.show(effects);
            }
            (Loading::UnderWay(_), None) => self.send(Message::DialogFailed),
            _ => {}
        }
    }
}
