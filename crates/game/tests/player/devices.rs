//! Two devices that export, play and import in any order.

use std::{collections::BTreeMap, sync::LazyLock};

use engine::{Deal, Draw, Mode, Move, Position, Rules};
use game::{Game, Medal, Merged, Player, Standing, Statistics};
use proptest::prelude::*;
use proptest::sample::Index;
use solver::{Budget, Verdict};

use crate::support::{Profile, choice, mark_help, seeded};

const DEALS: [u32; 3] = [4, 6, 16];

static WINS: LazyLock<BTreeMap<Deal, Vec<Move>>> = LazyLock::new(|| {
    let win = |deal: Deal| {
        let budget = Budget { nodes: 10_000_000, bytes: 64 << 20 };
        match solver::solve(&Position::new(&deal.deck(), Mode::default()), budget) {
            Verdict::Winnable(line) => (deal, line),
            other => panic!("{other:?}"),
        }
    };
    DEALS.map(|number| win(choice(number).deal)).into()
});

#[derive(Clone, Debug)]
enum Step {
    Open(u32),
    /// Any legal move.
    Move(Index),
    Undo,
    Restart,
    Ask,
    /// After going through the stock this many times, and in this many more milliseconds.
    Win(usize, u32),
    Export,
    /// Any earlier file, and the answer to a question.
    Import(Index, bool),
    /// The other device's file as it is now.
    Fetch(bool),
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        3 => prop::sample::select(&DEALS[..]).prop_map(Step::Open),
        8 => any::<Index>().prop_map(Step::Move),
        1 => Just(Step::Undo),
        1 => Just(Step::Restart),
        1 => Just(Step::Ask),
        3 => (0..3usize, 1..100_000u32).prop_map(|(passes, ms)| Step::Win(passes, ms)),
        2 => Just(Step::Export),
        2 => any::<(Index, bool)>().prop_map(|(file, yes)| Step::Import(file, yes)),
        3 => any::<bool>().prop_map(Step::Fetch),
    ]
}

#[derive(Clone, Debug, PartialEq)]
struct Honours {
    medals: BTreeMap<Deal, Medal>,
    best_time_ms: Option<u32>,
    fewest_moves: Option<u32>,
}

impl Honours {
    fn of(player: &Player) -> Honours {
        let statistics = Statistics::new(&player.records(), Rules::Classic, Draw::Three);
        let medals = BTreeMap::from_iter(
            statistics.games().iter().filter_map(|game| Some((game.deal, game.medal()?))),
        );
        assert_eq!(medals.len() as u32, statistics.total().won, "a deal is won twice");
        Honours { medals, best_time_ms: statistics.best_time_ms(), fewest_moves: statistics.fewest_moves() }
    }

    fn with_best_of(mut self, other: &Honours) -> Honours {
        for (&deal, &medal) in &other.medals {
            self.medals.entry(deal).and_modify(|own| *own = medal.max(*own)).or_insert(medal);
        }
        let least = |own: Option<u32>, its: Option<u32>| own.into_iter().chain(its).min();
        self.best_time_ms = least(self.best_time_ms, other.best_time_ms);
        self.fewest_moves = least(self.fewest_moves, other.fewest_moves);
        self
    }
}

#[derive(Clone)]
struct File {
    text: String,
    honours: Honours,
}

fn export(player: &mut Player) -> File {
    File { text: player.export(), honours: Honours::of(player) }
}

fn import(player: &mut Player, file: &File, says_yes: bool) {
    let (honours, old) = (Honours::of(player), player.game().clone());
    let game = player.import(&file.text).unwrap().game;

    let new = player.game();
    let mut undone = new.clone();
    undone.undo();
    let lines = [new.line(), undone.line()];
    let has_moves =
        new.id() == old.id() && lines.iter().any(|line| line.moves().starts_with(old.line().moves()));
    let is_won = old.standing() == Standing::Won || player.record(old.id()).is_some_and(|record| record.won);
    assert!(has_moves || is_won || !old.is_started(), "moves were lost unasked");

    if let (Merged::Conflict(game), true) = (game, says_yes) {
        player.resume(Game::clone(&game));
        assert_eq!(player.game().line(), game.line());
    }
    // Equal, since a best that neither device has played would be as wrong as a lost one.
    assert_eq!(Honours::of(player), honours.with_best_of(&file.honours));
    player.refresh_kept_lines();
    for win in player.records().iter().filter(|record| record.won) {
        assert!(player.kept_line(win).is_some_and(|line| line.position().is_won()), "a win lost its moves");
    }
}

fn win(player: &mut Player, passes: usize, ms: u32) {
    const TURNS_IN_A_PASS: usize = 13;
    let line = player.game().line();
    let moves = [&vec![Move::Turn; passes * TURNS_IN_A_PASS][..], &WINS[&line.deal().unwrap()]].concat();
    let kept = line.played().iter().zip(&moves).take_while(|(played, wanted)| played == wanted).count();
    player.add_time(ms);
    player.change_game(|game| {
        game.seek(kept);
        moves[kept..].iter().for_each(|&mv| game.play(mv).unwrap());
    });
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_win_best_or_move_is_lost_unasked(steps in prop::collection::vec((0..2usize, any_step()), 10..50)) {
        let profiles = [1, 2].map(Profile::new);
        let mut players = profiles.each_ref().map(Profile::tab);
        players.iter_mut().for_each(|player| player.open(choice(4)));
        let mut files = vec![export(&mut players[0])];
        for (device, step) in steps {
            profiles.iter().for_each(|profile| profile.wait(60_000));
            if matches!(step, Step::Fetch(_)) {
                files.push(export(&mut players[1 - device]));
            }
            let player = &mut players[device];
            let honours = Honours::of(player);
            match step {
                Step::Open(number) => player.open(choice(number)),
                Step::Move(index) => {
                    let moves = player.game().position().legal_moves();
                    if !moves.is_empty() {
                        player.change_game(|game| game.play(*index.get(&moves))).unwrap();
                    }
                }
                Step::Undo => player.change_game(Game::undo),
                Step::Restart => player.change_game(Game::restart),
                Step::Ask => mark_help(player),
                Step::Win(passes, ms) => win(player, passes, ms),
                Step::Export => files.push(export(player)),
                Step::Import(file, says_yes) => import(player, file.get(&files), says_yes),
                Step::Fetch(says_yes) => import(player, files.last().unwrap(), says_yes),
            }
            let now = Honours::of(&profiles[device].tab());
            prop_assert_eq!(&honours.with_best_of(&now), &now);
        }

        for device in [0, 1] {
            let file = export(&mut players[1 - device]);
            import(&mut players[device], &file, false);
        }
        let [first, second] =
            players.each_ref().map(|player| Statistics::new(&player.records(), Rules::Classic, Draw::Three).total());
        prop_assert_eq!(first, second);
    }
}
