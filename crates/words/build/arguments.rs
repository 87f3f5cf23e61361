//! The type of each argument that a message may have. An argument's name fixes its type.
//!
//! What a translator can do with each type is in `docs/words.md`.

pub struct Kind {
    /// As the generated function takes it.
    pub rust_type: &'static str,
    /// The variant of `Argument` that holds it.
    pub variant: &'static str,
}

pub fn kind_of(name: &str) -> Option<Kind> {
    let (rust_type, variant) = match name {
        "count" | "number" | "first" | "last" | "total" | "dollars" | "percent" => ("usize", "Number"),
        "card" | "top" | "wanted" => ("engine::Card", "Card"),
        "rank" => ("engine::Rank", "Rank"),
        "suit" => ("engine::Suit", "Suit"),
        "pile" => ("engine::Pile", "Pile"),
        "play" | "better" => ("engine::Move", "Move"),
        "deal" => ("engine::Deal", "Deal"),
        "mode" | "next" => ("engine::Mode", "Mode"),
        "place" => ("protocol::Place", "Place"),
        "snag" | "twin" => ("protocol::Snag", "Snag"),
        "when" => ("protocol::When", "When"),
        "date" => ("time::Date", "Date"),
        "day" => ("time::Date", "ShortDate"),
        "tenths" => ("u32", "Decimal"),
        "month" => ("time::Date", "Month"),
        "weekday" => ("time::Date", "Weekday"),
        "cards" | "parts" => ("Vec<Text>", "Series"),
        "all" => ("Vec<Text>", "AllOf"),
        "any" => ("Vec<Text>", "AnyOf"),
        "label" | "cause" => ("Text", "Text"),
        "kind" => ("&'static str", "Selector"),
        "given" | "file" | "link" | "time" | "key" => ("&str", "Verbatim"),
        _ => return None,
    };
    Some(Kind { rust_type, variant })
}
