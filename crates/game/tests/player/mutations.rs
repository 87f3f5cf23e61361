//! Good links, saves and files, spoilt at random.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::soundness::{
    EXPORT, assert_import_is_sound, assert_link_is_sound, assert_storage_is_sound, stored_profile,
};
use crate::support::seeded;
use crate::{version_2, version_3};

const EDGES: &[&str] = &[
    "0",
    "2",
    "-1",
    "1e9",
    "4294967295",
    "18446744073709551615",
    "null",
    "true",
    "false",
    "won",
    "open",
    "2205",
];

#[derive(Clone, Debug)]
enum Mutation {
    /// Replaces a few characters with others.
    Splice(Index, usize, String),
    /// Replaces a whole word or number, which more often leaves text that still parses.
    Word(Index, &'static str),
    Cut(Index),
}

fn any_mutations() -> impl Strategy<Value = Vec<Mutation>> {
    let splice = (any::<Index>(), 0..3usize, "(?s).?|[0-9A-Za-z]|[-\":,{}]");
    let mutation = prop_oneof![
        5 => splice.prop_map(|(place, lost, added)| Mutation::Splice(place, lost, added)),
        5 => (any::<Index>(), select(EDGES)).prop_map(|(place, word)| Mutation::Word(place, word)),
        1 => any::<Index>().prop_map(Mutation::Cut),
    ];
    prop::collection::vec(mutation, 1..3)
}

fn mutated(text: &str, mutations: &[Mutation]) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for mutation in mutations {
        let (Mutation::Splice(place, ..) | Mutation::Word(place, _) | Mutation::Cut(place)) = mutation;
        let at = place.index(chars.len() + 1);
        let is_in_word = |c: &&char| c.is_alphanumeric();
        let (range, added) = match mutation {
            Mutation::Splice(_, lost, added) => (at..chars.len().min(at + lost), added.as_str()),
            Mutation::Word(_, word) => {
                let start = at - chars[..at].iter().rev().take_while(is_in_word).count();
                (start..at + chars[at..].iter().take_while(is_in_word).count(), *word)
            }
            Mutation::Cut(_) => (at..chars.len(), ""),
        };
        chars.splice(range, added.chars());
    }
    chars.into_iter().collect()
}

fn stored_items() -> Vec<(String, String)> {
    [stored_profile(), version_2::stored_profile(), version_3::stored_profile()]
        .iter()
        .flat_map(|profile| profile.items())
        .collect()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_spoilt_link_opens_a_game_or_is_refused(mutations in any_mutations()) {
        assert_link_is_sound(&mutated("?deal=1234&rules=relaxed&draw=1&autoplay=off", &mutations));
    }

    #[test]
    fn a_spoilt_save_never_stops_play_and_is_never_thrown_away(
        (key, text) in select(stored_items()),
        mutations in any_mutations(),
    ) {
        assert_storage_is_sound(&key, &mutated(&text, &mutations));
    }

    #[test]
    fn a_spoilt_file_imports_whole_or_changes_nothing(
        file in select(vec![EXPORT, version_2::EXPORT, version_3::EXPORT]),
        mutations in any_mutations(),
    ) {
        assert_import_is_sound(&mutated(file, &mutations));
    }
}
