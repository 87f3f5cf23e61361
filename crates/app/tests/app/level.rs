//! Deals at the player's level, and the rating and medals in Statistics.

use app::view::RatingView;
use app::{Action, Message, Setting, Switch};
use engine::{Draw, Rules};
use game::memory::Profile;
use game::{Medal, Origin};

use crate::games::winning_line;
use crate::tab::{Tab, site_file};

/// A newcomer who has won the first deal.
fn winner() -> Tab {
    let mut tab = Tab::open(&Profile::new(1), "");
    tab.play(&winning_line(tab.game().position()));
    tab.reloaded()
}

#[test]
fn statistics_open_on_the_rating_and_the_medals() {
    let newcomer = Tab::open(&Profile::new(1), "").statistics();
    assert_eq!(
        (newcomer.rating, newcomer.games),
        (Some(RatingView::NoGameYet), vec![Rules::Classic, Rules::Relaxed])
    );

    let mut tab = winner();
    let (before, after) = tab.app.player().rating_change().unwrap();
    let view = tab.statistics();
    assert!(after > before && view.trend.is_empty());
    assert_eq!(
        view.rating,
        Some(RatingView::Rated { now: after, highest: after, trend: vec![before, after] })
    );
    assert_eq!(view.medals, [(Medal::Gold, 1), (Medal::Silver, 0), (Medal::Bronze, 0)]);
    assert_eq!(view.recent[0].medal, Some(Medal::Gold));
    tab.act(Action::ShowStatistics(Rules::Classic, Draw::One));
    assert_eq!(tab.statistics().rating, Some(RatingView::NoGameYet));
}

#[test]
fn a_hidden_rating_gives_its_place_to_the_win_rate() {
    let mut tab = winner();
    tab.set(Setting::Toggle(Switch::HideRating));
    let view = tab.reloaded().statistics();
    assert_eq!((view.rating, view.trend, view.medals[0].1), (None, vec![100], 1));
}

#[test]
fn a_relative_has_no_rating_and_is_listed_once_it_is_on_the_table_or_played() {
    let mut tab = Tab::open(&Profile::new(1), "?rules=rainbow");
    tab.play("D");
    let view = tab.statistics();
    assert_eq!((view.rating, view.games.last()), (None, Some(&Rules::Rainbow)));
    let mut tab = tab.navigated("?rules=classic&draw=3");
    tab.act(Action::Confirm);
    let view = tab.statistics();
    assert_eq!(
        (view.rules, view.games),
        (Rules::Classic, vec![Rules::Classic, Rules::Relaxed, Rules::Rainbow])
    );
}

#[test]
fn only_the_default_mode_is_said_to_need_no_peeking() {
    for (query, is_said) in [("", true), ("?rules=relaxed", false), ("?autoplay=off", false)] {
        let notice = Tab::open(&Profile::new(1), query).notice();
        assert!(notice.contains("can be won"), "{notice}");
        assert_eq!(notice.contains("without peeking"), is_said, "{notice}");
    }
}

#[test]
fn a_damaged_table_is_reported_rates_nothing_and_is_fetched_again() {
    let mut tab = Tab::open_offline(&Profile::new(1), "");
    let table = tab.fetches.pop().unwrap();
    let mut bytes = site_file(table);
    bytes[9] ^= 1;
    tab.send(Message::Fetched(table, Some(bytes)));
    assert!(tab.notice().contains("could not be loaded, so this is any shuffle"));
    assert_eq!((tab.app.player().origin(), tab.game().is_rated()), (Origin::Shuffle, false));
    tab.play("D");
    tab.go_online();
    tab.leave_game();
    assert!(tab.game().is_rated());
    assert_eq!((tab.results().as_str(), tab.statistics().rating), ("L", Some(RatingView::NoGameYet)));
}
