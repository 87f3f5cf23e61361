//! Holds the states and the plays against the engine, along random games in every mode.

use std::collections::BTreeSet;

use bitboard::{CardSet, Play, Setup, Source, State};
use engine::{Deal, Mode, Move, Pile, Position};
use fastrand::Rng;

fn along_random_games(mut check: impl FnMut(&Position, &Setup, &State)) {
    let mut random = Rng::with_seed(1);
    for (mode, number) in Mode::distinct().flat_map(|mode| (1..=8).map(move |number| (mode, number))) {
        let mut position = Position::new(&Deal::new(number).unwrap().deck(), mode);
        let (setup, _) = Setup::new(&position).unwrap();
        for _ in 0..100 {
            check(&position, &setup, &setup.state_of(&position));
            let Some(mv) = random.choice(position.legal_moves()) else { break };
            position.play(mv).unwrap();
        }
    }
}

fn plays(setup: &Setup, state: &State) -> Vec<(Play, State)> {
    let mut plays = Vec::new();
    setup.plays(state, |play, after| plays.push((play, after)));
    plays
}

/// Where the order of the columns matters, a play is offered once for each end.
fn is_offered(offered: &[(Play, State)], play: Play, end: State) -> bool {
    offered.contains(&(play, end))
}

#[test]
fn a_play_ends_where_the_engine_ends() {
    along_random_games(|position, setup, state| {
        let offered = plays(setup, state);
        for &(play, _) in &offered {
            let moves =
                setup.moves_for(position, play, |end| is_offered(&offered, play, setup.state_of(end)));
            assert!(moves.is_some(), "{play:?} in {position:?}");
        }
    });
}

#[test]
fn any_legal_move_ends_where_the_engine_ends() {
    along_random_games(|position, setup, state| {
        for mv in position.legal_moves() {
            let end = setup.state_of(&position.after(mv).unwrap());
            let is_tie = |play| is_offered(&plays(setup, state), play, end);
            let agrees = setup.after_move(position, state, mv) == end
                || setup.play_of(position, mv).is_some_and(is_tie);
            assert!(agrees, "{mv} in {position:?}");
        }
    });
}

#[test]
fn every_waste_card_that_turning_lets_move_has_a_play_unless_a_safe_card_goes_first() {
    along_random_games(|position, setup, state| {
        let offered = plays(setup, state);
        if matches!(offered[..], [(play, _), ..] if setup.safe(state).contains(play.card)) {
            return;
        }
        let (mut turned, mut expected) = (position.clone(), CardSet::EMPTY);
        for _ in 0..72 {
            let top = turned
                .top(Pile::Waste)
                .filter(|&top| turned.legal_moves().iter().any(|mv| mv.card() == Some(top)));
            expected |= top.map(|top| setup.pack(top));
            if turned.play(Move::Turn).is_err() || turned.talon() != position.talon() {
                break;
            }
        }
        let from_waste = offered.iter().filter(|(play, _)| play.from == Source::Waste);
        assert!(expected.is_subset(from_waste.map(|(play, _)| play.card).collect()), "{position:?}");
    });
}

#[test]
fn turning_on_to_the_next_choice_loses_no_card_to_play() {
    along_random_games(|position, setup, state| {
        let cards = |state| plays(setup, &state).iter().map(|(play, _)| play.card).collect::<CardSet>();
        let takes_safe_card = cards(*state).intersects(setup.safe(state));
        let next = setup.at_next_choice(state);
        assert!(
            cards(next) == cards(*state) || takes_safe_card && cards(next).intersects(setup.safe(state)),
            "{position:?}"
        );
    });
}

#[test]
fn the_columns_are_the_engines_or_a_shift_away_from_them() {
    along_random_games(|position, setup, state| {
        if setup.can_undo_splits(state) {
            return;
        }
        let found: BTreeSet<CardSet> = setup.columns(state).map(|column| column.cards).collect();
        let real = position.columns().map(|column| position.column(column)).filter(|cards| !cards.is_empty());
        let real: BTreeSet<CardSet> =
            real.map(|cards| cards.iter().map(|&card| setup.pack(card)).collect()).collect();
        let all = found.iter().flat_map(|cards| cards.iter()).collect::<CardSet>();
        assert!(
            found == real || setup.splits_columns && found.len() == real.len() && all == state.in_columns,
            "{position:?}"
        );
    });
}

#[test]
fn a_restarted_setup_is_the_one_that_the_position_gives() {
    along_random_games(|position, setup, state| {
        assert!(Some(setup.restarted_at(state)) == Setup::new(position), "{position:?}");
    });
}
