//! How much of the window the table has, and the size of card that is chosen for it.

use app::view::TableView;
use engine::{Deck, Mode};
use table::{Fit, Point, Sizing};

use crate::platform::dom::{El, by_id, root, window};

/// Kept, so that a drag forces no layout.
#[derive(Default)]
pub struct Room {
    /// The table's top left corner in the window.
    pub origin: Point,
    pub size: Point,
    window_height: i32,
    choice: Option<Choice>,
}

struct Choice {
    game: (Deck, Mode),
    sizing: Sizing,
    /// It was made beside a timeline, which may have hidden the tracker and the actions.
    is_provisional: bool,
}

impl Room {
    /// Returns true if the table's size has changed.
    pub fn measure(&mut self, table: &El) -> bool {
        let bounds = table.0.get_bounding_client_rect();
        self.origin = Point::new(bounds.left() as f32, bounds.top() as f32);
        let size = Point::new(bounds.width() as f32, bounds.height() as f32);
        let old = std::mem::replace(&mut self.size, size);
        if old == size {
            return false;
        }
        let old_window_height = std::mem::replace(&mut self.window_height, root().0.offset_height());
        let is_resized = old.x != size.x || old_window_height != self.window_height;
        self.choice.take_if(|choice| is_resized || choice.is_provisional && height_of("viewer") == 0.0);
        true
    }

    pub fn fit(&mut self, table: &El, view: &TableView) -> Fit {
        self.choice.take_if(|choice| choice.game != (view.deck.clone(), view.mode));
        if self.choice.is_none() {
            self.measure(table);
        }
        let choice = self.choice.get_or_insert_with(|| Choice {
            game: (view.deck.clone(), view.mode),
            sizing: Sizing::new(
                &view.board,
                self.size + Point::new(0.0, panels_height()),
                height_of("tracker"),
            ),
            is_provisional: height_of("viewer") > 0.0,
        });
        choice.sizing.fit(&view.board, self.size)
    }
}

/// What the table would gain if all that is open were closed.
fn panels_height() -> f32 {
    let notice = by_id("notice").0;
    let style = window().get_computed_style(&notice).ok().flatten();
    let length = |property| {
        let value = style.as_ref().and_then(|style| style.get_property_value(property).ok());
        let pixels = value.and_then(|value| value.split(['.', 'p']).next()?.parse::<u16>().ok());
        f32::from(pixels.unwrap_or(0))
    };
    let long_message =
        height_of("notice") + length("margin-top") + length("margin-bottom") - length("min-height");
    // On an upright screen the timeline has the place of the actions.
    let timeline = if height_of("actions") > 0.0 { height_of("viewer") } else { 0.0 };
    height_of("banners") + height_of("tracker") + long_message + timeline
}

fn height_of(id: &str) -> f32 {
    by_id(id).0.offset_height() as f32
}
