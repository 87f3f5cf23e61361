//! A part of the page that is drawn from one view model.

use maud::Markup;
use words::Catalogue;

use crate::platform::dom::{El, by_id};
use crate::platform::morph;
use crate::views::{Binding, Ui};

pub struct Region<Model> {
    pub element: El,
    drawn: Option<Model>,
    /// What each `data-action` within it stands for.
    bindings: Vec<Binding>,
}

impl<Model: Clone + PartialEq> Region<Model> {
    pub fn new(id: &str) -> Region<Model> {
        Region { element: by_id(id), drawn: None, bindings: Vec::new() }
    }

    /// Says whether anything has changed.
    pub fn draw(&mut self, words: &Catalogue, model: &Model, view: fn(&Ui, &Model) -> Markup) -> bool {
        let is_new = self.drawn.as_ref() != Some(model);
        if is_new {
            let ui = Ui::new(words);
            morph::set_content(&self.element, &view(&ui, model).into_string());
            (self.drawn, self.bindings) = (Some(model.clone()), ui.into_bindings());
        }
        is_new
    }

    pub fn clear(&mut self) {
        self.element.0.replace_children_with_node_0();
        (self.drawn, self.bindings) = (None, Vec::new());
    }

    /// `control` is an element with a `data-action`.
    pub fn binding_of(&self, control: &El) -> Option<Binding> {
        let index: usize =
            control.attribute("data-action").filter(|_| self.element.contains(control))?.parse().ok()?;
        self.bindings.get(index).cloned()
    }
}
