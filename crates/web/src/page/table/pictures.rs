//! The faces and backs, each made into an image once.
//!
//! They are SVG images, which the browser keeps sharp at any size, and whose nodes are no part of the page.

use std::{cell::RefCell, rc::Rc};

use engine::Card;
use game::Settings;
use js_sys::encode_uri_component;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Document, HtmlImageElement};

use crate::platform::dom::{El, root, window};

/// The last letter of a face's name, and the style property that holds its ink.
const INKS: [(char, &str); 4] = [('C', "--clubs"), ('D', "--diamonds"), ('H', "--hearts"), ('S', "--spades")];

/// A group of the artwork, such as `card-7H` or `back-navy`, and the colour to print it in.
#[derive(Clone, PartialEq)]
pub struct Picture {
    name: String,
    ink: String,
}

pub struct Pictures {
    artwork: Document,
    chosen: RefCell<Chosen>,
    /// While an image is held here, a copy of it shows without loading again.
    images: RefCell<Vec<(Picture, HtmlImageElement)>>,
}

#[derive(Default, PartialEq)]
struct Chosen {
    face_style: &'static str,
    back: &'static str,
    inks: [String; 4],
}

impl Pictures {
    pub fn new(artwork: Document) -> Rc<Pictures> {
        Rc::new(Pictures { artwork, chosen: RefCell::default(), images: RefCell::default() })
    }

    /// The inks come from the style sheet, so the page must have these settings already.
    pub fn choose(self: &Rc<Self>, settings: &Settings) {
        let Ok(Some(style)) = window().get_computed_style(&root().0) else { return };
        let chosen = Chosen {
            face_style: if settings.large_indices { "large" } else { "card" },
            back: settings.back.id(),
            inks: INKS.map(|(_, property)| style.get_property_value(property).unwrap_throw()),
        };
        if self.chosen.replace(chosen) != *self.chosen.borrow() {
            spawn_local(self.clone().load_faces());
        }
    }

    /// One at a time, so that no input waits for long, and ahead of the moves that turn them up.
    async fn load_faces(self: Rc<Self>) {
        for card in Card::all() {
            _ = JsFuture::from(self.original(&self.face(card)).decode()).await;
        }
    }

    pub fn face(&self, card: Card) -> Picture {
        self.named(format!("{}-{card}", self.chosen.borrow().face_style))
    }

    pub fn back(&self) -> Picture {
        self.named(format!("back-{}", self.chosen.borrow().back))
    }

    fn named(&self, name: String) -> Picture {
        let suit = INKS.iter().position(|&(letter, _)| name.ends_with(letter));
        Picture { name, ink: suit.map(|suit| self.chosen.borrow().inks[suit].clone()).unwrap_or_default() }
    }

    /// A new `<img>` of the picture.
    pub fn image(&self, picture: &Picture) -> El {
        El(self.original(picture).clone_node().unwrap_throw().unchecked_into())
    }

    /// Gives an address to each `<image data-picture>` that a view has drawn.
    pub fn fill_in(&self, region: &El) {
        for image in region.find_all("[data-picture]") {
            let picture = self.named(image.attribute("data-picture").unwrap_throw());
            image.set("href", &self.original(&picture).src());
        }
    }

    fn original(&self, picture: &Picture) -> HtmlImageElement {
        let mut images = self.images.borrow_mut();
        if let Some((_, image)) = images.iter().find(|(other, _)| other == picture) {
            return image.clone();
        }
        let image = HtmlImageElement::new().unwrap_throw();
        image.set_alt("");
        image.set_attribute("data-picture", &picture.name).unwrap_throw();
        image.set_src(&format!("data:image/svg+xml,{}", encode_uri_component(&self.svg(picture))));
        images.push((picture.clone(), image.clone()));
        image
    }

    /// An image can refer to nothing outside itself, so it takes along the parts that it uses, and no others.
    fn svg(&self, Picture { name, ink }: &Picture) -> String {
        let (mut parts, mut wanted, mut defined) = (String::new(), vec![name.clone()], Vec::new());
        while let Some(id) = wanted.pop() {
            if !defined.contains(&id) {
                let part = self.artwork.get_element_by_id(&id).expect_throw(&id).outer_html();
                defined.extend(ids_after(" id=\"", &part));
                wanted.extend(ids_after("href=\"#", &part));
                wanted.extend(ids_after("url(#", &part));
                parts += &part;
            }
        }
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-100 -140 200 280' color='{ink}'>\
             <defs>{parts}</defs><use href='#{name}'/></svg>"
        )
    }
}

fn ids_after<'a>(prefix: &'a str, markup: &'a str) -> impl Iterator<Item = String> + 'a {
    markup.split(prefix).skip(1).filter_map(|rest| rest.split(['"', ')']).next()).map(String::from)
}
