//! What is shown is what happens: the mode of the next deal, practice, and money.

use app::view::SheetContent;
use app::{Action, Setting, SheetKind};
use engine::{Autoplay, Draw, Mode, Rules};
use game::memory::Profile;

use crate::tab::{Tab, english};

fn shown_mode(tab: &mut Tab) -> Mode {
    let SheetContent::Settings(view) = tab.sheet(SheetKind::Settings) else { panic!("Settings is not open") };
    tab.act(Action::Close);
    assert_eq!(tab.deals().mode, view.chosen_mode);
    tab.act(Action::Close);
    view.chosen_mode
}

fn heading(tab: &Tab) -> String {
    let deal = tab.screen().figures.unwrap().deal;
    crate::tab::sentences(&Vec::from_iter([deal.kind].into_iter().chain(deal.caption)))
}

#[test]
fn new_game_goes_on_in_a_links_mode_until_the_player_chooses_another() {
    let mut tab = Tab::open(&Profile::new(1), "?deal=5&rules=superior");
    for action in [Action::NewGame, Action::PlayToday, Action::NewGame] {
        tab = tab.reloaded();
        assert_eq!(shown_mode(&mut tab).rules, Rules::Superior);
        if action == Action::PlayToday {
            tab.today();
        }
        tab.act(action);
        assert_eq!(tab.game().mode().rules, Rules::Superior);
    }
    assert_eq!(tab.app.player().settings().mode(), Mode::default());
    tab.set(Setting::Rules(Rules::Classic));
    tab.act(Action::NewGame);
    assert_eq!(tab.game().mode(), Mode::default());
}

#[test]
fn a_typed_number_opens_in_the_mode_that_is_shown() {
    let mut tab = Tab::open(&Profile::new(1), "?draw=1");
    tab.deals();
    tab.act(Action::PlayTyped("7".into()));
    assert_eq!((tab.deal(), tab.game().mode().draw), (7, Draw::One));
}

#[test]
fn pressing_what_a_link_chose_makes_only_that_the_players_own() {
    let mut tab = Tab::open(&Profile::new(1), "?deal=5&draw=1&autoplay=off");
    tab.set(Setting::Draw(Draw::One));
    assert_eq!(tab.app.player().settings().mode(), Mode { draw: Draw::One, ..Mode::default() });
    assert_eq!((tab.deal(), shown_mode(&mut tab).autoplay), (5, Autoplay::Off));
}

#[test]
fn replaying_a_game_of_another_mode_leaves_the_next_deal_alone() {
    let mut tab = Tab::open(&Profile::new(1), "?deal=5&draw=1");
    tab.play("D");
    let id = tab.game().id();
    tab.leave_game();
    tab.set(Setting::Draw(Draw::Three));
    tab.statistics();
    tab.act(Action::ReplayRecord(id));
    assert_eq!((tab.game().mode().draw, heading(&tab).as_str()), (Draw::One, "Practice"));
    assert_eq!(shown_mode(&mut tab), Mode::default());
}

#[test]
fn a_position_link_that_is_opened_again_shows_that_position() {
    const LINK: &str = "?deal=1&moves=QC-4";
    let mut tab = Tab::open(&Profile::new(1), LINK);
    assert!(tab.app.keeps_link());
    tab.play("D");
    assert!(!tab.app.keeps_link(), "so a reload resumes");
    let mut tab = tab.navigated(LINK);
    tab.act(Action::Confirm);
    assert_eq!(tab.moves(), "QC-4");
}

#[test]
fn the_casinos_table_shows_the_bankroll_and_then_practice_that_pays_nothing() {
    let mut tab = Tab::open(&Profile::new(1), "?rules=casino");
    tab.play("D");
    assert_eq!(heading(&tab), "Bankroll −$50");
    tab.act(Action::CashIn);
    tab.act(Action::Confirm);
    tab.act(Action::Close);
    tab.play(&engine::format_moves(&coach::play_whatever_fits(&mut tab.game().position().clone())));
    let mut tab = tab.reloaded();
    tab.wait(100);
    assert_eq!(heading(&tab), "Practice");
    assert_eq!(tab.screen().notice.lost_game.unwrap().casino_pays, None);
    assert!(!tab.screen().notice.offers.iter().any(|offer| english(&offer.label()) == "Cash in"));
}
