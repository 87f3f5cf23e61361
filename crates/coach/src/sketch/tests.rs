use engine::{Deal, Mode, Position};
use oorandom::Rand32;

use super::Sketch;

/// Calls `check` on each position of some random games in every mode, with the step that is taken there.
fn along_random_games(mut check: impl FnMut(&Position, Sketch, super::Step)) {
    let mut random = Rand32::new(1);
    for (mode, number) in Mode::distinct().flat_map(|mode| (1..=60).map(move |number| (mode, number))) {
        let mut position = Position::new(&Deal::new(number).unwrap().deck(), mode);
        for _ in 0..120 {
            let sketch = Sketch::of(&position);
            let steps = sketch.steps();
            let Some(&step) = steps.get(random.rand_u32() as usize % steps.len().max(1)) else { break };
            check(&position, sketch, step);
            position.play_all(&step.spell(&position).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_step_ends_where_the_engine_ends() {
    along_random_games(|position, mut sketch, step| {
        let mut after = position.clone();
        after.play_all(&step.spell(position).unwrap()).unwrap();
        sketch.play(step);
        while sketch.waits() {
            sketch.reveal_next(position);
        }
        assert_eq!(sketch, Sketch::of(&after));
    });
}

#[test]
fn every_play_up_and_every_build_on_a_card_from_the_reserve_or_the_waste_is_a_step() {
    along_random_games(|position, sketch, _| {
        let plays: Vec<_> = sketch.steps().iter().map(|step| step.play_in(position)).collect();
        for mv in position.legal_moves() {
            let expected = match mv {
                engine::Move::Turn => false,
                engine::Move::Up(_) => true,
                engine::Move::Build(card, to) => {
                    !position.column(to).is_empty()
                        && !matches!(position.pile_of(card), engine::Pile::Column(_))
                }
            };
            assert!(!expected || plays.contains(&mv), "{mv} is missing in {position:?}");
        }
    });
}
