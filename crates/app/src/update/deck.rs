//! Laying out a deck from a real table, by taps or as text.

use engine::Card;
use game::{Cards, DeckDraft, Field, Line};

use super::dealing;
use crate::laying::{Consequence, Laying};
use crate::state::{DeckChange, NextDeal};
use crate::{App, Cue, DeckEdit};

pub fn edit(app: &mut App, edit: DeckEdit) {
    match edit {
        DeckEdit::Lay(card) => lay(app, card),
        DeckEdit::Choose(place) => choose(app, place),
        DeckEdit::TakeBack => take_back(app),
        DeckEdit::Clear => {
            remember(app, DeckChange::Cleared);
            rewrite(app, DeckDraft::default(), None);
        }
        DeckEdit::Show(panel) => {
            if let Some(sheet) = app.dialogs.deck_mut() {
                // Another game has other places.
                (sheet.panel, sheet.chosen, sheet.last_change) = (panel, None, None);
            }
        }
    }
}

pub fn type_in(app: &mut App, text: &str) {
    // A stretch of typing is taken back as one.
    if app.dialogs.deck().is_some_and(|sheet| sheet.last_change != Some(DeckChange::Typed)) {
        remember(app, DeckChange::Typed);
    }
    app.player.keep_draft(Field::Deck, text);
    if let Some(sheet) = app.dialogs.deck_mut() {
        sheet.chosen = None;
    }
}

pub fn play(app: &mut App) {
    if let Some(deck) = app.laying().deck() {
        let line = Line::new(Cards::Deck(deck), app.player.next_mode());
        dealing::request(app, NextDeal::Custom(Box::new(line)));
    }
}

/// What this tab could take back is out of date once another has changed the draft.
pub fn follow_other_tabs(app: &mut App) {
    let shown = app.player.drafts().deck.clone();
    app.player.refresh_drafts();
    if let Some(sheet) = app.dialogs.deck_mut().filter(|_| app.player.drafts().deck != shown) {
        (sheet.chosen, sheet.last_change) = (None, None);
        sheet.earlier.clear();
        sheet.rewrites += 1;
    }
}

fn lay(app: &mut App, card: Card) {
    let mut laying = app.laying();
    let Some(sheet) = app.dialogs.deck() else { return };
    // The second half of a double-tap does nothing, and nor does the last card, which has just laid itself.
    if let Some(DeckChange::Laid(laid, consequence)) = sheet.last_change
        && (laid == card || consequence == Some(Consequence::Completed(card)))
    {
        return;
    }
    match (laying.marked(sheet.chosen), laying.place_of(card)) {
        (Some(place), _) => {
            let consequence = laying.lay(card, place);
            remember(app, DeckChange::Laid(card, consequence));
            rewrite(app, tapped(&laying), laying.gap_from(place));
            app.sound(Cue::Flick, 0);
        }
        // With no gap left, a card leads to its place.
        (None, Some(place)) => choose(app, place),
        (None, None) => {}
    }
}

fn choose(app: &mut App, place: usize) {
    if let Some(sheet) = app.dialogs.deck_mut() {
        (sheet.panel, sheet.chosen, sheet.last_change) = (Default::default(), Some(place), None);
    }
}

/// Undoes the last change. Those from before the sheet was opened are not known, so then the last card goes.
fn take_back(app: &mut App) {
    let mut laying = app.laying();
    let Some(sheet) = app.dialogs.deck_mut() else { return };
    sheet.last_change = None;
    if let Some((draft, chosen)) = sheet.earlier.pop() {
        rewrite(app, draft, chosen);
    } else if let Some(place) = laying.last_tapped() {
        laying.places[place] = None;
        rewrite(app, tapped(&laying), Some(place));
    }
}

fn tapped(laying: &Laying) -> DeckDraft {
    DeckDraft { text: String::new(), tapped: Some(laying.places.into()) }
}

/// Called before the draft changes.
fn remember(app: &mut App, change: DeckChange) {
    if let Some(sheet) = app.dialogs.deck_mut() {
        sheet.earlier.push((app.player.drafts().deck.clone(), sheet.chosen));
        sheet.last_change = Some(change);
    }
}

fn rewrite(app: &mut App, draft: DeckDraft, chosen: Option<usize>) {
    app.player.keep_deck(draft);
    if let Some(sheet) = app.dialogs.deck_mut() {
        sheet.chosen = chosen;
        sheet.rewrites += 1;
    }
}
