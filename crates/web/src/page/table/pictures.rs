//! The faces and backs, each loaded once.
//!
//! They are SVG images, which the browser keeps sharp at any size, and whose nodes are no part of the page.

use std::{cell::RefCell, rc::Rc};

use engine::Card;
use game::Settings;
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::platform::Artwork;
use crate::platform::dom::{El, create, root, window};

/// The last letter of a face's name, and the style property that holds its ink.
const INKS: [(char, &str); 4] = [('C', "--clubs"), ('D', "--diamonds"), ('H', "--hearts"), ('S', "--spades")];

pub struct Pictures {
    artwork: Artwork,
    face_style: &'static str,
    back: String,
    inks: [String; 4],
    /// By name, such as `card-7H` or `back-navy`. They are used again, since Chromium reads a copy's SVG afresh.
    images: RefCell<Vec<(String, El)>>,
}

impl Pictures {
    /// The inks come from the style sheet, so the page must have these settings already.
    pub fn new(artwork: Artwork, settings: &Settings) -> Rc<Pictures> {
        let style = window().get_computed_style(&root().0).ok().flatten().unwrap_throw();
        let pictures = Rc::new(Pictures {
            artwork,
            face_style: if settings.large_indices { "large" } else { "card" },
            back: format!("back-{}", settings.back.id()),
            inks: INKS.map(|(_, property)| style.get_property_value(property).unwrap_throw()),
            images: RefCell::default(),
        });
        spawn_local(load_faces(pictures.clone()));
        pictures
    }

    /// The card's one `<img>`.
    pub fn face(&self, card: Card) -> El {
        self.image(&format!("{}-{card}", self.face_style), |_| true)
    }

    /// An `<img>` that is not in use.
    pub fn back(&self) -> El {
        self.image(&self.back, |image| !image.0.is_connected())
    }

    pub fn back_url(&self) -> String {
        self.url(&self.back)
    }

    /// Gives an address to each `<image data-picture>` that a view has drawn.
    pub fn fill_in(&self, region: &El) {
        for image in region.find_all("[data-picture]") {
            image.set("href", &self.url(&image.attribute("data-picture").unwrap_throw()));
        }
    }

    fn url(&self, name: &str) -> String {
        let suit = INKS.iter().position(|&(letter, _)| name.ends_with(letter));
        self.artwork.url(name, suit.map_or("", |suit| &self.inks[suit]))
    }

    fn image(&self, name: &str, will_do: fn(&El) -> bool) -> El {
        let mut images = self.images.borrow_mut();
        if let Some((_, image)) = images.iter().find(|(other, image)| other == name && will_do(image)) {
            return image.clone();
        }
        let image = create("img");
        image.set("alt", "");
        image.set("data-picture", name);
        image.set("src", &self.url(name));
        images.push((name.into(), image.clone()));
        image
    }
}

/// Ahead of the moves that turn them up: once the deal has landed, and one at a time, so that no input waits for long.
async fn load_faces(pictures: Rc<Pictures>) {
    TimeoutFuture::new(600).await;
    for card in Card::all() {
        // The player may have chosen others meanwhile.
        if Rc::strong_count(&pictures) > 1 {
            pictures.face(card);
            TimeoutFuture::new(10).await;
        }
    }
}
