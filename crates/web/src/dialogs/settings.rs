//! The inputs that change settings, in Settings and in Deals.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;

use super::Question;
use crate::app::App;
use crate::platform::Cue;
use crate::platform::dom::{El, by_id};
use crate::views::{settings_as_object, settings_from_object};

impl App {
    pub fn open_settings(&mut self) {
        self.dialogs.asked_about_mode = false;
        self.fill_settings();
        self.open_dialog("settings");
    }

    pub(super) fn fill_settings(&self) {
        let fields = settings_as_object(self.player.settings());
        let value_of = |name: &str| Reflect::get(&fields, &name.into()).unwrap_throw();
        for input in by_id("dialogs").find_all("#settings input, #deals [type=radio]") {
            let input = input.cast::<HtmlInputElement>();
            let value = value_of(&input.name());
            input.set_checked(value.as_bool().unwrap_or_else(|| value == input.value()));
        }
        for aside in by_id("dialogs").find_all("[data-explains]") {
            let choice = aside.attribute("data-explains").unwrap_or_default();
            aside.show(choice.split_once('=').is_some_and(|(name, value)| value_of(name) == value));
        }
    }

    pub fn input_changed(&mut self, element: &El) {
        let input = element.cast::<HtmlInputElement>();
        match input.type_().as_str() {
            "file" => self.import(input),
            "radio" if element.ancestor("#statistics").is_some() => self.fill_statistics(),
            "radio" => self.change_setting(&input.name(), &input.value().into()),
            "checkbox" => self.change_setting(&input.name(), &input.checked().into()),
            _ => {}
        }
    }

    fn change_setting(&mut self, name: &str, value: &JsValue) {
        let before = *self.player.settings();
        self.player.change_settings(|settings| {
            let fields = settings_as_object(settings);
            Reflect::set(&fields, &name.into(), value).unwrap_throw();
            *settings = settings_from_object(&fields).unwrap_or(*settings);
        });
        self.fill_settings();
        let after = *self.player.settings();
        if after.sound && !before.sound {
            self.sound(Cue::Up(5), 0);
        }
        if after.keep_outlook && !before.keep_outlook && self.viewer.is_none() {
            self.look_ahead();
        }
        if after.mode() != before.mode() {
            self.mode_changed();
        }
    }

    fn mode_changed(&mut self) {
        self.fetch_grades();
        let game = self.player.game();
        if game.line().mode().canonical() == self.player.settings().mode().canonical() {
            return;
        }
        if !game.is_under_way() {
            return self.deal_in_new_mode();
        }
        let text = match game.is_practice() {
            true => "A game keeps its rules to the end, so changing now deals a new one.",
            false => {
                "A game keeps its rules to the end. Changing now deals a new one, and this one counts as a loss."
            }
        };
        if !std::mem::replace(&mut self.dialogs.asked_about_mode, true) {
            let question =
                Question { title: "When should it start?", text, no: "From the next deal", yes: "Now" };
            self.ask(question, Box::new(App::deal_in_new_mode));
        }
    }
}
