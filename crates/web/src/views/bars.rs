//! The toolbar, the line under the table, and the timeline.

use game::{Origin, format_time};
use protocol::Outlook;
use table::{Action, Notice, Purpose, Viewer, wording};
use web_sys::HtmlInputElement;

use crate::app::App;
use crate::platform::dom::{El, by_id, focused, root, whole};

fn stat(name: &str) -> El {
    by_id("stats").find(&format!("[data-stat={name}]"))
}

fn action_of(button: &El) -> Option<Action> {
    Action::named(&button.attribute("data-action")?)
}

impl App {
    pub fn tick(&mut self) {
        self.count_time();
        stat("time").set_text(&format_time(self.player.game().time_ms()));
    }

    pub fn draw_bars(&mut self) {
        let focused = focused().filter(|control| control.ancestor("#notice, #viewer").is_some());
        let viewer = self.viewer.as_ref().filter(|viewer| viewer.purpose != Purpose::Finish);
        let viewer_opens = viewer.is_some() && by_id("viewer").0.hidden();
        root().set_flag("data-viewing", viewer.is_some());
        by_id("viewer").show(viewer.is_some());
        if let Some(viewer) = viewer {
            draw_timeline(viewer);
        }
        self.draw_toolbar();
        self.draw_notice();
        if viewer_opens {
            by_id("view-play").focus();
        } else if focused.is_some_and(|control| control.ancestor("[hidden]").is_some()) {
            self.screen.slots.take_focus();
        }
    }

    fn draw_toolbar(&mut self) {
        self.tick();
        let (game, shown) = (self.player.game(), self.shown_line());
        stat("moves").set_text(&shown.cursor().to_string());
        stat("score").set_text(&shown.position().score().to_string());
        stat("deal").set_text(&shown.deal().to_string());
        stat("deal").set_class("long", shown.deal().number() > 999_999);
        by_id("deal-kind").set_text(match game.origin() {
            _ if shown.deal() != game.line().deal() => "Deal",
            Origin::Daily(_) => "Daily",
            Origin::Winnable(grade) => wording::grade(grade),
            Origin::Shuffle | Origin::Link => "Deal",
        });
        for button in by_id("actions").find_all("button") {
            button.enable(match action_of(&button) {
                Some(Action::Undo) => game.line().can_undo(),
                Some(Action::Redo) => game.line().can_redo(),
                Some(Action::Hint | Action::Outlook) => !game.position().is_won(),
                _ => true,
            });
        }
        let lamp = match self.remarks.outlook {
            Some(Outlook::Yes(_)) => Some("yes"),
            Some(Outlook::NotAnyMore | Outlook::Never) => Some("no"),
            Some(Outlook::Unknown) | None => None,
        };
        by_id("outlook").set_or_remove("data-outlook", lamp);
    }

    /// The most pressing text shows. The buttons of an ending stay under a text that has none.
    fn draw_notice(&self) {
        let remarks = &self.remarks;
        let keeps_outlook = self.player.settings().keep_outlook && self.viewer.is_none();
        let kept_outlook = remarks.outlook.as_ref().filter(|_| keeps_outlook).map(Notice::of_outlook);
        let tip = self.tip.as_ref().map(|(text, _)| Notice::plain(text));
        let viewed = self.viewer.as_ref().map(Viewer::notice);
        let notice = [&remarks.reply, &viewed, &remarks.ending, &kept_outlook].into_iter().flatten().next();

        let strip = by_id("notice");
        // The last answer stays, unseen, so that a screen reader is not told it again after every move.
        let waiting = notice.is_none() && keeps_outlook;
        strip.set_class("waiting", waiting);
        let notice = notice.or(tip.as_ref().filter(|_| !waiting));
        if !waiting {
            by_id("notice-text").set_text(notice.map_or("", |notice| &notice.text));
        }
        let offered =
            [notice, remarks.ending.as_ref()].into_iter().flatten().find(|notice| !notice.actions.is_empty());
        for button in strip.find_all("[data-action]") {
            button.show(
                offered
                    .zip(action_of(&button))
                    .is_some_and(|(notice, action)| notice.actions.contains(&action)),
            );
        }
    }
}

fn draw_timeline(viewer: &Viewer) {
    let (cursor, length) = (viewer.line.cursor(), viewer.line.moves().len());
    let slider = by_id("view-move");
    slider.set("min", &viewer.start.to_string());
    slider.set("max", &length.to_string());
    slider.set("aria-valuetext", &format!("{cursor} of {length}"));
    slider.cast::<HtmlInputElement>().set_value_as_number(cursor as f64);

    let (winnable, not_lost) = viewer.proved_shares();
    let [winnable, not_lost] = [winnable, not_lost].map(|share| whole(share * 1000.0));
    let timeline = by_id("timeline");
    timeline.set_style("--proved-winnable", &format!("{winnable}e-1%"));
    timeline.set_style("--proved-lost", &format!("{not_lost}e-1%"));
    timeline.set_style("--loss-share", &format!("{winnable}e-3"));
    by_id("view-loss").show(viewer.loss().is_some());

    let play = by_id("view-play");
    play.set("aria-label", if viewer.playing { "Pause the line" } else { "Play the line" });
    play.find("use").set("href", if viewer.playing { "#icon-pause" } else { "#icon-play" });
    for button in by_id("viewer").find_all(".steps button") {
        button.enable(match action_of(&button) {
            Some(Action::ViewFirst | Action::ViewBack) => cursor > viewer.start,
            Some(Action::ViewForward | Action::ViewLast) => cursor < length,
            _ => true,
        });
    }
}
