//! Statistics: the figures, the plot and the recent games.

use deals::Grade;
use game::{Choice, Origin, Record, Statistics, Tally, format_time};
use table::wording;
use web_sys::HtmlInputElement;

use super::Question;
use crate::app::App;
use crate::platform::dom::{by_id, from_template};
use crate::platform::time;

const NONE: &str = "–";

fn percent(tally: Tally) -> String {
    tally.percent().map_or(NONE.into(), |percent| format!("{percent}%"))
}

impl App {
    pub fn open_statistics(&mut self) {
        let mode = self.player.game().line().mode();
        for id in [mode.rules.id(), mode.draw.id()] {
            by_id("statistics")
                .find(&format!("input[value='{id}']"))
                .cast::<HtmlInputElement>()
                .set_checked(true);
        }
        by_id("import-outcome").set_text("");
        self.fill_statistics();
        self.open_dialog("statistics");
    }

    pub(super) fn fill_statistics(&mut self) {
        let chosen = |name: &str| {
            by_id("statistics").try_find(&format!("[name=shown-{name}]:checked"))?.attribute("value")
        };
        let rules = chosen("rules").and_then(|id| id.parse().ok()).unwrap_or_default();
        let draw = chosen("draw").and_then(|id| id.parse().ok()).unwrap_or_default();
        let statistics = Statistics::new(&self.player.records(), rules, draw);
        fill_figures(&statistics);
        fill_trend(&statistics);
        by_id("history").show(!statistics.games().is_empty());

        let kept = self.player.kept_games();
        let latest = statistics.games().iter().rev().take(kept.len());
        self.dialogs.listed = latest.filter(|record| kept.contains(&record.id)).copied().collect();
        by_id("recent").clear();
        self.dialogs.listed.iter().for_each(list_game);
    }

    fn listed(&self, id: &str) -> Option<Record> {
        self.dialogs.listed.iter().find(|record| Ok(record.id) == id.parse()).copied()
    }

    pub fn review_record(&mut self, id: &str) {
        if let Some(line) = self.listed(id).and_then(|record| self.player.kept_line(&record)) {
            self.review(line, false);
        }
    }

    pub fn replay_record(&mut self, id: &str) {
        if let Some(Record { deal, mode, origin, .. }) = self.listed(id) {
            let origin = if matches!(origin, Origin::Shuffle) { Origin::Link } else { origin };
            self.open(Choice { deal, mode, origin });
        }
    }

    pub fn ask_to_reset(&mut self) {
        let question = Question {
            title: "Reset the statistics?",
            text: "Every recorded game is erased, in every mode, and so is the calendar. This cannot be undone.",
            no: "Keep them",
            yes: "Erase them",
        };
        let reset = |app: &mut App| {
            app.player.reset_statistics();
            app.fill_statistics();
        };
        self.ask(question, Box::new(reset));
    }
}

fn fill_figures(statistics: &Statistics) {
    let total = statistics.total();
    for (id, text) in [
        ("games-played", total.played.to_string()),
        ("games-won", total.won.to_string()),
        ("win-rate", percent(total)),
        ("current-streak", statistics.current_streak().to_string()),
        ("best-streak", statistics.best_streak().to_string()),
        ("best-time", statistics.best_time_ms().map_or(NONE.into(), format_time)),
        ("fewest-moves", statistics.fewest_moves().map_or(NONE.into(), |moves| moves.to_string())),
    ] {
        by_id(id).set_text(&text);
    }
    let by_grade = Grade::ALL.map(Some).into_iter().chain([None]).map(|grade| statistics.by_grade(grade));
    let by_help = [false, true].map(|help| statistics.by_help(help));
    for (cells, tally) in by_id("split").find_all("td").chunks(2).zip(by_grade.chain(by_help)) {
        cells[0].set_text(&format!("{} of {}", tally.won, tally.played));
        cells[1].set_text(&percent(tally));
    }
}

fn fill_trend(statistics: &Statistics) {
    const WIDTH: usize = 300;
    let rates = statistics.trend();
    let (Some(first), Some(last)) = (rates.first(), rates.last()) else { return };
    let x = |index: usize| index * WIDTH / (rates.len() - 1).max(1);
    let points: Vec<String> =
        rates.iter().enumerate().map(|(index, rate)| format!("{} {}", x(index), 100 - rate)).collect();
    let line = format!("M{}H{WIDTH}", points.join(" "));
    by_id("trend-area").set("d", &format!("{line}V100H0z"));
    by_id("trend-line").set("d", &line);
    by_id("trend").set("aria-label", &format!("Win rate, from {first}% at first to {last}% now"));
    let window = statistics.trend_window();
    by_id("trend-caption")
        .set_text(&format!("From your first game to your latest, over {window} games at a time."));
}

fn list_game(record: &Record) {
    let row = from_template("recent-template");
    row.find("b").set_text(if record.won { "Won" } else { "Lost" });
    row.find("b").set_class("won", record.won);
    row.find("span").set_text(&match record.origin {
        Origin::Daily(_) => wording::origin(record.origin),
        origin => format!("Deal {} · {}", record.deal, wording::origin(origin)),
    });
    let date = time::local_day(record.started as f64)
        .map(|day| format!("{} · ", day.in_words()))
        .unwrap_or_default();
    let help = if record.used.help { " · with help" } else { "" };
    row.find("small").set_text(&format!(
        "{date}{} · {} moves{help}",
        format_time(record.time_ms),
        record.moves
    ));
    for (button, verb) in row.find_all("button").iter().zip(["Review", "Replay"]) {
        button.set("value", &record.id.to_string());
        button.set("aria-label", &format!("{verb} deal {}", record.deal));
    }
    by_id("recent").append(&row);
}
