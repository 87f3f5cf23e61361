//! Brings elements into line with new markup, keeping those that stay, and so their focus and scrolling.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, HtmlTemplateElement, Node};

use super::dom::{El, document};

/// An element whose `data-key` differs is another thing, and is replaced.
pub fn set_content(parent: &El, markup: &str) {
    let template: HtmlTemplateElement = document().create_element("template").unwrap_throw().unchecked_into();
    template.set_inner_html(markup);
    morph_children(&parent.0, &template.content()).unwrap_throw();
}

fn morph_children(parent: &Node, wanted: &Node) -> Result<(), JsValue> {
    let (mut next_old, mut next_new) = (parent.first_child(), wanted.first_child());
    loop {
        let (old, new) = (next_old, next_new);
        next_old = old.as_ref().and_then(Node::next_sibling);
        next_new = new.as_ref().and_then(Node::next_sibling);
        match (old, new) {
            (None, None) => return Ok(()),
            (Some(old), None) => _ = parent.remove_child(&old)?,
            (None, Some(new)) => _ = parent.append_child(&new)?,
            (Some(old), Some(new)) if old.is_equal_node(Some(&new)) => {}
            (Some(old), Some(new)) => match (old.dyn_ref::<Element>(), new.dyn_ref::<Element>()) {
                (Some(old), Some(new)) if identity(old) == identity(new) => morph_element(old, new)?,
                _ => _ = parent.replace_child(&new, &old)?,
            },
        }
    }
}

fn identity(element: &Element) -> (String, Option<String>) {
    (element.tag_name(), element.get_attribute("data-key"))
}

fn morph_element(old: &Element, new: &Element) -> Result<(), JsValue> {
    for name in old
        .get_attribute_names()
        .concat(&new.get_attribute_names())
        .iter()
        .filter_map(|name| name.as_string())
        // The page adds a picture's address, which would flicker if it were taken away and given again.
        .filter(|name| name != "href" || !new.has_attribute("data-picture"))
        // Only the player opens and closes a `<details>`.
        .filter(|name| name != "open")
    {
        El(old.clone().unchecked_into()).set_or_remove(&name, new.get_attribute(&name).as_deref());
    }
    // Once the player has touched an input, its attributes no longer say what it shows.
    if let Some(input) = old.dyn_ref::<HtmlInputElement>() {
        input.set_checked(new.has_attribute("checked"));
        // Typed text is left alone: writing it would move the caret, and end a composition.
        if input.type_() == "range" {
            new.get_attribute("value").iter().for_each(|value| input.set_value(value));
        }
    }
    morph_children(old, new)
}
