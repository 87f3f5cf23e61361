//! The page.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(_assets: String) {}
