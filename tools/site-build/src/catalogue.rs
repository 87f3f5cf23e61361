//! The files of each language.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, ensure};
use minijinja::context;
use words::{Catalogue, LANGUAGES, Language, PlainEnglish, Text};
use words_build::Message;

use crate::{disk::Files, templates};

/// What the page has a `data-word` for.
const PAGE_WORDS: [&str; 7] = [
    "game-title",
    "site-loading",
    "site-overdue",
    "site-cannot-start",
    "site-try-again",
    "site-halted",
    "site-reload",
];

/// Each language by its tag. The templates ask for many words, so all are compiled once.
static COMPILED: LazyLock<Result<BTreeMap<&str, String>>> = LazyLock::new(|| {
    let english = read("en")?;
    let compile = |tag| words_build::compile(&english, &read(tag)?);
    LANGUAGES.iter().map(|language| Ok((language.tag, compile(language.tag)?))).collect()
});

fn read(tag: &str) -> Result<Vec<Message>> {
    words_build::read(&crate::workspace()?.join("crates/words/catalogue").join(tag))
}

/// A first visit waits only for `first_messages`, which are the ids of those that the page's first module can say.
pub fn files(site: &Path, first_messages: &BTreeSet<&str>) -> Result<Files> {
    ensure!(first_messages.contains("locale"), "the page's module does not name its functions");
    let english = read("en")?;
    let (mut files, templates) = (Files::new(), templates::in_folder(site));
    for &Language { tag, .. } in LANGUAGES {
        let page_words = PAGE_WORDS.iter().map(|&id| Ok((id, word(id, tag)?)));
        let page_words = serde_json::to_string(&page_words.collect::<Result<BTreeMap<_, _>>>()?)?;
        let manifest = templates
            .get_template("manifest.webmanifest")?
            .render(context! { language => tag, root => "../../../", assets => "../" })?;
        let whole = compiled(tag)?;
        let first = words_build::abridge(&english, &whole, |id| first_messages.contains(id));
        for (ending, text) in
            [("first.txt", first), ("txt", whole), ("json", page_words), ("webmanifest", manifest)]
        {
            files.insert(format!("words/{tag}.{ending}"), text.into());
        }
    }
    Ok(files)
}

/// A message without arguments, in the language with this tag.
pub fn word(id: &str, tag: &str) -> Result<String> {
    let text = Text::with_id(id).with_context(|| format!("there is no message {id}"))?;
    Ok(Catalogue::new(tag, compiled(tag)?, |_| PlainEnglish).format(&text))
}

fn compiled(tag: &str) -> Result<String> {
    let languages = COMPILED.as_ref().map_err(|error| anyhow!("{error:#}"))?;
    languages.get(tag).cloned().with_context(|| format!("there is no language {tag}"))
}
