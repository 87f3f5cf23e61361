//! Opening deals: new, daily, by number and by link.

use deals::{DailyList, GradeTable};
use engine::{Mode, ParseError};
use game::{Choice, Day, Difficulty, Link, Origin, Standing};
use table::{Motion, Notice, speech};
use wasm_bindgen_futures::spawn_local;

use crate::app::{App, Task};
use crate::dialogs::{self, Question};
use crate::platform::{Cue, address};
use crate::views::{announce, warn};

type FileTask = Box<dyn FnOnce(&mut App, Option<Vec<u8>>)>;

impl App {
    /// Resumes the saved game, follows the link in the address, or deals.
    pub fn arrive(&mut self, link: Result<Option<Link>, ParseError>) {
        let own_mode = self.player.settings().mode();
        let link = link
            .inspect_err(|error| warn(&format!("That link cannot be opened. {error}.")))
            .unwrap_or_default();
        if self.player.has_game() {
            self.table_changed(Motion::Instant);
        }
        match link {
            Some(link) if self.player.has_game() && link.leads_to(self.player.game(), own_mode) => {}
            Some(link @ Link { deal: Some(deal), .. }) => {
                self.open(Choice { deal, mode: link.mode(own_mode), origin: Origin::Link });
            }
            Some(link) => self.new_game(link.mode(own_mode)),
            None if self.player.has_game() => self.check_address(),
            None => self.new_game(own_mode),
        }
    }

    /// Takes a link out of the address unless it leads to the game on the table, so that a reload resumes.
    pub fn check_address(&self) {
        let leads_here = |link: Link| link.leads_to(self.player.game(), self.player.settings().mode());
        if !address::link().is_ok_and(|link| link.is_some_and(leads_here)) && !dialogs::is_asking() {
            address::remove_link();
        }
    }

    pub fn new_game(&mut self, mode: Mode) {
        self.with_grades(mode, |app, deal| app.ask_to_leave(deal));
    }

    /// Hands `decide` the task of dealing, once that can be done at once.
    fn with_grades(&mut self, mode: Mode, decide: fn(&mut App, Task)) {
        let with_table = move |app: &mut App, bytes: Option<Vec<u8>>| {
            let deal = move |app: &mut App| {
                let table = bytes.map(GradeTable::from_bytes);
                app.player.deal(mode, table.as_ref());
                app.dealt();
                if table.is_none() && app.player.settings().difficulty != Difficulty::AnyShuffle {
                    app.remarks.reply = Some(Notice::plain(
                        "The winnable deals could not be loaded, so this is any shuffle.",
                    ));
                }
            };
            decide(app, Box::new(deal));
        };
        self.with_file(GradeTable::path(mode), Box::new(with_table));
    }

    /// Has the table of the player's mode ready, so that New game never waits.
    pub fn fetch_grades(&self) {
        let (files, path) = (self.files.clone(), GradeTable::path(self.player.settings().mode()));
        spawn_local(async move { _ = files.get(&path).await });
    }

    pub fn open_daily(&mut self, day: Day) {
        let mode = self.player.settings().mode();
        let with_list = move |app: &mut App, bytes: Option<Vec<u8>>| match bytes
            .and_then(|bytes| DailyList::from_bytes(bytes).deal(day.0))
        {
            Some(deal) => app.open(Choice { deal, mode, origin: Origin::Daily(day) }),
            None => {
                dialogs::close_all();
                warn("The daily deals could not be loaded. Check the connection, and try again.");
            }
        };
        self.with_file(DailyList::path(mode), Box::new(with_list));
    }

    /// Opens a chosen deal, or goes back to it if it is the one being played.
    pub fn open(&mut self, choice: Choice) {
        let game = self.player.game();
        let same_purpose = game.origin() == choice.origin || choice.origin == Origin::Link;
        if self.player.has_game()
            && game.is(choice.deal, choice.mode)
            && game.standing() == Standing::Open
            && same_purpose
        {
            dialogs::close_all();
            return self.stop_viewing();
        }
        self.ask_to_leave(Box::new(move |app| {
            app.player.open(choice);
            app.dealt();
        }));
    }

    /// After a change of mode. A deal that was chosen and not yet started stays, in the new mode.
    pub fn deal_in_new_mode(&mut self) {
        let (game, mode) = (self.player.game(), self.player.settings().mode());
        let unstarted = !game.is_under_way() && game.standing() == Standing::Open;
        self.dialogs.stay_open = true;
        match game.origin() {
            Origin::Link if unstarted => {
                self.open(Choice { deal: game.line().deal(), mode, origin: Origin::Link })
            }
            Origin::Daily(day) if unstarted => self.open_daily(day),
            _ => self.with_grades(mode, |app, deal| deal(app)),
        }
    }

    fn ask_to_leave(&mut self, leave: Task) {
        let game = self.player.game();
        if !game.is_under_way() || game.position().is_stuck() {
            return leave(self);
        }
        let text = match game.is_practice() {
            true => "This is practice, so it changes no statistic.",
            false => "It is not won yet, so it will count as a loss.",
        };
        self.ask(Question { title: "Leave this game?", text, no: "Keep playing", yes: "Leave it" }, leave);
    }

    fn dealt(&mut self) {
        if !self.dialogs.stay_open {
            dialogs::close_all();
        }
        self.viewer = None;
        self.table_changed(Motion::Deal);
        self.check_address();
        announce(&speech::opening(self.player.game().position()));
        self.give_tip(None);
        if self.player.game().is_practice() {
            self.remarks.reply =
                Some(Notice::plain("You have played this deal before, so this is practice."));
        }
        if self.screen.has_drawn() {
            (0..5).for_each(|card| self.sound(Cue::Flick, card * 60));
        }
    }

    fn with_file(&mut self, path: String, task: FileTask) {
        if let Some(bytes) = self.files.at_hand(&path) {
            return task(self, Some(bytes));
        }
        let files = self.files.clone();
        spawn_local(async move {
            let bytes = files.get(&path).await;
            App::update(|app| task(app, bytes));
        });
    }
}
