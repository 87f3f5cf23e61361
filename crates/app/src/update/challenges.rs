//! Sending a challenge, taking one up, and comparing the two games.

use game::{Cards, Challenge, Choice, Effort, Game, GameId, Line, Origin, Standing};
use protocol::{Appraisal, Question};

use super::{dealing, dialogs, learning, playback, waiting};
use crate::App;
use crate::state::{
    Alert, Asker, ChallengeSheet, Comparison, Invitation, NextDeal, Phase, Playback, Sheet, Topic, Watch,
};

/// Opens the challenge in the address. It needs a game behind it, which a first visit may still be waiting for.
pub fn follow_link(app: &mut App) {
    let has_game = app.player.has_game();
    let Some(link) = app.link.take_if(|link| link.challenge.is_some() && has_game) else { return };
    match Challenge::of_link(&link) {
        Some(Ok(challenge)) => {
            learning::put_aside(app);
            receive(app, challenge);
            app.dialogs.is_from_link = app.dialogs.challenge().is_some();
        }
        Some(Err(error)) => app.alerts.raise(Alert::BadLink(error)),
        None => {}
    }
}

pub fn receive(app: &mut App, Challenge { first, answer }: Challenge) {
    app.player.refresh_challenges();
    app.alerts.withdraw_deal_failures();
    let Some(answer) = answer else { return invite(app, first) };
    let [is_challenger, has_answered] = [&first, &answer].map(|effort| app.player.has_made(effort));
    // A third player who is in the middle of that deal must not be shown its moves unasked.
    if !is_challenger && !has_answered && is_open_on_table(app, &first.line) && app.player.game().is_started()
    {
        return invite(app, answer);
    }
    compare(app, Comparison::new([(first, is_challenger), (answer, has_answered && !is_challenger)], true));
}

fn invite(app: &mut App, rival: Effort) {
    let Some(code) = (Challenge { first: rival.clone(), answer: None }).code() else { return };
    let answered = app.player.answers().find(|game| game.challenge() == Some(&code)).map(Game::id);
    if let Some(id) = answered {
        return open(app, id);
    }
    let is_on_table = is_open_on_table(app, &rival.line);
    let earlier = app.player.earlier_effort(&rival.line);
    let invitation = Invitation { rival, code, earlier };
    if is_on_table || invitation.earlier.is_none() && app.leaving_cost().is_none() {
        take_up(app, &invitation);
    }
    show(app, ChallengeSheet::Invitation(Box::new(invitation)));
}

/// A game of that deal that is on the table goes on, as the answer.
fn take_up(app: &mut App, Invitation { rival: Effort { line, .. }, code, .. }: &Invitation) {
    if is_open_on_table(app, line) {
        app.dialogs.set_sheet(None);
        playback::return_to_game(app);
        return app.player.change_game(|game| game.answer_challenge(code.clone()));
    }
    let next = match line.cards() {
        &Cards::Deal(deal) => NextDeal::Chosen(Choice { deal, mode: line.mode(), origin: Origin::Link }),
        deck => NextDeal::Custom(Box::new(Line::new(deck.clone(), line.mode()))),
    };
    dealing::request(app, NextDeal::Answer(Box::new(next), code.clone()));
}

fn is_open_on_table(app: &App, line: &Line) -> bool {
    let game = app.player.game();
    let is_same = game.line().cards() == line.cards() && game.mode().canonical() == line.mode().canonical();
    is_same && game.standing() == Standing::Open && !game.is_from_position()
}

pub fn accept(app: &mut App) {
    if let Some(invitation) = app.dialogs.invitation().cloned() {
        take_up(app, &invitation);
    }
}

/// Opens the sheet that suits a game: its comparison, the challenge that it is still answering, or else one to send.
pub fn open(app: &mut App, id: GameId) {
    app.player.refresh_challenges();
    let on_table = Some(app.player.game()).filter(|game| game.id() == id);
    let game = app.player.answers().find(|game| game.id() == id).or(on_table);
    let is_open = game.is_some_and(|game| game.standing() == Standing::Open);
    let challenge = game.and_then(|game| Some((game.rival()?, game.challenge()?.to_owned())));
    match (challenge, app.player.effort(id)) {
        (Some((rival, code)), _) if is_open => {
            let earlier = app.player.earlier_effort(&rival.line);
            show(app, ChallengeSheet::Invitation(Box::new(Invitation { rival, code, earlier })));
        }
        (Some((rival, _)), Some(own)) => compare_with_own(app, rival, own),
        (None, Some(own)) => show(app, ChallengeSheet::Sending(Box::new(own))),
        (_, None) => {}
    }
}

/// The sheet has said what that costs.
pub fn end_and_compare(app: &mut App) {
    app.player.change_game(Game::concede);
    open(app, app.player.game().id());
}

pub fn compare_earlier(app: &mut App) {
    if let Some(Invitation { rival, earlier: Some(own), .. }) = app.dialogs.invitation().cloned() {
        compare_with_own(app, rival, own);
    }
}

pub fn send_on(app: &mut App) {
    if let Some(own) = comparison_mut(app).map(|comparison| comparison.sides[1].effort.clone()) {
        show(app, ChallengeSheet::Sending(Box::new(own)));
    }
}

fn compare_with_own(app: &mut App, rival: Effort, own: Effort) {
    compare(app, Comparison::new([(rival, false), (own, true)], false));
}

/// Another's moves are help for any later play of the deal.
fn compare(app: &mut App, comparison: Comparison) {
    app.player.mark_help(&comparison.sides[0].effort.line);
    playback::return_to_game(app);
    // An earlier comparison's graph may still be on its way.
    if let Some(cancellation) = app.coach.cancel(Question::Appraisal) {
        app.emit(cancellation);
    }
    show(app, ChallengeSheet::Comparing(Box::new(comparison)));
}

fn show(app: &mut App, sheet: ChallengeSheet) {
    dialogs::freeze_table(app);
    app.dialogs.set_sheet(Some(Sheet::Challenge(sheet)));
}

/// Puts one of the two games on the table, where they parted.
pub fn step_through(app: &mut App, side: usize) {
    let Some(comparison) = copy_of_comparison(app) else { return };
    let mut playback = Playback::of_past(comparison.sides[side].effort.line.clone());
    playback.seek(comparison.parting.map_or(0, |cursors| cursors[side]));
    app.dialogs.set_sheet(None);
    playback::start(app, Phase::Watching(Watch { playback, topic: Topic::Compared(comparison, side) }));
}

pub fn return_to_comparison(app: &mut App) {
    if let Some(comparison) = copy_of_comparison(app) {
        playback::return_to_game(app);
        show(app, ChallengeSheet::Comparing(comparison));
    }
}

fn copy_of_comparison(app: &mut App) -> Option<Box<Comparison>> {
    comparison_mut(app).map(|comparison| Box::new(comparison.clone()))
}

/// The one in the sheet, or else the one on the table.
pub fn comparison_mut(app: &mut App) -> Option<&mut Comparison> {
    match (app.dialogs.challenge_mut(), &mut app.phase) {
        (Some(ChallengeSheet::Comparing(comparison)), _)
        | (_, Phase::Watching(Watch { topic: Topic::Compared(comparison, _), .. })) => Some(comparison),
        _ => None,
    }
}

/// Asks for the next graph that a comparison lacks.
pub fn go_on(app: &mut App) {
    if !app.coach.awaits(Question::Appraisal)
        && let Some(side) = comparison_mut(app).and_then(Comparison::side_to_appraise)
    {
        let line = side.effort.line.clone();
        waiting::ask(app, Question::Appraisal, &line, Asker::App);
    }
}

pub fn on_appraisal(app: &mut App, Appraisal { chances, .. }: Appraisal, is_final: bool) {
    let Some(side) = comparison_mut(app).and_then(Comparison::side_to_appraise) else { return };
    side.is_appraised = is_final;
    // A repeated request starts again from the first move, and must not shorten the graph.
    if chances.len() >= side.chances.len() {
        side.chances = chances;
    }
}
