//! Splits a language's messages as the page's module is split, so that a first visit loads only those it can show.

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::serializer::serialize;

/// The messages that `first_module` may ask for, and the rest. A module holds the id of each message that it uses.
pub fn split(messages: &str, first_module: &[u8]) -> [String; 2] {
    let module = String::from_utf8_lossy(first_module);
    let entries = parse_runtime(messages).unwrap_or_else(|(readable, _)| readable).body;
    let (first, later) = entries.into_iter().partition(|entry| match entry {
        Entry::Message(message) => module.contains(message.id.name),
        _ => true,
    });
    [first, later].map(|body| serialize(&Resource { body }))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_terms_and_the_messages_that_the_module_names_come_first() {
        let parts =
            super::split("-brand = Canfield\nhint = Hint\nhelp-title = Help\n", b"\xff\0undohintredo");
        assert_eq!(parts, ["-brand = Canfield\nhint = Hint\n", "help-title = Help\n"]);
    }
}
