//! A number that stands for a search's whole answer, small enough to pass out of WebAssembly.

use engine::Move;
use solver::Verdict;

pub fn of(verdict: &Verdict, nodes: u64) -> u32 {
    let code = |mv: &Move| match *mv {
        Move::Turn => 1,
        Move::Up(card) => 2 + card.index(),
        Move::Build(card, column) => 64 * (column.index() + 1) + card.index(),
    };
    match verdict {
        Verdict::Winnable(line) => {
            line.iter().fold(nodes as u32, |hash, mv| hash.wrapping_mul(331).wrapping_add(code(mv) as u32))
        }
        Verdict::Unwinnable => !(nodes as u32),
        Verdict::Unknown => 0,
    }
}
