//! The one answer to "can this be done now?", for buttons and keys alike. Any other action is ignored.

use deals::Puzzle;
use game::{Field, Month, Standing};

use crate::input::Hand;
use crate::laying::Laying;
use crate::lessons::LESSON_COUNT;
use crate::state::{Alert, ChallengeSheet, DeckSheet, Phase, Review, Sheet, Subject, Topic, Transfer, Watch};
use crate::{Action, App, DeckEdit, DeckPanel, Seek, Setting, Shared, SheetKind};

impl App {
    /// Only the dialog in front takes actions, and the table only when there is none.
    pub fn is_available(&self, action: &Action) -> bool {
        match (&self.dialogs.question, &self.dialogs.sheet) {
            (Some(_), _) => matches!(action, Action::Confirm | Action::Close),
            (None, Some(sheet)) => match self.second_part {
                Some(part) => (part.is_available_in)(self, sheet, action),
                None => matches!(action, Action::Close),
            },
            (None, None) if self.is_resuming() => false,
            (None, None) => self.is_available_on_table(action),
        }
    }

    pub(crate) fn is_available_on_table(&self, action: &Action) -> bool {
        let game = self.player.game();
        let timeline = self.phase.timeline();
        match action {
            Action::Restart | Action::Undo | Action::Redo | Action::Hint
                if let Some(exercise) = self.phase.exercise() =>
            {
                match action {
                    Action::Redo => exercise.line.can_redo() && exercise.is_open(),
                    Action::Hint => exercise.is_open() && exercise.gives_hints(),
                    _ => !exercise.tried().is_empty(),
                }
            }
            Action::NewGame => !matches!(self.phase, Phase::Dealing) && self.reviewed_record().is_none(),
            Action::Restart => self.shows_game() && (game.stakes().is_none() || game.is_started()),
            Action::Undo => self.shows_game() && game.can_undo(),
            Action::Redo => self.shows_game() && game.line().can_redo(),
            Action::Hint | Action::Outlook => self.shows_game() && !game.position().is_won(),
            Action::GiveUp
            | Action::ShowTracker
            | Action::Decline
            | Action::Finish
            | Action::CashIn
            | Action::Rewind
            | Action::ShowWin
            | Action::Review
            | Action::ShowPlan
            | Action::Grade
            | Action::AskAgain
            | Action::TryAgain
            | Action::Explain
            | Action::Reveal
            | Action::WatchBetter
            | Action::Learn
            | Action::StartLesson(_)
            | Action::StartChapter(..)
            | Action::StartPuzzle(_)
            | Action::StartMistake
            | Action::StepThrough(_)
            | Action::PlayFromHere => self.offers().iter().any(|offer| offer.action() == *action),

            Action::Pile(_) | Action::PutBack => self.phase.takes_moves(),
            &Action::TurnTo(card) => {
                self.phase.takes_moves()
                    && self.tracked_cards().iter().any(|tracked| tracked.card == Some(card))
            }
            Action::Pick(_) => {
                self.phase.play().is_some_and(|play| matches!(play.hand, Hand::Choosing { .. }))
            }
            Action::Focus(_) => !matches!(self.phase, Phase::Dealing),

            Action::Seek(Seek::Back) => timeline.is_some_and(|shown| shown.line.cursor() > shown.start),
            Action::Seek(Seek::Forward | Seek::Last) => timeline.is_some_and(|shown| shown.line.can_redo()),
            Action::Seek(Seek::LosingMove) => {
                matches!(&self.phase, Phase::Reviewing(review) if review.before_loss().is_some())
            }
            Action::Seek(Seek::NextMistake) => {
                matches!(&self.phase, Phase::Reviewing(review) if review.next_mistake().is_some())
            }
            Action::Seek(Seek::NextFind) => {
                matches!(&self.phase, Phase::Reviewing(review) if review.next_find().is_some())
            }
            Action::Seek(Seek::To(_)) | Action::PlayOrPause => timeline.is_some(),
            Action::StopViewing => self.phase.depth() > 0,

            Action::Open(SheetKind::Result) => matches!(self.phase, Phase::Won(_)),
            Action::Open(SheetKind::Challenge) => self.can_open_challenge(),
            Action::Open(_) => !matches!(self.phase, Phase::Dealing),
            Action::Update | Action::DeferUpdate => self.alerts.offers_update,
            Action::Dismiss => !self.alerts.shown.is_empty(),
            Action::Export => self.alerts.shown.contains(&Alert::Backup),

            Action::Close
            | Action::Confirm
            | Action::Change(_)
            | Action::PlayToday
            | Action::StartDailyPuzzle
            | Action::OpenPuzzle(_)
            | Action::FindPuzzles(_)
            | Action::ListUnsolved(_)
            | Action::ListMorePuzzles
            | Action::PlayDay(_)
            | Action::SelectDay(_)
            | Action::EarlierMonth
            | Action::LaterMonth
            | Action::Type(..)
            | Action::PlayTyped(_)
            | Action::EditDeck(_)
            | Action::PlayDeck
            | Action::Copy(_)
            | Action::Share(_)
            | Action::ShowStatistics(..)
            | Action::ShowAllGames
            | Action::ReviewRecord(_)
            | Action::ReplayRecord(_)
            | Action::ChallengeRecord(_)
            | Action::AcceptChallenge
            | Action::EndAndCompare
            | Action::CompareEarlier
            | Action::ChallengeAnother
            | Action::Import(_)
            | Action::Reset => false,
        }
    }

    /// A sheet takes the actions listed for it, and those of the alerts.
    pub(crate) fn is_available_in(&self, sheet: &Sheet, action: &Action) -> bool {
        let today = self.player.today();
        let is_won = |day| self.player.calendar().is_won(day);
        match (sheet, action) {
            (_, Action::Close) => true,
            (Sheet::Deals(_), Action::NewGame | Action::PlayTyped(_) | Action::Open(SheetKind::Deck)) => true,
            (Sheet::Deck(deck), Action::EditDeck(edit)) => edit.suits(&self.laying(), deck),
            (Sheet::Deck(_), Action::PlayDeck) => self.laying().deck().is_some(),
            (
                Sheet::Deck(_),
                Action::Type(Field::Deck, _) | Action::Change(Setting::Rules(_) | Setting::Draw(_)),
            ) => true,
            (Sheet::Deck(deck), Action::Focus(_)) => deck.panel == DeckPanel::Cards,
            (Sheet::Today(_), Action::PlayToday | Action::StartDailyPuzzle) => true,
            (Sheet::Today(_) | Sheet::Learn(_), Action::StartMistake) => {
                self.player.known_mistakes().next_due(today).is_some()
            }
            (Sheet::Deals(_), Action::Type(Field::Number, _)) => true,
            (Sheet::Deals(_), Action::Grade) => self.shows_game() && self.shown_line().deal().is_none(),
            (Sheet::Learn(_), &Action::StartLesson(index)) => index < LESSON_COUNT,
            (Sheet::Learn(_), &Action::StartChapter(_, place)) => place < Puzzle::IN_A_CHAPTER,
            (Sheet::Learn(_), Action::StartPuzzle(_) | Action::OpenPuzzle(_)) => true,
            (Sheet::Learn(_), Action::FindPuzzles(_) | Action::ListUnsolved(_) | Action::ListMorePuzzles) => {
                true
            }
            (Sheet::Learn(_), Action::Copy(Shared::Link)) => self.phase.puzzle().is_some(),
            (
                Sheet::Deals(_),
                Action::Change(Setting::Rules(_) | Setting::Draw(_) | Setting::Difficulty(_)),
            ) => true,
            (Sheet::Today(_), &Action::PlayDay(day)) => day <= today,
            (Sheet::Today(_), &Action::SelectDay(day)) => is_won(day),
            (Sheet::Today(sheet), Action::EarlierMonth) => {
                Month::previous(sheet.month.unwrap_or(today.month())).is_some()
            }
            (Sheet::Today(sheet), Action::LaterMonth) => {
                sheet.month.is_some_and(|month| month < today.month())
            }
            (Sheet::Deals(_), Action::Copy(Shared::Link | Shared::Position)) => true,
            (Sheet::Today(_) | Sheet::Result, &Action::Copy(Shared::DailyResult(day))) => is_won(day),
            (_, &Action::Share(shared)) => {
                self.can_share(shared) && self.is_available_in(sheet, &Action::Copy(shared))
            }
            (Sheet::Result, Action::Open(SheetKind::Challenge)) => self.can_open_challenge(),
            (Sheet::Challenge(sheet), _) if self.is_available_in_challenge(sheet, action) => true,
            (Sheet::Result, Action::NewGame | Action::GiveUp | Action::Review) => true,
            (Sheet::Settings { .. } | Sheet::Help, Action::Open(SheetKind::Games)) => true,
            (Sheet::Games, Action::Change(Setting::Rules(_))) => true,
            (Sheet::Settings { .. }, Action::Change(_)) => true,
            (
                Sheet::Statistics(_),
                &(Action::ReviewRecord(id) | Action::ReplayRecord(id) | Action::ChallengeRecord(id)),
            ) => self.player.has_kept_line(id),
            (Sheet::Statistics(statistics), Action::Import(_)) => {
                !matches!(statistics.transfer, Some(Transfer::Reading))
            }
            (
                Sheet::Statistics(_),
                Action::ShowStatistics(..) | Action::ShowAllGames | Action::Export | Action::Reset,
            ) => true,
            (_, Action::Dismiss | Action::Export) => self.is_available_on_table(action),
            _ => false,
        }
    }

    fn is_available_in_challenge(&self, sheet: &ChallengeSheet, action: &Action) -> bool {
        match (sheet, action) {
            (ChallengeSheet::Invitation(_), Action::AcceptChallenge) => true,
            (ChallengeSheet::Invitation(invited), Action::EndAndCompare) => self.can_end_and_compare(invited),
            (ChallengeSheet::Invitation(invited), Action::CompareEarlier) => {
                invited.earlier.is_some() && !self.can_end_and_compare(invited)
            }
            (ChallengeSheet::Comparing(_), &Action::StepThrough(side)) => side < 2,
            (ChallengeSheet::Comparing(compared), Action::ChallengeAnother) => !compared.is_received,
            (_, Action::Type(Field::Name, _) | Action::Copy(Shared::Challenge)) => {
                self.challenge_to_send().is_some()
            }
            _ => false,
        }
    }

    /// Whether the game on the table answers a challenge, or has finished and can be sent as one.
    pub(crate) fn can_open_challenge(&self) -> bool {
        let game = self.player.game();
        let can_send = || (game.standing() != Standing::Open || self.is_game_over()) && game.can_be_sent();
        matches!(self.phase, Phase::Playing(_) | Phase::Won(_)) && (game.challenge().is_some() || can_send())
    }

    /// Whether the table shows the game's current position. Undo or Hint must not act on one out of sight.
    fn shows_game(&self) -> bool {
        match &self.phase {
            Phase::Playing(_) | Phase::Won(_) => true,
            Phase::Reviewing(Review { subject: Subject::CurrentGame, playback, .. })
            | Phase::Watching(Watch { playback, topic: Topic::Win | Topic::Plan { .. } }) => {
                playback.line.cursor() == self.player.game().line().cursor()
            }
            Phase::Dealing
            | Phase::Finishing(_)
            | Phase::Reviewing(_)
            | Phase::Watching(_)
            | Phase::Exercising(_) => false,
        }
    }

    pub(crate) fn reviewed_record(&self) -> Option<&game::Record> {
        match &self.phase.review()?.subject {
            Subject::Recorded(record) => Some(record),
            Subject::CurrentGame => None,
        }
    }
}

impl DeckEdit {
    pub(crate) fn suits(self, laying: &Laying, sheet: &DeckSheet) -> bool {
        match self {
            DeckEdit::Lay(card) => laying.place_of(card).is_none_or(|place| laying.can_change(place)),
            DeckEdit::Choose(place) => laying.can_change(place),
            DeckEdit::TakeBack => !sheet.earlier.is_empty() || laying.last_tapped().is_some(),
            DeckEdit::Clear => laying.last_filled().is_some() || laying.problem.is_some(),
            DeckEdit::Show(_) => true,
        }
    }
}
