//! A device in memory, and games to play on it.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use engine::{Deal, Mode, parse_moves};
use game::{Aids, Choice, Device, GameId, Origin, Player, Record, StorageRefused};
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

/// Wins deal 4 in the default mode, in 91 moves.
pub const WIN: &str = "9D-1 5C-2 8C-1 D 4H-2 D D AS-F D D D D D D D D D D D 2S-F D D D 3C-2 5H-4 4C-4 D D 2H-F \
    7H-1 3H-F 6C-1 D D 2D-2 KC-F 5D-3 2C-F 3D-1 D D D AD-F 5C-F 5H-F 6C-F 4S-F 6S-1 D D D 5S-F D D JH-3 7C-F \
    TS-3 TH-4 D QD-1 JS-1 D D D D QH-4 4D-F QS-2 D D D 6H-F 8C-F 8S-3 JC-4 TD-4 D 9C-F JD-2 D 7D-F D D 8H-F \
    9S-4 7S-F 9S-F D 9H-F TC-F 8D-F";

pub type Items = BTreeMap<String, String>;

#[derive(Default)]
pub struct State {
    pub items: Items,
    pub blocked: bool,
    /// The most characters that keys and values may have together.
    pub quota: Option<usize>,
    /// The keys read and written so far, in order.
    pub reads: Vec<String>,
    pub writes: Vec<String>,
    pub now: u64,
    seed: u64,
}

/// One browser profile. Its clones share everything, as tabs do.
#[derive(Clone)]
pub struct Profile(pub Rc<RefCell<State>>);

impl Profile {
    /// An empty profile. Its chance follows from `seed`.
    pub fn new(seed: u64) -> Profile {
        Profile(Rc::new(RefCell::new(State { seed, now: 1_790_000_000_000, ..State::default() })))
    }

    /// Opens a tab, or reloads one.
    pub fn tab(&self) -> Player {
        Player::load(Box::new(self.clone()))
    }

    pub fn items(&self) -> Items {
        self.0.borrow().items.clone()
    }

    pub fn item(&self, key: &str) -> String {
        self.0.borrow().items[key].clone()
    }

    pub fn put(&self, key: &str, text: &str) {
        self.0.borrow_mut().items.insert(key.into(), text.into());
    }

    pub fn size(&self) -> usize {
        self.0.borrow().items.iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// Leaves no room for one more character.
    pub fn fill(&self) {
        let size = self.size();
        self.0.borrow_mut().quota = Some(size);
    }

    /// The texts that have been set aside as unreadable.
    pub fn unread(&self) -> Vec<String> {
        let is_unread = |(key, _): &(String, String)| key.starts_with("canfield.unread.");
        self.items().into_iter().filter(is_unread).map(|(_, text)| text).collect()
    }

    fn access<T>(&self, access: impl FnOnce(&mut State) -> T) -> Result<T, StorageRefused> {
        let state = &mut *self.0.borrow_mut();
        if state.blocked { Err(StorageRefused) } else { Ok(access(state)) }
    }
}

impl Device for Profile {
    fn keys(&self) -> Result<Vec<String>, StorageRefused> {
        self.access(|state| state.items.keys().cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, StorageRefused> {
        self.access(|state| {
            state.reads.push(key.into());
            state.items.get(key).cloned()
        })
    }

    fn write(&self, key: &str, text: &str) -> Result<(), StorageRefused> {
        let freed = self.0.borrow().items.get(key).map_or(0, |old| key.len() + old.len());
        if self.0.borrow().quota.is_some_and(|quota| self.size() - freed + key.len() + text.len() > quota) {
            return Err(StorageRefused);
        }
        self.access(|state| {
            state.writes.push(key.into());
            state.items.insert(key.into(), text.into());
        })
    }

    fn remove(&self, key: &str) -> Result<(), StorageRefused> {
        self.access(|state| _ = state.items.remove(key))
    }

    fn now(&self) -> u64 {
        let mut state = self.0.borrow_mut();
        state.now += 1000;
        state.now
    }

    fn random(&self) -> u64 {
        let mut state = self.0.borrow_mut();
        state.seed = state.seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        state.seed
    }
}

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
    player.change_game(|game| game.seek(game.line().cursor().saturating_sub(1)));
}

pub fn redo(player: &mut Player) {
    player.change_game(|game| game.seek(game.line().cursor() + 1));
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
