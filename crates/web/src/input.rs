//! Turns the browser's events into calls on the [`App`].

use engine::Pile;
use table::{Action, Command, Intent, KeyPress, Pointer, PointerInput};
use wasm_bindgen::prelude::*;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent, ResizeObserver};

use crate::app::App;
use crate::dialogs;
use crate::platform::dom::{El, by_id, document, on, window};
use crate::platform::time;

pub fn listen() {
    listen_to_pointers();
    let document = document();
    on(&document, "keydown", |event: KeyboardEvent| key_down(&event));
    on(&document, "click", |event: MouseEvent| click(&event));
    on(&document, "change", |event: Event| with_target(&event, "dialog input", App::input_changed));
    on(&document, "input", |event: Event| with_target(&event, "#view-move", App::scrub));
    on(&document, "close", |event: Event| with_target(&event, "dialog", App::dialog_closed));
    on(&document, "submit", |event: Event| {
        event.prevent_default();
        App::update(App::open_typed_deal);
    });

    // Updating is all it takes to adopt another tab's game.
    on(&window(), "storage", |_: Event| App::update(|_| {}));
    on(&document, "visibilitychange", |_: Event| visibility_changed());
    on(&window(), "pagehide", |_: Event| App::borrow(App::step_away));
    // Redrawing the clock would cost a drag a frame, but an unread clock takes a long gap for sleep.
    time::every(250, || {
        App::borrow(|app| if app.pointer.drag().is_some() { app.count_time() } else { app.tick() })
    });

    let resized = Closure::<dyn Fn()>::new(|| App::update(App::resize)).into_js_value();
    ResizeObserver::new(resized.unchecked_ref()).unwrap_throw().observe(&by_id("table").0);
}

fn visibility_changed() {
    if document().hidden() { App::borrow(App::step_away) } else { App::update(|_| {}) }
}

fn with_target(event: &Event, selector: &str, handle: fn(&mut App, &El)) {
    if let Some(target) = El::closest_to(event, selector) {
        App::update(|app| handle(app, &target));
    }
}

fn pointer_input(app: &App, event: &PointerEvent) -> PointerInput {
    PointerInput { id: event.pointer_id(), at: app.screen.point_of(event), time_ms: event.time_stamp() }
}

fn listen_to_pointers() {
    let table = by_id("table").0;
    on(&table, "pointerdown", |event: PointerEvent| {
        if event.is_primary() {
            App::update(|app| app.press(&event));
        }
    });
    on(&window(), "pointermove", |event: PointerEvent| App::borrow(|app| app.glide(&event)));
    on(&window(), "pointerup", |event: PointerEvent| {
        while_following(&event, |app| {
            let (input, tap_to_move) = (pointer_input(app, &event), app.player.settings().tap_to_move);
            app.handle(|app| app.pointer.release(&app.screen.scene, &mut app.hand, tap_to_move, input));
        });
    });
    on(&window(), "pointercancel", |event: PointerEvent| while_following(&event, |app| app.pointer.cancel()));
    on(&window(), "blur", |event: Event| {
        // Elements lose the focus too, and in the middle of an update.
        if event.target().as_ref() == Some(&window()) {
            App::update(|app| app.pointer.cancel());
        }
    });
    on(&table, "contextmenu", |event: Event| event.prevent_default());
    // iOS zooms on a double-tap in spite of `touch-action`, unless the tap is claimed.
    on(&table, "touchend", |event: Event| _ = event.cancelable().then(|| event.prevent_default()));
}

fn while_following(event: &PointerEvent, act: impl FnOnce(&mut App)) {
    let mut following = false;
    App::borrow(|app| following = app.pointer.is_following(event.pointer_id()));
    if following {
        App::update(act);
    }
}

fn click(event: &MouseEvent) {
    if let Some(button) = El::closest_to(event, "[data-action]:not([aria-disabled])") {
        if let Some(action) = button.attribute("data-action").as_deref().and_then(Action::named) {
            App::update(|app| app.act(action, Some(&button)));
        }
    } else if let Some(slot) = El::closest_to(event, "[data-slot]") {
        // A click without a press is the keyboard's, or a screen reader's.
        if event.detail() == 0 {
            App::update(|app| _ = app.screen.slots.pile_of(&slot).map(|pile| app.choose_pile(pile)));
        }
    } else {
        dialogs::close_if_backdrop(event);
    }
}

fn key_down(event: &KeyboardEvent) {
    if dialogs::any_open() {
        return;
    }
    let (key, code) = (event.key(), event.code());
    let press = KeyPress {
        key: &key,
        code: &code,
        command: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
        repeat: event.repeat(),
    };
    App::update(|app| {
        if app.key(&press) {
            event.prevent_default();
        }
    });
}

impl App {
    fn press(&mut self, event: &PointerEvent) {
        if self.viewer.is_some() || self.remarks.celebrating {
            return self.hurry();
        }
        self.screen.measure();
        let input = pointer_input(self, event);
        let was_dragging = self.pointer.drag().is_some();
        self.pointer.cancel();
        match event.button() {
            // On a Mac, a click with Ctrl is a right-click.
            0 if !event.ctrl_key() => self.pointer.press(&self.screen.scene, input),
            0 | 2 if !was_dragging => self.handle(|app| Pointer::play_up(&app.screen.scene, input.at)),
            _ => {}
        }
    }

    fn glide(&mut self, event: &PointerEvent) {
        if !self.pointer.is_following(event.pointer_id()) {
            return;
        }
        let (input, was_dragging) = (pointer_input(self, event), self.pointer.drag().is_some());
        match self.pointer.glide(&self.screen.scene, input) {
            Some(drag) if was_dragging => self.screen.cards.follow(drag),
            Some(_) => {
                self.draw();
                // A captured pointer spares the browser a hit test in every frame.
                _ = by_id("cards").try_find(".dragged").map(|card| card.0.set_pointer_capture(input.id));
            }
            None => {}
        }
    }

    fn choose_pile(&mut self, pile: Pile) {
        if self.viewer.is_none() {
            self.handle(|app| app.hand.key(app.player.game().position(), pile));
        }
    }

    /// Says whether the key meant something here.
    fn key(&mut self, press: &KeyPress) -> bool {
        if !press.command && !press.alt {
            let mut chose = false;
            self.handle(|app| app.hand.choose(press.key).inspect(|_| chose = true).unwrap_or(Intent::None));
            if chose {
                return true;
            }
        }
        let Some(command) = press.command(self.player.settings().letter_keys) else { return false };
        match command {
            Command::Do(action) => self.act(action, None),
            Command::Pile(pile) => self.choose_pile(pile),
            Command::PutBack if self.viewer.is_some() => self.act(Action::StopViewing, None),
            Command::PutBack => self.put_cards_back(),
            Command::Focus(_) if by_id("view-move").has_focus_within() => return false,
            Command::Focus(step) if self.viewer.is_some() => {
                self.act(if step < 0 { Action::ViewBack } else { Action::ViewForward }, None);
            }
            Command::Focus(step) => self.screen.slots.move_focus(step),
        }
        true
    }
}
