//! The result of a won game.

use game::{Bests, Origin, Standing, Statistics};
use words::{Text, say};

use super::{DailyView, ShareView, wording};
use crate::{App, Shared};

/// What Mr Canfield charged for a deck, in dollars.
const PRICE_OF_A_DECK: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultView {
    pub title: Text,
    pub time_ms: u32,
    pub moves: usize,
    /// The length of a short win. A mark stands in until it is known, or if none is found.
    pub par: Text,
    pub casino_pays: usize,
    pub bests: Option<Text>,
    pub notes: Vec<Text>,
    pub daily: Option<DailyView>,
    pub share: Option<ShareView>,
}

pub fn view(app: &App) -> ResultView {
    let (game, log) = (app.player.game(), app.player.records());
    let (mode, moves, paid) = (game.mode(), game.line().cursor(), usize::from(game.position().score()));
    let record = log.iter().rfind(|record| record.id == game.id());
    let aids = wording::aids(game.used());
    let (title, how) = match game.standing() {
        Standing::Lost => (say::result_not_counted(), say::result_line_was_shown()),
        _ if game.is_practice() || record.is_some_and(|record| record.practice) => {
            (say::result_won(), say::result_practice())
        }
        _ if aids.is_empty() => (say::result_won(), say::result_without_help()),
        _ => (say::result_won(), say::result_with(aids)),
    };
    // Winning again after Undo sets no record.
    let is_recorded_win =
        record.is_some_and(|win| (win.time_ms, win.moves as usize) == (game.time_ms(), moves));
    let bests = is_recorded_win.then(|| Statistics::new(&log, mode.rules, mode.draw).bests_set_by(game.id()));
    let day = if let Origin::Daily(day) = app.player.origin() { Some(day) } else { None };
    ResultView {
        title,
        time_ms: game.time_ms(),
        moves,
        par: match app.par.filter(|&(id, _)| id == game.id()) {
            Some((_, moves)) => moves.map_or(say::figure_none(), say::figure_number),
            None => say::result_par_awaited(),
        },
        casino_pays: paid,
        bests: bests.and_then(describe),
        notes: [how, casino(paid)]
            .into_iter()
            .chain((!app.player.is_saved()).then(say::result_not_saved))
            .collect(),
        daily: day.map(|day| DailyView::new(&app.player.calendar(), day, app.player.today())),
        share: day.and_then(|day| app.share(Shared::DailyResult(day))),
    }
}

fn casino(paid: usize) -> Text {
    let outcome = match paid.cmp(&PRICE_OF_A_DECK) {
        std::cmp::Ordering::Less => "down",
        std::cmp::Ordering::Equal => "even",
        std::cmp::Ordering::Greater => "ahead",
    };
    say::result_casino(paid.abs_diff(PRICE_OF_A_DECK), outcome, paid)
}

fn describe(bests: Bests) -> Option<Text> {
    let streak = bests.streak.map(|wins| say::streak_item(wins as usize));
    let items = [bests.time.then(say::best_time_item), bests.moves.then(say::fewest_moves_item), streak];
    let items: Vec<Text> = items.into_iter().flatten().collect();
    (!items.is_empty()).then(|| say::result_bests(items))
}
