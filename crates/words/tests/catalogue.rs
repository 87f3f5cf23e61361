//! The catalogue as a whole.

use std::{collections::HashSet, fs, path::Path};

use engine::{Card, Column, Pile};
use protocol::{Chance, Loss, Place, Reason, When};
use words::{CATALOGUES, Catalogue, ENGLISH, PlainEnglish, reason, say};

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
    let ids = ENGLISH
        .lines()
        .filter(|line| !line.starts_with(' '))
        .filter_map(|line| Some(line.split_once(" =")?.0));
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
        Reason::Look { leaving: Some(ten), unseen: 33 },
        Reason::Look { leaving: Some(ten), unseen: 1 },
        Reason::CannotBeWon,
        Reason::LookBeforeTaking { card: ten, cost: Chance::WON },
        Reason::Skip { skipped: ten, wanted: ten, loss: Loss::Chance(Chance(990)) },
        Reason::Skip { skipped: ten, wanted: ten, loss: Loss::WantedCard },
        Reason::Skip { skipped: ten, wanted: ten, loss: Loss::Little },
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
    let source = ENGLISH.to_owned()
        + "rank-form-its = { $number ->\n [12] her\n *[other] its\n }\n\
           suit-form-loud = { $kind }!\n\
           card-form-long = { $given }, { $rank-its } { $suit-loud }\n\
           refuse-no-place = { $card-long } { $card-rank }\n";
    let words = Catalogue::new("en", source, |_| PlainEnglish);
    let said = ["QH", "2S"].map(|card| words.format(&say::refuse_no_place(card.parse().unwrap())));
    assert_eq!(said, ["Q♥, her hearts! 12", "2♠, its spades! 2"]);
}

#[test]
fn every_language_tells_the_52_cards_apart() {
    for &(tag, source) in CATALOGUES {
        let words = Catalogue::new(tag, source.into(), |_| PlainEnglish);
        for message in [|card: Card| say::card_name(card.rank(), card.suit()), say::refuse_no_place] {
            let said: HashSet<_> = Card::all().map(|card| words.format(&message(card))).into();
            assert_eq!(said.len(), 52, "{tag}");
        }
    }
}
