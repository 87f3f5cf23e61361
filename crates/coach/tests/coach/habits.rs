//! Play by habits, and what is said of a broken one. The claims are checked through the engine alone.

use std::collections::{BTreeMap, BTreeSet};

use coach::habits::{Habits, lapse};
use deals::Habit;
use engine::{Card, Mode, Move, Pile, Position, Rules};
use protocol::Lapse;

use crate::{after, dealt};

fn wins(habits: Habits) -> usize {
    let is_won = |number: &u32| {
        let mut position = dealt(*number, Mode::default());
        habits.play_out(&mut position);
        position.is_won()
    };
    (1..=600).filter(is_won).count()
}

#[test]
fn the_habits_win_about_as_often_as_help_says() {
    for (habits, in_100) in [(Habits::NONE, Habit::WINS_WITH_NONE), (Habits::ALL, Habit::WINS_WITH_ALL)] {
        let (won, expected) = (wins(habits), 6 * in_100);
        let three_deviations = 3 * expected.isqrt();
        assert!(won.abs_diff(expected) <= three_deviations, "{habits:?} won {won}");
    }
}

#[test]
fn a_game_by_habits_is_legal_and_ends_only_when_nothing_is_left_to_play() {
    let relatives = Rules::ALL.iter().map(|&rules| Mode { rules, ..Mode::default() });
    for (number, mode) in
        (1..=51).zip(Vec::from_iter(Mode::of_canfield().chain(relatives)).into_iter().cycle())
    {
        for habits in [Habits::NONE, Habits::ALL] {
            let (mut played, mut replayed) = (dealt(number, mode), dealt(number, mode));
            replayed.play_all(&habits.play_out(&mut played)).unwrap();
            assert_eq!(played, replayed);
            assert!(played.is_won() || played.is_stuck(), "deal {number}, {mode}");
        }
    }
}

/// The moves of each play: the turns that reach a card, and its move.
fn plays(position: &Position) -> Vec<Vec<Move>> {
    let (mut found, mut turned, mut turns) = (BTreeMap::new(), position.clone(), Vec::new());
    while turns.len() < 26 {
        let top = turned.top(Pile::Waste);
        for mv in turned.legal_moves().into_iter().filter(|&mv| mv != Move::Turn) {
            if turns.is_empty() || mv.card() == top {
                found.entry(mv.to_string()).or_insert([&turns[..], &[mv]].concat());
            }
        }
        _ = turned.play(Move::Turn);
        turns.push(Move::Turn);
    }
    found.into_values().collect()
}

/// Where each line of up to three plays ends that begins with `first`, by its length.
fn ends(start: &Position, first: &[Move]) -> Vec<(u8, Position)> {
    let mut ends = vec![(1, after(start, first))];
    for length in [1, 2] {
        let open = ends.iter().filter(|(plays, end)| *plays == length && end.reserve() == start.reserve());
        let longer =
            open.flat_map(|(_, end)| plays(end).into_iter().map(|play| (length + 1, after(end, &play))));
        ends.extend(Vec::from_iter(longer));
    }
    ends
}

fn shortest_way(start: &Position, first: &[Move]) -> Option<u8> {
    ends(start, first)
        .into_iter()
        .filter(|(_, end)| end.reserve() != start.reserve())
        .map(|(plays, _)| plays)
        .min()
}

fn check(
    start: &Position,
    made: &[Move],
    better: &[Move],
    &Lapse { habit, card, wanted, plays, .. }: &Lapse,
) {
    let most =
        |play, count: fn(&Position) -> usize| ends(start, play).iter().map(|(_, end)| count(end)).max();
    let spaces = |end: &Position| end.columns().filter(|&column| end.column(column).is_empty()).count();
    let place = |card: Option<Card>| start.talon().iter().position(|&other| Some(other) == card);
    let (by_made, by_better) = (shortest_way(start, made), shortest_way(start, better));
    assert_eq!(Some(card), made[0].card());
    assert!(wanted.is_none() || wanted == start.top(Pile::Reserve));
    assert!(match habit {
        Habit::Look => start.unseen_stock() > 0,
        Habit::Plan => by_made.is_none() && by_better == Some(plays),
        Habit::Spare => by_better.is_some() && by_better < by_made,
        Habit::Count if wanted.is_some() => by_made == by_better && by_made.is_some(),
        Habit::Count => ends(start, made).iter().all(|(plays, end)| *plays < 3 && !end.is_won()),
        Habit::Up => most(made, |end| end.cards_up().into()) < most(better, |end| end.cards_up().into()),
        Habit::Space => most(made, spaces) < most(better, spaces),
        Habit::Late =>
            place(Some(card)).unwrap() < place(better.last().unwrap().card()).unwrap_or(usize::MAX),
    });
}

#[test]
fn what_is_said_of_a_broken_habit_is_true() {
    let mut named = BTreeSet::new();
    for number in 1..=120 {
        let mut position = dealt(number, Mode::default());
        let player = if number % 2 == 0 { Habits::NONE } else { Habits::ALL };
        for mv in player.play_out(&mut position.clone()) {
            let Some(better) = Habits::ALL.next_play(&position.view()) else { break };
            for made in position.legal_moves().into_iter().filter(|&made| made != Move::Turn) {
                if let Some(lapse) = lapse(&position.view(), made, &better) {
                    println!("deal {number}: {made} for {better:?}, {lapse:?}");
                    check(&position, &[made], &better, &lapse);
                    named.insert(lapse.habit);
                }
            }
            position.play(mv).unwrap();
        }
    }
    assert_eq!(named, BTreeSet::from(Habit::ALL));
}
