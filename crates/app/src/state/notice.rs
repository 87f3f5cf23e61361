//! The line under the table, and the buttons that go with it.

use deals::Habit;
use engine::{Card, Pile, Position};
use game::Game;
use protocol::Outlook;
use words::{Text, say};

use crate::{Action, Seek, SheetKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: Text,
    pub offers: Vec<Offer>,
    /// The pile that it is about, and is shown beside.
    pub about: Option<Pile>,
}

/// A button of a notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Finish,
    CashIn,
    ShowWin,
    ShowBreakEven,
    Rewind,
    PlayFromHere,
    Undo,
    Review,
    Result,
    Compare,
    /// To this side of a comparison.
    OtherGame(usize),
    TurnTo(Card),
    /// Beside a text that speaks of other cards.
    TurnToNamed(Card),
    ShowTracker,
    Decline,
    Learn,
    ShowPlan,
    Grade,
    AskAgain,
    TryAgain,
    Explain,
    Reveal,
    WatchBetter,
    NextMistake,
    NextFind,
    NextOwnMistake,
    BackToReview,
    NextLesson(usize),
    FirstHabit,
    NextHabit(Habit),
    ShowHabit,
    /// To the position at this place in the habit's chapter.
    TestHabit(Habit, usize),
    TryPuzzle,
    NextPuzzle(Option<Habit>),
    SkipPuzzle(Option<Habit>),
    LeaveExercise,
    /// The notice has said that the game is over, so this asks nothing.
    NewGame,
}

impl Offer {
    pub fn action(self) -> Action {
        self.action_and_label().0
    }

    pub fn label(self) -> Text {
        self.action_and_label().1
    }

    fn action_and_label(self) -> (Action, Text) {
        match self {
            Offer::Finish => (Action::Finish, say::button_finish()),
            Offer::ShowWin => (Action::ShowWin, say::button_show_win()),
            Offer::ShowBreakEven => (Action::ShowWin, say::button_show_break_even()),
            Offer::CashIn => (Action::CashIn, say::button_cash_in()),
            Offer::Rewind => (Action::Rewind, say::button_rewind()),
            Offer::PlayFromHere => (Action::PlayFromHere, say::button_play_from_here()),
            Offer::Undo => (Action::Undo, say::button_undo()),
            Offer::Review => (Action::Review, say::button_review()),
            Offer::Result => (Action::Open(SheetKind::Result), say::button_result()),
            Offer::Compare => (Action::Open(SheetKind::Challenge), say::button_compare()),
            Offer::OtherGame(side) => (Action::StepThrough(side), say::button_other_game()),
            Offer::TurnTo(card) => (Action::TurnTo(card), say::button_turn_to()),
            Offer::TurnToNamed(card) => (Action::TurnTo(card), say::button_turn_to_named(card)),
            Offer::ShowTracker => (Action::ShowTracker, say::button_show_tracker()),
            Offer::Decline => (Action::Decline, say::button_decline()),
            Offer::Learn => (Action::Learn, say::button_learn()),
            Offer::ShowPlan => (Action::ShowPlan, say::button_show_plan()),
            Offer::Grade => (Action::Grade, say::button_grade()),
            Offer::AskAgain => (Action::AskAgain, say::button_ask_again()),
            Offer::TryAgain => (Action::TryAgain, say::button_try_again()),
            Offer::Explain => (Action::Explain, say::button_explain()),
            Offer::Reveal => (Action::Reveal, say::button_reveal()),
            Offer::WatchBetter => (Action::WatchBetter, say::button_watch_better()),
            Offer::NextMistake => (Action::Seek(Seek::NextMistake), say::button_next_mistake()),
            Offer::NextFind => (Action::Seek(Seek::NextFind), say::button_next_find()),
            Offer::NextOwnMistake => (Action::StartMistake, say::button_next_mistake()),
            Offer::BackToReview => (Action::StopViewing, say::button_back_to_review()),
            Offer::NextLesson(index) => (Action::StartLesson(index), say::button_next_lesson()),
            Offer::FirstHabit => (Action::StartChapter(Habit::ALL[0], 0), say::button_first_habit()),
            Offer::NextHabit(habit) => (Action::StartChapter(habit, 0), say::button_next_habit()),
            Offer::ShowHabit => (Action::Hint, say::button_show_habit()),
            Offer::TestHabit(habit, 1) => (Action::StartChapter(habit, 1), say::button_test_habit()),
            Offer::TestHabit(habit, place) => (Action::StartChapter(habit, place), say::button_next_puzzle()),
            Offer::TryPuzzle => (Action::StartPuzzle(None), say::button_try_puzzle()),
            Offer::NextPuzzle(habit) => (Action::StartPuzzle(habit), say::button_next_puzzle()),
            Offer::SkipPuzzle(habit) => (Action::StartPuzzle(habit), say::button_skip_puzzle()),
            Offer::LeaveExercise => (Action::StopViewing, say::button_leave_exercise()),
            Offer::NewGame => (Action::GiveUp, say::button_new_game()),
        }
    }
}

/// How a game that is not yet won is bound to end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Turns and plays up alone win it.
    Finishable,
    Stuck,
    /// Cards can still move, but none can go up.
    FinalScore,
}

impl Ending {
    /// This searches, so call it once for each position.
    pub fn of(position: &Position) -> Option<Ending> {
        if position.can_finish() {
            Some(Ending::Finishable)
        } else if position.is_stuck() {
            Some(Ending::Stuck)
        } else {
            position.is_at_final_score(Game::DEAD_END_POSITIONS).then_some(Ending::FinalScore)
        }
    }

    pub fn is_loss(self) -> bool {
        self != Ending::Finishable
    }
}

impl Notice {
    pub fn offering(text: Text, offers: impl Into<Vec<Offer>>) -> Notice {
        Notice { text, offers: offers.into(), about: None }
    }

    pub fn about(pile: Pile, text: Text) -> Notice {
        Notice { about: Some(pile), ..text.into() }
    }

    /// The answer to "Can I still win?" always says that it has looked at hidden cards.
    pub fn of_outlook(outlook: &Outlook, position: &Position) -> Notice {
        let show = if position.rule_set().stakes.is_some() { Offer::ShowBreakEven } else { Offer::ShowWin };
        let aim = aim(position);
        match outlook {
            Outlook::Yes(line) if line.is_empty() => say::outlook_even_already().into(),
            Outlook::Yes(_) => Notice::offering(say::outlook_yes(aim), [show]),
            Outlook::NotAnyMore => {
                Notice::offering(say::outlook_not_any_more(), [Offer::Rewind, Offer::Review])
            }
            Outlook::Never => Notice::offering(say::outlook_never(aim), [Offer::NewGame]),
            Outlook::Unknown => say::outlook_unknown().into(),
        }
    }
}

impl From<Text> for Notice {
    fn from(text: Text) -> Notice {
        Notice::offering(text, [])
    }
}

impl From<Ending> for Notice {
    fn from(ending: Ending) -> Notice {
        const AFTER_A_LOSS: [Offer; 2] = [Offer::Review, Offer::NewGame];
        match ending {
            Ending::Finishable => Notice::offering(say::notice_finish(), [Offer::Finish]),
            Ending::Stuck => Notice::offering(say::notice_stuck(), AFTER_A_LOSS),
            Ending::FinalScore => Notice::offering(say::notice_final_score(), AFTER_A_LOSS),
        }
    }
}

/// Selects the words for what the player is after: to win, or where there are stakes, to break even.
pub fn aim(position: &Position) -> &'static str {
    if position.rule_set().stakes.is_some() { "even" } else { "win" }
}
