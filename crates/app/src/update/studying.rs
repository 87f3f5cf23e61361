//! Having the coach go through each game that has ended, and keeping what it finds.

use game::{Found, Passage, Study};
use protocol::{Question, Scope, Studied, StudiedMistake, ToCoach};

use crate::state::{Studying, Timer};
use crate::{App, Effect};

/// Begins the next study, once the log is read and any move is on screen.
pub fn go_on(app: &mut App) {
    let is_busy =
        app.must_read_log || app.timers.is_set(Timer::ExaminePosition) || app.studies.under_way.is_some();
    if !is_busy && let Some(study) = app.player.next_study(&app.studies.given_up) {
        ask(app, study, 0);
    }
}

fn ask(app: &mut App, study: Study, passage: usize) {
    let Passage { ref line, from, rated } = study.passages[passage];
    let mut request = app.coach.request(Question::Study(Scope { from, rated, is_won: study.is_won }), line);
    request.was_rewound = study.was_rewound;
    app.studies.under_way = Some(Studying { study, passage, request: request.id });
    app.emit(Effect::Tell(ToCoach::Ask(request)));
}

pub fn on_studied(app: &mut App, id: u32, Studied { accuracy, mistakes }: Studied) {
    let Some(Studying { study, passage, .. }) = app.studies.under_way.take_if(|asked| asked.request == id)
    else {
        return;
    };
    let found = |StudiedMistake { number, habit, cost, solution }| Found { number, habit, cost, solution };
    if app.player.keep_findings(&study, passage, accuracy, &Vec::from_iter(mistakes.into_iter().map(found))) {
        ask(app, study, passage + 1);
    }
}
