//! Choosing a deal: by difficulty, from the calendar, or by number.

use game::{Choice, Month, Origin, daily_win};
use table::wording;
use web_sys::HtmlInputElement;

use super::share;
use crate::app::App;
use crate::platform::dom::{by_id, from_template};
use crate::platform::{address, time};

impl App {
    pub fn open_deals(&mut self) {
        let game = self.player.game();
        let (deal, mode) = (game.line().deal(), game.line().mode());
        by_id("this-deal").set_text(&format!(
            "Deal {deal} · {} · {}",
            wording::origin(game.origin()),
            wording::mode(mode)
        ));
        share::offer(&by_id("link-share"), Some(address::link_to(deal, mode)));
        by_id("deal-number").cast::<HtmlInputElement>().set_value("");
        show_number_error(None);
        self.dialogs.month = Some(time::today().month());
        self.fill_settings();
        self.fill_calendar();
        self.open_dialog("deals");
    }

    pub fn open_typed_deal(&mut self) {
        match by_id("deal-number").cast::<HtmlInputElement>().value().parse() {
            Ok(deal) => self.open(Choice { deal, mode: self.player.settings().mode(), origin: Origin::Link }),
            Err(error) => show_number_error(Some(&format!("{error}."))),
        }
    }

    pub fn turn_calendar(&mut self, turn: fn(Month) -> Option<Month>) {
        self.dialogs.month = self.dialogs.month.and_then(turn).or(self.dialogs.month);
        self.fill_calendar();
    }

    fn fill_calendar(&self) {
        let (today, mode, log) = (time::today(), self.player.settings().mode(), self.player.records());
        let month = self.dialogs.month.unwrap_or(today.month());
        by_id("daily-mode").set_text(&wording::mode(mode));
        by_id("month").set_text(&month.to_string());
        by_id("deals").find("[data-action=earlier-month]").enable(month.previous().is_some());
        by_id("deals").find("[data-action=later-month]").enable(month < today.month());
        by_id("play-today").set("value", &today.to_string());
        share::offer(
            &by_id("today-share"),
            daily_win(&log, mode, today).map(|win| share::daily_result(today, win)),
        );

        let days = by_id("days");
        days.clear();
        for day in month.days() {
            let (button, won) = (from_template("day-template"), daily_win(&log, mode, day).is_some());
            button.set_text(&day.of_month().to_string());
            button.set("value", &day.to_string());
            button.set("aria-label", &format!("{}{}", day.in_words(), if won { ", won" } else { "" }));
            button.set_or_remove("aria-current", (day == today).then_some("date"));
            button.set_class("won", won);
            button.set_flag("disabled", day > today);
            button.set_style("grid-column", &(day.of_week() + 1).to_string());
            days.append(&button);
        }
    }
}

fn show_number_error(error: Option<&str>) {
    by_id("number-error").set_text(error.unwrap_or_default());
    by_id("deal-number").set_or_remove("aria-invalid", error.map(|_| "true"));
}
