//! What a screen reader is told, and the other things that the table says.

use app::{Action, Seek};
use engine::{Draw, Mode, Pile};

use crate::games::{Scene, sample_scenes, tab};
use crate::tab::{Tab, sentences};

/// What is heard for an action.
fn heard(tab: &mut Tab, act: impl FnOnce(&mut Tab)) -> Vec<String> {
    tab.heard();
    act(tab);
    tab.heard()
}

fn spoken(scene: Scene, mv: &str) -> Vec<String> {
    heard(&mut scene.tab(), |tab| tab.play(mv))
}

#[test]
fn a_move_is_spoken_with_its_refill_and_the_new_top_card() {
    assert_eq!(
        spoken(Scene::new(1, ""), "2S-3"),
        ["2 of spades to column 3. Queen of clubs fills column 2. Reserve: Ace of diamonds"]
    );
    assert_eq!(spoken(Scene::new(1, ""), "D"), ["Jack of spades, over Queen of diamonds and 9 of diamonds"]);
    assert_eq!(spoken(Scene::new(1, "D"), "JS-F"), ["Jack of spades up. Waste: Queen of diamonds"]);
    assert_eq!(spoken(Scene::stuck(), "D"), ["Waste turned over"]);
}

#[test]
fn a_turned_card_that_goes_straight_up_is_named_before_the_one_that_it_leaves_on_top() {
    let scene = Scene { mode: Mode { draw: Draw::One, ..Mode::default() }, ..Scene::new(53, "D") };
    let (old, turned) = (scene.position().waste()[0].name(), scene.position().stock()[0].name());
    assert_eq!(spoken(scene, "D"), [format!("{turned}. {turned} goes up. Waste: {old}")]);
}

#[test]
fn every_card_that_a_move_or_its_undo_brings_to_the_top_of_the_reserve_or_the_waste_is_named() {
    for scene in sample_scenes().into_iter().step_by(3) {
        let before = scene.position();
        for mv in before.legal_moves() {
            let (mut tab, after) = (scene.tab(), before.after(mv).unwrap());
            let forward = heard(&mut tab, |tab| tab.play(&mv.to_string()));
            let back = heard(&mut tab, |tab| tab.act(Action::Undo));
            for (said, from, to) in [(forward, &before, &after), (back, &after, &before)] {
                assert_eq!(said.len(), 1);
                let changed =
                    [Pile::Reserve, Pile::Waste].into_iter().filter(|&pile| from.top(pile) != to.top(pile));
                for top in changed.filter_map(|pile| to.top(pile)) {
                    assert!(said[0].contains(&top.name()), "{top} in {said:?}");
                }
            }
        }
    }
}

#[test]
fn undo_and_restart_say_what_now_shows() {
    let mut tab = tab(1, "D QC-4");
    assert_eq!(
        heard(&mut tab, |tab| tab.act(Action::Undo)),
        ["Undone: Queen of clubs to column 4. Reserve: Queen of clubs. Column 4: King of hearts"]
    );
    assert_eq!(heard(&mut tab, |tab| tab.act(Action::Restart)), ["Waste: empty"]);
    assert_eq!(tab.notice(), "Restarted. Undo takes that back.");
    assert_eq!(heard(&mut tab, |tab| tab.act(Action::Undo)), ["Undone: Restart. Waste: Jack of spades"]);
}

#[test]
fn the_finish_is_announced_once_and_then_the_win() {
    let mut tab = Scene::almost_won(4).tab();
    let cards_left = 52 - tab.game().position().cards_up();
    let said = heard(&mut tab, |tab| {
        tab.act(Action::Finish);
        tab.wait(700);
    });
    assert_eq!(
        (said, tab.notice()),
        (vec![format!("The last {cards_left} cards go up")], "All 52 are home.".into())
    );
}

#[test]
fn the_same_refusal_twice_is_two_replies() {
    let mut tab = tab(1, "");
    let [first, second] = [(); 2].map(|()| {
        tab.keys("w");
        tab.screen().notice
    });
    assert!(first.text == second.text && first.serial != second.serial);
}

#[test]
fn picking_up_and_putting_back_are_whole_sentences() {
    let mut tab = tab(1, "D JS-F");
    assert_eq!(
        heard(&mut tab, |tab| tab.keys("w Escape 3")),
        [
            "Queen of diamonds picked up. It fits column 1 or its foundation",
            "Put back",
            "3 of hearts picked up. It fits nowhere"
        ]
    );
}

#[test]
fn a_jump_on_the_timeline_and_the_way_back_say_where_the_table_is() {
    let mut tab = Scene::stuck().tab();
    tab.act(Action::Review);
    assert_eq!(heard(&mut tab, |tab| tab.act(Action::Seek(Seek::To(0)))), ["At the deal. Waste: empty"]);
    assert!(heard(&mut tab, |tab| tab.act(Action::StopViewing))[0].starts_with("Back in your game. Waste: "));
}

#[test]
fn no_description_names_a_face_down_card() {
    for scene in sample_scenes() {
        let (said, position) = (sentences(&scene.tab().screen().table.unwrap().labels), scene.position());
        let under_top = &position.reserve()[..position.reserve().len() - position.face_up(Pile::Reserve)];
        assert!(under_top.iter().chain(position.stock()).all(|card| !said.contains(&card.name())), "{said}");
        assert!(position.top(Pile::Reserve).is_none_or(|top| said.contains(&top.name())));
    }
}

#[test]
fn a_column_that_moves_is_announced_with_the_cards_on_it() {
    let mut tab = crate::games::tab(1, "QC-4 AD-2");
    tab.heard();
    tab.play("2S-3");
    assert!(tab.heard()[0].starts_with("2 of spades and 1 more to column 3"));
}
