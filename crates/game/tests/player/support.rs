//! Games to play on a device in memory.

use deals::RatedTable;
use engine::{Deal, Mode, format_moves, parse_moves};
pub use game::memory::{Items, Profile};
use game::{Aids, Choice, DealTable, Felt, Game, GameId, Origin, Player, Record};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

/// Wins deal 4 in the default mode, in 91 moves.
pub const WIN: &str = "9D-1 5C-2 8C-1 D 4H-2 D D AS-F D D D D D D D D D D D 2S-F D D D 3C-2 5H-4 4C-4 D D 2H-F \
    7H-1 3H-F 6C-1 D D 2D-2 KC-F 5D-3 2C-F 3D-1 D D D AD-F 5C-F 5H-F 6C-F 4S-F 6S-1 D D D 5S-F D D JH-3 7C-F \
    TS-3 TH-4 D QD-1 JS-1 D D D D QH-4 4D-F QS-2 D D D 6H-F 8C-F 8S-3 JC-4 TD-4 D 9C-F JD-2 D 7D-F D D 8H-F \
    9S-4 7S-F 9S-F D 9H-F TC-F 8D-F";

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1894), failure_persistence: None, ..Config::default() }
}

/// A deal by number, in the default mode.
pub fn choice(number: u32) -> Choice {
    Choice { deal: Deal::new(number).unwrap(), mode: Mode::default(), origin: Origin::Link }
}

/// A new profile, and a tab with deal 4 on its table.
pub fn at_deal_4() -> (Profile, Player) {
    let profile = Profile::new(4);
    let mut player = profile.tab();
    player.open(choice(4));
    (profile, player)
}

#[track_caller]
pub fn play(player: &mut Player, moves: &str) {
    for mv in parse_moves(moves).unwrap() {
        player.change_game(|game| game.play(mv)).unwrap();
    }
}

pub fn undo(player: &mut Player) {
    player.change_game(Game::undo);
}

pub fn redo(player: &mut Player) {
    player.change_game(Game::redo);
}

/// Starts a deal and leaves it for deal 4.
pub fn lose(player: &mut Player, number: u32) {
    player.open(choice(number));
    play(player, "D");
    player.add_time(number * 1_237);
    player.open(choice(4));
}

/// The log as one letter a game, oldest first: Won, Lost or Practice.
pub fn results(player: &Player) -> String {
    let letter = |game: &Record| {
        if game.practice {
            'P'
        } else if game.won {
            'W'
        } else {
            'L'
        }
    };
    player.records().iter().map(letter).collect()
}

/// The `number`th game of a long past, which used no aid.
pub fn record(number: u32, won: bool) -> Record {
    let Choice { deal, mode, origin } = choice(1000 + number);
    let (id, started) = (GameId(number.into()), 1_700_000_000_000 + u64::from(number));
    Record {
        id,
        started,
        deal,
        mode,
        origin,
        won,
        time_ms: 90_000,
        moves: 99,
        utc_offset: Some(0),
        cards_up: Some(if won { 52 } else { 20 }),
        accuracy: None,
        rating: None,
        used: Aids::default(),
        practice: false,
    }
}

/// An export file with these records, and no game under way.
pub fn file_of(records: &[Record]) -> String {
    let mut file: Value = serde_json::from_str(&Profile::new(99).tab().export()).unwrap();
    file["records"] = json!("RECORDS");
    file.to_string().replace("\"RECORDS\"", &serde_json::to_string(records).unwrap())
}

pub fn mark_help(player: &mut Player) {
    player.mark_help(&player.game().line().clone());
}

/// The games whose moves are kept, oldest first.
pub fn kept_games(player: &mut Player) -> Vec<GameId> {
    player.refresh_kept_lines();
    player.records().iter().map(|record| record.id).filter(|&id| player.has_kept_line(id)).collect()
}

/// Retires the tip. Returns true on the first call.
pub fn take_tip(player: &mut Player, tip: game::Tip) -> bool {
    let is_new = !player.is_tip_retired(tip);
    player.retire_tip(tip);
    is_new
}

/// The first `count` moves of [`WIN`].
pub fn start_of_win(count: usize) -> String {
    WIN.split_whitespace().take(count).collect::<Vec<_>>().join(" ")
}

/// The moves of [`WIN`] after the first `count`.
pub fn rest_of_win(count: usize) -> String {
    WIN.split_whitespace().skip(count).collect::<Vec<_>>().join(" ")
}

/// Another device, which has imported the file.
pub fn newcomer_with(file: &str) -> Player {
    let mut player = Profile::new(2).tab();
    player.import(file).unwrap();
    player
}

/// A player with a setting of their own, a loss, a win, and deal 5 under way.
pub fn traveller() -> Player {
    let (_, mut player) = at_deal_4();
    player.change_settings(|settings| settings.felt = Felt::Plum);
    lose(&mut player, 101);
    play(&mut player, WIN);
    player.open(choice(5));
    play(&mut player, "D D");
    player
}

pub fn kept_moves(player: &mut Player, record: usize) -> Option<String> {
    player.refresh_kept_lines();
    player.kept_line(&player.records()[record]).map(|line| format_moves(line.played()))
}

/// The keys that `action` writes.
pub fn writes_of(profile: &Profile, action: impl FnOnce()) -> Vec<String> {
    profile.0.borrow_mut().writes.clear();
    action();
    profile.0.borrow().writes.clone()
}

/// Of deals by number, each with its rating.
pub fn rated_table(deals: impl IntoIterator<Item = (u32, u16)>) -> DealTable {
    DealTable::Rated(RatedTable::new(deals.into_iter().map(|(number, rating)| (choice(number).deal, rating))))
}
