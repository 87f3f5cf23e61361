//! The result of a game that is won, or cashed in.

use game::{Bests, Game, Origin, Record, Standing, format_time};
use words::{Text, say};

use super::{DailyView, ShareView, wording};
use crate::{App, Shared};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultView {
    pub title: Text,
    pub figures: Vec<Figure>,
    pub bests: Option<Text>,
    pub notes: Vec<Text>,
    pub daily: Option<DailyView>,
    pub share: Option<ShareView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub id: &'static str,
    pub label: Text,
    pub value: Text,
}

pub fn view(app: &App) -> ResultView {
    let game = app.player.game();
    let moves = game.line().cursor();
    let record = app.player.record(game.id());
    let (title, how) = how_it_counts(game);
    // Winning again after Undo sets no record.
    let is_recorded_win =
        record.is_some_and(|win| win.won && (win.time_ms, win.moves as usize) == (game.time_ms(), moves));
    let bests = is_recorded_win.then(|| app.player.bests_set());
    let day = if let Origin::Daily(day) = app.player.origin() { Some(day) } else { None };
    ResultView {
        title,
        figures: figures(app, record),
        bests: bests.and_then(describe),
        notes: [how].into_iter().chain((!app.player.is_saved()).then(say::result_not_saved)).collect(),
        daily: day.map(|day| DailyView::new(&app.player.calendar(), day, app.player.today())),
        share: day.and_then(|day| app.share(Shared::DailyResult(day))),
    }
}

/// The title, and a sentence.
fn how_it_counts(game: &Game) -> (Text, Text) {
    let (position, aids) = (game.position(), wording::aids(game.used()));
    match (game.standing(), position.rule_set().stakes) {
        (Standing::Lost, Some(stakes)) if !position.is_won() => {
            let profit = wording::balance(stakes.profit(position.cards_up()).into());
            (say::result_cashed_in(), say::result_profit(profit, stakes.deck.into()))
        }
        (Standing::Lost, Some(_)) => (say::result_not_counted(), say::result_practice()),
        (Standing::Lost, None) => (say::result_not_counted(), say::result_line_was_shown()),
        _ if game.is_practice() => (say::result_won(), say::result_practice()),
        _ if aids.is_empty() => (say::result_won(), say::result_without_help()),
        _ => (say::result_won(), say::result_with(aids)),
    }
}

fn figures(app: &App, record: Option<Record>) -> Vec<Figure> {
    let game = app.player.game();
    let (cards_up, stakes) = (game.position().cards_up(), game.position().rule_set().stakes);
    // A mark stands in until the coach has answered, or if it has found nothing.
    let par = match app.par.filter(|&(id, _)| id == game.id()) {
        Some((_, par)) => par.map_or(say::figure_none(), say::figure_number),
        None => say::result_par_awaited(),
    };
    // Play that went on after cashing in has earned nothing.
    let was_paid = record.is_some_and(|record| !record.practice && record.cards_up == Some(cards_up));
    let mut figures = match stakes {
        Some(_) => vec![
            ("result-cards-up", say::lost_cards_up(), say::figure_number(cards_up.into())),
            ("result-most-up", say::result_most_up(), par),
        ],
        None => vec![
            ("result-time", say::stat_time(), say::verbatim(&format_time(game.time_ms()))),
            ("result-moves", say::stat_moves(), say::figure_number(game.line().cursor())),
            ("result-par", say::result_par(), par),
        ],
    };
    if let Some(stakes) = stakes.filter(|_| was_paid) {
        figures.extend([
            ("result-paid", say::result_casino_pays(), say::amount(stakes.payout(cards_up).into())),
            ("result-bankroll", say::bankroll(), wording::balance(app.player.bankroll())),
        ]);
    }
    figures.into_iter().map(|(id, label, value)| Figure { id, label, value }).collect()
}

fn describe(bests: Bests) -> Option<Text> {
    let streak = bests.streak.map(|wins| say::streak_item(wins as usize));
    let items = [bests.time.then(say::best_time_item), bests.moves.then(say::fewest_moves_item), streak];
    let items: Vec<Text> = items.into_iter().flatten().collect();
    (!items.is_empty()).then(|| say::result_bests(items))
}
