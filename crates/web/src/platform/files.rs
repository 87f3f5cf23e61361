//! The site's data files, and files that the player saves or opens.

use std::{cell::RefCell, rc::Rc};

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlElement, Response, Url};

use super::dom::{document, window};
use super::time;

/// Fetches each file once.
pub struct Files {
    assets: String,
    fetched: RefCell<Vec<(String, Vec<u8>)>>,
}

impl Files {
    pub fn new(assets: &str) -> Rc<Files> {
        Rc::new(Files { assets: assets.into(), fetched: RefCell::default() })
    }

    pub fn at_hand(&self, path: &str) -> Option<Vec<u8>> {
        self.fetched.borrow().iter().find(|(known, _)| known == path).map(|(_, bytes)| bytes.clone())
    }

    /// None if the file cannot be had just now.
    pub async fn get(&self, path: &str) -> Option<Vec<u8>> {
        if self.at_hand(path).is_none() {
            let response =
                JsFuture::from(window().fetch_with_str(&format!("{}{path}", self.assets))).await.ok()?;
            let response = Some(response.unchecked_into::<Response>()).filter(Response::ok)?;
            let buffer = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
            self.fetched.borrow_mut().push((path.into(), Uint8Array::new(&buffer).to_vec()));
        }
        self.at_hand(path)
    }
}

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
    time::after(TIME_TO_SAVE_MS, Box::new(move || _ = Url::revoke_object_url(&url)));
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
