//! One profile with two tabs, neither of which hears of the other's writes until its own next message.

use std::collections::HashSet;

use app::{Action, Effect, KeyPress, Message, SheetKind, Visit};
use coach::Scheduler;
use engine::{Card, Move, Position};
use game::memory::Profile;
use game::{Archive, GameId};
use protocol::{
    Answer, Appraisal, Attempt, Chance, Cost, Find, Hint, Prospect, Question, Reason, Reply, Request, Review,
    Studied, StudiedMistake, ToCoach,
};
use solver::Budget;
use table::Gesture;

use super::happenings::{Happening, actions, piles};
use super::invariants::{self, Before, Cause, Consent};
use super::openings::Opening;
use super::seen::Seen;
use crate::tab::{Tab, english, gesture_for, site_file};

pub struct World<'a> {
    profile: Profile,
    windows: [Window; 2],
    exports: Vec<String>,
    started_games: HashSet<GameId>,
    seen: &'a Seen,
    /// Each message so far, with its window.
    story: Vec<(usize, Message)>,
}

/// The happenings that proptest prints are mostly random numbers.
impl Drop for World<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            for (index, message) in &self.story {
                println!("window {index}: {:.100}", format!("{message:?}"));
            }
        }
    }
}

pub struct Window {
    pub tab: Tab,
    /// The stored game's text after this tab's last message.
    pub stored_game: Option<String>,
    /// The game, as it stood, that the player last agreed to leave or asked to replace.
    pub consent: Option<Consent>,
    /// A challenge in the address is opened only once there is a game, whatever brings that.
    has_waiting_link: bool,
    /// Every question put to the coach, and whether a player's action put it.
    questions: Vec<(Request, Cause)>,
}

impl Window {
    fn open(profile: &Profile, query: &str) -> Window {
        let tab = Tab::begin(profile, Visit { query: query.into(), can_share: true, ..Tab::usual_visit() });
        let asks_for_deal = !query.is_empty() || !tab.app.player().has_game();
        let consent = asks_for_deal.then(|| Consent::to_deal(tab.game(), false));
        let has_waiting_link = query.contains("challenge=") && !tab.app.player().has_game();
        Window {
            has_waiting_link,
            stored_game: invariants::stored_game(profile),
            consent,
            tab,
            questions: Vec::new(),
        }
    }
}

impl World<'_> {
    pub fn new(seed: u64, opening: Opening, seen: &Seen) -> World<'_> {
        let profile = Profile::new(seed);
        opening.store_in(&profile);
        let windows = [opening.query(), ""].map(|query| Window::open(&profile, query));
        let recorded = windows[0].tab.app.player().records();
        let started_games =
            recorded.iter().map(|record| record.id).chain([windows[0].tab.game().id()]).collect();
        let mut world =
            World { profile, windows, exports: Vec::new(), started_games, seen, story: Vec::new() };
        opening.messages().into_iter().for_each(|message| world.send(0, message, Cause::Player));
        world
    }

    /// The coach falls silent and every fetch fails. Nothing may go on waiting for them.
    pub fn end(&mut self) {
        for index in 0..self.windows.len() {
            self.happen(index, Happening::Visible(true));
            // Time may bring new requests, and one that is put to a new worker has a new deadline.
            for _ in 0..8 {
                self.happen(index, Happening::Wait(180_000));
                while let Some(file) = self.windows[index].tab.fetches.pop() {
                    self.send(index, Message::Fetched(file, None), Cause::Machine);
                }
                if self.windows[index].tab.requests.is_empty() {
                    break;
                }
            }
            invariants::nothing_is_awaited(&self.windows[index].tab);
        }
    }

    pub fn happen(&mut self, index: usize, happening: Happening) {
        let Window { tab, questions, .. } = &mut self.windows[index];
        let act = |action| Some((Message::Act(action), Cause::Player));
        let gesture = |gesture| Some((Message::Gesture(gesture), Cause::Player));
        let (available, unavailable): (Vec<_>, Vec<_>) = match happening {
            Happening::Available(_) | Happening::Unavailable(_) => {
                actions(tab).into_iter().partition(|action| tab.app.is_available(action))
            }
            _ => Default::default(),
        };
        let message = match happening {
            Happening::Move(pick) => {
                one_of(&tab.game().position().legal_moves(), pick).map(gesture_for).and_then(gesture)
            }
            Happening::Drop(card, pile) => {
                gesture(Gesture::Drop(*card.get(&Card::all()), *pile.get(&piles())))
            }
            Happening::Available(pick) => one_of(&available, pick).and_then(act),
            Happening::Offered(_) if tab.screen().question.is_some() => act(Action::Confirm),
            Happening::Offered(pick) => {
                one_of(&tab.screen().notice.offers, pick).and_then(|offer| act(offer.action()))
            }
            Happening::Unavailable(pick) => {
                self.send(index, Message::Input, Cause::Presence);
                return invariants::unavailable_action_changes_nothing(
                    &mut self.windows[index].tab,
                    pick.get(&unavailable),
                );
            }
            Happening::Key(key) => tab.app.action_for(&KeyPress { key, ..KeyPress::default() }).and_then(act),
            Happening::Visible(is_visible) => Some((Message::Visible(is_visible), Cause::Presence)),
            Happening::Reload(query) => return self.reload(index, query),
            Happening::Wait(ms) => {
                self.profile.wait(ms.into());
                Some((Message::Wake, Cause::Machine))
            }
            Happening::Midnight => {
                self.profile.0.borrow_mut().now += 86_400_000;
                Some((Message::Wake, Cause::Machine))
            }
            Happening::Answer(pick) => (!questions.is_empty()).then(|| {
                let (request, cause) = questions.remove(pick.index(questions.len()));
                let is_awaited = tab.requests.contains(&request);
                if !is_awaited {
                    self.seen.note("a late answer");
                }
                (Message::Reply(answer(request)), if is_awaited { cause } else { Cause::Machine })
            }),
            Happening::UpdateComes => Some((Message::UpdateIsReady, Cause::Machine)),
            Happening::CoachFails => Some((Message::CoachFailed, Cause::Machine)),
            Happening::File(pick, comes) => (!tab.fetches.is_empty()).then(|| {
                let file = tab.fetches.remove(pick.index(tab.fetches.len()));
                (Message::Fetched(file, comes.then(|| site_file(file))), Cause::Machine)
            }),
            Happening::Import(pick) => return self.import(index, pick),
            Happening::StorageIsFull(true) => return self.profile.fill(),
            Happening::StorageIsFull(false) => return self.profile.0.borrow_mut().quota = None,
        };
        message.into_iter().for_each(|(message, cause)| self.send(index, message, cause));
    }

    fn import(&mut self, index: usize, pick: proptest::sample::Index) {
        self.exports.push(self.profile.tab().export());
        self.started_games.insert(self.profile.tab().game().id());
        let file = pick.get(&self.exports).clone();
        for action in [Action::Close, Action::Open(SheetKind::Statistics), Action::Import(1)] {
            self.send(index, Message::Act(action), Cause::Player);
        }
        self.send(index, Message::FileRead(Archive::read(&file).map(Box::new)), Cause::Player);
    }

    fn reload(&mut self, index: usize, query: &str) {
        self.send(index, Message::Visible(false), Cause::Presence);
        let stored = self.profile.tab();
        let before = Before {
            game: stored.has_game().then(|| stored.game().clone()),
            is_won_in_log: stored.leaving_cost().is_none(),
        };
        self.windows[index] = Window::open(&self.profile, query);
        let window = &self.windows[index];
        invariants::no_move_is_lost(&before, window, &Message::Input);
        invariants::table_has_52_cards(&window.tab.screen());
    }

    fn send(&mut self, index: usize, message: Message, cause: Cause) {
        self.story.push((index, message.clone()));
        let window = &mut self.windows[index];
        let before = Before::of(window, self.seen);
        invariants::note_consent(window, &before, &message);
        if let Message::Act(action) = &message
            && window.tab.app.is_available(action)
        {
            self.seen.note_taken(action);
        }
        self.profile.0.borrow_mut().writes.clear();
        if let Message::Reply(Reply { id, is_final: true, .. }) = message {
            window.tab.requests.retain(|request| request.id != id);
        }
        window.tab.send(message.clone());
        let opens_link = window.tab.app.player().has_game() && std::mem::take(&mut window.has_waiting_link);
        let cause = if opens_link { Cause::Player } else { cause };

        let screen = window.tab.screen();
        assert_eq!(window.tab.app.sheet().map(|sheet| sheet.kind), screen.sheet);
        invariants::table_has_52_cards(&screen);
        invariants::only_what_is_asked_for_is_awaited(&window.tab, &screen, self.seen);
        invariants::no_move_is_lost(&before, window, &message);
        invariants::only_a_study_writes_findings(window, &message, self.seen);
        invariants::only_the_player_writes(&before, window, cause, self.seen);
        invariants::what_is_not_stored_is_admitted(&window.tab, self.seen);
        self.started_games.extend(
            before
                .game
                .iter()
                .chain([window.tab.game()])
                .filter(|game| game.is_started())
                .map(|game| game.id()),
        );
        invariants::each_game_counts_once(&window.tab, &self.started_games, self.seen);

        screen.question.iter().for_each(|question| self.seen.note(english(&question.title)));
        if screen.notice.offers.iter().any(|offer| matches!(offer.action(), Action::StepThrough(_))) {
            invariants::seeing_a_friends_game_is_help(&window.tab, &screen);
        }
        screen.timeline.iter().for_each(|_| self.seen.note("a timeline"));
        if screen.sheet == Some(SheetKind::Result) {
            self.seen.note("a result");
        }
        window.stored_game = invariants::stored_game(&self.profile);
        for effect in window.tab.effects.drain(..) {
            match effect {
                // One that is put to a new worker keeps its cause.
                Effect::Tell(ToCoach::Ask(request))
                    if window.questions.iter().any(|(open, _)| open.id == request.id) => {}
                Effect::Tell(ToCoach::Ask(request)) => window.questions.push((request, cause)),
                Effect::Download { archive, .. } => self.exports.push(archive.to_text()),
                _ => {}
            }
        }
    }
}

fn one_of<T: Clone>(options: &[T], pick: proptest::sample::Index) -> Option<T> {
    (!options.is_empty()).then(|| pick.get(options).clone())
}

/// The solver's real answer on a small budget. Hints and reviews take too long, so those are only well formed.
fn answer(request: Request) -> Reply {
    let mut position = Position::new(&request.deck, request.mode);
    position.play_all(&request.moves).unwrap();
    let mv = position.legal_moves().first().copied();
    let answer = match request.question {
        Question::Hint => {
            let next = mv.and_then(|mv| position.play(mv).ok().and(position.legal_moves().first().copied()));
            let plan = mv.into_iter().chain(next).collect();
            Answer::Hint(Hint { mv, reason: Reason::TurnOn, plan, chance: Chance(500) })
        }
        Question::Review => {
            Answer::Review(Review { winnable_through: Some(0), lost_from: None, blame: None })
        }
        Question::Appraisal => {
            let saved = Cost { chance: Chance(200), cards: None };
            let find = Find { number: 1, obvious: Move::Turn, saved, habit: None };
            let finds = Vec::from_iter((!request.moves.is_empty()).then_some(find));
            Answer::Appraisal(Appraisal { finds, ..Appraisal::default() })
        }
        Question::Study(_) => {
            let mistake =
                StudiedMistake { number: 1, habit: None, cost: 200, solution: Some(vec![Move::Turn]) };
            Answer::Study(Studied { accuracy: None, mistakes: vec![mistake] })
        }
        Question::ShortWin => Answer::ShortWin(None),
        Question::Par => Answer::Par(None),
        Question::Retry(_) => Answer::Retry(Attempt::Good),
        Question::Prospect(_) => Answer::Prospect(Prospect::Unknown),
        Question::Outlook | Question::Rewind | Question::Grade => {
            let mut coach = Scheduler::with_budget(Budget { nodes: 3_000, bytes: 1 << 20 });
            coach.ask(request);
            return std::iter::repeat_with(|| coach.work()).flatten().next().unwrap();
        }
    };
    Reply { id: request.id, answer, is_final: true }
}
