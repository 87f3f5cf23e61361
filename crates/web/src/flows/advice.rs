//! Asking the coach, and showing its answers.

use game::{Game, Line, Standing};
use protocol::{Answer, Outlook, Question, Reply};
use table::{Notice, Purpose, Viewer, speech};

use crate::app::App;
use crate::dialogs;
use crate::views::announce;

const COACH_FAILED: &str = "The coach is not available just now. You can play on.";

impl App {
    /// What is worth knowing about a new position, found once the move to it is on screen.
    pub fn look_ahead(&mut self) {
        let game = self.player.game();
        self.remarks.ending = Notice::of_ending(game.position());
        if self.player.settings().keep_outlook && !game.position().is_won() {
            self.coach.ask(Question::Outlook, game.line());
        } else if game.line().cursor() == 1 {
            self.coach.wake();
        }
        self.fetch_grades();
    }

    pub fn ask_for_hint(&mut self) {
        self.stop_viewing();
        self.ask_about_game(Question::Hint);
    }

    pub fn ask_for_outlook(&mut self) {
        self.stop_viewing();
        self.remarks.outlook_asked = true;
        self.remarks.hint = None;
        self.ask_about_game(Question::Outlook);
    }

    pub fn ask_to_rewind(&mut self) {
        self.ask_about_game(Question::Rewind);
    }

    fn ask_about_game(&mut self, question: Question) {
        // An answer that comes sooner than this needs no word of waiting.
        const PATIENCE_MS: u32 = 250;
        if self.player.game().position().is_won() {
            return;
        }
        if !self.coach.ask(question, self.player.game().line()) {
            self.remarks.reply = Some(Notice::plain(COACH_FAILED));
        }
        let say_so = move |app: &mut App| {
            if app.coach.is_thinking_about(question) {
                app.remarks.reply = Some(Notice::plain("Thinking…"));
            }
        };
        self.later(PATIENCE_MS, Box::new(say_so));
    }

    /// `current` says whether the line is that of the game in progress.
    pub fn review(&mut self, line: Line, current: bool) {
        dialogs::close_all();
        self.start_viewing(Viewer::reviewing(line.clone(), current));
        if !self.coach.ask(Question::Review, &line) {
            self.remarks.reply = Some(Notice::plain(COACH_FAILED));
        }
    }

    pub fn show_win(&mut self) {
        let Some(Outlook::Yes(moves)) = &self.remarks.outlook else { return };
        let own = self.player.game().line();
        let Ok(mut line) = Line::replay(own.deal(), own.mode(), &[own.played(), moves].concat()) else {
            return;
        };
        line.seek(own.cursor());
        let show = |app: &mut App| {
            app.player.change_game(Game::concede);
            app.start_viewing(Viewer::playing(Purpose::Win, line));
        };
        if self.player.game().standing() != Standing::Open {
            return show(self);
        }
        let question = dialogs::Question {
            title: "Show a win?",
            text: "Once you have seen the line, this game counts as played and not won, and completes no daily deal.",
            no: "Keep playing",
            yes: "Show me",
        };
        self.ask(question, Box::new(show));
    }

    /// None means that the worker has failed. The next question starts a new one.
    pub fn hear_coach(&mut self, reply: Option<Reply>) {
        let Some(reply) = reply else {
            self.coach.dismiss();
            if self.coach.forget() {
                self.remarks.reply = Some(Notice::plain(COACH_FAILED));
            }
            return;
        };
        let Some(answer) = self.coach.accept(reply) else { return };
        let about_other_game =
            matches!(&self.viewer, Some(Viewer { purpose: Purpose::Review { current: false, .. }, .. }));
        if !about_other_game && answer != Answer::Outlook(Outlook::Unknown) {
            self.player.change_game(Game::take_help);
        }
        match answer {
            Answer::Hint(hint) => {
                if let Some(mv) = hint.mv {
                    announce(&format!("Hint: {}", speech::mv(mv)));
                }
                self.remarks.hint = hint.mv;
                self.remarks.reply = Some(Notice::plain(hint.reason.to_string()));
            }
            Answer::Outlook(outlook) => {
                if self.remarks.outlook_asked {
                    self.remarks.reply = Some(Notice::of_outlook(&outlook));
                }
                self.remarks.outlook = Some(outlook);
            }
            Answer::Rewind(Some(cursor)) => {
                self.go_back(|game| game.seek(cursor));
                let place = if cursor == 0 { "the deal".into() } else { format!("move {cursor}") };
                self.remarks.reply =
                    Some(Notice::plain(format!("Back at {place}, where the game can still be won.")));
            }
            Answer::Rewind(None) => {
                self.remarks.reply =
                    Some(Notice::plain("The search ran out before it found a position that can be won."));
            }
            Answer::Review(review) => self.show_review(review),
        }
    }
}
