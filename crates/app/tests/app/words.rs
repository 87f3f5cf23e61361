use engine::{Autoplay, Mode, Pile, Rules};
use game::{Aids, Tip};
use table::{Action, Notice, PILES, glowing_card, speech, tips_for, track_stock, wording};

use crate::{card, line, line_in, position, sample_positions, scene};

fn spoken(deal: u32, moves: &str) -> String {
    let line = line(deal, moves);
    speech::step(&line.last_step().unwrap(), line.position())
}

#[test]
fn a_move_is_spoken_with_its_refill_and_the_new_top_card() {
    assert_eq!(
        spoken(1, "2S-3"),
        "2 of spades to column 3. Queen of clubs fills column 2. Reserve: Ace of diamonds"
    );
    assert_eq!(spoken(1, "D"), "Jack of spades, over Queen of diamonds and 9 of diamonds");
    assert_eq!(spoken(1, "D JS-F"), "Jack of spades up. Waste: Queen of diamonds");
    assert_eq!(spoken(3, &"D ".repeat(13)), "Waste turned over");
}

#[test]
fn no_description_names_a_face_down_card() {
    for position in sample_positions() {
        let said = PILES.map(|pile| speech::pile(&position, pile)).join(" ");
        let under_top = &position.reserve()[..position.reserve().len().saturating_sub(1)];
        assert!(under_top.iter().chain(position.stock()).all(|card| !said.contains(&card.name())), "{said}");
        assert!(position.top(Pile::Reserve).is_none_or(|top| said.contains(&top.name())));
    }
}

#[test]
fn the_tracker_shows_only_turned_cards_and_marks_the_next_pass() {
    let position = position(1, "D JS-F D");
    let tracked = track_stock(&position.view());
    assert_eq!(tracked.iter().filter_map(|chip| chip.card).collect::<Vec<_>>(), position.waste());

    let mut passing = position.clone();
    let mut tops = Vec::new();
    while !passing.waste().is_empty() {
        passing.play(engine::Move::Turn).unwrap();
    }
    while !passing.stock().is_empty() {
        passing.play(engine::Move::Turn).unwrap();
        tops.extend(passing.top(Pile::Waste));
    }
    let marked =
        position.talon().iter().zip(&tracked).filter(|(_, chip)| chip.turns_up).map(|(&card, _)| card);
    assert_eq!(marked.collect::<Vec<_>>(), tops);
}

#[test]
fn a_safe_waste_card_glows_only_where_auto_play_leaves_it_to_the_player() {
    assert_eq!(glowing_card(&position(1, "D")), Some(card("JS")));
    assert_eq!(glowing_card(&position(1, "D D")), None);
    assert_eq!(
        glowing_card(line_in(Mode { autoplay: Autoplay::Off, ..Mode::default() }, 1, "D").position()),
        None
    );
}

#[test]
fn a_tip_comes_when_it_applies() {
    let tips = |moves| {
        let line = line(1, moves);
        tips_for(line.position(), line.last_step().as_ref())
            .into_iter()
            .map(|(tip, _)| tip)
            .collect::<Vec<_>>()
    };
    assert_eq!(tips(""), [Tip::BaseRank]);
    assert_eq!(tips("QC-4"), []);
    assert_eq!(tips("2S-3"), [Tip::Refill]);
    assert_eq!(tips("QC-4 AD-2"), [Tip::WrapInColumn]);
}

#[test]
fn only_a_stuck_game_gets_the_stuck_notice() {
    let notice = Notice::of_ending(&scene("stuck", Rules::Classic)).unwrap();
    assert_eq!(notice.actions, [Action::Undo, Action::Restart, Action::Review, Action::NewGame]);
    assert_eq!(Notice::of_ending(&position(3, "D")), None);
}

#[test]
fn a_result_names_everything_that_was_used() {
    assert_eq!(wording::aids(Aids::default()), "without help");
    assert_eq!(wording::aids(Aids { undo: true, ..Aids::default() }), "with Undo");
    assert_eq!(wording::aids(Aids { undo: true, restart: true, help: true }), "with help, Undo and Restart");
}
