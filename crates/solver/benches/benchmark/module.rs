//! The solver as a WebAssembly module of its own, for `run.js` to time.

mod fingerprint;

use engine::{Deal, Mode, Position};
use solver::{Budget, Search};

/// `mode` is a place in [`Mode::distinct`]. Gives the answer's fingerprint.
#[expect(unsafe_code, reason = "exports the function by name")]
#[unsafe(no_mangle)]
pub extern "C" fn solve(deal: u32, mode: usize, nodes: u32, bytes: usize) -> u32 {
    let position = Position::new(&Deal::new(deal).unwrap().deck(), Mode::distinct().nth(mode).unwrap());
    let mut search = Search::new(&position, Budget { nodes: nodes.into(), bytes });
    fingerprint::of(&search.run(u64::MAX).unwrap(), search.nodes())
}
