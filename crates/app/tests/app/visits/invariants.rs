//! What must hold after every message.

use std::collections::HashSet;

use app::view::{ChallengeView, Offer, Screen, SheetContent};
use app::{Action, Message, SheetKind};
use engine::Move;
use game::memory::Profile;
use game::{Game, GameId, Standing};
use protocol::{Answer, Reply};
use words::say;

use super::seen::Seen;
use super::world::Window;
use crate::tab::{Tab, english};

/// What is behind a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// An action, or the outcome of one that is still awaited.
    Player,
    /// The player has touched the page or left it, which may save the time.
    Presence,
    Machine,
}

/// The one current game before a message: the stored one if another tab has written it, else the tab's own.
pub struct Before {
    pub game: Option<Game>,
    pub is_won_in_log: bool,
}

impl Before {
    pub fn of(window: &Window, seen: &Seen) -> Before {
        let (own, profile) = (window.tab.app.player(), &window.tab.profile);
        let game = if stored_game(profile) == window.stored_game {
            own.has_game().then(|| own.game().clone())
        } else {
            seen.note("another tab's game");
            Some(profile.tab().game().clone())
        };
        let is_won_in_log = own
            .records()
            .iter()
            .any(|record| record.won && game.as_ref().is_some_and(|game| game.id() == record.id));
        Before { game, is_won_in_log }
    }
}

/// A request for another deal, which holds only for the game as it then stood.
#[derive(Debug)]
pub struct Consent {
    game: (GameId, Vec<Move>),
    /// The player has said yes to a question, or to a notice that the game is over.
    is_informed: bool,
}

impl Consent {
    pub fn to_deal(game: &Game, is_informed: bool) -> Consent {
        Consent { game: (game.id(), game.line().played().to_vec()), is_informed }
    }

    fn covers(&self, game: &Game) -> bool {
        self.game == (game.id(), game.line().played().to_vec())
    }
}

pub fn stored_game(profile: &Profile) -> Option<String> {
    profile.0.borrow().items.get("canfield.game").cloned()
}

/// Judges by what the tab was showing, which is all that the player can have agreed to.
pub fn note_consent(window: &mut Window, before: &Before, message: &Message) {
    let (Message::Act(action), Some(game)) = (message, &before.game) else { return };
    let screen = window.tab.screen();
    let warns = |title: String| {
        ["Leave this game?", "When should it start?", "Play the file's game?"].contains(&title.as_str())
    };
    let is_informed = match action {
        Action::Confirm => screen.question.is_some_and(|question| warns(english(&question.title))),
        Action::GiveUp => {
            screen.sheet == Some(SheetKind::Result)
                || screen.notice.offers.iter().any(|offer| offer.action() == Action::GiveUp)
        }
        _ => false,
    };
    let asks_for_deal = matches!(
        action,
        Action::NewGame
            | Action::PlayToday
            | Action::PlayDay(_)
            | Action::PlayTyped(_)
            | Action::PlayDeck
            | Action::ReplayRecord(_)
            | Action::AcceptChallenge
            | Action::Change(_)
    );
    if is_informed {
        // Another tab may have moved since, but a game that is stuck stays so.
        let is_still_over = *action == Action::GiveUp && game.position().is_stuck();
        window.consent = Some(Consent::to_deal(if is_still_over { game } else { window.tab.game() }, true));
    } else if asks_for_deal && !window.consent.as_ref().is_some_and(|consent| consent.covers(game)) {
        window.consent = Some(Consent::to_deal(game, false));
    }
}

pub fn table_has_52_cards(screen: &Screen) {
    if let Some(table) = &screen.table {
        let cards: Vec<_> = table.board.stacks.iter().flat_map(|stack| &stack.cards).collect();
        assert_eq!((cards.len(), HashSet::<_>::from_iter(&cards).len()), (52, 52));
    }
}

pub fn only_what_is_asked_for_is_awaited(tab: &Tab, screen: &Screen, seen: &Seen) {
    let says_any = |texts: [_; 2]| screen.notice.text.as_ref().is_some_and(|text| texts.contains(text));
    if says_any([say::notice_thinking(), say::review_looking()]) {
        seen.note("a wait for the coach");
        assert_ne!(tab.requests, []);
    }
    if says_any([say::notice_loading(), say::notice_loading_sheet()]) {
        seen.note("a wait for a file");
        assert_ne!(tab.fetches, []);
    }
    if screen.notice.offers.contains(&Offer::AskAgain) {
        seen.note(if screen.timeline.is_some() {
            "a failure in a review"
        } else {
            "a failure in an exercise"
        });
    }
}

/// Whatever waits says so with an ellipsis.
pub fn nothing_is_awaited(tab: &Tab) {
    assert!(tab.requests.is_empty() && !tab.notice().contains('…'), "{}", tab.notice());
    match tab.app.sheet().map(|sheet| sheet.content) {
        Some(SheetContent::Learn(learn)) => assert!(!learn.is_loading),
        Some(SheetContent::Deals(deals)) => assert!(!deals.is_loading),
        Some(SheetContent::Challenge(view)) => {
            if let ChallengeView::Comparing(compared) = *view {
                assert_ne!(compared.status, Some(say::notice_thinking()))
            }
        }
        Some(SheetContent::Result(result)) => {
            assert!(result.figures.iter().all(|figure| !english(&figure.value).contains('…')))
        }
        _ => {}
    }
}

pub fn no_move_is_lost(before: &Before, window: &Window, message: &Message) {
    let (Some(old), new) = (&before.game, window.tab.game()) else { return };
    if old.id() != new.id() {
        let had_nothing_to_lose = !old.is_started()
            || old.standing() == Standing::Won
            || old.position().is_won()
            || before.is_won_in_log
            || old.is_at_dead_end()
            || !old.has_players_move() && (old.is_practice() || old.standing() == Standing::Lost);
        let was_won_elsewhere =
            window.tab.app.player().records().iter().any(|record| record.id == old.id() && record.won);
        let agreed =
            window.consent.as_ref().is_some_and(|consent| consent.is_informed && consent.covers(old));
        return assert!(
            had_nothing_to_lose || was_won_elsewhere || agreed,
            "{message:?} left a game unasked"
        );
    }
    let mut undone = new.clone();
    undone.undo();
    // A new move takes the place of those that had been undone, or of the try before a Restart.
    let has_moved = matches!(
        message,
        Message::Gesture(_)
            | Message::Act(Action::Pile(_) | Action::Pick(_) | Action::Finish | Action::TurnTo(_))
    );
    let wanted = if has_moved { old.line().played() } else { old.line().moves() };
    let is_within_reach = [new, &undone].iter().any(|game| game.line().moves().starts_with(wanted));
    // Of two copies of one game that have parted, the player may choose the file's.
    let has_chosen = *message == Message::Act(Action::Confirm)
        && window.consent.as_ref().is_some_and(|consent| consent.is_informed && consent.covers(old));
    assert!(is_within_reach || has_chosen, "{message:?} lost moves");
}

/// Takes what a study has written out of the writes that are still to be accounted for.
pub fn only_a_study_writes_findings(window: &Window, message: &Message, seen: &Seen) {
    if matches!(message, Message::Reply(Reply { answer: Answer::Study(_), .. })) {
        for key in window.tab.profile.0.borrow_mut().writes.drain(..) {
            assert!(
                ["canfield.mistakes", "canfield.unstudied"].contains(&key.as_str()),
                "a study wrote {key}"
            );
            seen.note("a study");
        }
    }
}

pub fn only_the_player_writes(before: &Before, window: &Window, cause: Cause, seen: &Seen) {
    let (mut writes, new) = (window.tab.profile.0.borrow().writes.clone(), window.tab.game());
    // The note that today's deal has been offered is no part of any game, and nor is a puzzle whose file came late.
    writes.retain(|key| !["canfield.offered", "canfield.exercises"].contains(&key.as_str()));
    let has_dealt = before.game.as_ref().map(Game::id) != Some(new.id());
    match cause {
        Cause::Player => {}
        _ if writes.is_empty() => {}
        Cause::Presence => {
            assert_eq!(writes, ["canfield.game"]);
            assert_eq!(before.game.as_ref().map(Game::line), Some(new.line()));
        }
        // The deal that the player asked for, now that its file has come or been given up.
        Cause::Machine => {
            let is_asked_for =
                |consent: &Consent| before.game.as_ref().is_none_or(|game| consent.covers(game));
            assert!(
                has_dealt && window.consent.as_ref().is_some_and(is_asked_for),
                "{writes:?} were written unasked"
            );
            seen.note("a late deal");
        }
    }
}

pub fn seeing_a_friends_game_is_help(tab: &Tab, screen: &Screen) {
    let mut game = tab.game().clone();
    let is_of_that_deal = screen.table.as_ref().is_some_and(|table| {
        table.deck == game.line().cards().deck() && table.mode.rules == game.mode().rules
    });
    if is_of_that_deal && game.standing() == Standing::Open && game.play(Move::Turn).is_ok() {
        assert!(game.used().help);
    }
}

pub fn what_is_not_stored_is_admitted(tab: &Tab, seen: &Seen) {
    let (own, stored) = (tab.app.player(), tab.profile.tab());
    if own.has_game() && (own.game().id(), own.game().line()) != (stored.game().id(), stored.game().line()) {
        seen.note("unsaved moves");
        assert!(!own.is_saved());
    }
}

pub fn each_game_counts_once(tab: &Tab, started_games: &HashSet<GameId>, seen: &Seen) {
    let (mut ids, mut deals) = (HashSet::new(), HashSet::new());
    for record in tab.app.player().records().iter().filter(|record| !record.practice) {
        assert!(started_games.contains(&record.id), "a game that nobody started is counted");
        assert!(
            ids.insert(record.id) && deals.insert((record.deal, record.mode.canonical())),
            "{record:?} counts twice"
        );
        seen.note(if record.won { "a win" } else { "a loss" });
    }
}

pub fn unavailable_action_changes_nothing(tab: &mut Tab, action: &Action) {
    if !tab.app.is_available(action) {
        let state = |tab: &Tab| (tab.screen(), tab.game().clone(), tab.profile.items());
        let before = state(tab);
        assert_eq!(tab.app.update(Message::Act(action.clone())), [], "{action:?}");
        assert!(state(tab) == before, "{action:?} changed something");
    }
}
