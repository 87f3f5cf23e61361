//! What `start.js` hands the module.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    pub type Host;

    /// The URL of this version's folder.
    #[wasm_bindgen(method, getter)]
    pub fn assets(this: &Host) -> String;

    /// The tag of the language that the page starts in.
    #[wasm_bindgen(method, getter)]
    pub fn language(this: &Host) -> String;

    /// The language that the address asks for, if the site has it.
    #[wasm_bindgen(method, getter, js_name = linkedLanguage)]
    pub fn linked_language(this: &Host) -> Option<String>;

    /// The site's best language for a player who has chosen this one, or none.
    #[wasm_bindgen(method, js_name = languageFor)]
    pub fn language_for(this: &Host, chosen: Option<&str>) -> String;

    /// Puts the page's own few words and the installed app into a language, and stores its files.
    #[wasm_bindgen(method, js_name = takeLanguage)]
    pub fn take_language(this: &Host, tag: &str);

    #[wasm_bindgen(method, js_name = addStyles)]
    pub fn add_styles(this: &Host, css: &str);

    /// The compiled messages of that language, as far as the first module can say them.
    #[wasm_bindgen(method, getter)]
    pub fn catalogue(this: &Host) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn artwork(this: &Host) -> Artwork;

    #[wasm_bindgen(method, js_name = fetchFile)]
    fn fetch_file(this: &Host, path: &str) -> Promise;

    #[wasm_bindgen(method, js_name = takeUpdate)]
    pub fn take_update(this: &Host);

    /// The deck's drawings.
    #[derive(Clone)]
    pub type Artwork;

    /// Of a face or a back, such as `card-7H` or `back-navy`. A face is printed in `ink`.
    #[wasm_bindgen(method)]
    pub fn url(this: &Artwork, name: &str, ink: &str) -> String;
}

impl Host {
    pub fn fetch_text(&self, path: &str) -> impl Future<Output = Option<String>> + use<> {
        let fetching = self.fetch(path);
        async { String::from_utf8(fetching.await?).ok() }
    }

    /// A file of this version, checked against its checksum. None if it cannot be had in time.
    pub fn fetch(&self, path: &str) -> impl Future<Output = Option<Vec<u8>>> + use<> {
        let fetching = JsFuture::from(self.fetch_file(path));
        async { Some(fetching.await.ok()?.unchecked_into::<Uint8Array>().to_vec()) }
    }
}
