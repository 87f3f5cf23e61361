//! Where a visit begins. Chance alone would seldom get as far as most of these.

use std::sync::LazyLock;

use app::{Action, Message, SheetKind};
use engine::{Column, Deal, Draw, Mode, Move, Pile, Rules};
use game::memory::Profile;
use game::{Choice, Field, Found, Origin};
use proptest::prelude::*;
use proptest::sample::select;

use crate::challenges::{anns_challenge, give_up, send};
use crate::daily::{todays_deal, win};
use crate::games::{Scene, THROWN_AWAY};
use crate::tab::{Tab, gesture_for};

/// The queries of a challenge on deal 6, and of an answer to it.
pub static LINKS: LazyLock<[String; 2]> = LazyLock::new(|| {
    let challenge = anns_challenge().1;
    let mut friend = Tab::open(&Profile::new(2), &challenge);
    give_up(&mut friend, "D D");
    [challenge, send(&mut friend, "Bo")]
});

static ALMOST_WON: LazyLock<Scene> = LazyLock::new(|| Scene::almost_won(3));

static DAILY_WON: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let mut tab = todays_deal();
    win(&mut tab);
    tab.profile.items().into_iter().collect()
});

/// With the coach's real replies, when the player of a game thrown away goes on to try its losing move again.
static TOWARDS_RETRY: LazyLock<Vec<Message>> = LazyLock::new(|| {
    let (mut tab, mut messages) = (Scene::new(16, THROWN_AWAY).tab(), Vec::new());
    for action in [Action::Outlook, Action::Review, Action::Explain, Action::TryAgain] {
        tab.act(action.clone());
        let replies = tab.replies().into_iter().map(Message::Reply);
        messages.push(Message::Act(action));
        messages.extend(replies.inspect(|reply| tab.send(reply.clone())));
    }
    messages
});

#[derive(Clone, Copy, Debug)]
pub enum Opening {
    FirstVisit,
    UnderWay,
    GoneRound,
    ChoosingCard,
    InCasino,
    ThrownAway,
    Retrying,
    /// One of My mistakes is on the table, and another is due.
    PuttingRight,
    Stuck,
    AlmostWon,
    DailyWon,
    LayingDeck,
    /// In the middle of the challenge's own deal.
    Challenged,
    Answered,
}

pub fn any_opening() -> impl Strategy<Value = Opening> {
    use Opening::*;
    select(vec![
        FirstVisit,
        UnderWay,
        GoneRound,
        ChoosingCard,
        InCasino,
        ThrownAway,
        Retrying,
        PuttingRight,
        Stuck,
        AlmostWon,
        DailyWon,
        LayingDeck,
        Challenged,
        Answered,
    ])
}

impl Opening {
    pub fn store_in(self, profile: &Profile) {
        match self {
            Opening::FirstVisit => {}
            Opening::UnderWay | Opening::LayingDeck | Opening::Challenged | Opening::Answered => {
                Scene::new(6, "D D").store_in(profile)
            }
            Opening::GoneRound => Scene::new(1, &"D ".repeat(12)).store_in(profile),
            Opening::ChoosingCard => Scene::named("space", Rules::Relaxed).store_in(profile),
            Opening::InCasino => {
                let mode = Mode { rules: Rules::Casino, draw: Draw::One, ..Mode::default() };
                Scene { mode, ..Scene::new(1, "D") }.store_in(profile)
            }
            Opening::ThrownAway | Opening::Retrying => Scene::new(16, THROWN_AWAY).store_in(profile),
            Opening::PuttingRight => store_two_due_mistakes(profile),
            Opening::Stuck => Scene::stuck().store_in(profile),
            Opening::AlmostWon => ALMOST_WON.store_in(profile),
            Opening::DailyWon => profile.0.borrow_mut().items.extend(DAILY_WON.iter().cloned()),
        }
    }

    /// Of the first tab's address.
    pub fn query(self) -> &'static str {
        match self {
            Opening::Challenged => &LINKS[0],
            Opening::Answered => &LINKS[1],
            _ => "",
        }
    }

    /// What happens first, in that tab.
    pub fn messages(self) -> Vec<Message> {
        let actions = match self {
            Opening::Retrying => return TOWARDS_RETRY.clone(),
            Opening::GoneRound => return vec![Message::Gesture(gesture_for(Move::Turn))],
            Opening::ChoosingCard => {
                [1, 0].map(|column| Action::Pile(Pile::Column(Column::ALL[column]))).into()
            }
            Opening::PuttingRight => vec![Action::Open(SheetKind::Today), Action::StartMistake],
            Opening::DailyWon => vec![Action::Open(SheetKind::Today)],
            Opening::LayingDeck => {
                vec![Action::Open(SheetKind::Deck), Action::Type(Field::Deck, Deal::FIRST.deck().to_string())]
            }
            _ => Vec::new(),
        };
        actions.into_iter().map(Message::Act).collect()
    }
}

fn store_two_due_mistakes(profile: &Profile) {
    Scene::new(16, THROWN_AWAY).store_in(profile);
    let mut player = profile.tab();
    player.open(Choice { deal: Deal::FIRST, mode: Mode::default(), origin: Origin::Link });
    let study = player.next_study(&[]).unwrap();
    let found =
        [1, 7].map(|number| Found { number, habit: None, cost: 200, solution: Some(vec![Move::Turn]) });
    player.keep_findings(&study, 0, None, &found);
    profile.wait(86_400_000);
}
