//! Moves, Undo and Redo, and the end of a game.

use engine::{Card, Event, Move};
use game::{Game, Step};
use table::{Intent, Motion, Notice, Purpose, Viewer, speech, tips_for};

use crate::app::App;
use crate::platform::{Cue, ask_to_keep_storage};
use crate::views::announce;

const REFUSAL_MS: u32 = 4_000;
const MOVES_A_TIP_STAYS: u8 = 3;

impl App {
    /// Carries out what a gesture or a key turns out to mean.
    pub fn handle(&mut self, interpret: impl FnOnce(&mut App) -> Intent) {
        let held = self.hand.clone();
        match interpret(self) {
            Intent::Play(mv) => self.play(mv),
            Intent::Refuse { card, why } => self.refuse(card, why),
            Intent::None if self.hand == held => {}
            Intent::None => {
                announce(&self.hand.spoken(self.player.game().position()).unwrap_or("Put back".into()))
            }
        }
    }

    fn play(&mut self, mv: Move) {
        match self.player.change_game(|game| game.play(mv)) {
            Ok(()) => self.stepped_forward(),
            Err(why) => self.refuse(mv.card(), why.to_string()),
        }
    }

    fn refuse(&mut self, card: Option<Card>, why: String) {
        let (reply, count) = (Some(Notice::plain(why)), self.remarks.refused.1 + 1);
        self.remarks.refused = (card, count);
        self.remarks.reply.clone_from(&reply);
        self.sound(Cue::Refuse, 0);
        let expire = move |app: &mut App| {
            if app.remarks.refused.1 == count && app.remarks.reply == reply {
                app.remarks.reply = None;
            }
        };
        self.later(REFUSAL_MS, Box::new(expire));
    }

    fn stepped_forward(&mut self) {
        let game = self.player.game();
        let Some(step) = game.line().last_step() else { return };
        let (spoken, won) = (speech::step(&step, game.position()), game.position().is_won());
        announce(&spoken);
        self.table_changed(Motion::Step(step.clone()));
        self.sound_step(&step);
        self.give_tip(Some(&step));
        if won {
            const CARDS_LAND_MS: u32 = 450;
            let cascade_ms = (step.events.len() as u32 * 110).min(1_000);
            self.later(self.paced(cascade_ms + CARDS_LAND_MS), Box::new(App::celebrate));
        }
    }

    pub fn sound_step(&mut self, step: &Step) {
        const MOST_BELLS: usize = 6;
        let position = self.shown_line().position().clone();
        let cue = match step.mv {
            Move::Turn => Cue::Flick,
            Move::Up(card) => Cue::Up(position.step(card)),
            Move::Build(..) => Cue::Place,
        };
        self.sound(cue, 0);
        for (event, order) in step.events.iter().take(MOST_BELLS).zip(1..) {
            let cue =
                if let Event::AutoPlay(card, _) = *event { Cue::Up(position.step(card)) } else { Cue::Flick };
            self.sound(cue, 120 * order);
        }
    }

    pub fn give_tip(&mut self, step: Option<&Step>) {
        self.tip = self
            .tip
            .take()
            .filter(|&(_, left)| left > 1 && step.is_some())
            .map(|(text, left)| (text, left - 1));
        let mut tips = tips_for(self.player.game().position(), step).into_iter();
        // A tip that has only just appeared is not pushed out by the next.
        if self.tip.as_ref().is_none_or(|&(_, left)| left < MOVES_A_TIP_STAYS - 1)
            && let Some((_, text)) = tips.find(|&(tip, _)| self.player.take_tip(tip))
        {
            self.tip = Some((text, MOVES_A_TIP_STAYS));
        }
    }

    pub fn undo(&mut self) {
        self.stop_viewing();
        if let Some(&undone) = self.player.game().line().played().last() {
            announce(&format!("Undone: {}", speech::mv(undone)));
            self.go_back(|game| game.seek(game.line().cursor().saturating_sub(1)));
        }
    }

    pub fn redo(&mut self) {
        self.stop_viewing();
        if self.player.game().line().can_redo() {
            self.player.change_game(|game| game.seek(game.line().cursor() + 1));
            self.stepped_forward();
        }
    }

    pub fn restart(&mut self) {
        announce("Restarted");
        self.go_back(Game::restart);
    }

    pub fn go_back(&mut self, change: impl FnOnce(&mut Game)) {
        self.player.change_game(change);
        self.viewer = None;
        self.tip = None;
        self.table_changed(Motion::Together);
        self.sound(Cue::Flick, 0);
    }

    /// Wins at once, and lets the cards catch up.
    pub fn finish(&mut self) {
        let from = self.player.game().line().cursor();
        let Some(moves) = self.player.game().position().finishing_line() else { return };
        if self.player.change_game(|game| moves.iter().try_for_each(|&mv| game.play(mv))).is_ok() {
            let mut line = self.player.game().line().clone();
            line.seek(if self.pace() == 0 { usize::MAX } else { from });
            self.start_viewing(Viewer::playing(Purpose::Finish, line));
        }
    }

    pub fn celebrate(&mut self) {
        const WHEEL_FORMS_MS: u32 = 1_700;
        self.remarks.celebrating = self.pace() > 0;
        self.sound(Cue::Win, 0);
        ask_to_keep_storage();
        self.later(self.paced(WHEEL_FORMS_MS), Box::new(App::result_is_due));
    }

    /// A tap on the table skips what is only a show.
    pub fn hurry(&mut self) {
        match &self.viewer {
            Some(viewer) if viewer.purpose == Purpose::Finish => self.view(|_| usize::MAX),
            Some(_) => {}
            None => self.result_is_due(),
        }
    }
}
