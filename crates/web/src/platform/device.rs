//! `localStorage`, the time and chance.

use game::{Device, StorageRefused};
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::dom::window;

pub struct Browser;

/// Even getting hold of the storage can throw.
fn with_storage<T>(access: impl FnOnce(Storage) -> Result<T, JsValue>) -> Result<T, StorageRefused> {
    window().local_storage().ok().flatten().and_then(|storage| access(storage).ok()).ok_or(StorageRefused)
}

impl Device for Browser {
    fn keys(&self) -> Result<Vec<String>, StorageRefused> {
        with_storage(|storage| {
            (0..storage.length()?).filter_map(|index| storage.key(index).transpose()).collect()
        })
    }

    fn read(&self, key: &str) -> Result<Option<String>, StorageRefused> {
        with_storage(|storage| storage.get_item(key))
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StorageRefused> {
        with_storage(|storage| storage.set_item(key, text))
    }

    fn remove(&self, key: &str) -> Result<(), StorageRefused> {
        with_storage(|storage| storage.remove_item(key))
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn uptime_ms(&self) -> u64 {
        super::time::uptime_ms()
    }

    fn utc_offset(&self, moment: u64) -> i16 {
        -js_sys::Date::new(&(moment as f64).into()).get_timezone_offset() as i16
    }

    fn random(&self) -> u64 {
        let mut bytes = [0; 8];
        window()
            .crypto()
            .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
            .unwrap_throw();
        u64::from_le_bytes(bytes)
    }
}

/// Asks the browser not to evict our data. Plain http has no way to ask, and a refusal changes nothing.
pub fn ask_to_keep_storage(may_prompt: bool) {
    let navigator = window().navigator();
    // Firefox puts the question to the player, and the others decide alone. No API tells which it will be.
    let prompts = navigator.user_agent().is_ok_and(|agent| agent.contains("Firefox/"));
    if (may_prompt || !prompts)
        && let Ok(asked) = navigator.storage().persist()
    {
        wasm_bindgen_futures::spawn_local(async { _ = wasm_bindgen_futures::JsFuture::from(asked).await });
    }
}
