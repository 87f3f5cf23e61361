//! The files of each language.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow};
use minijinja::context;
use words::{Catalogue, LANGUAGES, Language, PlainEnglish, Text};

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
    let folder = crate::workspace()?.join("crates/words/catalogue");
    let english = words_build::read(&folder.join("en"))?;
    let compile = |tag| words_build::compile(&english, &words_build::read(&folder.join(tag))?);
    LANGUAGES.iter().map(|language| Ok((language.tag, compile(language.tag)?))).collect()
});

pub fn files(site: &Path) -> Result<Files> {
    let (mut files, templates) = (Files::new(), templates::in_folder(site));
    for &Language { tag, .. } in LANGUAGES {
        let page_words = PAGE_WORDS.iter().map(|&id| Ok((id, word(id, tag)?)));
        let page_words = serde_json::to_string(&page_words.collect::<Result<BTreeMap<_, _>>>()?)?;
        let manifest = templates
            .get_template("manifest.webmanifest")?
            .render(context! { language => tag, root => "../../../", assets => "../" })?;
        for (ending, text) in [("txt", compiled(tag)?), ("json", page_words), ("webmanifest", manifest)] {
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
