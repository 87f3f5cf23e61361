//! What a view needs while it writes markup: the words, and a way to give a control its typed action.

use std::cell::RefCell;

use app::Action;
use game::Field;
use maud::{Markup, PreEscaped};
use words::{Catalogue, Text};

/// What using a control asks for.
#[derive(Clone)]
pub enum Binding {
    Button(Action),
    /// A radio button or a switch.
    Input(Action),
    Slider(fn(usize) -> Action),
    /// A text field, whose every change is kept.
    Field(Field),
    /// A form with one field.
    Form(fn(String) -> Action),
    /// Is given the file's size in bytes.
    File(fn(u64) -> Action),
}

pub struct Ui<'a> {
    words: &'a Catalogue,
    bindings: RefCell<Vec<Binding>>,
}

impl Ui<'_> {
    pub fn new(words: &Catalogue) -> Ui<'_> {
        Ui { words, bindings: RefCell::default() }
    }

    /// Plain text, which the markup escapes.
    pub fn t(&self, text: Text) -> String {
        self.words.format(&text)
    }

    pub fn first_weekday(&self) -> time::Weekday {
        self.words.first_weekday()
    }

    /// Sentences as one paragraph.
    pub fn sentences(&self, texts: &[Text]) -> String {
        texts.iter().map(|text| self.words.format(text)).collect::<Vec<_>>().join(" ")
    }

    /// A message of Help, which may have emphasis in it. No text of a player's reaches those.
    pub fn rich(&self, text: Text) -> Markup {
        PreEscaped(self.t(text))
    }

    /// The value for a control's `data-action`.
    pub fn bind(&self, binding: Binding) -> usize {
        let mut bindings = self.bindings.borrow_mut();
        bindings.push(binding);
        bindings.len() - 1
    }

    pub fn press(&self, action: Action) -> usize {
        self.bind(Binding::Button(action))
    }

    pub fn into_bindings(self) -> Vec<Binding> {
        self.bindings.into_inner()
    }
}
