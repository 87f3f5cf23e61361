//! Playing for stakes.

use app::view::SheetContent;
use app::{Action, Setting, SheetKind, Switch};
use engine::{Rules, format_moves};
use game::memory::Profile;
use game::{Origin, Standing};

use crate::tab::{Tab, english};

fn at_casino() -> Tab {
    let mut tab = Tab::open(&Profile::new(1), "");
    tab.set(Setting::Rules(Rules::Casino));
    tab
}

fn bankroll(tab: &Tab) -> i64 {
    tab.app.player().bankroll()
}

fn profit(tab: &Tab) -> i64 {
    5 * i64::from(tab.game().position().cards_up()) - 50
}

#[test]
fn a_deck_is_any_shuffle_and_costs_fifty_dollars_at_the_first_move() {
    let mut tab = at_casino();
    assert_eq!((tab.app.player().origin(), bankroll(&tab)), (Origin::Shuffle, 0));
    assert!(tab.notice().starts_with("$50 a deck") && tab.offers().is_empty());
    tab.act(Action::NewGame);
    tab.play("D");
    assert_eq!((bankroll(&tab), tab.offers()), (-50, vec!["Cash in".into()]));
}

#[test]
fn cashing_in_asks_pays_for_the_cards_up_and_says_what_the_deal_allowed() {
    let mut tab = at_casino();
    tab.play("D D D");
    tab.act(Action::CashIn);
    assert!(tab.question().starts_with("Cash in?"));
    tab.ask(Action::Confirm);
    let SheetContent::Result(result) = tab.sheet(SheetKind::Result) else { panic!("no result is shown") };
    let [cards_up, allowed] = [0, 1].map(|index| english(&result.figures[index].value));
    assert!(allowed.parse::<u8>().unwrap() >= cards_up.parse().unwrap());

    let paid = profit(&tab);
    let mut tab = tab.reloaded();
    tab.play("D D D D D D D D D D");
    tab.act(Action::Undo);
    assert_eq!((tab.question(), bankroll(&tab), tab.results()), (String::new(), paid, "L".into()));
    assert_eq!(tab.statistics().bankroll.unwrap().trend, [0, paid]);
}

#[test]
fn leaving_a_game_cashes_it_in() {
    let mut tab = at_casino();
    tab.play("D D D");
    let paid = profit(&tab);
    tab.act(Action::NewGame);
    assert!(tab.question().ends_with("It will be cashed in as it stands."));
    tab.act(Action::Confirm);
    assert_eq!(bankroll(&tab), paid);
}

#[test]
fn undo_restart_and_help_first_ask_to_cash_in() {
    for (action, moves_after) in
        [(Action::Undo, 1), (Action::Restart, 0), (Action::Hint, 2), (Action::Outlook, 2)]
    {
        let mut tab = at_casino();
        tab.play("D D");
        let paid = profit(&tab);
        tab.act(action.clone());
        assert!(tab.question().starts_with("Cash in first?") && tab.requests.is_empty());
        tab.act(Action::Close);
        assert_eq!((tab.game().standing(), tab.moves()), (Standing::Open, "D D".into()));

        tab.act(action.clone());
        tab.act(Action::Confirm);
        assert_eq!((bankroll(&tab), tab.game().line().cursor()), (paid, moves_after), "{action:?}");
        assert_eq!(tab.requests.len(), usize::from(moves_after == 2), "{action:?}");
    }
}

#[test]
fn help_before_the_first_move_and_a_deal_by_number_are_practice() {
    let mut helped = at_casino();
    helped.act(Action::Hint);
    helped.ask(Action::Confirm);
    for mut tab in [helped.reloaded(), at_casino().navigated("?deal=7")] {
        tab.play("D D");
        tab.act(Action::Undo);
        assert_eq!(tab.moves(), "D");
        tab.leave_game();
        assert_eq!((bankroll(&tab), tab.results()), (0, String::new()));
    }
}

#[test]
fn the_table_does_not_keep_showing_the_outlook_while_money_is_at_stake() {
    let mut tab = at_casino();
    tab.set(Setting::Toggle(Switch::KeepOutlook));
    tab.play("D");
    tab.wait(500);
    assert!(tab.requests.is_empty() && !tab.game().used().help);
}

#[test]
fn the_question_is_whether_the_player_can_still_break_even() {
    let answers: Vec<String> = (1..=12)
        .map(|deal| {
            let mut tab = Tab::open(&Profile::new(1), &format!("?deal={deal}&rules=casino"));
            tab.ask(Action::Outlook);
            tab.notice()
        })
        .collect();
    for answer in [
        "Yes: knowing every card, you can still break even.",
        "This deal never could break even, even knowing every card.",
    ] {
        assert!(answers.iter().any(|said| said == answer), "{answers:?}");
    }
}

#[test]
fn a_game_that_is_over_is_cashed_in_without_a_question() {
    let mut tab = at_casino();
    tab.play(&format_moves(&coach::play_whatever_fits(&mut tab.game().position().clone())));
    tab.wait(100);
    assert_eq!(tab.offers(), ["Cash in", "New game"]);
    tab.act(Action::CashIn);
    assert_eq!((tab.screen().sheet, bankroll(&tab)), (Some(SheetKind::Result), profit(&tab)));
}

#[test]
fn its_daily_deal_is_canfields() {
    let mut tab = at_casino();
    tab.play_today();
    assert_eq!((tab.game().mode(), tab.app.player().settings().rules), (Default::default(), Rules::Casino));
}

#[test]
fn the_outlook_that_is_kept_on_show_is_asked_for_once_the_game_is_cashed_in() {
    let asks_outlook =
        |tab: &Tab| tab.requests.iter().any(|asked| asked.question == protocol::Question::Outlook);
    let mut tab = at_casino();
    tab.set(app::Setting::Toggle(app::Switch::KeepOutlook));
    tab.play("D D D");
    tab.wait(100);
    assert!(!asks_outlook(&tab));
    tab.act(Action::CashIn);
    tab.act(Action::Confirm);
    tab.wait(100);
    assert!(asks_outlook(&tab));
}
