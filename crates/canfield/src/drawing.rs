//! A position drawn in text, showing only what the player sees.

use anstyle::{AnsiColor, Style};
use engine::{Card, Pile, Position, Suit};

const RED: Style = AnsiColor::Red.on_default();
const FAINT: Style = Style::new().dimmed();
const PLAIN: Style = Style::new();

const WASTE_LEFT: usize = 9;
/// How much of a covered waste card shows.
const FAN_STEP: usize = 4;
const COLUMNS_LEFT: usize = 27;
const COLUMN_STEP: usize = 8;
const LOWER_ROW: usize = 6;

pub fn table(position: &Position) -> String {
    let mut canvas = Canvas::default();
    let heading = |pile| format!("{pile} {}", position.cards(pile).len());

    canvas.write(0, 0, &heading(Pile::Stock), FAINT);
    match (position.stock(), position.waste()) {
        ([], []) => canvas.slot(0, 1, ""),
        ([], _) => canvas.slot(0, 1, "↻"),
        _ => canvas.back(0, 1),
    }

    canvas.write(WASTE_LEFT + 1, 0, &heading(Pile::Waste), FAINT);
    canvas.slot(WASTE_LEFT, 1, "");
    let fanned = position.waste().rchunks(position.mode().draw.cards()).next().unwrap_or_default();
    for (index, &card) in fanned.iter().enumerate() {
        canvas.face(WASTE_LEFT + FAN_STEP * index, 1, card);
    }

    canvas.write(COLUMNS_LEFT, 0, "foundations", FAINT);
    for suit in Suit::ALL {
        let left = COLUMNS_LEFT + COLUMN_STEP * suit.index();
        match position.top(Pile::Foundation(suit)) {
            Some(card) => canvas.face(left, 1, card),
            None => canvas.slot(left, 1, position.base().label()),
        }
    }

    canvas.write(0, LOWER_ROW, &heading(Pile::Reserve), FAINT);
    let reserve = position.reserve();
    canvas.spread(0, LOWER_ROW + 1, &reserve[reserve.len() - position.face_up(Pile::Reserve)..]);

    for column in position.columns() {
        let left = COLUMNS_LEFT + COLUMN_STEP * column.index();
        canvas.write(left + 3, LOWER_ROW, &column.to_string(), FAINT);
        canvas.spread(left, LOWER_ROW + 1, position.column(column));
    }
    canvas.render()
}

/// A grid of styled characters, where what is written later covers what was written earlier.
#[derive(Default)]
struct Canvas(Vec<Vec<(char, Style)>>);

impl Canvas {
    /// Each card lies a little below the last.
    fn spread(&mut self, left: usize, top: usize, cards: &[Card]) {
        self.slot(left, top, "");
        for (index, &card) in cards.iter().enumerate() {
            self.face(left, top + 2 * index, card);
            if index > 0 {
                self.write(left, top + 2 * index, "├─────┤", PLAIN);
            }
        }
    }

    fn face(&mut self, left: usize, top: usize, card: Card) {
        let ink = if card.suit().is_red() { RED } else { PLAIN };
        self.write(left, top, "╭─────╮\n│     │\n│     │\n╰─────╯", PLAIN);
        self.write(left + 1, top + 1, &card.label(), ink);
        self.write(left + 5, top + 2, &card.suit().symbol().to_string(), ink);
    }

    fn back(&mut self, left: usize, top: usize) {
        self.write(left, top, "╭─────╮\n│░░░░░│\n│░░░░░│\n╰─────╯", PLAIN);
    }

    fn slot(&mut self, left: usize, top: usize, mark: &str) {
        self.write(left, top, &format!("╭╌╌╌╌╌╮\n╎{mark:^5}╎\n╎     ╎\n╰╌╌╌╌╌╯"), FAINT);
    }

    fn write(&mut self, left: usize, top: usize, text: &str, style: Style) {
        for (line, y) in text.lines().zip(top..) {
            self.0.resize(self.0.len().max(y + 1), Vec::new());
            let row = &mut self.0[y];
            for (character, x) in line.chars().zip(left..) {
                row.resize(row.len().max(x + 1), (' ', PLAIN));
                row[x] = (character, style);
            }
        }
    }

    fn render(&self) -> String {
        let styled = |run: &[(char, Style)]| {
            let (style, text) = (run[0].1, String::from_iter(run.iter().map(|cell| cell.0)));
            format!("{style}{text}{style:#}")
        };
        let rows = self.0.iter().map(|row| row.chunk_by(|a, b| a.1 == b.1).map(styled).collect());
        rows.collect::<Vec<String>>().join("\n")
    }
}
