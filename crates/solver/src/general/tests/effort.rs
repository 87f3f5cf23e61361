//! The shortcuts must never make a small search large.

use engine::Goal;

use super::{after, dealt};
use crate::{Budget, Verdict, solve_for};

#[test]
fn a_small_game_is_quickly_decided_though_its_relaxation_is_huge() {
    // 865 positions can follow, and hundreds of thousands where parents are ignored.
    let moves = "3S-3 D D D D D D 8C-1 7S-1 2D-3 AH-3 9C-4 3D-1 D D D D D 2C-2 AS-2 D D";
    let position = after(dealt("rainbow-1-eager", 137_463_816), moves);
    // A count of cards gets no help from the test for deadlocks.
    for goal in [Goal::Win, Goal::CardsUp(52)] {
        assert_eq!(solve_for(&position, goal, Budget { nodes: 15_000, bytes: 1 << 20 }), Verdict::Unwinnable);
    }
}
