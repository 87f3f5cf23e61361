//! Keeps a dialog, and the field that is being typed in, above an on-screen keyboard.
//!
//! Most phones lay the page out as if the keyboard were not there, and tell only the visual viewport.

use web_sys::{Event, ScrollIntoViewOptions, ScrollLogicalPosition, VisualViewport};

use super::dom::{focused, on, root, whole, window};

/// Under this height there is no room for a sheet's title above a field and its button.
const CRAMPED_PX: f64 = 220.0;

pub fn make_room() {
    let Some(viewport) = window().visual_viewport() else { return };
    for event in ["resize", "scroll"] {
        let measured = viewport.clone();
        on(&viewport, event, move |_: &Event| fit(&measured));
    }
}

fn fit(viewport: &VisualViewport) {
    let root = root();
    // A player who zooms in wants the dialog larger than the screen.
    let is_zoomed = viewport.scale() > 1.01;
    let field = focused().filter(|element| !is_zoomed && element.ancestor("input, textarea").is_some());
    let above = viewport.offset_top();
    let below = f64::from(root.0.client_height()) - above - viewport.height();
    for (name, length) in [("--out-of-view-above", above), ("--out-of-view-below", below)] {
        root.set_style(name, &format!("{}px", if is_zoomed { 0 } else { whole(length as f32).max(0) }));
    }
    let has_keyboard = field.is_some() && above + below > 1.0;
    root.set_flag("data-cramped", has_keyboard && viewport.height() < CRAMPED_PX);

    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    // If the form does not fit, the field counts for more than its button.
    for part in
        [field.as_ref().and_then(|field| field.ancestor("form, [data-form]")), field].into_iter().flatten()
    {
        part.0.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
