//! The lessons: for each a stacked deck, and the moves that the player is led through.

use engine::{Autoplay, Card, Mode, Move, parse_moves};
use game::{Cards, Line};
use words::{Text, say};

#[derive(Debug)]
pub struct Lesson {
    /// Progress is stored under it.
    pub name: &'static str,
    pub title: fn() -> Text,
    deck: &'static str,
    /// Played before the lesson begins.
    opening: &'static str,
    pub shows_tracker: bool,
    /// The card to follow in the tracker.
    marked: Option<&'static str>,
    steps: &'static [Step],
    /// What the lesson has taught, said at its end.
    pub summary: fn() -> Text,
}

#[derive(Debug)]
struct Step {
    /// With none, the player is free to win in any way.
    moves: &'static str,
    text: fn() -> Text,
}

/// What a lesson asks for next.
pub struct Instruction {
    pub text: Text,
    /// The rest of its step. Empty when any move will do.
    pub moves: Vec<Move>,
}

impl Lesson {
    /// Auto-play is off, so that every card waits for the player.
    pub fn line(&self) -> Line {
        let mode = Mode { autoplay: Autoplay::Off, ..Mode::default() };
        let deck = self.deck.parse().expect("a lesson has a whole deck");
        Line::replay(Cards::Deck(deck), mode, &moves_of(self.opening)).expect("a lesson's opening is legal")
    }

    pub fn marked(&self) -> Option<Card> {
        self.marked.map(|card| card.parse().expect("a lesson's card is in notation"))
    }

    /// Whether the lesson would have let these moves be made. Stored ones may be from another release's lesson.
    pub fn allows(&self, moves: &[Move]) -> bool {
        let asked_for = self.steps.iter().flat_map(|step| moves_of(step.moves));
        asked_for.zip(moves).all(|(asked, &made)| asked == made)
    }

    /// What to do after this many of the lesson's moves. None once every step is done.
    pub fn instruction(&self, mut moves_made: usize) -> Option<Instruction> {
        self.steps.iter().find_map(|step| {
            let mut moves = moves_of(step.moves);
            if moves.is_empty() || moves_made < moves.len() {
                moves.drain(..moves_made.min(moves.len()));
                return Some(Instruction { text: (step.text)(), moves });
            }
            moves_made -= moves.len();
            None
        })
    }
}

fn moves_of(notation: &str) -> Vec<Move> {
    parse_moves(notation).expect("a lesson's moves are in notation")
}

pub const LESSON_COUNT: usize = 6;

/// For the app's first part, which would otherwise hold every lesson's deck and words.
pub const LESSON_NAMES: [&str; LESSON_COUNT] = {
    let (mut names, mut index) = ([""; LESSON_COUNT], 0);
    while index < LESSON_COUNT {
        names[index] = LESSONS[index].name;
        index += 1;
    }
    names
};

pub static LESSONS: [Lesson; LESSON_COUNT] = [
    Lesson {
        name: "base-rank",
        title: say::lesson_base_title,
        deck: "QH TH TC TS 3S 6H 3C QC 4C 6C KD AH KH QS 9H 5D AS 8C 8S 5H 3H 6D 2C JS 9D 5C \
               JC 7D TD 8D 5S AD QD 7C 2S 4H 8H JH 7S KC 7H 9C AC 6S 4D 3D 9S KS 2D 4S 2H JD",
        opening: "",
        shows_tracker: false,
        marked: None,
        steps: &[
            Step { moves: "QS-F", text: say::lesson_base_start },
            Step { moves: "KH-F", text: say::lesson_base_build },
            Step { moves: "AH-F", text: say::lesson_base_wrap },
            Step { moves: "KD-2", text: say::lesson_base_column },
        ],
        summary: say::lesson_base_moral,
    },
    Lesson {
        name: "whole-columns",
        title: say::lesson_columns_title,
        deck: "3C KS 2S 6C 7C 7S 5C 9C AH 3S 3D 2H JC 5D 6H TD 8H 9S TH 9H AC 7D JD 6D KD 4H \
               2D 2C 5H TS QH 5S KC QD AD JH 4D AS 9D QS 7H 8C 8D TC JS 3H 6S 4C QC 8S 4S KH",
        opening: "",
        shows_tracker: false,
        marked: None,
        steps: &[
            Step { moves: "8H-1", text: say::lesson_columns_build },
            Step { moves: "9S-3", text: say::lesson_columns_whole },
            Step { moves: "TD-1", text: say::lesson_columns_again },
        ],
        summary: say::lesson_columns_moral,
    },
    Lesson {
        name: "reserve",
        title: say::lesson_reserve_title,
        deck: "AS QC 4D 8H JS TS 9S 8S 7S 6S 5S 4S 3S 2S KH 7C 6D 9C 5H 9D TD 4H TH TC 3D 6H \
               JC 8D JD AD 2H KC 2C QS 5C AH 4C KD 9H AC 7D 7H QD JH 3C 3H 2D KS 6C 8C QH 5D",
        opening: "2S-F 3S-F 4S-F 5S-F 6S-F 7S-F 8S-F 9S-F TS-F JS-F",
        shows_tracker: false,
        marked: None,
        steps: &[
            Step { moves: "8H-1", text: say::lesson_reserve_top },
            Step { moves: "6D-3", text: say::lesson_reserve_refill },
            Step { moves: "QC-4", text: say::lesson_reserve_last },
            Step { moves: "7C-1", text: say::lesson_reserve_space },
            Step { moves: "D TD-3", text: say::lesson_reserve_fill },
        ],
        summary: say::lesson_reserve_moral,
    },
    Lesson {
        name: "stock",
        title: say::lesson_stock_title,
        deck: "5D 3D 7S AC 2D 3H 3S 4S JD 9S 4C 8C 6S KC 7C QH 2S TC 3C 9H 5S 4D 7D 7H 5H 4H \
               9D KD JH TD AD 2C 8S AH 8H QC KH QS 5C TH JC QD AS 6C TS 6H 6D JS KS 9C 2H 8D",
        opening: "",
        shows_tracker: true,
        marked: None,
        steps: &[
            Step { moves: "D", text: say::lesson_stock_turn },
            Step { moves: "5S-F", text: say::lesson_stock_top },
            Step { moves: "9H-1", text: say::lesson_stock_uncovered },
            Step { moves: "D D D D D D D D D D D", text: say::lesson_stock_look },
            Step { moves: "D", text: say::lesson_stock_over },
        ],
        summary: say::lesson_stock_moral,
    },
    Lesson {
        name: "skipping",
        title: say::lesson_skip_title,
        deck: "AC 5S 3C 3S JS AD 9H 7D QC 2D KS TC 7H 6H QS 5D TH 8D KD 2S 9C 8S 6D 4S 7S KH \
               3H QH 4D 6C 8C JD 8H TD 2C 4C 6S 3D 2H AH AS TS KC 5H 9D 5C JC 9S 7C QD 4H JH",
        opening: "D D D D D D D D D D D D D D",
        shows_tracker: true,
        marked: Some("7S"),
        steps: &[
            Step { moves: "9C-2", text: say::lesson_skip_take },
            Step { moves: "D", text: say::lesson_skip_turn },
            Step { moves: "D D D D D D D D D D D D D", text: say::lesson_skip_leave },
            Step { moves: "7S-1 6H-1", text: say::lesson_skip_reward },
        ],
        summary: say::lesson_skip_moral,
    },
    Lesson {
        name: "ending",
        title: say::lesson_ending_title,
        deck: "AS AH KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AD KC JC JD 4H 3H 2H 7H 6H 5H TH 9H \
               8H KH QH JH 4D 3D 2D 7D 6D 5D AC 9D 8D 4C 3C 2C 7C 6C 5C TC 9C 8C TD QC KD QD",
        opening: "2S-F 3S-F 4S-F 5S-F 6S-F 7S-F 8S-F 9S-F TS-F JS-F QS-F KS-F AH-F AD-F D 2H-F \
               3H-F 4H-F D 5H-F 6H-F 7H-F D 8H-F 9H-F TH-F D JH-F QH-F KH-F D 2D-F 3D-F 4D-F \
               D 5D-F 6D-F 7D-F D 8D-F 9D-F AC-F D 2C-F 3C-F 4C-F D 5C-F 6C-F 7C-F D 8C-F \
               9C-F TC-F",
        shows_tracker: false,
        marked: None,
        steps: &[
            Step { moves: "D", text: say::lesson_ending_turn },
            Step { moves: "KD-4", text: say::lesson_ending_space },
            Step { moves: "JC-F QC-F", text: say::lesson_ending_order },
            Step { moves: "", text: say::lesson_ending_free },
        ],
        summary: say::lesson_ending_moral,
    },
];
