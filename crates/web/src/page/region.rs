//! A part of the page that is drawn from one view model.

use std::any::Any;

use maud::Markup;
use words::Catalogue;

use crate::platform::dom::{El, by_id};
use crate::platform::morph;
use crate::views::{Binding, Ui};

pub struct Region {
    pub element: El,
    /// The model that it shows.
    drawn: Option<Box<dyn Any>>,
    language: String,
    /// What each `data-action` within it stands for.
    bindings: Vec<Binding>,
}

impl Region {
    pub fn new(id: &str) -> Region {
        Region { element: by_id(id), drawn: None, language: String::new(), bindings: Vec::new() }
    }

    /// Returns true if anything has changed.
    pub fn draw<Model: Clone + PartialEq + 'static>(
        &mut self,
        words: &Catalogue,
        model: &Model,
        view: fn(&Ui, &Model) -> Markup,
    ) -> bool {
        let is_new = self.drawn.as_ref().and_then(|drawn| drawn.downcast_ref()) != Some(model)
            || self.language != words.language();
        if is_new {
            let ui = Ui::new(words);
            morph::set_content(&self.element, &view(&ui, model).into_string());
            self.drawn = Some(Box::new(model.clone()));
            self.language = words.language().into();
            self.bindings = ui.into_bindings();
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
