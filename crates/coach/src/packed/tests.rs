use engine::{Deal, Mode, Position};
use oorandom::Rand32;

use super::PackedPosition;

/// Calls `check` on each position of some random games in every mode, with the play that is taken there.
fn along_random_games(mut check: impl FnMut(&Position, PackedPosition, super::Play)) {
    let mut random = Rand32::new(1);
    for (mode, number) in Mode::of_canfield().flat_map(|mode| (1..=60).map(move |number| (mode, number))) {
        let mut position = Position::new(&Deal::new(number).unwrap().deck(), mode);
        for _ in 0..120 {
            let packed = PackedPosition::of(&position).unwrap();
            let plays = packed.plays();
            let Some(&play) = plays.get(random.rand_u32() as usize % plays.len().max(1)) else { break };
            check(&position, packed, play);
            position.play_all(&play.engine_moves(&position).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_play_ends_where_the_engine_ends() {
    along_random_games(|position, mut packed, play| {
        let mut after = position.clone();
        after.play_all(&play.engine_moves(position).unwrap()).unwrap();
        packed.play(play);
        while packed.awaits_reveal() {
            packed.reveal_next(position);
        }
        assert_eq!(Some(packed), PackedPosition::of(&after));
    });
}

#[test]
fn any_legal_move_ends_where_the_engine_ends() {
    along_random_games(|position, packed, _| {
        for mv in position.legal_moves() {
            let mut after = packed.after_move(position, mv);
            while after.awaits_reveal() {
                after.reveal_next(position);
            }
            assert_eq!(Some(after), PackedPosition::of(&position.after(mv).unwrap()), "{mv}");
        }
    });
}

#[test]
fn every_play_up_and_every_build_on_a_card_from_the_reserve_or_the_waste_is_offered() {
    along_random_games(|position, packed, _| {
        let plays: Vec<_> = packed.plays().iter().map(|play| play.engine_move(position)).collect();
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
