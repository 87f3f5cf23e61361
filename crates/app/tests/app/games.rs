//! Games for tests to play.

use engine::{Card, Deal, Mode, Move, Position, Rules, format_moves, parse_moves};
use game::memory::Profile;
use game::{Choice, Origin};
use solver::{Budget, Verdict};

use crate::tab::Tab;

/// Deal 16 can be won until the last of these moves.
pub const THROWN_AWAY: &str = "KS-4 QD-4 D D 6D-2 7H-1 6C-1";

#[derive(Clone, Debug)]
pub struct Scene {
    pub deal: Deal,
    pub mode: Mode,
    pub moves: Vec<Move>,
}

impl Scene {
    pub fn new(deal: u32, moves: &str) -> Scene {
        Scene { deal: Deal::new(deal).unwrap(), mode: Mode::default(), moves: parse_moves(moves).unwrap() }
    }

    /// A row of `data/scenes.tsv`, under these rules.
    pub fn named(name: &str, rules: Rules) -> Scene {
        let rows = include_str!("../../../../data/scenes.tsv").lines();
        let row = rows.map(|row| row.split('\t').collect::<Vec<_>>()).find(|row| row[0] == name).unwrap();
        let mode = Mode { rules, draw: row[3].parse().unwrap(), autoplay: row[4].parse().unwrap() };
        Scene { mode, ..Scene::new(row[1].parse().unwrap(), row[5]) }
    }

    pub fn stuck() -> Scene {
        Scene::named("stuck", Rules::Classic)
    }

    /// Deal 6, this many moves short of a win.
    pub fn almost_won(moves_left: usize) -> Scene {
        let mut scene = Scene::new(6, &winning_line(&Scene::new(6, "").position()));
        scene.moves.truncate(scene.moves.len() - moves_left);
        scene
    }

    pub fn position(&self) -> Position {
        let mut position = Position::new(&self.deal.deck(), self.mode);
        position.play_all(&self.moves).unwrap();
        position
    }

    pub fn store_in(&self, profile: &Profile) {
        let mut player = profile.tab();
        player.open(Choice { deal: self.deal, mode: self.mode, origin: Origin::Link });
        player.change_game(|game| self.moves.iter().for_each(|&mv| game.play(mv).unwrap()));
    }

    /// A tab of a new profile, which resumes this game.
    pub fn tab(&self) -> Tab {
        let profile = Profile::new(1);
        self.store_in(&profile);
        Tab::open(&profile, "")
    }
}

pub fn tab(deal: u32, moves: &str) -> Tab {
    Scene::new(deal, moves).tab()
}

pub fn card(name: &str) -> Card {
    name.parse().unwrap()
}

pub fn winning_line(position: &Position) -> String {
    match solver::solve(position, Budget { nodes: 10_000_000, bytes: 64 << 20 }) {
        Verdict::Winnable(line) => format_moves(&line),
        other => panic!("{other:?}"),
    }
}

/// Positions along random games in every mode, and the unusual ones. Builds are favoured, to make long columns.
pub fn sample_scenes() -> Vec<Scene> {
    let mut scenes = vec![
        Scene::named("twelve-in-a-column", Rules::Classic),
        Scene::named("fifty-one-in-a-column", Rules::Relaxed),
        Scene::named("space", Rules::Relaxed),
    ];
    for (mode, deal) in Mode::distinct().flat_map(|mode| [mode; 3]).zip(1..) {
        let mut scene = Scene { mode, ..Scene::new(deal, "") };
        let mut position = scene.position();
        for turn in 0..150 {
            let moves = position.legal_moves();
            let Some(&any) = moves.get((turn * 7 + deal as usize) % moves.len().max(1)) else { break };
            let mv = *moves.iter().find(|mv| matches!(mv, Move::Build(..)) && turn % 3 != 0).unwrap_or(&any);
            position.play(mv).unwrap();
            scene.moves.push(mv);
            scenes.extend((turn % 5 == 0).then(|| scene.clone()));
        }
    }
    scenes
}
