//! Files that the player saves or opens, the clipboard and the share sheet.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlElement, ShareData, Url};

use super::dom::{document, window};

pub fn download(name: &str, json: &str) -> Result<(), JsValue> {
    const TIME_TO_SAVE_MS: u32 = 60_000;
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let anchor: HtmlElement = document().create_element("a")?.unchecked_into();
    anchor.set_attribute("href", &url)?;
    anchor.set_attribute("download", name)?;
    anchor.click();
    Timeout::new(TIME_TO_SAVE_MS, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}

/// Unlike `File.text()`, a `FileReader` follows a byte-order mark.
pub async fn read_text(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).ok()?;
    JsFuture::from(ended).await.ok()?;
    reader.result().ok()?.as_string()
}

/// Begins at once, while the player's tap still counts. Plain http has no clipboard.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = window().navigator().clipboard();
    let copying = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(text)));
    async {
        let Some(copying) = copying else { return false };
        copying.await.is_ok()
    }
}

pub fn can_share() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

/// Opens the system's share sheet. It has failed only if it would not open: closing it is the player's choice.
pub fn share(text: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_text(text);
    let sharing = JsFuture::from(window().navigator().share_with_data(&data));
    async {
        sharing.await.err().is_none_or(|error| error.unchecked_into::<js_sys::Error>().name() == "AbortError")
    }
}
