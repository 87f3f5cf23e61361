//! A deck from a real table: its piles as far as they are known, and the cards to fill them from.

use engine::{Card, DealtPile, Draw, Mode, Rules};
use words::{Text, say};

use super::{Control, wording};
use crate::laying::{Consequence, Laying, PILES};
use crate::state::{DeckChange, DeckSheet, Sheet};
use crate::{Action, App, DeckEdit, DeckPanel};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckView {
    pub rules: Rules,
    /// The one that these rules are played with.
    pub draw: Draw,
    pub panel: DeckPanel,
    pub piles: [(DealtPile, Vec<DeckPlace>); 4],
    /// Every card, by rank and then by suit.
    pub grid: Vec<GridCard>,
    pub laid: usize,
    /// The marked place, or that the deck is complete.
    pub prompt: Text,
    /// What the last tap did, or what to do.
    pub note: Option<Text>,
    /// For a screen reader, which does not see it land.
    pub just_laid: Option<Card>,
    pub problem: Option<Text>,
    /// What was typed, or else the tapped cards written out.
    pub text: String,
    /// Changes when the field must show `text` in place of what it holds.
    pub text_edition: usize,
    pub take_back: Control,
    pub clear: Control,
    pub play: Control,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckPlace {
    pub card: Option<Card>,
    /// With its card.
    pub name: Text,
    pub is_marked: bool,
    pub choose: Control,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridCard {
    pub card: Card,
    pub is_used: bool,
    pub lay: Control,
}

impl App {
    pub(crate) fn laying(&self) -> Laying {
        Laying::of(&self.player.drafts().deck, self.player.next_mode().rules.rule_set())
    }
}

pub fn view(app: &App, open: &Sheet, sheet: &DeckSheet) -> DeckView {
    let (laying, draft) = (app.laying(), &app.player.drafts().deck);
    let Mode { rules, draw, .. } = app.player.next_mode();
    let marked = laying.marked(sheet.chosen);
    // The draft is read once for all the cards and places.
    let edit = |edit| Control { action: Action::EditDeck(edit), is_available: edit.suits(&laying, sheet) };
    let place = |index: usize| {
        let (card, name) = (laying.places[index], place_name(&laying, index));
        DeckPlace {
            card,
            name: match card {
                Some(card) => say::deck_place_filled(card, name),
                None => say::deck_place_empty(name),
            },
            is_marked: marked == Some(index),
            choose: edit(DeckEdit::Choose(index)),
        }
    };
    let grid_card =
        |card| GridCard { card, is_used: laying.place_of(card).is_some(), lay: edit(DeckEdit::Lay(card)) };
    DeckView {
        rules,
        draw: rules.rule_set().draw(draw),
        panel: sheet.panel,
        piles: PILES.map(|pile| (pile, laying.range(pile).map(place).collect())),
        grid: Card::all().map(grid_card).into(),
        laid: laying.places.iter().flatten().count(),
        prompt: match marked {
            Some(place) if laying.problem.is_none() || sheet.panel == DeckPanel::Cards => {
                place_name(&laying, place)
            }
            _ if laying.problem.is_some() => say::deck_check_text(),
            _ => say::deck_complete(),
        },
        note: note(&laying, sheet),
        just_laid: if let Some(DeckChange::Laid(card, _)) = sheet.last_change { Some(card) } else { None },
        problem: laying.problem.as_ref().map(wording::deck_error),
        text: match (&draft.tapped, laying.last_filled()) {
            (Some(_), Some(_)) => laying.layout().to_string(),
            _ => draft.text.clone(),
        },
        text_edition: sheet.rewrites,
        take_back: edit(DeckEdit::TakeBack),
        clear: edit(DeckEdit::Clear),
        play: Control {
            action: Action::PlayDeck,
            is_available: app.is_available_in(open, &Action::PlayDeck),
        },
    }
}

fn place_name(laying: &Laying, place: usize) -> Text {
    let (pile, before) = laying.locate(place);
    let is_last = place + 1 == laying.range(pile).end;
    let kind = match pile {
        DealtPile::Reserve if before == 0 => "reserve-bottom",
        DealtPile::Reserve if is_last => "reserve-top",
        DealtPile::Stock if before == 0 => "stock-top",
        pile => pile.id(),
    };
    say::deck_place(kind, before + 1)
}

fn note(laying: &Laying, sheet: &DeckSheet) -> Option<Text> {
    let marked_card = laying.marked(sheet.chosen).map(|place| laying.places[place]);
    Some(match (sheet.last_change, marked_card) {
        (Some(DeckChange::Cleared), _) => say::deck_cleared(),
        (Some(DeckChange::Laid(card, Some(consequence))), _) => match consequence {
            Consequence::SwappedWith(other) => say::deck_swapped(card, other),
            Consequence::Vacated(place) => say::deck_vacated(card, place_name(laying, place)),
            Consequence::Completed(last) => say::deck_last_card(last),
        },
        (_, None) => say::deck_how_to_correct(),
        _ if sheet.panel != DeckPanel::Cards => return None,
        (_, Some(Some(_))) => say::deck_how_to_replace(),
        (_, Some(None)) if laying.last_filled().is_none() => say::deck_how_to_begin(),
        (_, Some(None)) => say::deck_how_to_correct(),
    })
}
