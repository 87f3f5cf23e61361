//! The result of a won game.

use game::{Bests, Origin, Standing, Statistics, daily_win, format_time};
use table::wording;

use super::{any_open, share};
use crate::app::App;
use crate::platform::dom::by_id;

impl App {
    /// Shows the result, unless the player has opened something else meanwhile.
    pub fn result_is_due(&mut self) {
        self.drop_timers();
        if any_open() {
            self.remarks.celebrating = false;
        } else {
            self.open_result();
        }
    }

    pub fn open_result(&mut self) {
        let (game, log) = (self.player.game(), self.player.records());
        let (mode, moves) = (game.line().mode(), game.line().cursor() as u32);
        let (title, how) = match game.standing() {
            Standing::Lost => {
                ("All cards home", "The solver had shown its line, so it counts as not won.".into())
            }
            _ if game.is_practice() => ("You won", "This was practice, and changes no statistic.".into()),
            _ => ("You won", format!("Won {}.", wording::aids(game.used()))),
        };
        by_id("result-title").set_text(title);
        by_id("result-time").set_text(&format_time(game.time_ms()));
        by_id("result-moves").set_text(&moves.to_string());
        by_id("result-paid").set_text(&format!("${}", game.position().score()));
        by_id("result-note").set_text(&format!("{how} {}", wording::casino(game.position())));

        // Winning again after Undo sets no record.
        let is_recorded_win =
            log.iter().any(|win| (win.id, win.time_ms, win.moves) == (game.id(), game.time_ms(), moves));
        let bests =
            is_recorded_win.then(|| Statistics::new(&log, mode.rules, mode.draw).bests_set_by(game.id()));
        let bests = describe(bests.unwrap_or_default());
        by_id("result-bests").show(!bests.is_empty());
        by_id("result-bests").find("span").set_text(&format!("New record: {}", bests.join(", ")));

        let daily = match game.origin() {
            Origin::Daily(day) => daily_win(&log, mode, day).map(|win| share::daily_result(day, win)),
            _ => None,
        };
        share::offer(&by_id("result-share"), daily);
        self.open_dialog("result");
    }
}

fn describe(bests: Bests) -> Vec<String> {
    let streak = bests.streak.map(|wins| format!("{wins} wins in a row"));
    [bests.time.then(|| "best time".into()), bests.moves.then(|| "fewest moves".into()), streak]
        .into_iter()
        .flatten()
        .collect()
}
