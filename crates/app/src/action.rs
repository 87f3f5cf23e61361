//! What a button or a key can ask for.

use deals::Habit;
use engine::{Autoplay, Card, Draw, Pile, Rules};
use game::{CardBack, Day, Difficulty, Felt, Field, GameId, LanguageTag, Settings, Speed};

/// [`App::is_available`](crate::App::is_available) says whether one can be done just now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    // The game.
    NewGame,
    /// New game, from a notice that the game is over. It needs no confirmation.
    GiveUp,
    Restart,
    Undo,
    Redo,
    Finish,
    CashIn,
    /// Turns the stock until this card is on top of the waste.
    TurnTo(Card),

    // Offers.
    ShowTracker,
    Decline,

    // The table, by keys or a screen reader.
    /// Picks up from the pile, or puts down on it.
    Pile(Pile),
    Pick(Pick),
    PutBack,
    /// Moves the focus this many piles on.
    Focus(isize),

    // The coach.
    Hint,
    Outlook,
    Rewind,
    ShowWin,
    Review,
    ShowPlan,
    /// Asks how hard a typed deck is.
    Grade,
    /// For a review or an exercise whose coach has failed.
    AskAgain,

    // A review's mistakes.
    TryAgain,
    /// Names the better move.
    Reveal,
    /// Says why a move was bad, or good.
    Explain,
    WatchBetter,

    // Learning.
    /// Starts the lesson with this index.
    StartLesson(usize),
    /// Starts the first lesson that is not done.
    Learn,
    /// Starts the position at this place in the habit's chapter.
    StartChapter(Habit, usize),
    /// Starts a puzzle at the player's level, of this habit or of any.
    StartPuzzle(Option<Habit>),
    /// Opens the puzzle of this name.
    OpenPuzzle(String),
    /// Lists the past puzzles whose names begin with this.
    FindPuzzles(String),
    /// Whether to list only the past puzzles that are not solved.
    ListUnsolved(bool),
    ListMorePuzzles,
    StartDailyPuzzle,
    /// Starts the next of My mistakes that is due.
    StartMistake,

    // A challenge.
    /// Sends a recorded game, or compares it with the one that it answered.
    ChallengeRecord(GameId),
    AcceptChallenge,
    /// Ends the game as not won, to see the friend's.
    EndAndCompare,
    /// Answers with a game that was played before the challenge came.
    CompareEarlier,
    /// Puts the challenge (0) or its answer (1) on the table.
    StepThrough(usize),
    /// Sends the player's side of a comparison as a challenge of its own.
    ChallengeAnother,

    // The timeline.
    Seek(Seek),
    PlayOrPause,
    PlayFromHere,
    StopViewing,

    // Dialogs.
    Open(SheetKind),
    /// Closes the dialog in front. To a question, that means no.
    Close,
    Confirm,
    Change(Setting),
    PlayToday,
    PlayDay(Day),
    /// Shows the result of a day that has been won.
    SelectDay(Day),
    EarlierMonth,
    LaterMonth,
    /// The player has changed the text of a field.
    Type(Field, String),
    /// Opens the deal number or link that the player has typed or pasted.
    PlayTyped(String),
    EditDeck(DeckEdit),
    /// Opens the deck that is laid out in its sheet.
    PlayDeck,
    Copy(Shared),
    /// Hands the text to the system's share sheet.
    Share(Shared),
    ShowStatistics(Rules, Draw),
    ShowAllGames,
    ReviewRecord(GameId),
    ReplayRecord(GameId),
    Export,
    /// The player has chosen a file of this many bytes.
    Import(u64),
    Reset,

    // Alerts.
    Dismiss,
    Update,
    DeferUpdate,
}

/// Laying out a deck from a real table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckEdit {
    /// Puts the card in the marked place.
    Lay(Card),
    /// Marks this one of the 52 places.
    Choose(usize),
    TakeBack,
    Clear,
    Show(DeckPanel),
}

/// What stands beside the piles of that deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeckPanel {
    #[default]
    Cards,
    Text,
    Game,
}

/// Choosing between the cards of a pile, when several could move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Previous,
    Next,
    Highlighted,
    Card(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Back,
    Forward,
    Last,
    LosingMove,
    NextMistake,
    NextFind,
    To(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetKind {
    Today,
    Deals,
    /// A deck from a real table.
    Deck,
    Games,
    Statistics,
    Settings,
    Help,
    Learn,
    Pause,
    Result,
    /// For the game on the table.
    Challenge,
}

/// Text to copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    Link,
    Position,
    DailyResult(Day),
    /// The challenge in the open sheet, or its answer.
    Challenge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Rules(Rules),
    Draw(Draw),
    Autoplay(Autoplay),
    Difficulty(Difficulty),
    Back(CardBack),
    Felt(Felt),
    Speed(Speed),
    /// None follows the browser.
    Language(Option<LanguageTag>),
    Toggle(Switch),
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    TapToMove,
    StockTracker,
    KeepOutlook,
    LetterKeys,
    Sound,
    LargeIndices,
    FourColour,
    LeftHanded,
    HideTime,
    HideScore,
    HideRating,
}

impl Action {
    /// Whether it takes back a move or asks for help, neither of which a game with stakes allows.
    pub(crate) fn ends_play_for_stakes(&self) -> bool {
        matches!(
            self,
            Action::Undo | Action::Restart | Action::Hint | Action::Outlook | Action::Rewind | Action::Review
        )
    }

    /// Whether its key is part of playing, so that the focus should leave any button for the table.
    pub fn plays_on_table(&self) -> bool {
        matches!(
            self,
            Action::Pile(_)
                | Action::TurnTo(_)
                | Action::Undo
                | Action::Redo
                | Action::Hint
                | Action::Outlook
                | Action::Finish
                | Action::NewGame
        )
    }
}

impl Setting {
    pub(crate) fn apply_to(self, settings: &mut Settings) {
        match self {
            Setting::Rules(rules) => settings.rules = rules,
            Setting::Draw(draw) => settings.draw = draw,
            Setting::Autoplay(autoplay) => settings.autoplay = autoplay,
            Setting::Difficulty(difficulty) => settings.difficulty = difficulty,
            Setting::Back(back) => settings.back = back,
            Setting::Felt(felt) => settings.felt = felt,
            Setting::Speed(speed) => settings.speed = speed,
            Setting::Language(language) => settings.language = language,
            Setting::Toggle(switch) => *switch.field(settings) ^= true,
        }
    }
}

impl Switch {
    pub fn is_on(self, mut settings: Settings) -> bool {
        *self.field(&mut settings)
    }

    fn field(self, settings: &mut Settings) -> &mut bool {
        match self {
            Switch::TapToMove => &mut settings.tap_to_move,
            Switch::StockTracker => &mut settings.stock_tracker,
            Switch::KeepOutlook => &mut settings.keep_outlook,
            Switch::LetterKeys => &mut settings.letter_keys,
            Switch::Sound => &mut settings.sound,
            Switch::LargeIndices => &mut settings.large_indices,
            Switch::FourColour => &mut settings.four_colour,
            Switch::LeftHanded => &mut settings.left_handed,
            Switch::HideTime => &mut settings.hide_time,
            Switch::HideScore => &mut settings.hide_score,
            Switch::HideRating => &mut settings.hide_rating,
        }
    }
}
