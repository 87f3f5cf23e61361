//! Moves, Undo and Redo, and the end of a game.

use engine::{Card, Event, Move, Position};
use game::{Game, Played};
use table::{Gesture, Motion};
use words::{Text, say};

use super::playback;
use crate::input::{Hand, Intent, explain};
use crate::state::{Celebration, Notice, Phase, Play, Sheet, Timer, Topic, Watch};
use crate::{App, Cue, Seek, speech, tracker};

pub fn on_gesture(app: &mut App, gesture: Gesture) {
    let tap_to_move = app.player.settings().tap_to_move;
    match app.phase {
        _ if app.dialogs.depth() > 0 => {}
        Phase::Playing(_) | Phase::Exercising(_) if app.phase.takes_moves() => {
            use_hand(app, |hand, position| hand.gesture(position, gesture, tap_to_move))
        }
        // A tap skips an animation.
        Phase::Finishing(_) => playback::seek(app, Seek::Last),
        Phase::Won(Celebration::Wheel) => show_result(app),
        Phase::Watching(Watch { topic: Topic::Plan { .. }, .. }) => playback::return_to_game(app),
        Phase::Dealing
        | Phase::Playing(_)
        | Phase::Won(_)
        | Phase::Watching(_)
        | Phase::Reviewing(_)
        | Phase::Exercising(_) => {}
    }
}

/// Carries out what an input turns out to mean.
pub fn use_hand(app: &mut App, interpret: impl FnOnce(&mut Hand, &Position) -> Intent) {
    let (position, is_exercising) = (app.shown_line().position().clone(), app.phase.exercise().is_some());
    let Some(Play { hand, .. }) = app.phase.play_mut() else { return };
    let held = hand.clone();
    match interpret(hand, &position) {
        Intent::Play(mv) if is_exercising => try_moves(app, &[mv]),
        Intent::Play(mv) => make_move(app, mv),
        // No setting changes the rules of an exercise.
        Intent::Illegal { card, why } => refuse(app, card, explain(why, position.rule_set(), !is_exercising)),
        Intent::Refuse { card, why } => refuse(app, card, why),
        Intent::None if *hand == held => {}
        Intent::None => {
            let spoken = hand.spoken(&position);
            app.announce(spoken);
        }
    }
}

pub fn put_back(app: &mut App) {
    if app.phase.play().is_some_and(|play| play.buried.is_some()) {
        clear_notice(app);
    }
    use_hand(app, |hand, _| {
        *hand = Hand::Empty;
        Intent::None
    });
}

/// In an exercise.
fn try_moves(app: &mut App, moves: &[Move]) {
    if let Some(part) = app.second_part {
        (part.try_moves)(app, moves);
    }
}

fn make_move(app: &mut App, mv: Move) {
    match app.player.change_game(|game| game.play(mv)) {
        Ok(()) => show_last_move(app),
        // Another tab has moved within this very moment.
        Err(_) => app.show_game(Motion::Together),
    }
}

/// The turns that bring the card to the top. Auto-play may regroup the cards on the way, and then they stop.
fn turns_to(app: &App, card: Card) -> Option<Vec<Move>> {
    let mut position = app.shown_line().position().clone();
    let turn = || tracker::can_turn_to(&position, card).then(|| position.play(Move::Turn).ok())?;
    Some(std::iter::from_fn(turn).map(|()| Move::Turn).collect()).filter(|turns: &Vec<_>| !turns.is_empty())
}

/// Turns the stock until the card is on top. Each turn is a move, and one Undo takes them all back.
pub fn turn_to(app: &mut App, card: Card) {
    let Some(turns) = turns_to(app, card) else { return };
    if app.phase.exercise().is_some() {
        return try_moves(app, &turns);
    }
    let before = app.player.game().position().clone();
    let turns = app.player.change_game(|game| game.play_together(&turns));
    show_turns(app, &before, turns);
}

fn show_turns(app: &mut App, before: &Position, turns: usize) {
    app.announce([say::said_turns(turns)]);
    // The last turn is announced in full below. Cards that went up in earlier turns are only counted.
    let line = app.player.game().line();
    let in_last_turn = line.last_played().map_or(0, |played| {
        played.events.iter().filter(|event| matches!(event, Event::AutoPlay(..))).count()
    });
    let in_earlier_turns = usize::from(line.position().cards_up().saturating_sub(before.cards_up()))
        .saturating_sub(in_last_turn);
    app.announce((in_earlier_turns > 0).then(|| say::said_many_go_up(in_earlier_turns)));
    show_last_move(app);
}

pub fn refuse(app: &mut App, card: Option<Card>, why: Text) {
    const SHOWN_FOR_MS: u32 = 4_000;
    let about = card.map(|card| app.shown_line().position().pile_of(card));
    show_notice(app, Notice { about, ..why.into() });
    if let Some(play) = app.phase.play_mut() {
        play.refused = card;
    }
    app.set_timer(Timer::RefusalEnds, SHOWN_FOR_MS);
    app.sound(Cue::Refuse, 0);
}

/// Says something under the table, until the position changes.
pub fn show_notice(app: &mut App, notice: impl Into<Notice>) {
    app.timers.cancel(Timer::RefusalEnds);
    if let Some(play) = app.phase.play_mut() {
        play.show_notice(notice);
    }
}

pub fn clear_notice(app: &mut App) {
    if let Some(play) = app.phase.play_mut() {
        play.clear_notice();
    }
}

fn show_last_move(app: &mut App) {
    const LAST_CARD_LANDS_MS: u32 = 450;
    let Some(played) = app.player.game().line().last_played() else { return };
    if app.player.game().position().is_won() {
        let cascade_ms = (played.events.len() as u32 * 110).min(1_000);
        win(app, cascade(&played), cascade_ms + LAST_CARD_LANDS_MS);
    } else {
        // An ending nearly always outlasts a move, and must not blink or be read out again after each.
        let ending = app.phase.play().and_then(|play| play.ending);
        app.enter(Phase::Playing(Play { ending, ..Play::default() }), cascade(&played));
        app.tips.after_move(&mut app.player, &played);
    }
    app.announce(speech::played(&played, app.player.game().position()));
    sound_move(app, &played);
}

pub fn cascade(played: &Played) -> Motion {
    let card_of = |&(Event::Refill(card, _) | Event::AutoPlay(card, _)): &Event| card;
    Motion::Cascade {
        first: played.turned.iter().copied().chain(played.mv.card()).collect(),
        following: played.events.iter().map(card_of).collect(),
    }
}

pub fn sound_move(app: &mut App, played: &Played) {
    const MOST_BELLS: usize = 6;
    let base = app.shown_line().position().base();
    let bell = |card: Card| Cue::Up(card.rank().steps_above(base));
    let first = match played.mv {
        Move::Turn => Cue::Flick,
        Move::Up(card) => bell(card),
        Move::Build(..) => Cue::Place,
    };
    let following = played.events.iter().take(MOST_BELLS).map(|event| match *event {
        Event::AutoPlay(card, _) => bell(card),
        Event::Refill(..) => Cue::Flick,
    });
    for (cue, order) in [first].into_iter().chain(following).zip(0..) {
        app.sound(cue, 120 * order);
    }
}

pub fn undo(app: &mut App) {
    let line = app.player.game().line();
    let undone = match line.played()[line.before_gesture()..] {
        [] => say::said_restart_undone(),
        [mv] => say::said_undone(mv),
        ref turns => say::said_turns_undone(turns.len()),
    };
    app.announce([undone]);
    go_back(app, Game::undo);
}

pub fn redo(app: &mut App) {
    let line = app.player.game().line();
    let (before, moves) = (line.position().clone(), line.after_gesture() - line.cursor());
    app.player.change_game(Game::redo);
    if moves > 1 { show_turns(app, &before, moves) } else { show_last_move(app) }
}

pub fn restart(app: &mut App) {
    go_back(app, Game::restart);
    if app.player.game().can_undo() {
        show_notice(app, say::notice_restarted());
    }
}

pub fn go_back_to(app: &mut App, cursor: usize) {
    go_back(app, |game| game.seek(cursor));
}

fn go_back(app: &mut App, change: impl FnOnce(&mut Game)) {
    let before = app.shown_line().position().clone();
    app.player.change_game(change);
    app.tips.hide();
    // The search for an ending waits until the cards have moved, unless one is showing and would blink.
    if matches!(app.phase, Phase::Playing(Play { ending: None, .. }))
        && !app.player.game().position().is_won()
    {
        app.enter(Phase::Playing(Play::default()), Motion::Together);
    } else {
        app.show_game(Motion::Together);
    }
    app.announce(speech::changed_tops(Some(&before), app.player.game().position()));
    app.sound(Cue::Flick, 0);
}

/// The win is stored by now. Its last cards take `landing_ms` to come to rest, at normal speed.
pub fn win(app: &mut App, motion: Motion, landing_ms: u32) {
    app.tips.hide();
    app.enter(Phase::Won(Celebration::Landing), motion);
    app.set_timer(Timer::Celebrate, app.paced(landing_ms));
}

pub fn celebrate(app: &mut App) {
    const WHEEL_FORMS_MS: u32 = 1_700;
    let wheel_ms = app.paced(WHEEL_FORMS_MS);
    app.phase = Phase::Won(if wheel_ms > 0 { Celebration::Wheel } else { Celebration::Over });
    app.sound(Cue::Win, 0);
    app.set_timer(Timer::ShowResult, wheel_ms);
}

pub fn show_result(app: &mut App) {
    app.timers.cancel(Timer::ShowResult);
    app.dialogs.set_sheet(Some(Sheet::Result));
}

/// Cuts the celebration short, because the player has gone on to something else.
pub fn end_celebration(app: &mut App) {
    if let Phase::Won(celebration) = &mut app.phase {
        *celebration = Celebration::Over;
        app.timers.cancel(Timer::Celebrate);
        app.timers.cancel(Timer::ShowResult);
    }
}
