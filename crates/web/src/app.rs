//! The state of the page, and the one path that every event takes through it.

use std::{cell::RefCell, rc::Rc};

use engine::{Card, Move};
use game::{Clock, Player, Speed};
use protocol::Outlook;
use table::{Hand, Motion, Notice, Pointer, Viewer};
use web_sys::MediaQueryList;

use crate::dialogs::{self, Dialogs};
use crate::platform::dom::{document, window};
use crate::platform::{Coach, Cue, Files, Sound, time};
use crate::views::Screen;

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

/// Something to do once an answer, a file or a moment has come.
pub type Task = Box<dyn FnOnce(&mut App)>;

pub struct App {
    pub player: Player,
    pub hand: Hand,
    pub pointer: Pointer,
    pub viewer: Option<Viewer>,
    pub remarks: Remarks,
    /// A tip, and how many more moves it stays for.
    pub tip: Option<(String, u8)>,
    /// How the cards get to their places at the next draw.
    pub motion: Motion,
    pub dialogs: Dialogs,
    pub screen: Screen,
    pub coach: Coach,
    pub files: Rc<Files>,
    sound: Sound,
    clock: Clock,
    reduced_motion: Option<MediaQueryList>,
    /// Counts changes of what is on the table, so that a timer set before one can be dropped.
    changes: u32,
}

/// What is being said and shown about the position on the table. It all goes when the position does.
#[derive(Default)]
pub struct Remarks {
    /// The answer to what the player has just done or asked.
    pub reply: Option<Notice>,
    pub hint: Option<Move>,
    /// The card whose move was refused, and how many refusals there have been.
    pub refused: (Option<Card>, u32),
    pub ending: Option<Notice>,
    pub outlook: Option<Outlook>,
    pub outlook_asked: bool,
    pub celebrating: bool,
}

impl App {
    pub fn install(player: Player, files: Rc<Files>, assets: String) {
        APP.set(Some(App {
            screen: Screen::new(&player),
            player,
            hand: Hand::Empty,
            pointer: Pointer::default(),
            viewer: None,
            remarks: Remarks::default(),
            tip: None,
            motion: Motion::Instant,
            dialogs: Dialogs::default(),
            coach: Coach::new(&assets, |reply| App::update(|app| app.hear_coach(reply))),
            files,
            sound: Sound::default(),
            clock: Clock::default(),
            reduced_motion: window().match_media("(prefers-reduced-motion: reduce)").ok().flatten(),
            changes: 0,
        }));
    }

    /// Handles an event: adopts what another tab has stored, counts the time, acts, and draws.
    pub fn update(act: impl FnOnce(&mut App)) {
        App::borrow(|app| {
            app.catch_up();
            act(app);
            app.run_clock();
            app.draw();
        });
    }

    /// The state alone, for events too frequent to redraw everything.
    pub fn borrow(act: impl FnOnce(&mut App)) {
        APP.with_borrow_mut(|app| app.as_mut().map(act));
    }

    fn catch_up(&mut self) {
        let shown = |app: &App| {
            (app.player.game().id(), app.player.game().line().cursor(), app.player.game().position().clone())
        };
        let before = shown(self);
        self.player.catch_up();
        self.count_time();
        if shown(self) != before {
            self.viewer = None;
            self.dialogs.withdraw_question();
            self.table_changed(Motion::Together);
            self.check_address();
            self.draw();
        }
    }

    pub fn count_time(&mut self) {
        self.player.add_time(self.clock.read(time::monotonic_ms()));
    }

    fn run_clock(&mut self) {
        let in_view = !document().hidden() && !dialogs::any_open() && self.viewer.is_none();
        self.clock.set_running(in_view && self.player.game().is_timed(), time::monotonic_ms());
    }

    /// The player may not come back, so the time since the last move is saved.
    pub fn step_away(&mut self) {
        self.pointer.cancel();
        self.count_time();
        self.run_clock();
        self.player.save_time();
    }

    /// Drops everything that was about the old position, and looks at the new one once it has been drawn.
    pub fn table_changed(&mut self, motion: Motion) {
        const AFTER_FIRST_FRAMES_MS: u32 = 60;
        self.drop_timers();
        self.put_cards_back();
        self.coach.forget();
        // An ending nearly always outlasts a move, and must not blink or be read out again after each.
        let plays_on = matches!(motion, Motion::Step(_)) && !self.player.game().position().is_won();
        self.remarks =
            Remarks { ending: self.remarks.ending.take().filter(|_| plays_on), ..Remarks::default() };
        self.motion = motion;
        if self.viewer.is_none() {
            self.later(AFTER_FIRST_FRAMES_MS, Box::new(App::look_ahead));
        }
    }

    pub fn put_cards_back(&mut self) {
        self.hand = Hand::Empty;
        self.pointer.cancel();
    }

    /// Does a task after a while, unless the table has changed by then.
    pub fn later(&self, ms: u32, task: Task) {
        let changes = self.changes;
        let run = move || {
            let mut current = false;
            App::borrow(|app| current = app.changes == changes);
            if current {
                App::update(|app| _ = (app.changes == changes).then(|| task(app)));
            }
        };
        time::after(ms, Box::new(run));
    }

    pub fn drop_timers(&mut self) {
        self.changes += 1;
    }

    /// How long animations take, in per cent of normal.
    pub fn pace(&self) -> u32 {
        match self.player.settings().speed {
            _ if self.reduced_motion.as_ref().is_some_and(MediaQueryList::matches) => 0,
            Speed::Slow => 170,
            Speed::Normal => 100,
            Speed::Fast => 55,
            Speed::Instant => 0,
        }
    }

    pub fn paced(&self, ms: u32) -> u32 {
        ms * self.pace() / 100
    }

    pub fn sound(&mut self, cue: Cue, delay_ms: u32) {
        if self.player.settings().sound {
            self.sound.play(cue, delay_ms);
        }
    }
}
