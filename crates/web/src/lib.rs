//! The page. It turns events into messages for the app, draws the app's views, and runs its effects.
//!
//! Each module uses only those after it: `events`, `runtime`, `dialogs`, `effects`, `page`, `views`, `platform`.

mod dialogs;
mod effects;
mod events;
mod page;
mod platform;
mod runtime;
mod views;

use app::Message;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::platform::Host;

/// Smaller than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Starts the game. Gives the paths of the player's own files, to be stored for offline play before the rest.
#[wasm_bindgen]
pub fn start(host: Host) -> Vec<String> {
    let own_files = runtime::start(host);
    events::listen();
    own_files
}

/// Called after an uncaught error.
#[wasm_bindgen]
pub fn halt() {
    runtime::halt();
}

#[wasm_bindgen]
pub fn update_is_ready() {
    runtime::send(Message::UpdateIsReady);
}
