//! A game that has ended, as the coach is to go through it.

use deals::Habit;
use engine::Move;

use crate::{Day, Game, GameId, Line, Record};

#[derive(Clone, Debug)]
pub struct Study {
    pub id: GameId,
    /// When it ended.
    pub(crate) day: Day,
    /// None if the log keeps none.
    pub(crate) record: Option<Record>,
    pub is_won: bool,
    /// The player may have been told which moves lose.
    pub was_rewound: bool,
    /// Only the first is rated.
    pub passages: Vec<Passage>,
}

/// One of a game's lines, up to its cursor.
#[derive(Clone, Debug)]
pub struct Passage {
    pub line: Line,
    /// How many of its moves are not to be judged: another passage has them, or they came with a shared position.
    pub from: usize,
    /// How many of its moves the accuracy rates.
    pub rated: usize,
}

/// A mistake that the coach has found in a passage.
#[derive(Clone, Debug)]
pub struct Found {
    /// Of the move, counted from 1.
    pub number: usize,
    pub habit: Option<Habit>,
    /// In thousandths of a win.
    pub cost: u16,
    /// None if it would make no fair exercise.
    pub solution: Option<Vec<Move>>,
}

impl Study {
    pub(crate) fn of_game(game: &Game, day: Day) -> Study {
        let (first, rated) = game.unaided_play().unwrap_or((game.furthest_line(), 0));
        let given = game.moves_given();
        let mut passages = vec![Passage { line: first.clone(), from: given, rated }];
        for line in game.remembered_lines() {
            let shared = |passage: &Passage| {
                passage.line.played().iter().zip(line.played()).take_while(|(a, b)| a == b).count()
            };
            let from = passages.iter().map(shared).fold(given, usize::max);
            if from < line.cursor() {
                passages.push(Passage { line: line.clone(), from, rated: 0 });
            }
        }
        Study {
            id: game.id(),
            day,
            record: game.record().filter(Record::is_worth_logging),
            is_won: game.position().is_won(),
            was_rewound: game.used().help && game.used().undo,
            passages,
        }
    }

    /// Of a game with help, it is no longer known when that began.
    pub(crate) fn of_record(record: Record, line: Line, day: Day) -> Study {
        let rated = if record.used.help { 0 } else { line.cursor() };
        Study {
            id: record.id,
            day,
            record: Some(record),
            is_won: record.won,
            was_rewound: record.used.help && record.used.undo,
            passages: vec![Passage { line, from: 0, rated }],
        }
    }
}
