//! Stepping through a review, the solver's line, or the finish.

use game::Line;
use protocol::Review;
use table::{Motion, Purpose, Viewer, speech};
use web_sys::HtmlInputElement;

use crate::app::App;
use crate::platform::dom::El;
use crate::views::announce;

impl App {
    /// The line whose position is on the table.
    pub fn shown_line(&self) -> &Line {
        self.viewer.as_ref().map_or(self.player.game().line(), |viewer| &viewer.line)
    }

    pub fn start_viewing(&mut self, viewer: Viewer) {
        self.viewer = Some(viewer);
        self.tip = None;
        self.table_changed(Motion::Together);
        self.change_viewer(|_| {});
    }

    pub fn stop_viewing(&mut self) {
        if self.viewer.take().is_some() {
            self.table_changed(Motion::Together);
        }
    }

    /// Pauses at the move that `choose` gives.
    pub fn view(&mut self, choose: impl FnOnce(&Viewer) -> usize) {
        self.change_viewer(|viewer| {
            viewer.playing = false;
            viewer.seek(choose(viewer));
        });
    }

    pub fn scrub(&mut self, slider: &El) {
        self.view(|_| slider.cast::<HtmlInputElement>().value_as_number() as usize);
    }

    pub fn play_or_pause(&mut self) {
        self.change_viewer(|viewer| {
            viewer.playing = !viewer.playing;
            match (viewer.playing, viewer.line.can_redo()) {
                (true, true) => viewer.advance(),
                (true, false) => viewer.seek(0),
                (false, _) => {}
            }
        });
    }

    pub fn show_review(&mut self, review: Review) {
        self.change_viewer(|viewer| viewer.take_review(review));
    }

    pub fn play_from_here(&mut self) {
        let cursor = self.shown_line().cursor();
        self.go_back(|game| game.seek(cursor));
    }

    fn change_viewer(&mut self, change: impl FnOnce(&mut Viewer)) {
        let Some(viewer) = &mut self.viewer else { return };
        let before = viewer.line.cursor();
        change(viewer);
        let step = viewer.line.last_step().filter(|_| viewer.line.cursor() == before + 1);
        let (finishing, playing, beat_ms) =
            (viewer.purpose == Purpose::Finish, viewer.playing, viewer.beat_ms());
        let at_end = !viewer.line.can_redo();
        if let Some(step) = step {
            if !playing && !finishing {
                announce(&speech::step(&step, viewer.line.position()));
            }
            self.sound_step(&step);
            self.motion = Motion::Step(step);
        }
        self.drop_timers();
        if finishing && at_end {
            const LAST_CARDS_LAND_MS: u32 = 700;
            self.viewer = None;
            self.later(0, Box::new(App::look_ahead));
            self.later(self.paced(LAST_CARDS_LAND_MS), Box::new(App::celebrate));
        } else if playing {
            // Without animation a line still has to be slow enough to follow.
            let beat_ms =
                if finishing { self.paced(beat_ms) } else { self.paced(beat_ms).max(beat_ms * 2 / 3) };
            self.later(beat_ms, Box::new(|app| app.change_viewer(Viewer::advance)));
        }
    }
}
