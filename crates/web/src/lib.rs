//! The page. Data flows one way: input, intent, new state, save, draw.

mod app;
mod dialogs;
mod flows;
mod input;
mod platform;
mod views;

use deals::GradeTable;
use game::Player;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::App;
use crate::platform::{Browser, Files, address};

/// Smaller than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Puts a game on the table, and returns once it is playable. `assets` is the URL of this version's files.
#[wasm_bindgen]
pub async fn start(assets: String) {
    let player = Player::load(Box::new(Browser));
    let link = address::link();
    let files = Files::new(&assets);
    let table = GradeTable::path(player.settings().mode());
    if !player.has_game() && !matches!(link, Ok(Some(link)) if link.deal.is_some()) {
        files.get(&table).await;
    }
    App::install(player, files, assets);
    input::listen();
    App::update(|app| app.arrive(link));
}
