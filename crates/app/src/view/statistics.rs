//! Statistics: the rating, the medals, the figures, the plots, the recent games, and how an export or import went.

use deals::Grade;
use engine::{Deal, Draw, Rules};
use game::{
    Damage, GameId, ImportError, Imported, KEPT_LINES, MAX_ARCHIVE_BYTES, Medal, Merged, Origin, Record,
    Statistics, Tally, format_time,
};
use words::{Text, say};

use super::wording;
use crate::App;
use crate::state::{StatisticsSheet, Transfer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatisticsView {
    pub rules: Rules,
    pub draw: Draw,
    /// The rules to choose from: Canfield's, and each relative that has been played or is on the table.
    pub games: Vec<Rules>,
    /// None in a relative, and while ratings are hidden.
    pub rating: Option<RatingView>,
    /// The best first, each with how many wins earned it.
    pub medals: [(Medal, usize); 3],
    pub total: Tally,
    /// Only for a game with stakes.
    pub bankroll: Option<BankrollView>,
    pub current_streak: u32,
    pub best_streak: u32,
    pub best_time_ms: Option<u32>,
    pub fewest_moves: Option<u32>,
    pub average_time_ms: Option<u32>,
    /// In tenths of a card.
    pub average_cards_up: Option<u32>,
    /// The win rate in per cent, from the first game to the latest. Empty if most games have moved the rating that
    /// is shown: deals at the player's level keep the win rate flat.
    pub trend: Vec<u32>,
    pub trend_window: usize,
    /// Of the latest games that have one, and the average of all.
    pub accuracies: Vec<u32>,
    pub average_accuracy: Option<u32>,
    pub by_grade: Vec<(Text, Tally)>,
    pub by_help: Vec<(Text, Tally)>,
    /// The latest first.
    pub recent: Vec<RecentGame>,
    /// How many there are, listed or not.
    pub kept_games: usize,
    pub transfer: TransferView,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RatingView {
    NoGameYet,
    Rated {
        now: u16,
        highest: u16,
        /// At even intervals, from before the first rated game to after the latest.
        trend: Vec<u16>,
    },
}

/// In dollars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BankrollView {
    pub now: i64,
    /// From before the first game to after the latest.
    pub trend: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecentGame {
    pub id: GameId,
    pub deal: Deal,
    /// Won, or for stakes not lost.
    pub won: bool,
    pub medal: Option<Medal>,
    pub outcome: Text,
    pub title: Text,
    pub details: Text,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TransferView {
    pub sentences: Vec<Text>,
    pub is_failure: bool,
}

pub fn view(
    app: &App,
    &StatisticsSheet { rules, draw, lists_all_games, ref transfer }: &StatisticsSheet,
) -> StatisticsView {
    const LISTED_AT_FIRST: usize = 10;
    let log = app.player.records();
    let statistics = Statistics::new(&log, rules, draw);
    let is_listed = |&listed: &Rules| {
        !listed.is_relative()
            || [rules, app.player.game().mode().rules].contains(&listed)
            || log.iter().any(|game| game.mode.rules == listed && !game.practice)
    };
    let history = app.player.rating_history(rules, draw);
    let is_mostly_rated =
        history.as_ref().is_some_and(|history| 2 * (history.len() - 1) > statistics.games().len());
    let rating = (app.player.shows_ratings() && !rules.is_relative())
        .then(|| history.as_deref().map_or(RatingView::NoGameYet, rated));
    let graded = Grade::ALL.map(|grade| (wording::grade(grade), statistics.by_grade(Some(grade))));
    let latest = statistics.games().iter().rev().take(KEPT_LINES);
    let kept: Vec<&Record> = latest.filter(|record| app.player.has_kept_line(record.id)).collect();
    StatisticsView {
        rules,
        draw,
        games: Rules::ALL.iter().copied().filter(is_listed).collect(),
        rating,
        medals: Medal::ALL.map(|medal| (medal, statistics.medals(medal))),
        total: statistics.total(),
        bankroll: rules
            .rule_set()
            .stakes
            .map(|_| BankrollView { now: app.player.bankroll(), trend: statistics.bankroll_trend() }),
        current_streak: statistics.current_streak(),
        best_streak: statistics.best_streak(),
        best_time_ms: statistics.best_time_ms(),
        fewest_moves: statistics.fewest_moves(),
        average_time_ms: statistics.average_time_ms(),
        average_cards_up: statistics.average_cards_up(),
        trend: if is_mostly_rated { Vec::new() } else { statistics.trend() },
        trend_window: statistics.trend_window(),
        accuracies: statistics.latest_accuracies(),
        average_accuracy: statistics.average_accuracy(),
        by_grade: graded
            .into_iter()
            .chain([
                (say::split_dailies(), statistics.dailies()),
                (say::split_other_deals(), statistics.by_grade(None)),
            ])
            .collect(),
        by_help: vec![
            (say::split_without_help(), statistics.by_help(false)),
            (say::split_with_help(), statistics.by_help(true)),
        ],
        recent: kept
            .iter()
            .take(if lists_all_games { KEPT_LINES } else { LISTED_AT_FIRST })
            .map(|record| recent(app, record))
            .collect(),
        kept_games: kept.len(),
        transfer: transfer.as_ref().map(|transfer| outcome(app, transfer)).unwrap_or_default(),
    }
}

/// The history has the rating at the start, and after each of at least one game.
fn rated(history: &[u16]) -> RatingView {
    const MOST_INTERVALS: usize = 100;
    let games = history.len() - 1;
    let intervals = games.min(MOST_INTERVALS);
    RatingView::Rated {
        now: history[games],
        highest: history[1..].iter().copied().fold(0, u16::max),
        trend: (0..=intervals).map(|point| history[point * games / intervals]).collect(),
    }
}

fn recent(app: &App, record: &Record) -> RecentGame {
    let title = match record.origin {
        Origin::Daily(_) => wording::origin(record.origin),
        origin => say::recent_deal(record.deal, wording::origin(origin)),
    };
    let date = app.player.day_at(record.started).unwrap_or(game::Day::FIRST).date();
    let help = if record.used.help { "help" } else { "alone" };
    let details = say::recent_details(record.moves as usize, date, help, &format_time(record.time_ms));
    let (won, outcome) = match record.profit() {
        Some(profit) => (profit >= 0, wording::balance(profit.into())),
        None if record.won => (true, say::recent_won()),
        None => (false, say::recent_lost()),
    };
    let medal = record.medal().filter(|_| record.profit().is_none());
    RecentGame { id: record.id, deal: record.deal, won, medal, outcome, title, details }
}

fn outcome(app: &App, transfer: &Transfer) -> TransferView {
    let (sentence, is_failure) = match transfer {
        Transfer::Exporting(_) => return TransferView::default(),
        Transfer::Exported(name) => (say::exported(name), false),
        Transfer::ExportRefused => (say::export_refused(), true),
        Transfer::Reading => (say::importing(), false),
        Transfer::ImportRefused(error) => (say::import_refused(cause(error)), true),
        Transfer::Imported(imported) => return import_outcome(app, imported),
    };
    TransferView { sentences: vec![sentence], is_failure }
}

fn import_outcome(
    app: &App,
    &Imported { new_records, unsaved_records, ref game, ref settings }: &Imported,
) -> TransferView {
    let is_saved = app.player.is_saved();
    let records = match unsaved_records {
        _ if is_saved => say::imported(new_records),
        0 => say::import_not_saved(),
        _ => say::imported_not_saved(new_records - unsaved_records, new_records),
    };
    let is_settled = app.dialogs.question.is_none();
    let game = match game {
        Merged::Taken => Some(say::imported_game()),
        Merged::Conflict(_) if is_settled => Some(say::import_kept_game()),
        _ => None,
    };
    let settings = match settings {
        Merged::Taken => Some(say::imported_settings()),
        Merged::Conflict(_) if is_settled => Some(say::import_kept_settings()),
        _ => None,
    };
    TransferView {
        sentences: [records].into_iter().chain(game).chain(settings).collect(),
        is_failure: !is_saved,
    }
}

fn cause(error: &ImportError) -> Text {
    match error {
        ImportError::TooLarge => say::import_too_large(MAX_ARCHIVE_BYTES / 1_000_000),
        ImportError::Unreadable => say::import_unreadable(),
        ImportError::Empty => say::import_empty(),
        ImportError::NotOurs => say::import_not_ours(),
        ImportError::Newer => say::import_newer(),
        ImportError::CutShort => say::import_cut_short(),
        ImportError::Damaged(Damage::Field(report)) => say::import_damaged_field(report),
        ImportError::Damaged(Damage::Version(version)) => say::import_damaged_version(*version as usize),
        ImportError::Damaged(Damage::Record(id)) => say::import_damaged_record(&id.to_string()),
        ImportError::Damaged(Damage::Moves(id)) => say::import_damaged_moves(&id.to_string()),
        ImportError::Damaged(Damage::TooManyLines) => say::import_too_many_lines(),
    }
}
