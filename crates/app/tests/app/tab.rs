//! A tab without a browser: it keeps the app's effects, and answers them when the test says so.

use std::fs;
use std::mem::discriminant;

use app::view::{DealsView, Screen, SheetContent, StatisticsView, TodayView};
use app::{Action, App, DataFile, Effect, KeyPress, Message, SheetKind, Visit};
use coach::Scheduler;
use engine::{Move, format_moves, parse_moves};
use game::Game;
use game::memory::Profile;
use protocol::{Question, Reply, Request, ToCoach};
use table::Gesture;
use words::{Catalogue, Text};

pub const ADDRESS: &str = "https://example.org/canfield/";

thread_local! {
    static ENGLISH: Catalogue = Catalogue::english();
}

pub fn english(text: &Text) -> String {
    ENGLISH.with(|words| words.format(text))
}

pub fn sentences(texts: &[Text]) -> String {
    texts.iter().map(english).collect::<Vec<_>>().join(" ")
}

pub fn site_file(file: DataFile) -> Vec<u8> {
    fs::read(format!("{}/../../site/{}", env!("CARGO_MANIFEST_DIR"), file.path())).unwrap()
}

pub struct Tab {
    pub app: App,
    pub profile: Profile,
    /// What the coach has been asked, and has neither answered nor been told to drop.
    pub requests: Vec<Request>,
    /// The same for the study of a game that has ended.
    pub studies: Vec<Request>,
    /// The files that have been asked for, and have not come.
    pub fetches: Vec<DataFile>,
    /// Whether files are left in `fetches`, or come at once.
    pub is_offline: bool,
    /// Every effect since the test last took them.
    pub effects: Vec<Effect>,
}

impl Tab {
    pub fn open(profile: &Profile, query: &str) -> Tab {
        let mut tab = Tab::open_offline(profile, query);
        tab.go_online();
        tab.wait(100);
        tab
    }

    pub fn open_offline(profile: &Profile, query: &str) -> Tab {
        let visit = Visit { query: query.into(), ..Tab::usual_visit() };
        Tab::begin(profile, visit)
    }

    pub fn usual_visit() -> Visit {
        Visit { address: ADDRESS.into(), is_visible: true, ..Visit::default() }
    }

    /// It is offline until the test says otherwise.
    pub fn begin(profile: &Profile, visit: Visit) -> Tab {
        let mut tab = Tab::with_first_part(profile, visit);
        tab.load_second_part();
        tab
    }

    pub fn load_second_part(&mut self) {
        let effects = self.app.take_second_part();
        self.take(effects);
    }

    pub fn with_first_part(profile: &Profile, visit: Visit) -> Tab {
        let (app, effects) = App::start(Box::new(profile.clone()), visit);
        let mut tab = Tab {
            app,
            profile: profile.clone(),
            requests: Vec::new(),
            studies: Vec::new(),
            fetches: Vec::new(),
            is_offline: true,
            effects: Vec::new(),
        };
        tab.take(effects);
        tab
    }

    pub fn reloaded(self) -> Tab {
        self.navigated("")
    }

    pub fn navigated(mut self, query: &str) -> Tab {
        self.send(Message::Visible(false));
        Tab::open(&self.profile, query)
    }

    pub fn send(&mut self, message: Message) {
        let effects = self.app.update(message);
        self.take(effects);
    }

    fn take(&mut self, effects: Vec<Effect>) {
        for effect in &effects {
            match effect {
                Effect::Tell(ToCoach::Ask(request)) if matches!(request.question, Question::Study(_)) => {
                    self.studies.push(request.clone())
                }
                Effect::Tell(ToCoach::Ask(request)) => {
                    self.requests
                        .retain(|open| discriminant(&open.question) != discriminant(&request.question));
                    self.requests.push(request.clone());
                }
                Effect::Tell(ToCoach::Cancel(id)) => self.requests.retain(|request| request.id != *id),
                Effect::StopCoach => self.requests.clear(),
                Effect::Fetch(file) => self.fetches.push(*file),
                _ => {}
            }
        }
        self.effects.extend(effects);
        if !self.is_offline {
            self.go_online();
        }
    }

    pub fn go_online(&mut self) {
        self.is_offline = false;
        while let Some(file) = self.fetches.pop() {
            self.send(Message::Fetched(file, Some(site_file(file))));
        }
    }

    /// Lets time pass, waking the app whenever it asks to be.
    pub fn wait(&mut self, mut ms: u32) {
        while ms > 0 {
            let nap_ms = self.app.wake_in_ms().min(ms);
            self.profile.wait(nap_ms.into());
            self.send(Message::Wake);
            ms -= nap_ms;
        }
    }

    /// What the real coach replies to the open requests.
    pub fn replies(&mut self) -> Vec<Reply> {
        let mut coach = Scheduler::default();
        self.requests.drain(..).for_each(|request| coach.ask(request));
        std::iter::from_fn(|| coach.is_busy().then(|| coach.work())).flatten().collect()
    }

    pub fn let_coach_answer(&mut self) {
        self.replies().into_iter().for_each(|reply| self.send(Message::Reply(reply)));
    }

    /// Lets the coach go through every game that has ended.
    pub fn let_coach_study(&mut self) {
        self.wait(1_000);
        while let Some(request) = self.studies.pop() {
            self.requests.push(request);
            self.let_coach_answer();
            self.wait(1_000);
        }
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) {
        assert!(self.app.is_available(&action), "{action:?} is not available");
        self.send(Message::Act(action));
    }

    /// Acts, and lets the coach answer.
    #[track_caller]
    pub fn ask(&mut self, action: Action) {
        self.act(action);
        self.let_coach_answer();
    }

    /// Drags each card, and taps the stock.
    #[track_caller]
    pub fn play(&mut self, moves: &str) {
        for mv in parse_moves(moves).unwrap() {
            self.send(Message::Gesture(gesture_for(mv)));
            assert_eq!(self.game().line().played().last(), Some(&mv), "{}", self.notice());
        }
    }

    pub fn key(&mut self, press: KeyPress) {
        self.app.action_for(&press).into_iter().for_each(|action| self.act(action));
    }

    /// Presses keys, given with spaces between them.
    pub fn keys(&mut self, keys: &str) {
        keys.split(' ').for_each(|key| self.key(KeyPress { key, ..KeyPress::default() }));
    }

    pub fn play_today(&mut self) {
        self.today();
        self.act(Action::PlayToday);
    }

    pub fn leave_game(&mut self) {
        self.act(Action::NewGame);
        self.act(Action::Confirm);
    }

    pub fn game(&self) -> &Game {
        self.app.player().game()
    }

    pub fn deal(&self) -> u32 {
        self.game().line().deal().unwrap().number()
    }

    pub fn moves(&self) -> String {
        format_moves(self.game().line().played())
    }

    /// The counted games as one letter each, oldest first: Won or Lost.
    pub fn results(&self) -> String {
        let records = self.app.player().records();
        records.iter().filter(|game| !game.practice).map(|game| if game.won { 'W' } else { 'L' }).collect()
    }

    pub fn screen(&self) -> Screen {
        self.app.screen()
    }

    pub fn time(&self) -> String {
        self.screen().time
    }

    pub fn notice(&self) -> String {
        sentences(self.screen().notice.text.as_slice())
    }

    pub fn offers(&self) -> Vec<String> {
        self.screen().notice.offers.iter().map(|offer| english(&offer.label())).collect()
    }

    pub fn alerts(&self) -> String {
        sentences(&self.screen().alerts.lines)
    }

    /// Empty if none is being asked.
    pub fn question(&self) -> String {
        self.screen().question.map(|question| sentences(&[question.title, question.text])).unwrap_or_default()
    }

    /// What a screen reader has been told since the last call.
    pub fn heard(&mut self) -> Vec<String> {
        let spoken = |effect| match effect {
            Effect::Announce(sentences) => Some(ENGLISH.with(|words| words.speech(&sentences))),
            _ => None,
        };
        self.effects.drain(..).filter_map(spoken).collect()
    }

    /// Opens the sheet unless one is open, as does the next.
    #[track_caller]
    pub fn deals(&mut self) -> DealsView {
        let SheetContent::Deals(view) = self.sheet(SheetKind::Deals) else { panic!("another sheet is open") };
        *view
    }

    #[track_caller]
    pub fn deck(&mut self) -> app::view::DeckView {
        let SheetContent::Deck(view) = self.sheet(SheetKind::Deck) else { unreachable!() };
        *view
    }

    pub fn type_deck(&mut self, text: &str) {
        self.deck();
        self.act(Action::Type(game::Field::Deck, text.into()));
    }

    pub fn today(&mut self) -> TodayView {
        let SheetContent::Today(view) = self.sheet(SheetKind::Today) else { panic!("another sheet is open") };
        *view
    }

    #[track_caller]
    pub fn statistics(&mut self) -> StatisticsView {
        let SheetContent::Statistics(view) = self.sheet(SheetKind::Statistics) else {
            panic!("another sheet is open")
        };
        *view
    }

    pub fn sheet(&mut self, kind: SheetKind) -> SheetContent {
        if self.screen().sheet.is_none() {
            self.act(Action::Open(kind));
        }
        self.app.sheet().unwrap().content
    }

    /// Changes settings in their sheet, and closes it unless a question is open.
    pub fn set(&mut self, setting: app::Setting) {
        self.sheet(SheetKind::Settings);
        self.act(Action::Change(setting));
        if self.question().is_empty() {
            self.act(Action::Close);
        }
    }
}

pub fn gesture_for(mv: Move) -> Gesture {
    mv.card().map_or(Gesture::Tap(mv.target(), None), |card| Gesture::Drop(card, mv.target()))
}
