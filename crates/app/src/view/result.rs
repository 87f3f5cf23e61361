//! The result of a game that is won, or cashed in.

use engine::Move;
use game::{Bests, Game, Medal, Origin, Record, Standing, format_time};
use words::{Text, say};

use super::{DailyView, ShareView, wording};
use crate::{App, Shared};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultView {
    pub title: Text,
    pub medal: Option<Medal>,
    pub figures: Vec<Figure>,
    /// Before and after this game.
    pub rating: Option<(u16, u16)>,
    pub bests: Option<Text>,
    pub notes: Vec<Text>,
    pub daily: Option<DailyView>,
    pub share: Option<ShareView>,
    pub challenging: Option<Challenging>,
}

/// What a result offers to do about a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Challenging {
    Send,
    Compare,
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
    let medal = medal(game, record);
    let (title, how) = how_it_counts(game, medal);
    // Winning again after Undo sets no record.
    let is_recorded_win =
        record.is_some_and(|win| win.won && (win.time_ms, win.moves as usize) == (game.time_ms(), moves));
    let bests = is_recorded_win.then(|| app.player.bests_set());
    let day = if let Origin::Daily(day) = app.player.origin() { Some(day) } else { None };
    ResultView {
        title,
        medal,
        rating: app.player.rating_change().filter(|_| medal.is_some()),
        figures: figures(app, record),
        bests: bests.and_then(describe),
        notes: how.into_iter().chain((!app.player.is_saved()).then(say::result_not_saved)).collect(),
        daily: day.map(|day| DailyView::new(&app.player.calendar(), day, app.player.today())),
        share: day.and_then(|day| app.share(Shared::DailyResult(day))),
        challenging: app
            .can_open_challenge()
            .then(|| game.challenge().map_or(Challenging::Send, |_| Challenging::Compare)),
    }
}

/// A recorded win is final, whatever is undone after it. A typed deck or a shared position earns none.
fn medal(game: &Game, record: Option<Record>) -> Option<Medal> {
    let earns_one = game.standing() == Standing::Won && !game.is_custom();
    record.and_then(|record| record.medal()).or(earns_one.then(|| game.used().medal()))
}

/// The title, and a sentence or two.
fn how_it_counts(game: &Game, medal: Option<Medal>) -> (Text, Vec<Text>) {
    let position = game.position();
    match (game.standing(), position.rule_set().stakes) {
        (Standing::Lost, Some(stakes)) if !position.is_won() => {
            let profit = wording::balance(stakes.profit(position.cards_up()).into());
            (say::result_cashed_in(), vec![say::result_profit(profit, stakes.deck.into())])
        }
        (Standing::Lost, Some(_)) => (say::result_not_counted(), vec![say::result_practice()]),
        (Standing::Lost, None) if game.challenge().is_some() => {
            (say::result_not_counted(), vec![say::challenge_settled()])
        }
        (Standing::Lost, None) => (say::result_not_counted(), vec![say::result_line_was_shown()]),
        (Standing::Open | Standing::Won, _) => {
            let why = medal.map(|medal| say::result_medal(reason_for(medal, game)));
            (
                say::result_won(),
                why.into_iter().chain(game.is_practice().then(say::result_practice)).collect(),
            )
        }
    }
}

fn reason_for(medal: Medal, game: &Game) -> &'static str {
    match medal {
        Medal::Gold => "gold",
        Medal::Silver if game.was_played_before() => "earlier-play",
        Medal::Silver => "went-back",
        Medal::Bronze => "help",
    }
}

fn figures(app: &App, record: Option<Record>) -> Vec<Figure> {
    let game = app.player.game();
    let (cards_up, stakes) = (game.position().cards_up(), game.position().rule_set().stakes);
    let par = app.par.filter(|&(id, _)| id == game.id()).map(|(_, par)| par);
    // A mark stands in until the coach has answered, or if it has found nothing.
    let most_up =
        par.map_or(say::result_par_awaited(), |par| par.map_or(say::figure_none(), say::figure_number));
    let plays = game.line().played().iter().filter(|&&mv| mv != Move::Turn).count();
    // Play that went on after cashing in has earned nothing.
    let was_paid = record.is_some_and(|record| !record.practice && record.cards_up == Some(cards_up));
    let mut figures = match stakes {
        Some(_) => vec![
            ("result-cards-up", say::lost_cards_up(), say::figure_number(cards_up.into())),
            ("result-most-up", say::result_most_up(), most_up),
        ],
        None => vec![
            ("result-time", say::stat_time(), say::verbatim(&format_time(game.time_ms()))),
            (
                "result-plays",
                par.flatten().map_or(say::result_plays(), say::result_plays_with_par),
                say::figure_number(plays),
            ),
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
