//! A small scene of cards on felt.

use maud::{Markup, html};
use words::Text;

use super::Ui;

/// A face, a back, `space`, `arrow` or `chip`, and its top left corner in the deck's units.
pub type Laid = (&'static str, u32, u32);

/// Without a description, it is only decoration.
pub fn picture(ui: &Ui, description: Option<Text>, things: &[Laid]) -> Markup {
    html! {
        svg.picture viewBox="0 0 720 440" role=[description.as_ref().map(|_| "img")] aria-hidden=[description.is_none().then_some("true")]
            aria-label=[description.map(|text| ui.t(text))] {
            @for &(thing, x, y) in things {
                @match thing {
                    "space" => rect x=(x) y=(y) width="200" height="280" rx="14" {},
                    "arrow" => path d={ "M" (x) " " (y) "h80m-28-28 28 28-28 28" } {},
                    "chip" => g.chip { circle cx=(x + 80) cy=(y + 80) r="80" {} circle cx=(x + 80) cy=(y + 80) r="62" {} },
                    face => image data-picture=(face) x=(x) y=(y) width="200" height="280" {},
                }
            }
        }
    }
}
