//! The files of each language.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::serializer::serialize;
use minijinja::context;

use crate::{disk::Files, templates};

/// What the page has a `data-word` for.
const PAGE_WORDS: [&str; 6] =
    ["game-title", "site-loading", "site-overdue", "site-cannot-start", "site-try-again", "site-halted"];

pub fn files(site: &Path, first_module: &[u8]) -> Result<Files> {
    let (mut files, templates) = (Files::new(), templates::in_folder(site));
    for &(tag, messages) in words::CATALOGUES {
        let [first, later] = split(messages, first_module);
        let page_words = PAGE_WORDS.iter().map(|&id| Ok((id, templates::word(id, Some(tag))?)));
        let page_words = serde_json::to_string(&page_words.collect::<Result<BTreeMap<_, _>>>()?)?;
        let manifest = templates
            .get_template("manifest.webmanifest")?
            .render(context! { language => tag, root => "../../../", assets => "../" })?;
        for (ending, text) in
            [("ftl", first), ("later.ftl", later), ("json", page_words), ("webmanifest", manifest)]
        {
            files.insert(format!("words/{tag}.{ending}"), text.into());
        }
    }
    Ok(files)
}

/// The messages that `first_module` may ask for, and the rest. A module holds the id of each message that it uses.
fn split(messages: &str, first_module: &[u8]) -> [String; 2] {
    let module = String::from_utf8_lossy(first_module);
    let entries = parse_runtime(messages).unwrap_or_else(|(readable, _)| readable).body;
    let (first, later) = entries.into_iter().partition(|entry| match entry {
        Entry::Message(message) => module.contains(message.id.name) || words::is_form(message.id.name),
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
