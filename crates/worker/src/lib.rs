//! The Web Worker around the coach.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start() {}
