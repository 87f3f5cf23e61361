//! The challenge's sheet: sending one, taking one up, and the two games side by side.

use app::Action;
use app::view::{ChallengeView, ClaimView, ComparisonView, InvitationView, SendingView, SideView};
use game::{Claim, Field};
use maud::{Markup, html};
use protocol::Chance;
use words::{Text, say};

use super::widgets::{button, icon, medal, share};
use super::{Binding, Ui};

/// The title and the body.
pub fn challenge(ui: &Ui, view: &ChallengeView) -> (Text, Markup) {
    match view {
        ChallengeView::Sending { own, form } => (say::button_challenge(), sending(ui, own, form)),
        ChallengeView::Invitation(view) => (say::challenge_title(), invitation(ui, view)),
        ChallengeView::Comparing(view) => (say::challenge_side_by_side(), comparison(ui, view)),
    }
}

fn sending(ui: &Ui, own: &ClaimView, form: &SendingView) -> Markup {
    html! {
        div data-key="sending" {
            (claim(ui, own, false))
            p.aside.centred { (ui.t(say::challenge_sending_note())) }
            (self::form(ui, form))
        }
    }
}

fn invitation(ui: &Ui, view: &InvitationView) -> Markup {
    html! {
        div data-key="invitation" {
            (claim(ui, &view.rival, false))
            @if let Some(aim) = &view.aim { p.aim.centred { (ui.t(aim.clone())) } }
            p.aside.centred { (ui.sentences(&view.notes)) }
            .buttons {
                @for (index, (action, label)) in view.buttons.iter().cloned().enumerate() {
                    (button(ui, action, if index == 0 { "primary" } else { "" }, label))
                }
            }
        }
    }
}

fn comparison(ui: &Ui, view: &ComparisonView) -> Markup {
    // Both graphs have one scale. The casino's would be flat on that of all 52 cards.
    let chances = view.sides.iter().flat_map(|side| &side.chances).map(|chance| chance.0);
    let top = if view.has_stakes { chances.fold(Chance::WON.0 / 3, u16::max) } else { Chance::WON.0 };
    html! {
        div data-key="comparison" {
            p.verdict.centred { (ui.t(view.verdict.clone())) }
            .sides { @for side in &view.sides { (claim(ui, &side.claim, side.is_ahead)) } }
            // Before the graphs, so that it is in view on the smallest phone.
            @if let Some(answer) = &view.answer { .answer { h3 { (ui.t(say::challenge_answer())) } (form(ui, answer)) } }
            h3 { (ui.t(say::challenge_graphs(if view.has_stakes { "cards" } else { "chance" }))) }
            .sides { @for side in &view.sides { (graph(ui, side, top, view.has_stakes)) } }
            p.aside.centred role="status" { (ui.sentences(view.status.as_slice())) }
            h3 { @if view.have_parted { i.parting-key {} } (ui.t(if view.have_parted { say::challenge_parting() } else { say::challenge_no_parting() })) }
            .sides { @for (index, side) in view.sides.iter().enumerate() { (parting(ui, side, index)) } }
            p.aside.centred.small-print { (ui.sentences(&view.notes)) }
            @if view.answer.is_some() { (button(ui, Action::ChallengeAnother, "quiet", say::button_challenge_another())) }
        }
    }
}

fn claim(ui: &Ui, view: &ClaimView, is_ahead: bool) -> Markup {
    html! {
        .claim.ahead[is_ahead] {
            bdi { (ui.t(view.name.clone())) }
            p {
                span aria-hidden="true" {
                    @if let Some(won) = view.medal { (medal(ui, won)) } @else if view.is_won { (icon("check")) }
                }
                b { (ui.t(view.figure.clone())) }
            }
            small { (ui.t(view.caption.clone())) }
        }
    }
}

fn graph(
    ui: &Ui,
    SideView { claim, chances, moves, parting, .. }: &SideView,
    top: u16,
    has_stakes: bool,
) -> Markup {
    let points = chances.iter().enumerate().map(|(cursor, chance)| format!("{cursor} {}", top - chance.0));
    let curve = format!("M{}", points.collect::<Vec<_>>().join(" "));
    let reading = |chance: Option<&Chance>| match chance {
        Some(chance) if has_stakes => say::graph_cards(chance.tenths_of_cards()),
        Some(chance) => say::graph_chance(chance.percent()),
        None => say::figure_none(),
    };
    let ends = say::challenge_graph_ends(reading(chances.get(*moves)), reading(chances.first()));
    let short = |chance: Option<&Chance>| match chance {
        Some(chance) if has_stakes => ui.t(say::figure_decimal(chance.tenths_of_cards())),
        Some(chance) => ui.t(say::figure_percent(chance.percent())),
        None => String::new(),
    };
    html! {
        div {
            svg.chances role="img" aria-label=(ui.t(say::challenge_game_of(ends, claim.name.clone())))
                viewBox={ "0 0 " (moves.max(&1)) " " (top) } preserveAspectRatio="none" {
                path.rules d={ "M0 0H" (moves) "M0 " (top / 2) "H" (moves) "M0 " (top) "H" (moves) } {}
                path.area d=[(!chances.is_empty()).then(|| format!("{curve}V{top}H0z"))] {}
                path.curve d=[(!chances.is_empty()).then_some(&curve)] {}
                @if let Some((cursor, _)) = parting { path.parted d={ "M" (cursor) " 0V" (top) } {} }
            }
            p.ends aria-hidden="true" { span { (short(chances.first())) } span { (short(chances.get(*moves))) } }
        }
    }
}

fn parting(ui: &Ui, side: &SideView, index: usize) -> Markup {
    let whose = |text| ui.t(say::challenge_game_of(text, side.claim.name.clone()));
    html! {
        .parting {
            @if let Some((_, step)) = &side.parting {
                p { span.unseen { (ui.t(side.claim.name.clone())) " " } (super::with_inked_cards(&ui.t(step.clone()))) }
            }
            button type="button" data-action=(ui.press(Action::StepThrough(index))) aria-label=(whose(say::button_step_through())) {
                (ui.t(say::button_step_through()))
            }
        }
    }
}

fn form(ui: &Ui, view: &SendingView) -> Markup {
    html! {
        .sending data-form {
            @if let Some(link) = &view.share {
                label.field {
                    span.unseen { (ui.t(say::challenge_name())) }
                    input value=(view.name) maxlength=(Claim::LONGEST_NAME) autocomplete="nickname" spellcheck="false"
                        enterkeyhint="done" placeholder=(ui.t(say::challenge_name())) data-action=(ui.bind(Binding::Field(Field::Name)));
                }
                (share(ui, link))
            } @else {
                p.error.centred { (ui.t(say::challenge_too_long())) }
            }
        }
    }
}
