//! What each message does to the state. `first_part` takes what playing a game needs, and passes the rest on to here.

mod advice;
mod arriving;
mod backup;
mod challenges;
mod dealing;
mod deck;
mod dialogs;
mod exercise;
mod files;
mod first_part;
mod hints;
mod learning;
mod mistakes;
mod play;
mod playback;
mod puzzles;
mod review;
mod settings;
mod stakes;
mod studying;
mod tracker;
mod transfer;
mod waiting;

use game::{Field, Month};
use protocol::Question as CoachQuestion;
use table::Motion;

use crate::state::{NextDeal, NextPuzzle, Question, Sheet, Thought};
use crate::{Action, App, Effect, Message, Setting, SheetKind, Switch};
pub use exercise::try_moves;
pub use first_part::{on_message, on_start};
pub use learning::put_aside as put_exercise_aside;

/// Acts on a message that only the second part knows.
pub fn on_later_message(app: &mut App, message: Message) {
    match message {
        Message::Act(action) => on_action(app, action),
        Message::Gesture(_)
        | Message::Input
        | Message::Visible(_)
        | Message::Wake
        | Message::ReducedMotion(_)
        | Message::Installed
        | Message::UpdateIsReady
        | Message::SecondPartFailed
        | Message::CoachFailed => {
            unreachable!("the first part acts on these")
        }
        Message::LanguageFailed(shown) => settings::on_language_failed(app, shown),
        Message::Resume => {
            app.emit(Effect::Animate(Motion::Instant));
            learning::resume(app);
        }

        Message::Reply(reply) => advice::on_coach_reply(app, reply),
        Message::Fetched(file, bytes) => files::on_later_file(app, file, bytes),
        Message::FileRead(archive) => transfer::on_file_read(app, archive),
        Message::Copied(worked) => dialogs::on_copied(app, worked),
        Message::Downloaded(worked) => transfer::on_downloaded(app, worked),
    }
}

/// What the second part does after every message.
pub fn follow_up(app: &mut App) {
    // Another tab may have changed what an open sheet shows.
    if app.dialogs.statistics().is_some() {
        app.player.refresh_kept_lines();
    } else if matches!(app.dialogs.sheet, Some(Sheet::Learn(_) | Sheet::Today(_))) {
        app.player.refresh_learning();
        app.player.mistakes();
    } else if matches!(app.dialogs.sheet, Some(Sheet::Deals(_) | Sheet::Deck(_))) {
        deck::follow_other_tabs(app);
    }
    dealing::follow_deck_link(app);
    puzzles::follow_link(app);
    challenges::follow_link(app);
    challenges::go_on(app);
    studying::go_on(app);
}

/// The action is available.
fn on_action(app: &mut App, action: Action) {
    let is_exercising = app.phase.exercise().is_some();
    let daily_mode = app.player.daily_mode();
    match action {
        // An exercise has a line of its own, which these act on in place of the game.
        Action::Restart if is_exercising => exercise::restart(app),
        Action::Undo if is_exercising => exercise::undo(app),
        Action::Redo if is_exercising => exercise::redo(app),
        Action::Hint if is_exercising => exercise::show_hint(app),
        Action::AskAgain if is_exercising => exercise::ask_again(app),

        Action::CashIn => stakes::offer_to_cash_in(app),
        Action::TurnTo(buried) => tracker::explain(app, buried),
        Action::ShowTracker => settings::accept(app, Setting::Toggle(Switch::StockTracker)),

        Action::Hint if app.is_available(&Action::ShowPlan) => hints::show_plan(app),
        Action::Hint => advice::ask(app, CoachQuestion::Hint),
        Action::Outlook => advice::ask(app, CoachQuestion::Outlook),
        Action::Rewind => advice::ask(app, CoachQuestion::Rewind),
        Action::ShowWin => advice::offer_to_show_win(app),
        Action::Review => review::of_game(app),
        Action::ShowPlan => hints::show_plan(app),
        Action::Grade => advice::grade(app),
        Action::AskAgain => review::resume(app),

        Action::TryAgain => review::try_again(app),
        Action::Explain => review::tell(app, Thought::Reason),
        Action::Reveal => review::reveal(app),
        Action::WatchBetter => review::offer_better_line(app),

        Action::StartLesson(index) => learning::start_lesson(app, index),
        Action::Learn => learning::start_next_lesson(app),
        Action::StartChapter(habit, place) => puzzles::start(app, NextPuzzle::Chapter(habit, place)),
        Action::StartPuzzle(habit) => puzzles::start(app, NextPuzzle::AtLevel(habit)),
        Action::OpenPuzzle(name) => puzzles::start(app, NextPuzzle::Named(name)),
        Action::FindPuzzles(text) => puzzles::find(app, &text),
        Action::ListUnsolved(only) => puzzles::change_list(app, |list| list.only_unsolved = only),
        Action::ListMorePuzzles => puzzles::change_list(app, |list| list.more_pages += 1),
        Action::StartMistake => mistakes::start_next(app),
        Action::StartDailyPuzzle => puzzles::start(app, NextPuzzle::Daily(app.player.today())),

        Action::Open(SheetKind::Challenge) => challenges::open(app, app.player.game().id()),
        Action::ChallengeRecord(id) => challenges::open(app, id),
        Action::AcceptChallenge => challenges::accept(app),
        Action::EndAndCompare => challenges::end_and_compare(app),
        Action::CompareEarlier => challenges::compare_earlier(app),
        Action::StepThrough(side) => challenges::step_through(app, side),
        Action::ChallengeAnother => challenges::send_on(app),

        Action::Seek(seek) => playback::seek(app, seek),
        Action::PlayOrPause => playback::play_or_pause(app),
        Action::PlayFromHere => review::play_from_here(app),
        Action::StopViewing if app.phase.compared().is_some() => challenges::return_to_comparison(app),
        Action::StopViewing if app.phase.depth() > 1 => review::resume(app),
        Action::StopViewing => playback::return_to_game(app),

        Action::Confirm => dialogs::confirm(app),
        Action::Change(setting) => settings::change(app, setting),
        Action::PlayToday => dealing::request(app, NextDeal::Daily(app.player.today(), daily_mode)),
        Action::PlayDay(day) => dealing::request(app, NextDeal::Daily(day, daily_mode)),
        Action::SelectDay(day) => dialogs::select_day(app, day),
        Action::EarlierMonth => dialogs::turn_calendar(app, Month::previous),
        Action::LaterMonth => dialogs::turn_calendar(app, Month::next),
        Action::Type(Field::Deck, text) => deck::type_in(app, &text),
        Action::Type(field, text) => app.player.keep_draft(field, &text),
        Action::PlayTyped(text) => dealing::request_typed(app, &text),
        Action::EditDeck(edit) => deck::edit(app, edit),
        Action::PlayDeck => deck::play(app),
        Action::Copy(shared) => dialogs::hand_over(app, shared, Effect::Copy),
        Action::Share(shared) => dialogs::hand_over(app, shared, Effect::Share),
        Action::ShowStatistics(rules, draw) => dialogs::show_statistics(app, rules, draw),
        Action::ShowAllGames => dialogs::show_all_games(app),
        Action::ReviewRecord(id) => review::of_record(app, id),
        Action::ReplayRecord(id) => dealing::replay(app, id),
        Action::Export => transfer::export(app),
        Action::Import(bytes) => transfer::begin_import(app, bytes),
        Action::Reset => app.dialogs.question = Some(Question::Reset),

        Action::NewGame
        | Action::GiveUp
        | Action::Restart
        | Action::Undo
        | Action::Redo
        | Action::Finish
        | Action::Decline
        | Action::Pile(_)
        | Action::Pick(_)
        | Action::PutBack
        | Action::Focus(_)
        | Action::Open(_)
        | Action::Close
        | Action::Dismiss
        | Action::Update
        | Action::DeferUpdate => {
            unreachable!("the first part acts on these")
        }
    }
}
