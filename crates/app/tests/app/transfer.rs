//! Export and import, and storage that is full.

use app::view::SheetContent;
use app::{Action, Effect, Message, Setting, Switch};
use game::Archive;
use game::memory::Profile;

use crate::games::{Scene, tab};
use crate::tab::{Tab, sentences};

fn export(tab: &mut Tab) -> String {
    tab.statistics();
    tab.act(Action::Export);
    tab.act(Action::Close);
    let text =
        |effect| if let Effect::Download { archive, .. } = effect { Some(archive.to_text()) } else { None };
    tab.effects.drain(..).rev().find_map(text).unwrap()
}

fn import(tab: &mut Tab, file: &str) {
    tab.statistics();
    tab.act(Action::Import(file.len() as u64));
    tab.send(Message::FileRead(Archive::read(file).map(Box::new)));
}

fn outcome(tab: &mut Tab) -> String {
    sentences(&tab.statistics().transfer.sentences)
}

/// Another device, with the tab's file imported.
fn carried_off(tab: &mut Tab) -> Tab {
    let mut there = Tab::open(&Profile::new(2), "");
    import(&mut there, &export(tab));
    there.act(Action::Close);
    there
}

#[test]
fn a_game_carried_to_another_device_comes_back_played_further() {
    let mut here = tab(1, "D");
    let early = export(&mut here);
    let mut there = carried_off(&mut here);
    there.play("JS-F D");
    import(&mut here, &export(&mut there));
    assert_eq!((here.moves().as_str(), here.question().as_str()), ("D JS-F D", ""));
    assert_eq!(outcome(&mut here), "Imported 0 new games. The file's game is on the table.");
    import(&mut here, &early);
    assert_eq!(here.moves(), "D JS-F D");
}

#[test]
fn a_game_won_on_another_device_is_not_called_a_loss_here() {
    let mut here = Scene::almost_won(4).tab();
    let mut there = carried_off(&mut here);
    there.wait(100);
    there.act(Action::Finish);
    there.act(Action::NewGame);
    there.play("D");
    import(&mut here, &export(&mut there));
    assert_eq!((here.question().as_str(), here.results().as_str()), ("", "W"));
}

#[test]
fn another_game_under_way_and_changed_settings_are_each_replaced_only_after_a_yes() {
    for (answer, deal, large_indices, results, report) in [
        (Action::Close, 1, true, "", "Your own game stays on the table. Your own settings stay."),
        (Action::Confirm, 2, false, "L", "The file's game is on the table. Its settings are in use."),
    ] {
        let mut there = Tab::open(&Profile::new(2), "?deal=2");
        there.play("D");
        let mut here = tab(1, "D");
        here.set(Setting::Toggle(Switch::LargeIndices));
        import(&mut here, &export(&mut there));
        for question in ["Play the file's game?", "Use the file's settings?"] {
            assert!(here.question().starts_with(question));
            here.act(answer.clone());
        }
        assert_eq!(
            (here.deal(), here.app.player().settings().large_indices, here.results().as_str()),
            (deal, large_indices, results)
        );
        assert!(outcome(&mut here).ends_with(report));
    }
}

#[test]
fn closing_statistics_calls_off_an_import() {
    let (file, mut here) = (export(&mut tab(2, "D")), Tab::open(&Profile::new(2), "?deal=1"));
    here.statistics();
    here.act(Action::Import(1));
    here.act(Action::Close);
    here.send(Message::FileRead(Archive::read(&file).map(Box::new)));
    assert_eq!(here.deal(), 1);
}

#[test]
fn an_import_into_full_storage_says_what_was_kept() {
    let mut there = tab(2, "D");
    there.leave_game();
    let mut here = Tab::open(&Profile::new(2), "");
    here.profile.fill();
    import(&mut here, &export(&mut there));
    assert!(
        outcome(&mut here).starts_with("Storage is blocked or full: it took 0 of 1 new game."),
        "{}",
        outcome(&mut here)
    );
    assert!(here.statistics().transfer.is_failure);
}

#[test]
fn a_win_that_was_not_stored_says_so_and_the_banner_goes_once_it_is() {
    let mut tab = Scene::almost_won(4).tab();
    tab.profile.fill();
    tab.act(Action::Finish);
    tab.wait(10_000);
    assert!(
        matches!(tab.app.sheet().map(|sheet| sheet.content), Some(SheetContent::Result(result)) if sentences(&result.notes).contains("could not be saved"))
    );
    assert!(tab.alerts().contains("nothing is being saved"));
    tab.profile.0.borrow_mut().quota = None;
    tab.act(Action::NewGame);
    assert_eq!((tab.alerts().as_str(), tab.reloaded().results().as_str()), ("", "W"));
}

#[test]
fn copies_that_have_parted_are_described_and_replaced_only_after_a_yes() {
    for (answer, moves) in [(Action::Close, "D JS-F"), (Action::Confirm, "D D D")] {
        let mut here = tab(1, "D");
        let mut there = carried_off(&mut here);
        here.play("JS-F");
        there.play("D D");
        import(&mut here, &export(&mut there));
        assert!(here.question().contains("Here: 10 points at move 2. In the file: 5 points at move 3."));
        here.act(answer);
        assert_eq!((here.moves().as_str(), here.results().as_str()), (moves, ""));
    }
}

#[test]
fn a_game_that_is_over_replaces_no_deal_and_gives_way_unasked() {
    let mut fresh = Tab::open(&Profile::new(2), "?deal=2");
    let mut stuck = Scene::stuck().tab();
    import(&mut fresh, &export(&mut stuck));
    assert_eq!((fresh.deal(), fresh.question().as_str()), (2, ""));
    fresh.act(Action::Close);
    fresh.play("D");
    import(&mut stuck, &export(&mut fresh));
    assert_eq!((stuck.deal(), stuck.question().as_str(), stuck.results().as_str()), (2, "", "L"));
}

#[test]
fn a_reset_says_that_it_erases_what_was_set_aside() {
    let profile = Profile::new(1);
    profile.put("canfield.settings", "damaged");
    let mut tab = Tab::open(&profile, "");
    tab.statistics();
    for has_copy in [true, false] {
        assert_eq!(tab.alerts().contains("set aside"), has_copy);
        tab.act(Action::Reset);
        assert_eq!(tab.question().contains("set aside"), has_copy);
        tab.act(Action::Confirm);
    }
}
