use engine::Deal;
use serde_json::Value;

use crate::{json_lines, stdout};

#[test]
fn the_json_of_every_reference_game_is_its_position() {
    for row in include_str!("../../../../data/games.jsonl").lines() {
        let game: Value = serde_json::from_str(row).unwrap();
        let [deal, rules, draw, autoplay, line] =
            ["deal", "rules", "draw", "autoplay", "line"].map(|name| game[name].to_string().replace('"', ""));
        let mode = ["--rules", &rules, "--draw", &draw, "--autoplay", &autoplay];
        let shown = json_lines(&[&["show", &deal, "--moves", &line], &mode[..]].concat());
        assert_eq!(shown, [game["position"].clone()], "deal {deal}");
    }
}

#[test]
fn the_json_does_not_depend_on_how_the_game_was_typed() {
    let deck = Deal::FIRST.deck().to_string().to_lowercase().replace('t', "10").replace(' ', ",\r\n");
    assert_eq!(
        stdout(&["show", "--deck", &deck, "--moves", " q♣-4,2s-3\td ", "--rules", "Classic", "--json"]),
        stdout(&["show", "1", "--moves", "QC-4 2S-3 D", "--json"]),
    );
}

#[test]
fn the_drawing_shows_what_the_player_sees() {
    let drawing = stdout(&["show", "1", "--moves", "QC-4 2S-3 AD-3 KS-3 D JS-F QD-F D D D"]);
    assert_eq!(drawing, include_str!("show.txt"));
}
