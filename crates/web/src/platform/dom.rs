//! Finding and changing elements. The page's markup ships with this module, so a missing element is a bug.
//!
//! Setters write only what differs, which keeps a redraw cheap and a live region quiet.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

pub fn root() -> El {
    El::from(document().document_element().unwrap_throw())
}

pub fn by_id(id: &str) -> El {
    El::from(document().get_element_by_id(id).expect_throw(id))
}

pub fn create(tag: &str) -> El {
    El::from(document().create_element(tag).unwrap_throw())
}

pub fn focused() -> Option<El> {
    document().active_element().map(El::from)
}

/// Listens for as long as the page lives. It listens while capturing, since some events do not bubble.
pub fn on<E: JsCast>(target: &EventTarget, name: &'static str, handle: impl Fn(&E) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, name, options, move |event| handle(event.unchecked_ref()))
        .forget();
}

/// A length for CSS or SVG, to the nearest pixel.
pub fn whole(length: f32) -> i32 {
    length.round() as i32
}

/// An HTML or SVG element.
#[derive(Clone, Debug, PartialEq)]
pub struct El(pub HtmlElement);

impl El {
    fn from(node: impl JsCast) -> El {
        El(node.unchecked_into())
    }

    pub fn target_of(event: &Event) -> Option<El> {
        event.target()?.dyn_into::<Element>().ok().map(El::from)
    }

    /// The nearest element that matches, from this one upwards.
    pub fn ancestor(&self, selector: &str) -> Option<El> {
        self.0.closest(selector).unwrap_throw().map(El::from)
    }

    pub fn cast<T: JsCast>(&self) -> &T {
        self.0.unchecked_ref()
    }

    pub fn try_find(&self, selector: &str) -> Option<El> {
        self.0.query_selector(selector).unwrap_throw().map(El::from)
    }

    pub fn find(&self, selector: &str) -> El {
        self.try_find(selector).expect_throw(selector)
    }

    pub fn find_all(&self, selector: &str) -> Vec<El> {
        let nodes = self.0.query_selector_all(selector).unwrap_throw();
        (0..nodes.length()).filter_map(|index| nodes.item(index)).map(El::from).collect()
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        self.0.get_attribute(name)
    }

    pub fn set(&self, name: &str, value: &str) {
        self.set_or_remove(name, Some(value));
    }

    pub fn set_or_remove(&self, name: &str, value: Option<&str>) {
        match value {
            _ if self.attribute(name).as_deref() == value => Ok(()),
            Some(value) => self.0.set_attribute(name, value),
            None => self.0.remove_attribute(name),
        }
        .unwrap_throw();
    }

    pub fn set_flag(&self, name: &str, on: bool) {
        self.0.toggle_attribute_with_force(name, on).unwrap_throw();
    }

    pub fn set_class(&self, name: &str, on: bool) {
        self.0.class_list().toggle_with_force(name, on).unwrap_throw();
    }

    pub fn show(&self, shown: bool) {
        self.set_flag("hidden", !shown);
    }

    /// Replaces the content with plain text, which is never read as markup.
    pub fn set_text(&self, text: &str) {
        if self.0.text_content().as_deref() != Some(text) {
            self.0.set_text_content(Some(text));
        }
    }

    /// Through the CSSOM, since the content security policy forbids `style` attributes.
    pub fn set_style(&self, property: &str, value: &str) {
        self.0.style().set_property(property, value).unwrap_throw();
    }

    pub fn append(&self, child: &El) {
        self.0.append_child(&child.0).unwrap_throw();
    }

    pub fn focus(&self) {
        self.0.focus().unwrap_throw();
    }

    pub fn contains(&self, other: &El) -> bool {
        self.0.contains(Some(&other.0))
    }

    pub fn has_focus_within(&self) -> bool {
        self.0.contains(document().active_element().as_deref())
    }
}
