//! Each translation against the English.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

use words::LANGUAGES;
use words_build::{Message, Piece, compile, read};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Each selector with each of its named variants, other than plurals.
fn named_variants(message: &Message) -> BTreeSet<(&str, &str)> {
    let mut named = BTreeSet::new();
    for piece in message.pieces() {
        if let Piece::Selection { variable, variants } = piece {
            let keys = variants.iter().map(|variant| variant.key.as_str());
            let names = keys.filter(|key| !PLURALS.contains(key) && key.parse::<u32>().is_err());
            named.extend(names.map(|name| (variable.as_str(), name)));
        }
    }
    named
}

/// Only the messages of Help may have any, and only for emphasis.
fn has_stray_markup(message: &Message) -> bool {
    let is_emphasis = |tag: &str| {
        message.id.starts_with("help-") && ["b", "i", "kbd"].contains(&tag.trim_start_matches('/'))
    };
    message.pieces().into_iter().any(|piece| match piece {
        Piece::Text(text) => {
            !text.split('<').skip(1).filter_map(|rest| rest.split('>').next()).all(is_emphasis)
        }
        _ => false,
    })
}

/// The lines that the paths of a compiled language lead to, such as 650 in `{1.card.650}`.
fn forms_in_use(compiled: &str) -> BTreeSet<usize> {
    let paths = compiled.split('{').skip(1).filter_map(|rest| rest.split(['}', ':']).next());
    paths.filter_map(|path| path.rsplit_once('.')?.1.parse().ok()).collect()
}

fn faults(english: &[Message], own: &[Message]) -> Vec<String> {
    let forms_in_use = match compile(english, own) {
        Ok(compiled) => forms_in_use(&compiled),
        Err(error) => return vec![format!("{error:#}")],
    };
    let mut untranslated: BTreeMap<_, _> = english.iter().map(|message| (&message.id, message)).collect();
    // The forms follow the English messages, in their own order.
    let mut form_lines = english.len()..;
    let mut faults = Vec::new();
    for message in own {
        let mut fault = |what| faults.push(format!("{} {what}", message.location()));
        match untranslated.remove(&message.id) {
            Some(original) if message.arguments() != original.arguments() => fault("leaves out an argument"),
            Some(original) if !named_variants(message).is_superset(&named_variants(original)) => {
                fault("leaves out a variant")
            }
            Some(_) => {}
            None if message.id.contains("-form-") && forms_in_use.contains(&form_lines.next().unwrap()) => {}
            None => fault("is unused"),
        }
        if has_stray_markup(message) {
            fault("has markup");
        }
    }
    faults.extend(untranslated.keys().map(|id| format!("{id} is missing")));
    faults
}

#[test]
fn each_language_has_the_english_messages_with_their_arguments_and_no_others() {
    let messages = |tag| read(&Path::new("catalogue").join(tag)).unwrap();
    let english = messages("en");
    let of_language =
        |tag| faults(&english, &messages(tag)).into_iter().map(move |fault| format!("{tag}: {fault}"));
    let faults: Vec<String> = LANGUAGES.iter().map(|language| language.tag).flat_map(of_language).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_folder_of_the_catalogue_is_listed_as_a_language() {
    let entries = fs::read_dir("catalogue").unwrap().map(Result::unwrap);
    let mut folders: Vec<_> =
        entries.filter(|entry| entry.path().is_dir()).map(|entry| entry.file_name()).collect();
    folders.sort();
    assert_eq!(folders, LANGUAGES.iter().map(|language| language.tag).collect::<Vec<_>>());
}
