//! Going through a review, a line of the coach's, or the finish.

use engine::Move;
use game::Line;
use table::Motion;
use words::say;

use super::{play, review};
use crate::state::{Phase, Playback, Thought, Timer, Topic, Watch};
use crate::{App, Effect, Seek, speech};

/// Makes and stores the winning moves at once, and then shows them one by one.
pub fn finish(app: &mut App) {
    let game = app.player.game();
    let (from, cards_left) = (game.line().cursor(), 52 - usize::from(game.position().cards_up()));
    let Some(moves) = game.position().finishing_line() else { return };
    if app.player.change_game(|game| moves.iter().try_for_each(|&mv| game.play(mv))).is_err() {
        return app.show_game(Motion::Together);
    }
    let mut line = app.player.game().line().clone();
    line.seek(from);
    app.announce([say::said_finishing(cards_left)]);
    start(app, Phase::Finishing(Playback::playing(line)));
}

/// Plays `moves` on from the line's cursor, for the player to watch.
pub fn watch(app: &mut App, mut line: Line, moves: &[Move], topic: Topic) {
    let cursor = line.cursor();
    line.drop_undone();
    let played = moves.iter().try_for_each(|&mv| line.play(mv));
    debug_assert_eq!(played, Ok(()), "the coach's lines are legal");
    line.seek(cursor);
    start(app, Phase::Watching(Watch { playback: Playback::playing(line), topic }));
}

pub fn start(app: &mut App, phase: Phase) {
    app.tips.hide();
    app.enter(phase, Motion::Together);
    schedule_next_move(app);
}

/// Leaves any line that is being shown.
pub fn return_to_game(app: &mut App) {
    if let Some(line) = app.phase.line() {
        let changes = speech::changed_tops(Some(line.position()), app.player.game().position());
        app.show_game(Motion::Together);
        app.announce([say::said_back_in_game()].into_iter().chain(changes));
    }
}

pub fn seek(app: &mut App, seek: Seek) {
    let cursor = app.shown_line().cursor();
    let target = match (seek, &app.phase) {
        (Seek::Back, _) => cursor.saturating_sub(1),
        (Seek::Forward, _) => cursor + 1,
        (Seek::Last, _) => usize::MAX,
        (Seek::To(target), _) => target,
        (Seek::LosingMove, Phase::Reviewing(review)) => review.before_loss().unwrap_or(cursor),
        (Seek::NextMistake, Phase::Reviewing(review)) => review.next_mistake().unwrap_or(cursor),
        (Seek::NextFind, Phase::Reviewing(review)) => review.next_find().unwrap_or(cursor),
        (Seek::LosingMove | Seek::NextMistake | Seek::NextFind, _) => cursor,
    };
    pause(app);
    go_to(app, target);
}

pub fn pause(app: &mut App) {
    app.timers.cancel(Timer::NextMove);
    if let Some(playback) = app.phase.playback_mut() {
        playback.is_playing = false;
    }
}

pub fn play_or_pause(app: &mut App) {
    let Some(playback) = app.phase.playback_mut().filter(|playback| !playback.is_playing) else {
        return pause(app);
    };
    playback.is_playing = true;
    if playback.line.can_redo() {
        advance(app);
    } else {
        go_to(app, 0);
    }
}

pub fn advance(app: &mut App) {
    go_to(app, app.shown_line().cursor() + 1);
    if matches!(&app.phase, Phase::Reviewing(review) if review.stop().is_some()) {
        pause(app);
    }
}

fn go_to(app: &mut App, target: usize) {
    const LAST_CARDS_LAND_MS: u32 = 700;
    review::tell(app, Thought::Verdict);
    let is_finishing = matches!(app.phase, Phase::Finishing(_));
    let Some(playback) = app.phase.playback_mut() else { return };
    let (was_at, before) = (playback.line.cursor(), playback.line.position().clone());
    playback.seek(target);
    let line = &playback.line;
    let played = line.last_played().filter(|_| line.cursor() == was_at + 1);
    let spoken = match &played {
        _ if is_finishing || line.cursor() == was_at => Vec::new(),
        Some(played) => speech::played(played, line.position()),
        None => {
            [vec![say::said_at_move(line.cursor())], speech::changed_tops(Some(&before), line.position())]
                .concat()
        }
    };
    let (is_at_end, motion) = (!line.can_redo(), played.as_ref().map_or(Motion::Together, play::cascade));
    app.announce(spoken);
    played.iter().for_each(|played| play::sound_move(app, played));
    if is_finishing && is_at_end {
        play::win(app, motion, LAST_CARDS_LAND_MS);
    } else {
        app.emit(Effect::Animate(motion));
        schedule_next_move(app);
    }
}

fn schedule_next_move(app: &mut App) {
    let Some(playback) = app.phase.playback().filter(|playback| playback.is_playing) else { return };
    let turns = playback.line.next_move() == Some(Move::Turn);
    let delay_ms = if matches!(app.phase, Phase::Finishing(_)) {
        app.paced(if turns { 45 } else { 95 })
    } else {
        // Without animation a line still has to be slow enough to follow.
        let normal_ms = if turns { 320 } else { 750 };
        app.paced(normal_ms).max(normal_ms * 2 / 3)
    };
    app.set_timer(Timer::NextMove, delay_ms);
}
