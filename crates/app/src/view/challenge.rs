//! A challenge: what there is to beat, the message that sends one, and the two games side by side.

use std::cmp::Ordering;

use engine::Stakes;
use game::{Challenge, Claim, Effort, Medal, Standing, format_time};
use protocol::Chance;
use words::{Text, say};

use super::coaching::Coaching;
use super::{GraphView, ShareView};
use crate::state::{ChallengeSheet, Comparison, Invitation, Notice, Offer, Playback, Side};
use crate::{Action, App, Shared};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChallengeView {
    Sending { own: ClaimView, form: SendingView },
    Invitation(InvitationView),
    Comparing(Box<ComparisonView>),
}

/// How one player's game came out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClaimView {
    pub name: Text,
    pub medal: Option<Medal>,
    pub is_won: bool,
    /// The time of a win, or else the cards up.
    pub figure: Text,
    pub caption: Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SendingView {
    /// As typed.
    pub name: String,
    /// None if the game is too long for a link.
    pub share: Option<ShareView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvitationView {
    pub rival: ClaimView,
    /// What beats it. None if that is out of reach.
    pub aim: Option<Text>,
    pub notes: Vec<Text>,
    /// The main one comes first.
    pub buttons: Vec<(Action, Text)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComparisonView {
    pub verdict: Text,
    pub sides: [SideView; 2],
    /// The graphs are of the cards expected to go up.
    pub has_stakes: bool,
    pub have_parted: bool,
    /// Why a graph is not whole.
    pub status: Option<Text>,
    pub notes: Vec<Text>,
    pub answer: Option<SendingView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideView {
    pub claim: ClaimView,
    pub is_ahead: bool,
    pub chances: Vec<Chance>,
    pub moves: usize,
    /// How many moves come before the games part, and what this one did there.
    pub parting: Option<(usize, Text)>,
}

pub fn view(app: &App, sheet: &ChallengeSheet) -> ChallengeView {
    let form = || SendingView { name: app.player.drafts().name.clone(), share: app.share(Shared::Challenge) };
    match sheet {
        ChallengeSheet::Sending(own) => {
            let signed = own.clone().signed(&app.player.drafts().name).claim;
            ChallengeView::Sending {
                own: claim(&signed, name_or(&signed, say::challenge_you())),
                form: form(),
            }
        }
        ChallengeSheet::Invitation(invited) => ChallengeView::Invitation(invitation(app, invited)),
        ChallengeSheet::Comparing(compared) => {
            ChallengeView::Comparing(Box::new(comparison(compared, (!compared.is_received).then(form))))
        }
    }
}

fn claim(claim: &Claim, name: Text) -> ClaimView {
    let time = say::verbatim(&format_time(claim.time_ms()));
    let (figure, caption) = match claim.medal {
        Some(medal) => (time, say::medal_name(medal.id())),
        None if claim.is_won() => {
            (time, say::challenge_won(if claim.had_help { "helped" } else { "unaided" }))
        }
        None => (say::lost_of_all(claim.cards_up.into()), say::lost_cards_up()),
    };
    ClaimView { name, medal: claim.medal, is_won: claim.is_won(), figure, caption }
}

/// A few words, with no full stop.
pub(super) fn summary(of: &Claim) -> Text {
    let ClaimView { figure, caption, .. } = claim(of, say::challenge_you());
    if of.is_won() {
        say::challenge_win(figure, caption)
    } else {
        say::challenge_cards_up(of.cards_up.into())
    }
}

fn name_or(Claim { name, .. }: &Claim, nameless: Text) -> Text {
    let may_run_leftwards =
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}' | '\u{10800}'..='\u{1efff}');
    match name {
        _ if name.is_empty() => nameless,
        // Isolated, so that it cannot reorder the sentence round it.
        _ if name.contains(may_run_leftwards) => say::verbatim(&format!("\u{2068}{name}\u{2069}")),
        _ => say::verbatim(name),
    }
}

fn invitation(app: &App, invited: &Invitation) -> InvitationView {
    let Effort { claim: to_beat, line } = &invited.rival;
    let can_end = app.can_end_and_compare(invited);
    let play = if can_end { say::leave_no() } else { say::button_play() };
    let compare = if can_end {
        Some((Action::EndAndCompare, say::button_end_and_compare()))
    } else {
        invited.earlier.as_ref().map(|_| (Action::CompareEarlier, say::button_compare_earlier()))
    };
    let aim = match to_beat.medal {
        Some(Medal::Gold) => "gold",
        Some(_) => "medal",
        None if !to_beat.is_won() => "cards",
        None if to_beat.had_help => "helped",
        None => "unaided",
    };
    let notes = if can_end {
        vec![say::challenge_end_first(), say::leave_text(app.cost_of_leaving())]
    } else {
        let practice = app.player.has_counted(line).then(say::notice_practice);
        [say::challenge_hidden()].into_iter().chain(practice).collect()
    };
    let game = app.player.game();
    let best_medal = if game.challenge() == Some(&invited.code) {
        game.used().medal()
    } else {
        app.player.best_medal_for(line)
    };
    let is_over = can_end && app.is_game_over();
    let mut buttons = Vec::from_iter([(Action::AcceptChallenge, play)].into_iter().chain(compare));
    if is_over {
        buttons.reverse();
    }
    InvitationView {
        rival: claim(to_beat, name_or(to_beat, say::challenge_friend())),
        aim: (!is_over && Some(best_medal) >= to_beat.medal).then(|| say::challenge_aim(aim)),
        notes,
        buttons,
    }
}

fn comparison(compared: &Comparison, answer: Option<SendingView>) -> ComparisonView {
    let [first, second] = &compared.sides;
    let ahead = match first.effort.claim.compare(&second.effort.claim) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    };
    let side = |index: usize| {
        let Side { effort, chances, .. } = &compared.sides[index];
        let parting = compared.parting.map(|cursors| cursors[index]);
        let what_it_did = |cursor: usize| match effort.line.played().get(cursor) {
            Some(&mv) => say::challenge_move(say::step_play(mv), cursor + 1),
            None => say::challenge_ended(),
        };
        SideView {
            claim: claim(&effort.claim, name_of(compared, index)),
            is_ahead: ahead == Some(index),
            chances: chances.clone(),
            moves: effort.line.cursor(),
            parting: parting.map(|cursor| (cursor, what_it_did(cursor))),
        }
    };
    let waiting = if compared.coach_failed { say::challenge_no_graphs() } else { say::notice_thinking() };
    ComparisonView {
        verdict: match ahead {
            Some(index) if compared.sides[index].is_own => say::challenge_you_lead(),
            Some(index) => say::challenge_leads(name_of(compared, index)),
            None => say::challenge_tie(),
        },
        sides: [0, 1].map(side),
        has_stakes: first.effort.line.position().rule_set().stakes.is_some(),
        have_parted: compared.parting.is_some(),
        status: compared.sides.iter().any(|side| !side.is_appraised).then_some(waiting),
        // Help sticks to a deal's number, and a typed deck has none.
        notes: [say::challenge_senders_word()]
            .into_iter()
            .chain(first.effort.line.deal().map(|_| say::challenge_help_sticks()))
            .collect(),
        answer,
    }
}

fn name_of(Comparison { sides, .. }: &Comparison, index: usize) -> Text {
    let claim = &sides[index].effort.claim;
    match (sides[index].is_own, sides[1 - index].is_own) {
        (true, _) => say::challenge_you(),
        (false, true) => name_or(claim, say::challenge_friend()),
        (false, false) => name_or(claim, say::challenge_player(index + 1)),
    }
}

/// What the table says while one of the two games is on it.
pub(super) fn coaching(compared: &Comparison, side: usize, playback: &Playback) -> Coaching {
    let (next, cursor) = (playback.line.next_move(), playback.line.cursor());
    let step = next.map_or(say::challenge_ended(), |mv| say::challenge_move(say::step_play(mv), cursor + 1));
    let mut text = say::challenge_game_of(step, name_of(compared, side));
    if compared.parting.is_some_and(|cursors| cursors[side] == cursor) {
        text = say::sentence_pair(text, say::challenge_part_here());
    }
    Coaching { text: Some(text), suggested: next.filter(|_| !playback.is_playing), ..Coaching::default() }
}

/// None if the coach has failed to draw it.
pub(super) fn graph(compared: &Comparison, side: usize) -> Option<GraphView> {
    let Side { effort, chances, is_appraised, .. } = &compared.sides[side];
    (*is_appraised || !compared.coach_failed).then(|| GraphView {
        chances: chances.clone(),
        marks: Vec::new(),
        accuracy: None,
        break_even: effort.line.position().rule_set().stakes.map(Stakes::break_even),
    })
}

impl App {
    /// What there is to beat, or else that the game's answer is settled.
    pub(crate) fn challenge_notice(&self) -> Option<Notice> {
        let game = self.player.game();
        let to_beat = game.claim_to_beat()?;
        let text = if game.standing() != Standing::Open {
            say::challenge_settled()
        } else {
            say::challenge_to_beat(summary(&to_beat))
        };
        Some(Notice::offering(text, [Offer::Compare]))
    }

    /// Whether the game on the table answers this challenge, and has a move to show for it.
    pub(crate) fn can_end_and_compare(&self, invited: &Invitation) -> bool {
        let game = self.player.game();
        game.challenge() == Some(&invited.code)
            && game.standing() == Standing::Open
            && game.has_players_move()
    }

    /// What the open sheet would send, signed with the player's name.
    pub(crate) fn challenge_to_send(&self) -> Option<Challenge> {
        let signed = |own: &Effort| own.clone().signed(&self.player.drafts().name);
        match self.dialogs.challenge()? {
            ChallengeSheet::Sending(own) => Some(Challenge { first: signed(own), answer: None }),
            ChallengeSheet::Comparing(compared) if !compared.is_received => {
                let [rival, own] = &compared.sides;
                Some(Challenge { first: rival.effort.clone(), answer: Some(signed(&own.effort)) })
            }
            ChallengeSheet::Comparing(_) | ChallengeSheet::Invitation(_) => None,
        }
    }
}
