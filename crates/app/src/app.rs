//! The state of one tab, and the one path that every message takes through it.

use game::{Clock, Device, GameId, LanguageTag, LeavingCost, Line, Link, Player, Speed};
use table::Motion;
use words::{Text, say};

use crate::second_part::{Held, SecondPart};
use crate::state::{Alerts, Coach, Dialogs, Files, NextPuzzle, PendingDeal, Phase, Studies, Timer, Timers};
use crate::tips::Tips;
use crate::{Cue, DataFile, Effect, Message, speech, update};

/// Work that would hold up a move's first frames waits this long.
const AFTER_FIRST_FRAMES_MS: u32 = 60;

/// How the page was opened.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// The page's address, without a query.
    pub address: String,
    pub query: String,
    /// The language that the address asks for, until the player chooses another.
    pub language: Option<LanguageTag>,
    pub is_visible: bool,
    pub reduced_motion: bool,
    pub is_on_phone: bool,
    /// Whether the system has a share sheet.
    pub can_share: bool,
}

pub struct App {
    pub(crate) player: Player,
    pub(crate) phase: Phase,
    pub(crate) dialogs: Dialogs,
    pub(crate) alerts: Alerts,
    pub(crate) timers: Timers,
    pub(crate) coach: Coach,
    pub(crate) studies: Studies,
    pub(crate) files: Files,
    /// A deal that the player has asked for, whose file has not come yet.
    pub(crate) pending_deal: Option<PendingDeal>,
    pub(crate) tips: Tips,
    /// The log may have pages that this tab has not read.
    pub(crate) must_read_log: bool,
    /// The link in the address, for as long as it should stay there.
    pub(crate) link: Option<Link>,
    /// The coach's par for a game: the plays in a short win of its deal, or None if it found none.
    pub(crate) par: Option<(GameId, Option<usize>)>,
    pub(crate) visit: Visit,
    pub(crate) clock: Clock,
    pub(crate) second_part: Option<&'static SecondPart>,
    pub(crate) held: Held,
    effects: Vec<Effect>,
    speech: Vec<Text>,
}

impl App {
    /// Resumes the saved game, follows the link in the address, or deals. See also [`App::take_second_part`].
    pub fn start(device: Box<dyn Device>, visit: Visit) -> (App, Vec<Effect>) {
        let mut app = App {
            player: Player::load(device),
            phase: Phase::Dealing,
            dialogs: Dialogs::default(),
            alerts: Alerts::default(),
            timers: Timers::default(),
            coach: Coach::default(),
            studies: Studies::default(),
            files: Files::default(),
            pending_deal: None,
            tips: Tips::default(),
            must_read_log: true,
            link: None,
            par: None,
            visit,
            clock: Clock::default(),
            second_part: None,
            held: Held::default(),
            effects: Vec::new(),
            speech: Vec::new(),
        };
        app.clock.on_input(app.now());
        update::on_start(&mut app);
        let effects = app.finish_update();
        (app, effects)
    }

    /// Counts the time played, reads what another tab has stored, and then acts on the message.
    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        self.count_time();
        self.refresh();
        let is_from_player =
            matches!(message, Message::Act(_) | Message::Gesture(_) | Message::Input | Message::Visible(_));
        if is_from_player {
            self.clock.on_input(self.now());
        }
        update::on_message(self, message);
        // The player may not come back, so save the time. A tab that the player is not using never writes.
        if is_from_player && !self.is_in_play() {
            self.player.save_time();
        }
        self.finish_update()
    }

    /// How soon the app needs a [`Message::Wake`].
    pub fn wake_in_ms(&self) -> u32 {
        // An open dialog may show the date.
        let idle_ms = if self.dialogs.depth() > 0 { 1_000 } else { 30_000 };
        let tick_ms =
            if self.clock.is_running() { 1_000 - self.player.game().time_ms() % 1_000 } else { idle_ms };
        self.timers.next_in_ms(self.now()).map_or(tick_ms, |ms| ms.min(tick_ms))
    }

    /// The data files of the mode in the player's settings.
    pub fn own_files(&self) -> [DataFile; 2] {
        let mode = self.player.daily_mode().canonical();
        [DataFile::Table(mode), DataFile::Dailies(mode)]
    }

    /// Whether a link's parameters may stay in the address. Otherwise a reload would not resume.
    pub fn keeps_link(&self) -> bool {
        let is_challenged = self.dialogs.is_from_link;
        self.link.is_some()
            || is_challenged
            || matches!(self.files.awaited_puzzle, Some(NextPuzzle::Named(_)))
    }

    /// The language that the player or the address has chosen. With None the page follows the browser.
    pub fn language(&self) -> Option<LanguageTag> {
        self.visit.language.or(self.player.settings().language)
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    fn count_time(&mut self) {
        let played_ms = self.clock.read(self.now());
        self.player.add_time(played_ms);
    }

    /// Takes over the game and the settings, if another tab has changed them.
    fn refresh(&mut self) {
        let showed_outlook = self.player.keeps_outlook();
        if let Some(old) = self.player.refresh() {
            // The player is at the other tab, so its clock is the one that counts.
            self.clock.wait_for_input();
            let new = self.player.game();
            // After a move and Restart the line is as it was, but there is now a game to lose.
            let is_same = (old.id(), old.line(), old.standing(), old.has_players_move())
                == (new.id(), new.line(), new.standing(), new.has_players_move());
            if !is_same && self.phase.is_lesson_or_puzzle() {
                self.tips.hide();
                self.pending_deal = None;
                self.dialogs.close_those_about_game();
            } else if !is_same {
                self.tips.hide();
                self.show_game(Motion::Together);
                self.announce([say::said_other_window()]);
                self.announce(speech::changed_tops(Some(old.position()), self.player.game().position()));
            }
        }
        if self.player.keeps_outlook() && !showed_outlook {
            self.set_timer(Timer::ExaminePosition, 0);
        }
    }

    /// Does what follows every message, and hands over the effects.
    fn finish_update(&mut self) -> Vec<Effect> {
        self.clock.set_running(self.is_in_play() && self.player.game().is_timed(), self.now());
        self.alerts.report_storage(self.player.take_storage_problems(), self.player.is_saved());
        if self.player.has_game() && self.must_read_log && !self.timers.is_set(Timer::ReadLog) {
            self.set_timer(Timer::ReadLog, AFTER_FIRST_FRAMES_MS);
        }
        if let Some(part) = self.second_part {
            (part.follow_up)(self);
        }
        let is_opening = self.pending_deal.is_some() || self.dialogs.question.is_some() || self.is_resuming();
        let (game, own_mode) = (self.player.game(), self.player.settings().mode());
        self.link.take_if(|link| !is_opening && !link.leads_to(game, own_mode));
        let speech = std::mem::take(&mut self.speech);
        self.effects.extend((!speech.is_empty()).then_some(Effect::Announce(speech)));
        std::mem::take(&mut self.effects)
    }

    fn is_in_play(&self) -> bool {
        let is_playing = matches!(self.phase, Phase::Playing(_)) && !self.is_game_over();
        self.visit.is_visible && self.dialogs.depth() == 0 && is_playing
    }

    /// Whether the table says that no more cards can go up, or will as soon as it shows the game again.
    pub(crate) fn is_game_over(&self) -> bool {
        match &self.phase {
            Phase::Playing(play) => play.ending.is_some_and(|ending| ending.is_loss()),
            _ => self.player.game().is_at_dead_end(),
        }
    }

    /// What to ask the player about before another deal takes the game's place.
    pub(crate) fn leaving_cost(&self) -> Option<LeavingCost> {
        self.player.leaving_cost().filter(|_| !self.is_game_over())
    }

    /// Puts something else on the table. All that was about the old position ends here: its notices, timers,
    /// requests to the coach and questions.
    pub(crate) fn enter(&mut self, phase: Phase, motion: Motion) {
        if self.phase.is_lesson_or_puzzle()
            && !phase.is_lesson_or_puzzle()
            && let Some(part) = self.second_part
        {
            (part.put_exercise_aside)(self);
        }
        self.phase = phase;
        self.leave_position(motion);
    }

    /// Ends what was about the old position, as [`App::enter`] does, but stays in the same phase.
    pub(crate) fn leave_position(&mut self, motion: Motion) {
        self.timers.clear();
        self.held.drop_action();
        (self.pending_deal, self.files.awaited_puzzle) = (None, None);
        self.effects.extend(self.coach.cancel_all());
        self.dialogs.close_those_about_game();
        self.emit(Effect::Animate(motion));
        self.set_timer(Timer::ExaminePosition, AFTER_FIRST_FRAMES_MS);
    }

    /// Puts the current game on the table.
    pub(crate) fn show_game(&mut self, motion: Motion) {
        self.enter(Phase::of(self.player.game()), motion);
        self.must_read_log = true;
    }

    /// The line whose position is on the table.
    pub(crate) fn shown_line(&self) -> &Line {
        self.phase.line().unwrap_or(self.player.game().line())
    }

    pub(crate) fn now(&self) -> u64 {
        self.player.device().uptime_ms()
    }

    pub(crate) fn set_timer(&mut self, timer: Timer, after_ms: u32) {
        self.timers.set(timer, self.now() + u64::from(after_ms));
    }

    /// How long an animation takes at the player's speed.
    pub(crate) fn paced(&self, ms: u32) -> u32 {
        let percent = match self.player.settings().speed {
            _ if self.visit.reduced_motion => 0,
            Speed::Slow => 170,
            Speed::Normal => 100,
            Speed::Fast => 55,
            Speed::Instant => 0,
        };
        ms * percent / 100
    }

    pub(crate) fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn announce(&mut self, sentences: impl IntoIterator<Item = Text>) {
        self.speech.extend(sentences);
    }

    pub(crate) fn sound(&mut self, cue: Cue, delay_ms: u32) {
        if self.player.settings().sound {
            self.emit(Effect::Sound { cue, delay_ms });
        }
    }
}
