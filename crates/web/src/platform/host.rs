//! What `start.js` hands the module.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Document;

#[wasm_bindgen]
extern "C" {
    pub type Host;

    /// The URL of this version's folder.
    #[wasm_bindgen(method, getter)]
    pub fn assets(this: &Host) -> String;

    /// The messages of the player's language.
    #[wasm_bindgen(method, getter)]
    pub fn catalogue(this: &Host) -> String;

    /// The deck's drawings.
    #[wasm_bindgen(method, getter)]
    pub fn artwork(this: &Host) -> Document;

    #[wasm_bindgen(method, js_name = fetchFile)]
    fn fetch_file(this: &Host, path: &str) -> Promise;

    #[wasm_bindgen(method, js_name = takeUpdate)]
    pub fn take_update(this: &Host);
}

impl Host {
    /// A file of this version, checked against its checksum. None if it cannot be had in time.
    pub fn fetch(&self, path: &str) -> impl Future<Output = Option<Vec<u8>>> + use<> {
        let fetching = JsFuture::from(self.fetch_file(path));
        async { Some(fetching.await.ok()?.unchecked_into::<Uint8Array>().to_vec()) }
    }
}
