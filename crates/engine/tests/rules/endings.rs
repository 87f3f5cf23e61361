//! Being stuck, and the offer to finish.

use std::collections::HashSet;

use engine::{Deal, Mode, Move, Position};

use crate::support::{after, deal, long_column};

/// Every card that could play lies deep in the reserve, but for the 2D and the 2H.
const BLOCKED: &str = "2C | KS KC 9S 9C | 5S QH QD 8H 8D 3C 2S 3D 3H";

fn turns(count: usize) -> String {
    "D ".repeat(count)
}

/// The reserve is about to be played up, and the columns will follow it.
fn nearly_open(draw: u8, stock: &str) -> Position {
    let layout = format!("AC | 2D 3D 4D 5D | 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AD | {stock}");
    let clubs = "2C-F 3C-F 4C-F 5C-F 6C-F 7C-F 8C-F 9C-F TC-F JC-F QC-F KC-F";
    after(&deal(&format!("classic-{draw}-off"), &layout), clubs)
}

#[test]
fn a_game_is_not_stuck_until_every_stock_card_has_been_seen() {
    let position = deal("classic-3-safe", &format!("{BLOCKED} 2D 2H |"));
    assert!(!after(&position, &turns(11)).is_stuck());
    assert!(after(&position, &turns(12)).is_stuck());
}

#[test]
fn a_card_that_no_pass_turns_up_does_not_save_the_game() {
    let stuck = |mode| after(&deal(mode, &format!("{BLOCKED} 2H | 2D")), &turns(34)).is_stuck();
    assert_eq!(["classic-3-off", "classic-1-off"].map(stuck), [true, false]);
}

#[test]
fn a_play_that_only_turns_up_next_pass_is_found() {
    let position = deal("classic-3-safe", &format!("{BLOCKED} | 6C 6S 2D 2H"));
    let end_of_pass = after(&position, &format!("D 2D-F {}", turns(11)));
    assert_eq!(end_of_pass.legal_moves()[..], [Move::Turn]);
    assert_eq!((end_of_pass.unseen_stock(), end_of_pass.is_stuck()), (0, false));
    assert!(after(&end_of_pass, "D D 2H-F").is_stuck());
}

#[test]
fn moving_a_card_back_and_forth_is_no_way_out() {
    let layout = "2C | KS KC 9S 9C | 8H 5S QH QD 8D 3C 2S 2D 2H 7S 7C |";
    let position = after(&deal("relaxed-3-off", layout), &format!("8H-3 {} 8H-4 8H-3", turns(12)));
    assert!(position.is_stuck());
}

#[test]
fn a_move_between_columns_that_frees_a_card_is_a_way_out() {
    // The 9S could go up, if the 8H moved off it to the 9C.
    let layout = "7S | KS KC 9S 9C | 8S 8H 5S QH QD 8D 7C 7D 7H |";
    let stuck = |mode| after(&deal(mode, layout), &format!("8S-F 8H-3 {}", turns(12))).is_stuck();
    assert_eq!(["classic-3-off", "relaxed-3-off"].map(stuck), [true, false]);
}

#[test]
fn one_long_column_is_stuck_only_where_it_cannot_be_split() {
    assert_eq!(["classic", "relaxed"].map(|rules| long_column(rules, 51).is_stuck()), [true, false]);
}

#[test]
fn there_is_no_offer_to_finish_until_the_reserve_is_gone() {
    let position = nearly_open(1, "");
    assert_eq!(position.finishing_line(), None);
    let mut position = after(&position, "AD-F");
    position.play_all(&position.finishing_line().unwrap()).unwrap();
    assert_eq!((position.score(), position.is_stuck(), position.finishing_line()), (260, false, None));
}

#[test]
fn cards_buried_in_their_packets_stop_the_finish() {
    let finishes = |draw| after(&nearly_open(draw, "6D AH 9S AS"), "AD-F").finishing_line().is_some();
    assert_eq!([1, 3].map(finishes), [true, false]);
}

#[test]
fn all_cards_being_face_up_does_not_prove_a_finish() {
    let position = long_column("relaxed", 51);
    assert!(position.reserve().is_empty() && position.talon().is_empty());
    assert_eq!(position.finishing_line(), None);
}

#[test]
fn no_shorter_line_of_turns_and_plays_up_finishes() {
    let position = after(&nearly_open(3, ""), "AD-F");
    let length = position.finishing_line().unwrap().len();
    let mut reached = HashSet::from([position]);
    for _ in 1..length {
        let next = |from: &Position| {
            let moves = from.legal_moves().into_iter().filter(|mv| !matches!(mv, Move::Build(..)));
            moves.map(|mv| from.after(mv).unwrap()).collect::<Vec<_>>()
        };
        reached = reached.iter().flat_map(next).collect();
        assert!(!reached.iter().any(Position::is_won));
    }
}

#[test]
fn a_score_is_final_when_cards_can_still_move_but_none_can_go_up() {
    let dealt = Position::new(&Deal::new(20).unwrap().deck(), Mode::default());
    assert!(!dealt.is_at_final_score(1_000), "the stock has not been seen");
    let seen = after(&dealt, &turns(12));
    assert!(seen.is_at_final_score(1_000) && !seen.is_stuck());
    assert!(!seen.is_at_final_score(5), "too few positions were tried");
}
