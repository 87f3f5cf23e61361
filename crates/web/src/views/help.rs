//! Help, for the mode on the table.

use engine::{Autoplay, Draw, Mode, Rules, Runs, Spaces};
use maud::{Markup, html};
use words::{Text, say};

use super::Ui;
use super::widgets::{icon, ornament};

/// A face, a back or `space`, and its top left corner in the deck's units.
type Laid = (&'static str, u32, u32);

pub fn help(ui: &Ui, mode: Mode) -> Markup {
    let heading = |text| html! { h3 { (ui.t(text)) } };
    let paragraph = |text| html! { p { (ui.rich(text)) } };
    let strategy = [
        say::help_strategy_order(),
        say::help_strategy_reserve(),
        say::help_strategy_join(),
        say::help_strategy_space(),
        say::help_strategy_ranks(),
        say::help_strategy_rhythm(),
    ];
    html! {
        p.lead { (ui.rich(say::help_lead(mode))) }
        (super::learn::invitation(ui))
        (heading(say::help_rules())) (rules(ui, mode)) (autoplay(ui, mode))
        (heading(say::help_controls())) (paragraph(say::help_pointer())) (keys(ui))
        (heading(say::help_coach())) (terms(ui))
        (heading(say::help_scoring())) (paragraph(say::help_scoring_text()))
        (heading(say::help_strategy())) ul { @for advice in strategy { li { (ui.t(advice)) } } }
        (heading(say::help_history())) (paragraph(say::help_history_text()))
        (ornament())
    }
}

fn rules(ui: &Ui, mode: Mode) -> Markup {
    let runs = match mode.rules.rule_set().runs {
        Runs::WholeColumn => "whole-column",
        Runs::Any => "any-run",
    };
    let spaces = match mode.rules.rule_set().spaces {
        Spaces::WasteCard => "waste-card",
        Spaces::AnyCard => "any-card",
    };
    let foundation = [("card-QH", 80, 80), ("card-KH", 200, 80), ("card-AH", 320, 80), ("card-2H", 440, 80)];
    let column = [("card-KD", 70, 80), ("card-2H", 450, 40), ("card-AS", 450, 120)];
    let reserve =
        [("back-claret", 70, 50), ("back-claret", 70, 80), ("card-9C", 70, 110), ("space", 450, 80)];
    let stock: &[Laid] = match mode.draw {
        Draw::Three => {
            &[("card-4C", 50, 80), ("card-JD", 125, 80), ("card-7S", 200, 80), ("back-claret", 470, 80)]
        }
        Draw::One => &[("card-7S", 130, 80), ("back-claret", 390, 80)],
    };
    html! {
        .illustrated {
            (picture(ui, say::help_foundations_picture(), &foundation, false)) p { (ui.rich(say::help_foundations())) }
            (picture(ui, say::help_columns_picture(), &column, true)) p { (ui.rich(say::help_columns(runs))) }
            (picture(ui, say::help_reserve_picture(), &reserve, true)) p { (ui.rich(say::help_reserve(spaces))) }
            (picture(ui, say::help_stock_picture(mode.draw.cards()), stock, false)) p { (ui.rich(say::help_stock(mode.draw.cards()))) }
        }
    }
}

fn picture(ui: &Ui, description: Text, cards: &[Laid], has_arrow: bool) -> Markup {
    html! {
        svg.picture viewBox="0 0 720 440" role="img" aria-label=(ui.t(description)) {
            @for &(face, x, y) in cards {
                @if face == "space" {
                    rect x=(x) y=(y) width="200" height="280" rx="14" {}
                } @else {
                    image data-picture=(face) x=(x) y=(y) width="200" height="280" {}
                }
            }
            @if has_arrow { path d="M320 220h80m-28-28 28 28-28 28" {} }
        }
    }
}

fn autoplay(ui: &Ui, mode: Mode) -> Markup {
    let waste = if mode.autoplays_waste() { "waste-plays" } else { "waste-waits" };
    html! {
        @match deals_for_each_one_lost(mode) {
            Some(deals) => p { (ui.rich(say::help_autoplay(waste))) " " (ui.t(say::help_autoplay_cost(deals))) },
            None => p { (ui.rich(say::help_autoplay_off())) },
        }
    }
}

/// Of the deals that can be won without auto-play, it loses about one in this many. The shares of winnable deals
/// are in `docs/solver-benchmark.md`.
fn deals_for_each_one_lost(Mode { rules, draw, autoplay }: Mode) -> Option<usize> {
    match (rules, draw, autoplay) {
        (_, _, Autoplay::Off) => None,
        (Rules::Classic, Draw::Three, Autoplay::Safe) => Some(100),
        (Rules::Classic, Draw::Three, Autoplay::Eager) => Some(15),
        (Rules::Classic, Draw::One, _) => Some(60),
        (Rules::Relaxed, Draw::Three, Autoplay::Safe) => Some(5),
        (Rules::Relaxed, Draw::Three, Autoplay::Eager) => Some(4),
        (Rules::Relaxed, Draw::One, _) => Some(12),
    }
}

fn keys(ui: &Ui) -> Markup {
    let rows: [(&[&str], Text); 10] = [
        (&["D"], say::help_key_stock()),
        (&["W", "R"], say::help_key_waste_reserve()),
        (&["1", "2", "3", "4"], say::help_key_columns()),
        (&["F"], say::help_key_foundations()),
        (&["←", "→", "Enter"], say::help_key_arrows()),
        (&["Esc"], say::help_key_escape()),
        (&["Ctrl/⌘ Z"], say::button_undo()),
        (&["Ctrl Y", "Ctrl/⌘ Shift Z"], say::button_redo()),
        (&["H", "T", "C"], say::help_key_coach()),
        (&["N", "P", "?"], say::help_key_others()),
    ];
    html! {
        table.keys {
            caption { (ui.rich(say::help_keys())) }
            @for (keys, meaning) in rows {
                tr { th scope="row" { @for key in keys { kbd { (key) } " " } } td { (ui.t(meaning)) } }
            }
        }
    }
}

fn terms(ui: &Ui) -> Markup {
    let terms = [
        ("deals", say::button_deals(), say::help_deals()),
        ("calendar", say::button_today(), say::help_daily()),
        ("hint", say::button_hint(), say::help_hint()),
        ("outlook", say::button_outlook(), say::help_outlook()),
        ("review", say::button_review(), say::help_review()),
        ("learn", say::learn_title(), say::help_learn()),
        ("link", say::deals_own_deck(), say::help_own_deck()),
        ("eye", say::setting_stock_tracker(), say::help_tracker()),
    ];
    html! { dl.terms { @for (name, term, meaning) in terms { dt { (icon(name)) (ui.t(term)) } dd { (ui.rich(meaning)) } } } }
}
