//! What may happen during a visit.

use app::{Action, DeckEdit, DeckPanel, Pick, Seek, Setting, Shared, SheetKind, Switch};
use engine::{Autoplay, Column, Draw, Pile, Rules, Suit};
use game::{Difficulty, Speed};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::openings::LINKS;
use crate::tab::Tab;

#[derive(Clone, Debug)]
pub enum Happening {
    /// One of the legal moves.
    Move(Index),
    /// Any card, dropped on any pile.
    Drop(Index, Index),
    /// One of the actions that the tab offers, as far as it knows.
    Available(Index),
    /// One of the buttons of the notice or the question.
    Offered(Index),
    Unavailable(Index),
    Key(&'static str),
    Visible(bool),
    Reload(&'static str),
    /// The tab is woken this much later.
    Wait(u32),
    Midnight,
    UpdateComes,
    /// The coach answers one of the questions that it has ever been asked, however late.
    Answer(Index),
    /// The worker dies. One that is merely slow is never given the chance to answer.
    CoachFails,
    /// One of the files that have been asked for comes, or fails to.
    File(Index, bool),
    /// One of the files exported so far is imported.
    Import(Index),
    StorageIsFull(bool),
}

pub fn any_happening() -> impl Strategy<Value = Happening> {
    let index = any::<Index>;
    prop_oneof![
        12 => index().prop_map(Happening::Move),
        2 => (index(), index()).prop_map(|(card, pile)| Happening::Drop(card, pile)),
        25 => index().prop_map(Happening::Available),
        12 => index().prop_map(Happening::Offered),
        5 => index().prop_map(Happening::Unavailable),
        8 => select(&["d", "w", "r", "1", "2", "f", "c", "c", "h", "n", "Escape", "Escape", "Escape"][..]).prop_map(Happening::Key),
        2 => any::<bool>().prop_map(Happening::Visible),
        3 => select(&["", "", "?deal=6", "?deal=16", "?draw=1", "?rules=casino", "?deal=2000000002", "?deal=0", "?deal=6&moves=D,D"][..]).prop_map(Happening::Reload),
        12 => select(&[100, 100, 1_000, 11_000, 200_000][..]).prop_map(Happening::Wait),
        1 => select(vec![LINKS[0].as_str(), LINKS[1].as_str(), &LINKS[0][..40]]).prop_map(Happening::Reload),
        1 => Just(Happening::Midnight),
        1 => Just(Happening::UpdateComes),
        10 => index().prop_map(Happening::Answer),
        2 => Just(Happening::CoachFails),
        7 => (index(), prop::bool::weighted(0.8)).prop_map(|(file, comes)| Happening::File(file, comes)),
        3 => index().prop_map(Happening::Import),
        2 => prop::bool::weighted(0.4).prop_map(Happening::StorageIsFull),
    ]
}

/// Every kind of action, with values that make sense in the tab.
pub fn actions(tab: &Tab) -> Vec<Action> {
    use Action::*;
    let today = tab.app.player().today();
    let mut actions = vec![
        NewGame,
        GiveUp,
        Restart,
        Undo,
        Redo,
        Finish,
        CashIn,
        PutBack,
        Focus(1),
        Hint,
        Outlook,
        Rewind,
        ShowWin,
        Review,
        PlayOrPause,
        PlayFromHere,
        StopViewing,
        Close,
        Confirm,
        PlayToday,
        StartDailyPuzzle,
        StartMistake,
        EarlierMonth,
        LaterMonth,
        Export,
        Reset,
        Dismiss,
        Update,
        DeferUpdate,
        ShowTracker,
        Decline,
        ShowAllGames,
        Learn,
        StartLesson(0),
        Grade,
        AskAgain,
        Explain,
        Reveal,
        WatchBetter,
        ShowPlan,
        AcceptChallenge,
        EndAndCompare,
        CompareEarlier,
        ChallengeAnother,
        StepThrough(0),
        StepThrough(1),
        Type(game::Field::Name, "<b>Ann".into()),
        TryAgain,
        StartPuzzle(None),
        StartPuzzle(Some(deals::Habit::ALL[0])),
        StartChapter(deals::Habit::ALL[0], 0),
        StartChapter(deals::Habit::ALL[0], 1),
        OpenPuzzle("711-90-KS".into()),
        ListMorePuzzles,
        ListUnsolved(true),
        FindPuzzles("7".into()),
        PlayTyped("?puzzle=nonsense".into()),
        Type(game::Field::Deck, engine::Deal::FIRST.deck().to_string()),
        PlayDeck,
        EditDeck(DeckEdit::Lay(engine::Card::all()[4])),
        EditDeck(DeckEdit::Choose(20)),
        EditDeck(DeckEdit::TakeBack),
        EditDeck(DeckEdit::Clear),
        EditDeck(DeckEdit::Show(DeckPanel::Text)),
    ];
    actions.extend([
        PlayDay(today),
        SelectDay(today),
        Type(game::Field::Deck, "JD 2D".into()),
        PlayTyped("6".into()),
        PlayTyped("six".into()),
        Import(1 << 40),
    ]);
    actions.extend([
        Copy(Shared::Link),
        Copy(Shared::Position),
        Copy(Shared::Challenge),
        Share(Shared::Challenge),
        Share(Shared::DailyResult(today)),
        Copy(Shared::DailyResult(today)),
        ShowStatistics(Rules::Relaxed, Draw::One),
    ]);
    actions
        .extend(piles().map(Action::Pile).into_iter().take(3).chain([Action::Pick(self::Pick::Highlighted)]));
    actions.extend(
        [
            self::Seek::To(0),
            self::Seek::Back,
            self::Seek::Forward,
            self::Seek::Last,
            self::Seek::NextMistake,
            self::Seek::LosingMove,
            self::Seek::NextFind,
            self::Seek::To(2),
        ]
        .map(Action::Seek),
    );
    let sheets = [
        SheetKind::Today,
        SheetKind::Deals,
        SheetKind::Deck,
        SheetKind::Games,
        SheetKind::Statistics,
        SheetKind::Settings,
        SheetKind::Help,
        SheetKind::Learn,
        SheetKind::Pause,
        SheetKind::Result,
        SheetKind::Challenge,
    ];
    actions.extend(sheets.map(Open));
    let settings = [
        Setting::Rules(Rules::Casino),
        Setting::Draw(Draw::One),
        Setting::Draw(Draw::Three),
        Setting::Autoplay(Autoplay::Off),
        Setting::Difficulty(Difficulty::AnyShuffle),
        Setting::Speed(Speed::Instant),
        Setting::Toggle(Switch::KeepOutlook),
        Setting::Toggle(Switch::TapToMove),
    ];
    actions.extend(settings.map(Change));
    actions.extend(tab.game().position().talon().get(2).copied().map(TurnTo));
    let last_record = tab.app.player().records().last().map(|record| record.id);
    actions.extend(
        last_record.into_iter().flat_map(|id| [ReviewRecord(id), ReplayRecord(id), ChallengeRecord(id)]),
    );
    actions
}

pub fn piles() -> [Pile; 6] {
    let [first, second, ..] = Column::ALL.map(Pile::Column);
    [Pile::Waste, first, Pile::Foundation(Suit::Hearts), Pile::Stock, Pile::Reserve, second]
}
