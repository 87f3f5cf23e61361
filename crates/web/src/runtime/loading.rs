//! Loading the dialogs' code and styles.

use app::Message;
use wasm_bindgen_futures::spawn_local;

use super::{Runtime, with_runtime};
use crate::dialogs::{self, Loaded};

#[derive(Clone, Copy)]
pub enum Dialogs {
    Missing,
    Loading,
    Loaded(Loaded),
}

impl Runtime {
    /// After a failure, the next dialog to open tries afresh.
    pub(super) fn load_dialogs(&mut self) {
        let Dialogs::Missing = self.dialogs else { return };
        self.dialogs = Dialogs::Loading;
        let styles = self.services.host.fetch_text("dialogs.css");
        spawn_local(async move {
            let loaded = dialogs::load().await.ok().zip(styles.await);
            with_runtime(|runtime| match loaded {
                Some((loaded, styles)) => {
                    runtime.services.host.add_styles(&styles);
                    runtime.dialogs = Dialogs::Loaded(loaded);
                    runtime.redraw();
                }
                None => {
                    runtime.dialogs = Dialogs::Missing;
                    if runtime.app.screen().has_dialog() {
                        runtime.send(Message::DialogFailed);
                    }
                }
            });
        });
    }
}
