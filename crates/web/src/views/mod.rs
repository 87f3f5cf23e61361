//! Drawing the state. Every view can be drawn at any time, and changes only what differs.

mod appearance;
mod bars;
mod cards;
mod sides;
mod slots;
mod theme;
mod tracker;

use engine::Position;
use game::{Player, Settings};
use table::{Arrangement, Arrow, Layout, Motion, Point, Scene};
use web_sys::MouseEvent;

use crate::app::App;
use crate::platform::dom::{El, by_id, whole};
use appearance::Emphasis;
use cards::CardLayer;
use slots::Slots;
pub use theme::{settings_as_object, settings_from_object};

/// What has been drawn.
pub struct Screen {
    pub scene: Scene,
    pub cards: CardLayer,
    pub slots: Slots,
    table: El,
    /// The table's top left corner and size in the window, kept so that a drag forces no layout.
    origin: Point,
    size: Point,
    arrangement: Arrangement,
    theme: Option<(Settings, u32)>,
    tracked: Option<Position>,
}

impl Screen {
    pub fn new(player: &Player) -> Screen {
        Screen {
            scene: Scene::new(Layout::new(Point::default(), false, false), player.game().position().clone()),
            cards: CardLayer::new(),
            slots: Slots::new(),
            table: by_id("table"),
            origin: Point::default(),
            size: Point::default(),
            arrangement: Arrangement::Wide,
            theme: None,
            tracked: None,
        }
    }

    pub fn has_drawn(&self) -> bool {
        self.table.attribute("data-ready").is_some()
    }

    pub fn measure(&mut self) {
        let bounds = self.table.0.get_bounding_client_rect();
        self.origin = Point::new(bounds.left() as f32, bounds.top() as f32);
        self.size = Point::new(bounds.width() as f32, bounds.height() as f32);
        // The timeline makes the cards smaller, but must not send the piles to other places.
        let timeline = Point::new(0.0, by_id("viewer").0.offset_height() as f32);
        self.arrangement = Arrangement::best_for(self.size + timeline);
    }

    pub fn point_of(&self, event: &MouseEvent) -> Point {
        Point::new(event.client_x() as f32, event.client_y() as f32) - self.origin
    }
}

impl App {
    pub fn draw(&mut self) {
        let theme = Some((*self.player.settings(), self.pace()));
        if std::mem::replace(&mut self.screen.theme, theme) != theme {
            theme::draw(self.player.settings(), self.pace());
        }
        self.player.new_troubles().iter().for_each(|trouble| warn(&trouble.to_string()));
        if self.player.has_game() {
            self.draw_bars();
            self.draw_table();
        }
    }

    /// A drag cannot outlive the places that it was aimed at.
    pub fn resize(&mut self) {
        let before = self.screen.size;
        self.screen.measure();
        if self.screen.size != before {
            self.pointer.cancel();
        }
    }

    fn draw_table(&mut self) {
        if !self.screen.has_drawn() {
            self.screen.measure();
        }
        let (settings, pace) = (*self.player.settings(), self.pace());
        let (deal, position) = (self.shown_line().deal(), self.shown_line().position().clone());
        let layout = Layout::arranged(
            self.screen.arrangement,
            self.screen.size,
            settings.left_handed,
            settings.large_indices,
        );
        let mut motion = std::mem::take(&mut self.motion);
        if layout.card != self.screen.scene.layout.card {
            self.screen.table.set_style("--card", &format!("{}px", whole(layout.card.x)));
            if motion != Motion::Deal {
                motion = Motion::Instant;
            }
        }
        if settings.stock_tracker && self.screen.tracked.replace(position.clone()).as_ref() != Some(&position)
        {
            tracker::draw(&position.view());
        }

        let drag = self.pointer.drag();
        let (suggested, losing) =
            self.viewer.as_ref().map_or((self.remarks.hint, None), table::Viewer::shown_moves);
        let emphasis = Emphasis {
            marks: drag.map_or_else(|| self.hand.marks(&position), |drag| drag.marks.clone()),
            drag,
            suggested: suggested.filter(|_| drag.is_none()),
            refused: self.remarks.refused,
            celebrating: self.remarks.celebrating,
        };
        let screen = &mut self.screen;
        screen.scene = Scene::new(layout, position);
        screen.table.set_flag("data-ready", true);
        screen.table.set_class("dragging", drag.is_some());
        screen.table.set_class("celebrating", emphasis.celebrating);
        screen.slots.draw(&screen.scene, &emphasis);
        for (id, mv) in [("good-arrow", emphasis.suggested), ("losing-arrow", losing)] {
            let path = mv.and_then(|mv| screen.scene.arrow(mv)).map(arrow_path);
            by_id(id).find_all("path").iter().for_each(|stroke| stroke.set_or_remove("d", path.as_deref()));
        }
        screen.cards.draw(&screen.scene, deal, &settings, &emphasis, &motion, pace);
    }
}

fn arrow_path(Arrow { from, bend, to, barbs: [left, right] }: Arrow) -> String {
    let [from, bend, to, left, right] =
        [from, bend, to, left, right].map(|at| format!("{} {}", whole(at.x), whole(at.y)));
    format!("M{from}Q{bend} {to}M{left} {to} {right}")
}

/// Tells a screen reader. A new text node makes it speak even when the words are the same.
pub fn announce(text: &str) {
    by_id("announcer").0.set_text_content(Some(text));
}

/// Adds to the banner above the table, which stays until it is dismissed.
pub fn warn(text: &str) {
    let (banner, words) = (by_id("trouble"), by_id("trouble-text"));
    let earlier = words.0.text_content().filter(|earlier| !banner.0.hidden() && earlier != text);
    banner.show(true);
    words.set_text(&earlier.map_or(text.into(), |earlier| format!("{earlier}\n{text}")));
}
