//! What the compiler makes of a source, and what it refuses.

use std::fs;

use anyhow::Result;
use words_build::{Message, abridge, compile, functions, read};

fn messages(file: &str, source: &str) -> Result<Vec<Message>> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(file), source)?;
    read(folder.path())
}

fn compiled(english: &str, translation: &str) -> Result<String> {
    compile(&messages("english.ftl", english)?, &messages("own.ftl", translation)?)
}

#[test]
fn each_message_is_on_the_line_of_the_english_one_which_stands_in_for_a_missing_one() {
    let lines = compiled("undo = Undo\nhint = Hint\nhelp = Help\n", "help = Hilfe\nundo = Zurück\n");
    assert_eq!(lines.unwrap(), "Zurück\nHint\nHilfe\n");
}

#[test]
fn a_variable_becomes_the_place_of_its_argument_with_its_parts_and_its_form() {
    let own = "why = { $snag-card-the } { $card-name }\ncard-form-the = la { $given }\n";
    assert_eq!(compiled("why = { $snag } { $card }\n", own).unwrap(), "{1.card.1} {0.name}\nla {0}\n");
}

#[test]
fn an_abridged_language_keeps_its_forms_and_the_place_of_every_line() {
    let english = "undo = Undo\nhint = { $card }\nhelp = Help\n";
    let whole = compiled(english, "hint = { $card-the }\ncard-form-the = la { $given }\n").unwrap();
    let abridged = abridge(&messages("english.ftl", english).unwrap(), &whole, |id| id == "hint");
    assert_eq!(abridged, "\n{0.3}\n\nla {0}\n");
}

#[test]
fn the_default_variant_comes_last_with_no_key() {
    let line = |variants| compiled(&format!("cards = {{ $count ->\n{variants}\n}}\n"), "").unwrap();
    assert_eq!(line(" [one] a card\n *[other] { $count } cards"), "{0{one:a card}{:{0} cards}}\n");
    assert_eq!(line(" *[one] a card\n [2] a pair"), "{0{one:a card}{2:a pair}{:a card}}\n");
}

#[test]
fn what_cannot_be_compiled_is_refused_with_its_file_and_its_message() {
    for (source, error) in [
        ("hint = { $rank }", "hint: there is no variable $rank"),
        ("hint = { $card-the }", "hint: there is no variable $card-the"),
        ("hint = { $card-name-the }\ncard-form-the = la", "hint: there is no variable $card-name-the"),
        ("hint = { $mode }", "hint: there is no variable $mode"),
        ("rank-form-the = { $card }", "rank-form-the: there is no variable $card"),
        ("hint = { undo }", "hint: references are not supported: undo"),
        ("hint = { -brand }", "hint: references are not supported: brand"),
        ("hint = { NUMBER($card) }", "hint: functions are not supported: NUMBER"),
        ("hint = { 3 }", "hint: a variable must stand here"),
        ("hint = { \"{\" }", "hint: braces cannot be shown"),
        ("hint = { $card-rank ->\n [1.5] a\n *[other] b\n}", "hint: [1.5] is not a whole number"),
        ("hint = Tipp\n  .title = Tipp", "hint: attributes are not supported"),
        ("-brand = Canfield", "brand: terms are not supported"),
        ("hint = Tipp\nhint = Rat", "hint: it is there twice"),
        ("undo = Zurück\nhint = }", "line 2: "),
    ] {
        let said = format!("{:#}", compiled("hint = { $card } { $mode-rules }\n", source).unwrap_err());
        assert!(said.contains(&format!("own.ftl, {error}")), "{said}");
    }
}

#[test]
fn an_english_argument_must_have_a_kind() {
    let error = functions(&messages("english.ftl", "hint = { $colour }\n").unwrap()).unwrap_err();
    assert!(format!("{error:#}").contains("english.ftl, hint: $colour has no kind"), "{error:#}");
}
