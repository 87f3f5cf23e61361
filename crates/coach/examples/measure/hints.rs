//! How long a hint and its move take, and how often it keeps to the plan of the one before.

use std::time::Instant;

use coach::Adviser;

use crate::{games::Game, percentile};

pub fn report(games: &[Game]) {
    let (mut move_times, mut times, mut followed, mut kept) = (Vec::new(), Vec::new(), 0, 0);
    for game in games {
        let mut adviser = Adviser::default();
        let views: Vec<_> = game.positions().map(|position| position.view()).collect();
        // As the browser's benchmark does.
        for view in views.iter().step_by(10) {
            let begun = Instant::now();
            adviser.hint_move(view);
            move_times.push(1000.0 * begun.elapsed().as_secs_f64());
            adviser.hint(view);
            times.push(1000.0 * begun.elapsed().as_secs_f64());
        }
        let plans: Vec<_> = views.iter().map(|view| adviser.hint(view).plan).collect();
        for pair in plans.windows(2).filter(|pair| pair[0].len() > 1) {
            followed += 1;
            kept += usize::from(pair[0][1..] == pair[1]);
        }
    }
    for (part, times) in [("moves", &mut move_times), ("whole hints", &mut times)] {
        let [median, slow, slowest] = [50, 99, 100].map(|percent| percentile(times, percent));
        println!(
            "{} {part}: median {median:.1} ms, 99th percentile {slow:.0} ms, most {slowest:.0} ms",
            times.len()
        );
    }
    println!("The plan was kept {kept} times of {followed}");
}
