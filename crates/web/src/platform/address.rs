//! The address bar.

use game::Link;
use wasm_bindgen::prelude::*;
use web_sys::Url;

use super::dom::window;

fn url() -> Url {
    window().location().href().and_then(|href| Url::new(&href)).unwrap_throw()
}

pub fn query() -> String {
    url().search()
}

/// The address that a link's query is added to.
pub fn without_query() -> String {
    let url = url();
    url.origin() + &url.pathname()
}

/// Takes a link's parameters out of the address, and leaves any others.
pub fn remove_link() {
    if Link::read(&query()) != Ok(None) {
        remove(&Link::PARAMETERS);
    }
}

pub fn remove(parameters: &[&str]) {
    let url = url();
    parameters.iter().for_each(|name| url.search_params().delete(name));
    // A sandboxed frame may refuse, and the game is none the worse.
    _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&url.href())));
}
