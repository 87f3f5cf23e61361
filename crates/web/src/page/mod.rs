//! The page's elements, each bound once, and what was last drawn in them.

mod clock;
mod deck;
mod live_text;
mod modal;
mod notice;
mod presses;
mod region;
mod table;
mod theme;

use ::table::Motion;
use app::SheetKind;
use app::view::{Look, QuestionView, Screen, SheetContent, SheetView};
use web_sys::HtmlTextAreaElement;
use words::{Catalogue, Text, say};

use crate::platform::Artwork;
use crate::platform::dom::{El, by_id, focused, root};
use crate::views::{self, Binding};
use clock::Clock;
use deck::DeckSheet;
use live_text::LiveText;
use modal::Modal;
use notice::Notice;
use presses::Presses;
pub use presses::Target;
use region::Region;
use table::Table;

pub struct Page {
    pub words: Catalogue,
    pub table: Table,
    pub presses: Presses,
    look: Option<Look>,
    clock: Clock,
    figures: Region,
    deal: Region,
    actions: Region,
    tools: Region,
    banners: Region,
    tracker: Region,
    tracker_key: Region,
    card_key: Region,
    notice: Notice,
    timeline: Region,
    sheet: Modal,
    deck_sheet: DeckSheet,
    question: Modal,
    announcer: LiveText,
}

impl Page {
    /// `on_landing` is to call [`Table::land`].
    pub fn new(words: Catalogue, artwork: Artwork, on_landing: fn()) -> Page {
        label_frame(&words);
        Page {
            words,
            table: Table::new(artwork, on_landing),
            presses: Presses::default(),
            look: None,
            clock: Clock::new(),
            figures: Region::new("stats"),
            deal: Region::new("deal"),
            actions: Region::new("actions"),
            tools: Region::new("tools"),
            banners: Region::new("banners"),
            tracker: Region::new("tracker"),
            tracker_key: Region::new("tracker-key"),
            card_key: Region::new("card-key"),
            notice: Notice::new(),
            timeline: Region::new("viewer"),
            sheet: Modal::new("sheet"),
            deck_sheet: DeckSheet::default(),
            question: Modal::new("prompt"),
            announcer: LiveText::new("announcer"),
        }
    }

    /// The next draw is in another language.
    pub fn reword(&mut self, words: Catalogue) {
        label_frame(&words);
        self.table.reword(&words);
        self.notice.reword();
        self.announcer.say(String::new());
        self.words = words;
    }

    /// `motion` is how the cards get to their places, if the table has changed. The code that draws panels and
    /// dialogs is loaded later, so the caller brings it.
    pub fn draw(
        &mut self,
        screen: &Screen,
        motion: Option<&Motion>,
        draw_later_part: impl FnOnce(&mut Page),
    ) {
        if self.look.replace(screen.look) != Some(screen.look) {
            theme::draw(&screen.look);
            self.table.cards.choose_pictures(&screen.look.settings);
        }
        let had_timeline = !self.timeline.element.0.hidden();
        // Closing comes first, so that the focus that a dialog gives back can be seen to be lost below.
        let mut controls_changed = self.close_dialogs(screen);
        let control = focused();
        controls_changed |= self.draw_bars(screen);
        draw_later_part(self);
        if let Some(table) = &screen.table {
            self.tracker.element.set_class("shown", table.shows_tracker);
            self.tracker.draw(&self.words, &table.tracker, |ui, cards| views::tracker(ui, cards));
            let tracked_draw =
                (!table.tracker.is_empty()).then_some((table.mode.draw, screen.notice.has_tracker_key));
            self.tracker_key.draw(&self.words, &tracked_draw, views::tracker_key);
            self.table.draw(&self.words, table, screen.look, motion);
            self.notice.place(&screen.notice, &self.table);
        }
        root().set_flag("data-result", screen.sheet == Some(SheetKind::Result));
        if screen.sheet == Some(SheetKind::Result) {
            self.table.give_room_to_result(&self.sheet.region.element);
        }
        if controls_changed {
            self.presses.controls_changed();
        }
        if screen.timeline.is_some() && !had_timeline {
            self.timeline.element.find("[data-first-focus]").focus();
        } else if control.is_some_and(|control| !control.0.is_connected()) {
            self.restore_focus();
        }
    }

    /// Returns true if any control has changed.
    fn draw_bars(
        &mut self,
        Screen { figures, time, toolbar, alerts, notice, timeline, .. }: &Screen,
    ) -> bool {
        let words = &self.words;
        if let Some(figures) = figures {
            self.clock.draw(words, time, &toolbar.pause);
            self.figures.draw(words, &(figures.moves, figures.score), views::figures);
            self.deal.draw(words, &(figures.deal.clone(), toolbar.deals.clone()), views::deal);
        }
        self.actions.draw(words, toolbar, views::actions);
        self.tools.draw(words, toolbar, views::tools);

        let had_timeline = !self.timeline.element.0.hidden();
        root().set_flag("data-viewing", timeline.is_some());
        self.timeline.element.show(timeline.is_some());
        if timeline.is_none() && had_timeline {
            self.timeline.clear();
        }
        let banners_changed = self.banners.draw(words, alerts, views::banners);
        self.notice.draw(words, notice) || banners_changed || had_timeline != timeline.is_some()
    }

    /// Returns true if one has closed.
    fn close_dialogs(&mut self, screen: &Screen) -> bool {
        let question_closed = self.question.close_unless(screen.question.as_ref().map(|_| views::QUESTION));
        self.sheet.close_unless(screen.sheet.map(views::frame_of)) || question_closed
    }

    /// The key to the marks on the cards, and the timeline.
    pub fn draw_panels(&mut self, screen: &Screen) {
        if let Some(table) = &screen.table {
            self.card_key.draw(&self.words, &table.key, |ui, marks| views::card_key(ui, marks));
        }
        if let Some(timeline) = &screen.timeline
            && self.timeline.draw(&self.words, timeline, views::timeline)
            && let Some(moves) = timeline.before_loss
        {
            self.timeline
                .element
                .set_style("--before-loss", &(moves as f32 / timeline.end as f32).to_string());
        }
    }

    pub fn draw_dialogs(&mut self, sheet: Option<SheetView>, question: Option<&QuestionView>) {
        let words = &self.words;
        if sheet.is_none() {
            self.deck_sheet.close();
        }
        if let Some(sheet) = sheet
            && self.sheet.draw(words, views::frame_of(sheet.kind), &sheet, views::sheet)
        {
            self.table.cards.pictures().fill_in(&self.sheet.region.element);
            let deck = if let SheetContent::Deck(deck) = &sheet.content { Some(&**deck) } else { None };
            if !self.deck_sheet.after_draw(&self.sheet.region.element, deck) {
                self.presses.controls_changed();
            }
            if let Some(outcome) = self.sheet.region.element.try_find(".outcome:not(:empty)") {
                outcome.0.scroll_into_view_with_bool(false);
            }
        }
        if question
            .is_some_and(|question| self.question.draw(words, views::QUESTION, question, views::question))
        {
            self.presses.controls_changed();
        }
    }

    /// For when the control that had the focus has gone from the page.
    fn restore_focus(&self) {
        let first_focus = |dialog: &El| dialog.try_find("[autofocus]");
        let in_dialog =
            first_focus(&self.question.region.element).or_else(|| first_focus(&self.sheet.region.element));
        // A review goes from one main button to the next.
        match in_dialog.or_else(|| root().try_find("[data-viewing] .plaque .primary")) {
            Some(control) => control.focus(),
            None => self.table.take_focus(),
        }
    }

    /// Goes from card to card in the tracker or a real deck if the focus is there, and otherwise from pile to pile.
    pub fn move_focus(&self, by: isize) {
        let group = focused().and_then(|control| control.ancestor("[data-arrows]"));
        let cards = group.as_ref().unwrap_or(&self.tracker.element).find_all("button");
        match cards.iter().position(El::has_focus_within) {
            Some(index) => cards[(index as isize + by).rem_euclid(cards.len() as isize) as usize].focus(),
            None if let Some(first) = self.sheet.region.element.try_find(".deck-grid button") => {
                first.focus()
            }
            None => self.table.move_focus(by),
        }
    }

    pub fn announce(&mut self, sentences: &[Text]) {
        self.announcer.say(self.words.speech(sentences));
    }

    pub fn select_shared_text(&self) {
        if let Some(field) = self.sheet.region.element.try_find(".shown textarea") {
            field.focus();
            field.cast::<HtmlTextAreaElement>().select();
        }
    }

    pub fn has_lost_a_dialog(&mut self) -> bool {
        self.question.was_closed() || self.sheet.was_closed()
    }

    /// What the control that the element is part of does. A label is part of its input.
    pub fn binding_of(&self, element: &El) -> Option<Binding> {
        let control = element
            .ancestor("[data-action]")
            .or_else(|| element.ancestor("label")?.try_find("[data-action]"))?;
        let dialogs = [&self.question.region, &self.sheet.region];
        let others = [
            &self.actions,
            &self.tools,
            &self.banners,
            &self.clock.button,
            &self.tracker,
            &self.deal,
            &self.notice.offers,
            &self.notice.lost_game,
            &self.notice.question,
            &self.timeline,
            self.table.slots(),
        ];
        dialogs.into_iter().chain(others).find_map(|region| region.binding_of(&control))
    }

    pub fn target_of(&self, element: &El) -> Target {
        match self.binding_of(element) {
            _ if self.table.element.contains(element) => Target::Table,
            Some(Binding::Button(action) | Binding::Input(action)) => Target::Control(Some(action)),
            Some(_) => Target::Control(None),
            // A sheet's content fills it, so the element itself can only be hit on its backdrop.
            None if *element == self.sheet.region.element && element.0.class_list().contains("sheet") => {
                Target::Backdrop
            }
            None => Target::Other,
        }
    }
}

fn label_frame(words: &Catalogue) {
    for (id, label) in [
        ("wordmark-title", say::game_title()),
        ("table", say::table()),
        ("tracker", say::tracker()),
        ("viewer", say::timeline()),
    ] {
        by_id(id).set("aria-label", &words.format(&label));
    }
}
