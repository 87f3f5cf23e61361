//! The catalogue as a whole.

use std::{collections::HashSet, fs, path::Path};

use engine::{Card, Column, Pile};
use protocol::{Chance, Harm, Loss, Moment, Place, Reason, When};
use words::{Catalogue, Conjunction, DateStyle, LANGUAGES, Locale, PlainEnglish, reason, say};

fn catalogue<L: Locale + 'static>(folder: &Path, locale_for: fn(&str) -> L) -> Catalogue {
    let [english, own] = [Path::new("catalogue/en"), folder].map(|folder| words_build::read(folder).unwrap());
    Catalogue::new("xx", words_build::compile(&english, &own).unwrap(), locale_for)
}

/// The English, with these messages in place of its own.
fn changed<L: Locale + 'static>(messages: &str, locale_for: fn(&str) -> L) -> Catalogue {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("changed.ftl"), messages).unwrap();
    catalogue(folder.path(), locale_for)
}

/// The text of every source file under a folder of the workspace.
fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension().and_then(|extension| extension.to_str()) {
        _ if path.is_dir() && !path.ends_with("tests") => sources(path),
        Some("rs" | "html" | "webmanifest") => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used() {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let code = sources(&workspace.join("crates")) + &sources(&workspace.join("site"));
    let functions: Vec<&str> = code
        .split("say::")
        .filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next())
        .collect();
    let english = words_build::read(Path::new("catalogue/en")).unwrap();
    let ids = english.iter().map(|message| message.id.as_str());
    let is_used =
        |id: &str| functions.contains(&id.replace('-', "_").as_str()) || code.contains(&format!("\"{id}\""));
    assert_eq!(ids.filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn one_of_a_thing_is_singular() {
    let words = Catalogue::english();
    let details = |moves| words.format(&say::shared_without_help(moves, "first", "0:04"));
    assert_eq!(
        [1, 2].map(details),
        ["Won in 0:04 and 1 move, without help", "Won in 0:04 and 2 moves, without help"]
    );
}

#[test]
fn the_longest_reasons_fit_a_phone() {
    let (words, ten): (_, Card) = (Catalogue::english(), "TH".parse().unwrap());
    for longest in [
        Reason::Look { unseen: 33 },
        Reason::CannotBeWon,
        Reason::LookBeforeTaking { card: ten, cost: Chance::WON },
        Reason::Skip { card: ten, loss: Loss::Chance(Chance(990)) },
        Reason::Holds { card: ten, harm: Harm::Hides(ten, Moment::InPlan) },
        Reason::Holds { card: ten, harm: Harm::TakesPlace { of: ten, on: ten, is_planned: true } },
        Reason::Holds { card: ten, harm: Harm::RemovesParent(ten) },
        Reason::SavesSpace { card: ten, reserve: ten },
        Reason::KeepsForUnseen { card: ten, place: Place::Foundation },
        Reason::WouldRegroupUnseen(ten),
        Reason::TurnTo { wanted: ten, place: Place::On(ten), when: When::NextPass },
        Reason::MakesPlaceFor(ten, Pile::Column(Column::ALL[3])),
        Reason::LetsFollow(ten, Pile::Stock),
        Reason::Uncovers(ten, Some(Place::On(ten))),
        Reason::LeadsToReserve { card: ten, plays: 20 },
        Reason::NotNeeded(ten),
    ] {
        let sentence = words.format(&reason(longest));
        assert!(sentence.chars().count() <= 60, "{sentence}");
    }
}

#[test]
fn a_language_gives_its_own_forms_of_cards_ranks_and_suits() {
    let source = "rank-form-its = { $number ->\n [12] her\n *[other] its\n }\n\
           suit-form-loud = { $kind }!\n\
           card-form-long = { $given }, { $rank-its } { $suit-loud }\n\
           refuse-no-place = { $card-long } { $card-rank }\n";
    let words = changed(source, |_| PlainEnglish);
    let said = ["QH", "2S"].map(|card| words.format(&say::refuse_no_place(card.parse().unwrap())));
    assert_eq!(said, ["Q♥, her hearts! 12", "2♠, its spades! 2"]);
}

#[test]
fn every_language_tells_the_52_cards_apart() {
    for tag in LANGUAGES.iter().map(|language| language.tag) {
        let words = catalogue(&Path::new("catalogue").join(tag), |_| PlainEnglish);
        for message in [|card: Card| say::card_name(card.rank(), card.suit()), say::refuse_no_place] {
            let said: HashSet<_> = Card::all().map(|card| words.format(&message(card))).into();
            assert_eq!(said.len(), 52, "{tag}");
        }
    }
}

/// Calls every number below five `few`, and marks what it writes with its tag.
struct Marking(String);

impl Locale for Marking {
    fn number(&self, number: f64) -> String {
        format!("{}:{number}", self.0)
    }

    fn plural(&self, number: f64) -> String {
        if number < 5.0 { "few" } else { "many" }.into()
    }

    fn date(&self, date: time::Date, style: DateStyle) -> String {
        PlainEnglish.date(date, style)
    }

    fn list(&self, items: &[String], conjunction: Conjunction) -> String {
        PlainEnglish.list(items, conjunction)
    }
}

#[test]
fn a_number_takes_the_first_variant_of_its_value_or_of_its_plural_in_the_locale() {
    let source =
        "locale = pl\nfigure-decimal = { $tenths ->\n [2] pair\n [few] few\n *[other] { $tenths }\n}\n";
    let words = changed(source, |tag| Marking(tag.into()));
    let said = [20, 25, 30, 55].map(|tenths| words.format(&say::figure_decimal(tenths)));
    assert_eq!(said, ["pair", "few", "few", "pl:5.5"]);
}

#[test]
fn a_message_keeps_its_lines_and_its_quoted_text() {
    let words = changed("figure-none =\n    one:\n    two{ \"\\u00A0\" }\n", |_| PlainEnglish);
    assert_eq!(words.format(&say::figure_none()), "one:\ntwo\u{a0}");
}

#[test]
fn the_text_of_an_argument_is_never_read_as_a_message() {
    assert_eq!(
        Catalogue::english().format(&say::exported("{0}{}}")),
        "Handed to your browser as {0}{}}. Check that it is among your downloads."
    );
}

#[test]
fn a_text_is_debugged_by_its_id() {
    assert_eq!(format!("{:?}", say::imported(3)), "imported(Number(3))");
}
