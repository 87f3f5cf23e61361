//! Makes the browser's Back close what is open, by giving each open layer an entry in the history.
//!
//! An entry stays when its layer is closed in another way, since going back is asynchronous and would race with
//! whatever the player does next. It serves the next layer, and Back passes through it when there is none.

use super::address;
use super::dom::window;

pub struct History {
    /// How many entries lie between the current one and the page's own.
    depth: usize,
    may_have_link: bool,
}

impl History {
    pub fn new() -> History {
        History { depth: current_depth(), may_have_link: true }
    }

    pub fn follow(&mut self, open_layers: usize, keeps_link: bool) {
        if !keeps_link && std::mem::take(&mut self.may_have_link) {
            address::remove_link();
        }
        while self.depth < open_layers {
            self.depth += 1;
            _ = window().history().and_then(|history| history.push_state(&self.depth.into(), ""));
        }
    }

    /// For `popstate`: whether the player went back, and not forward.
    pub fn has_gone_back(&mut self) -> bool {
        let before = std::mem::replace(self, History::new());
        self.depth < before.depth
    }

    pub fn go_on_back(&self) {
        _ = window().history().and_then(|history| history.back());
    }
}

fn current_depth() -> usize {
    let state = window().history().and_then(|history| history.state());
    state.ok().and_then(|state| state.as_f64()).map_or(0, |depth| depth as usize)
}
