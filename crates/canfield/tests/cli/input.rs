use engine::Deal;

use crate::{assert_refused, canfield};

#[test]
fn a_bad_command_or_mode_is_named() {
    assert_refused(&["shwo", "1"], "'shwo'");
    assert_refused(&["show", "1", "--draw", "2"], "use 3 or 1");
    assert_refused(&["show", "1", "--rules", "easy"], "use classic, relaxed, superior, storehouse");
    assert_refused(&["show", "1", "--autoplay", "on"], "use safe, eager or off");
}

#[test]
fn a_bad_deal_number_is_told_the_range() {
    for deal in ["0", "-5", "2147483648", "1.5", "seven", ""] {
        assert_refused(&["show", deal], "deals run from 1 to 2147483647");
    }
}

#[test]
fn a_game_is_a_deal_or_a_deck_but_not_both() {
    assert_refused(&["show"], "<DEAL>");
    assert_refused(&["show", "1", "--deck", &Deal::FIRST.deck().to_string()], "cannot be used with");
}

#[test]
fn a_bad_deck_names_the_card() {
    let deck = Deal::FIRST.deck().to_string();
    assert_refused(&["show", "--deck", &deck.replace("2D", "JD")], "JD appears twice");
    assert_refused(&["show", "--deck", &deck.replace("2D ", "")], "2D is missing");
    assert_refused(&["show", "--deck", &deck.replace("2D", "2X")], "\"2X\" is not a card");
}

#[test]
fn a_bad_move_is_named_with_its_place_and_cause() {
    assert_refused(&["show", "1", "--moves", "D 7H-5"], "move 2: \"7H-5\" is not a move");
    assert_refused(&["show", "1", "--moves", "D D 2D-F"], "move 3 (2D-F) is illegal: That card is face down");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in [&["show", "1"][..], &["show", "1", "--json"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = canfield(args).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}
