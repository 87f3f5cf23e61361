//! What the sheet for a real deck needs beyond its markup.

use app::DeckPanel;
use app::view::DeckView;

use crate::platform::dom::El;

/// The panel that was last drawn.
#[derive(Default)]
pub struct DeckSheet(Option<DeckPanel>);

impl DeckSheet {
    /// Follows each change to the open sheet, of whatever kind. Returns true if every control is where it was, so that
    /// a quick tap on a neighbouring card is no slip.
    pub fn after_draw(&mut self, sheet: &El, view: Option<&DeckView>) -> bool {
        let panel = view.map(|view| view.panel);
        let is_same_panel = std::mem::replace(&mut self.0, panel) == panel;
        if panel == Some(DeckPanel::Text) && !is_same_panel {
            sheet.find("textarea").focus();
        }
        if let Some(marked) =
            sheet.try_find(".deck-places [aria-current]").filter(|_| panel != Some(DeckPanel::Game))
        {
            keep_in_view(&marked, &sheet.find(".deck-piles"));
        }
        is_same_panel && panel.is_some()
    }

    pub fn close(&mut self) {
        self.0 = None;
    }
}

/// Scrolls only the piles, since anything more would move the cards from under the finger.
fn keep_in_view(place: &El, piles: &El) {
    let (inner, outer) = (place.0.get_bounding_client_rect(), piles.0.get_bounding_client_rect());
    // With room for a pile's title above it.
    let above = (outer.top() + inner.height() * 0.7 - inner.top()).max(0.0);
    let below = (inner.bottom() + 4.0 - outer.bottom()).max(0.0);
    piles.0.scroll_by_with_x_and_y(0.0, if below > 0.0 { below } else { -above });
}
