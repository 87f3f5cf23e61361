//! The face-down cards of a pile, as one element with a background for each card that shows.

use engine::Pile;
use table::Point;

use super::animation::translation;
use crate::platform::dom::{El, create, whole};

pub struct Backs {
    pub pile: Pile,
    element: El,
    corners: Vec<Point>,
    classes: Vec<&'static str>,
}

impl Backs {
    pub fn new(pile: Pile, parent: &El) -> Backs {
        let element = create("div");
        element.set("data-backs", pile.id());
        element.show(false);
        parent.append(&element);
        Backs { pile, element, corners: Vec::new(), classes: Vec::new() }
    }

    pub fn set_picture(&self, url: &str) {
        self.element.set_style("--back", &format!("url(\"{url}\")"));
    }

    /// `corners` are those of the cards from the top, which lie in one line down the table.
    pub fn draw(&mut self, corners: Vec<Point>, classes: Vec<&'static str>) {
        let element = &self.element;
        if classes != self.classes {
            element.set("class", &classes.join(" "));
        }
        if corners != self.corners {
            element.show(!corners.is_empty());
            let heights = || corners.iter().map(|corner| whole(corner.y));
            if let (Some(top), Some(bottom)) = (heights().min(), heights().max()) {
                element.set_style("transform", &translation(Point::new(corners[0].x, top as f32)));
                element.set_style("padding-top", &format!("{}px", bottom - top));
                // The style sheet takes the layers in pairs: a back, and the shade that it casts on the next.
                let places: Vec<_> =
                    heights().map(|y| format!("0 {0}px,0 calc({0}px - var(--shade))", y - top)).collect();
                element.set_style("background-position", &places.join(","));
                element.set_style(
                    "background-image",
                    &vec!["var(--back),var(--shading)"; places.len()].join(","),
                );
            }
        }
        (self.corners, self.classes) = (corners, classes);
    }
}
