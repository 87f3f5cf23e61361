//! Reviews lost games, prints why each was lost, and counts how often a cause is named.
//!
//! `causes PLAYER COUNT [MODE]`, where the player is `simple` or `hints`.

use std::{env, error::Error, time::Instant};

use coach::analysis::{Verdicts, review_in_slices, slices::finish};
use coach::{Adviser, Scheduler, play_whatever_fits};
use engine::{Deal, Mode, Move, Position};
use protocol::Obstacle;
use solver::{Verdict, solve};
use words::Catalogue;

/// No deal from here on had a part in tuning.
const FIRST_DEAL: u32 = 700_000_001;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let play: fn(&mut Position) -> Vec<Move> = match args.next().as_deref() {
        Some("simple") => play_whatever_fits,
        Some("hints") => |position| Adviser::default().play_out(position),
        _ => return Err("the player is simple or hints".into()),
    };
    let count: std::num::NonZeroUsize = args.next().ok_or("give a number of games")?.parse()?;
    let mode = match args.next() {
        Some(name) => {
            Mode::all().find(|mode| mode.to_string() == name).ok_or("a mode is like classic-3-safe")?
        }
        None => Mode::default(),
    };

    let words = Catalogue::english();
    let (mut doomed, mut hidden, mut caused, mut times) = (0, 0, 0, Vec::new());
    for deal in (FIRST_DEAL..).filter_map(Deal::new) {
        let start = Position::new(&deal.deck(), mode);
        if !matches!(solve(&start, Scheduler::BUDGET), Verdict::Winnable(_)) {
            continue;
        }
        let moves = play(&mut start.clone());
        let (began, mut first_report) = (Instant::now(), None);
        let report = |_| _ = first_report.get_or_insert(began.elapsed());
        let review = finish(review_in_slices(&Verdicts::new(start, Scheduler::BUDGET), &moves, report));
        let (Some(number), Some(blame), Some(first)) = (review.lost_from, review.blame, first_report) else {
            continue;
        };
        times.push([first, began.elapsed()]);
        doomed += usize::from(blame.why.is_some());
        hidden += usize::from(blame.why.is_some_and(|why| why.is_hidden));
        caused += usize::from(blame.why.is_some_and(|why| why.obstacle != Obstacle::Unnamed));
        let why = blame.why.map_or("No card is named.".into(), |why| words.format(&words::why(&why)));
        println!("Deal {deal}, move {number}, {}: {why}", moves[number - 1]);
        if times.len() == count.get() {
            break;
        }
    }

    println!(
        "Of {count} losing moves, {doomed} have a doomed card ({hidden} a hidden one) and {caused} a cause."
    );
    for (stage, name) in ["The losing move", "The whole review"].into_iter().enumerate() {
        times.sort_by_key(|time| time[stage]);
        let [median, slow] = [50, 90].map(|percent| times[times.len() * percent / 100][stage]);
        println!("{name} takes {median:.1?} at the median, and {slow:.1?} at the 90th percentile.");
    }
    Ok(())
}
