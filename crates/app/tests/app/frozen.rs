//! A hidden tab that the browser freezes, with its worker and its downloads.

use app::{Action, Effect, Message};
use game::Origin;
use game::memory::Profile;

use crate::games::Scene;
use crate::tab::Tab;

/// On thawing, the overdue timer may fire before the page is shown or after.
const THAWS: [[Message; 2]; 2] =
    [[Message::Wake, Message::Visible(true)], [Message::Visible(true), Message::Wake]];

fn freeze_for_an_hour(tab: &mut Tab, thaw: [Message; 2]) {
    tab.send(Message::Visible(false));
    tab.profile.wait(3_600_000);
    thaw.into_iter().for_each(|message| tab.send(message));
}

#[test]
fn the_coach_has_its_whole_time_after_a_freeze_and_no_more() {
    for thaw in THAWS {
        let mut tab = Scene::new(1, "D").tab();
        tab.act(Action::Hint);
        freeze_for_an_hour(&mut tab, thaw);
        tab.wait(19_000);
        assert_eq!((tab.notice().as_str(), tab.effects.contains(&Effect::StopCoach)), ("Thinking…", false));
        tab.wait(1_000);
        assert!(tab.notice().contains("not available"));
    }
}

#[test]
fn a_deal_still_waits_for_its_file_after_a_freeze_but_not_for_good() {
    for (thaw, comes) in THAWS.into_iter().flat_map(|thaw| [(thaw.clone(), true), (thaw, false)]) {
        let mut tab = Tab::open_offline(&Profile::new(1), "");
        freeze_for_an_hour(&mut tab, thaw);
        if comes {
            tab.go_online();
        }
        tab.wait(10_000);
        assert!(tab.app.player().has_game());
        assert_eq!(matches!(tab.app.player().origin(), Origin::Winnable(_)), comes);
    }
}
