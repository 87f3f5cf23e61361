//! What the visits have reached, so that the test cannot pass by reaching little.

use std::collections::BTreeSet;
use std::sync::Mutex;

use app::Action;

const QUESTIONS: [&str; 5] = [
    "Leave this game?",
    "Show a win?",
    "When should it start?",
    "Play the file's game?",
    "Use the file's settings?",
];

const SITUATIONS: &[&str] = &[
    "a result",
    "a timeline",
    "a study",
    "a late answer",
    "unsaved moves",
    "a late deal",
    "a win",
    "a loss",
    "another tab's game",
    "a wait for the coach",
    "a wait for a file",
    "a failure in a review",
    "a failure in an exercise",
];

#[derive(Default)]
pub struct Seen(Mutex<BTreeSet<String>>);

impl Seen {
    pub fn note(&self, situation: impl Into<String>) {
        self.0.lock().unwrap().insert(situation.into());
    }

    /// Notes `Open` and `Open(Today` for `Open(Today)`.
    pub fn note_taken(&self, action: &Action) {
        let text = format!("{action:?}");
        let ends = text.match_indices(['(', ')', ',', ' ']).map(|(end, _)| end).chain([text.len()]);
        ends.take(2).for_each(|end| self.note(&text[..end]));
    }

    pub fn assert_everything_came_up(&self) {
        let mut wanted: Vec<_> = QUESTIONS.iter().chain(SITUATIONS).map(|&text| text.to_owned()).collect();
        wanted.extend(variants("Action").map(str::to_owned));
        for (action, value) in
            [("Open", "SheetKind"), ("Seek", "Seek"), ("Copy", "Shared"), ("EditDeck", "DeckEdit")]
        {
            wanted.extend(variants(value).map(|variant| format!("{action}({variant}")));
        }
        let seen = self.0.lock().unwrap();
        wanted.retain(|situation| !seen.contains(situation));
        assert_eq!(wanted, [""; 0], "no visit reached these");
    }
}

/// Read from the source, so that a new action fails the test until some visit takes it.
fn variants(name: &str) -> impl Iterator<Item = &'static str> {
    let source = include_str!("../../../src/action.rs");
    let (_, body) = source.split_once(&format!("pub enum {name} {{")).unwrap();
    let lines = body.lines().take_while(|&line| line != "}").map(str::trim);
    lines
        .filter(|line| line.starts_with(char::is_uppercase))
        .flat_map(|line| line.split(['(', ',', ' ']).next())
}
