//! The address bar.

use engine::{Deal, Mode, ParseError};
use game::Link;
use wasm_bindgen::prelude::*;
use web_sys::Url;

use super::dom::window;

fn url() -> Url {
    window().location().href().and_then(|href| Url::new(&href)).unwrap_throw()
}

pub fn link() -> Result<Option<Link>, ParseError> {
    let parameters = url().search_params();
    Link::read(|name| parameters.get(name))
}

/// Takes a link's parameters out of the address, and leaves any others.
pub fn remove_link() {
    let url = url();
    if link() != Ok(None) {
        Link::PARAMETERS.iter().for_each(|name| url.search_params().delete(name));
        // A sandboxed frame may refuse, and the game is none the worse.
        _ = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url.href())));
    }
}

pub fn link_to(deal: Deal, mode: Mode) -> String {
    let url = url();
    url.set_search(&Link::query(deal, mode));
    url.set_hash("");
    url.href()
}
