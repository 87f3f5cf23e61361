//! The arguments that a message may have, and their parts. An argument's name fixes its kind.
//!
//! What a translator can do with each is in `docs/architecture.md`.

/// Named as the variant of `words`' `Argument` that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Decimal,
    Card,
    Rank,
    Suit,
    Pile,
    Move,
    Deal,
    Mode,
    Place,
    Snag,
    When,
    Date,
    ShortDate,
    Month,
    Weekday,
    Series,
    AllOf,
    AnyOf,
    Text,
    Selector,
    Verbatim,
}

/// An argument's kind, and the type of its parameter in the message's function.
pub fn named(name: &str) -> Option<(Kind, &'static str)> {
    Some(match name {
        "count" | "number" | "first" | "last" | "total" | "dollars" | "percent" => (Kind::Number, "usize"),
        "tenths" => (Kind::Decimal, "u32"),
        "card" | "top" | "wanted" => (Kind::Card, "engine::Card"),
        "rank" => (Kind::Rank, "engine::Rank"),
        "suit" => (Kind::Suit, "engine::Suit"),
        "pile" => (Kind::Pile, "engine::Pile"),
        "play" | "better" => (Kind::Move, "engine::Move"),
        "deal" => (Kind::Deal, "engine::Deal"),
        "mode" | "next" => (Kind::Mode, "engine::Mode"),
        "place" => (Kind::Place, "protocol::Place"),
        "snag" | "twin" => (Kind::Snag, "protocol::Snag"),
        "when" => (Kind::When, "protocol::When"),
        "date" => (Kind::Date, "time::Date"),
        "day" => (Kind::ShortDate, "time::Date"),
        "month" => (Kind::Month, "time::Date"),
        "weekday" => (Kind::Weekday, "time::Date"),
        "cards" | "parts" => (Kind::Series, "Vec<Text>"),
        "all" => (Kind::AllOf, "Vec<Text>"),
        "any" => (Kind::AnyOf, "Vec<Text>"),
        "label" | "cause" => (Kind::Text, "Text"),
        "kind" => (Kind::Selector, "&'static str"),
        "given" | "file" | "link" | "time" | "key" => (Kind::Verbatim, "&str"),
        _ => return None,
    })
}

/// What a language may define forms of: how the id of such a form begins, and the arguments that it is given.
pub const FORMS: [(Kind, &str, &[&str]); 3] = [
    (Kind::Card, "card-form-", &["given", "rank", "suit"]),
    (Kind::Rank, "rank-form-", &["number"]),
    (Kind::Suit, "suit-form-", &["kind"]),
];

impl Kind {
    /// The kind of a part that every language has. `Argument::part` gives its value.
    pub fn part(self, name: &str) -> Option<Kind> {
        Some(match (self, name) {
            (Kind::Move | Kind::Place | Kind::Snag, "card") | (Kind::Snag, "blocker") => Kind::Card,
            (Kind::Card, "rank") | (Kind::Rank | Kind::Pile, "number") | (Kind::Move, "column") => {
                Kind::Number
            }
            (Kind::Card, "name") | (Kind::Rank, "index") => Kind::Text,
            (Kind::Mode, "rules" | "draw" | "autoplay") => Kind::Text,
            _ => return None,
        })
    }
}
