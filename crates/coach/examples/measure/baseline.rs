//! The hints' games beside the same deals played by taking whatever fits.

use coach::play_whatever_fits;
use engine::Position;

use crate::{games::Game, mean_and_error};

pub fn report(games: &[Game]) {
    let ends: Vec<[Position; 2]> = games.iter().map(ends).collect();
    let compare = |name: &str, figure: fn(&Position) -> f64| {
        let of = |weights: [f64; 2]| {
            let values: Vec<f64> = ends
                .iter()
                .map(|[hints, simple]| weights[0] * figure(hints) + weights[1] * figure(simple))
                .collect();
            let (mean, error) = mean_and_error(&values);
            format!("{mean:.2} ± {:.2}", 1.96 * error)
        };
        println!(
            "{name}: hints {}, whatever fits {}, difference {}",
            of([1.0, 0.0]),
            of([0.0, 1.0]),
            of([1.0, -1.0])
        );
    };
    compare("Per cent won", |end| 100.0 * f64::from(end.is_won()));
    compare("Cards up", |end| end.cards_up().into());
}

fn ends(game: &Game) -> [Position; 2] {
    let [mut hints, mut simple] = [game.start(), game.start()];
    hints.play_all(&game.line).expect("a saved line is legal");
    play_whatever_fits(&mut simple);
    [hints, simple]
}
