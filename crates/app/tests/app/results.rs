//! What a win shows: its medal, why that was not gold, and the change of rating.

use app::view::{ResultView, SheetContent};
use app::{Action, Setting, SheetKind, Switch};
use game::Medal;
use game::memory::Profile;

use crate::games::winning_line;
use crate::tab::{Tab, sentences};

fn win(tab: &mut Tab) -> ResultView {
    tab.play(&winning_line(tab.game().position()));
    tab.wait(5_000);
    let SheetContent::Result(result) = tab.sheet(SheetKind::Result) else { panic!("another sheet is open") };
    *result
}

fn deal_one() -> Tab {
    Tab::open(&Profile::new(1), "?deal=1")
}

#[track_caller]
fn assert_wins(tab: &mut Tab, medal: Medal, because: &str) {
    let result = win(tab);
    assert_eq!(result.medal, Some(medal));
    assert!(sentences(&result.notes).contains(because), "{}", sentences(&result.notes));
}

#[test]
fn a_slip_that_is_taken_back_costs_the_gold_only_if_it_showed_a_card() {
    for (slip, medal, because) in [("D", Medal::Gold, "no second look"), ("QC-4", Medal::Silver, "went back")]
    {
        let mut tab = deal_one();
        tab.play(slip);
        tab.act(Action::Undo);
        assert_wins(&mut tab, medal, because);
    }
}

#[test]
fn help_gives_bronze_and_an_earlier_play_silver() {
    let mut helped = deal_one();
    helped.ask(Action::Hint);
    assert_wins(&mut helped, Medal::Bronze, "you had help");

    let mut tab = deal_one();
    tab.play("D");
    tab.leave_game();
    assert_wins(&mut tab.navigated("?deal=1"), Medal::Silver, "played this deal before");
}

#[test]
fn a_shared_position_earns_no_medal() {
    assert_eq!(win(&mut Tab::open(&Profile::new(1), "?deal=1&moves=D")).medal, None);
}

#[test]
fn a_rated_win_shows_its_gain_unless_the_rating_is_hidden() {
    let mut tab = Tab::open(&Profile::new(1), "");
    let (before, after) = win(&mut tab).rating.unwrap();
    assert!(after > before);
    tab.act(Action::Close);
    tab.set(Setting::Toggle(Switch::HideRating));
    tab.act(Action::NewGame);
    assert_eq!(win(&mut tab).rating, None);
    assert_eq!(win(&mut deal_one()).rating, None);
}
