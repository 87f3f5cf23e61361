//! Help, for the mode on the table.

use engine::{Autoplay, Building, Draw, Mode, RuleSet, Rules, Runs, Spaces, Starter};
use game::{Medal, hints_win_every_deal};
use maud::{Markup, html};
use protocol::Habit;
use words::{Text, say};

use super::Ui;
use super::picture::{Laid, picture};
use super::widgets::{icon, medal, ornament};

pub fn help(ui: &Ui, mode: Mode) -> Markup {
    let heading = |text| html! { h3 { (ui.t(text)) } };
    let paragraph = |text| html! { p { (ui.rich(text)) } };
    let has_stakes = mode.rules.rule_set().stakes.is_some();
    html! {
        p.lead { (ui.rich(say::help_lead(if has_stakes { "even" } else { "win" }, mode))) }
        (super::games::invitation(ui, mode.rules))
        (heading(say::help_rules())) (rules(ui, mode)) (autoplay(ui, mode))
        @if mode.rules.is_relative() { (paragraph(say::help_books_differ())) }
        @if has_stakes { (heading(say::help_stakes())) (paragraph(say::help_stakes_text())) (paragraph(say::help_stakes_coach())) }
        (heading(say::help_controls())) (paragraph(say::help_pointer())) (keys(ui))
        (heading(say::help_coach())) (terms(ui, mode))
        (heading(say::help_scoring())) (paragraph(say::help_scoring_text()))
        (medals(ui)) (paragraph(say::help_second_look()))
        @if !has_stakes {
            (heading(say::help_level()))
            @if mode.rules.is_relative() {
                (paragraph(say::help_level_by_grade()))
            } @else {
                (paragraph(say::help_rating())) (paragraph(say::help_rating_changes()))
            }
        }
        (heading(say::help_strategy()))
        @if mode.rules.is_relative() {
            ul {
                @for advice in [say::help_relative_first, say::help_relative_second, say::help_relative_third] {
                    li { (ui.t(advice(mode.rules.id()))) }
                }
            }
        } @else {
            (habits(ui))
        }
        (heading(say::help_history())) (paragraph(say::help_history_text()))
        (ornament())
    }
}

fn medals(ui: &Ui) -> Markup {
    html! {
        dl.medal-key {
            @for kind in Medal::ALL {
                dt { span aria-hidden="true" { (medal(ui, kind)) } (ui.t(say::medal_name(kind.id()))) }
                dd { (ui.t(say::help_medal(kind.id()))) }
            }
        }
    }
}

fn habits(ui: &Ui) -> Markup {
    html! {
        p { (ui.t(say::help_habits(Habit::WINS_WITH_NONE, Habit::WINS_WITH_ALL))) }
        dl.habit-worth {
            @for habit in Habit::ALL {
                dt { (ui.t(say::habit_name(habit.id()))) " " small { (ui.t(say::help_habit_worth(habit.worth()))) } }
                dd { (ui.t(say::habit_rule(habit.id()))) }
            }
        }
        p { (ui.t(say::help_joining())) }
    }
}

fn rules(ui: &Ui, mode: Mode) -> Markup {
    let rule_set = mode.rules.rule_set();
    let topics = [foundations(rule_set), columns(rule_set), reserve(rule_set), stock(rule_set, mode.draw)];
    html! {
        .illustrated {
            @for (description, things, text) in topics { (picture(ui, Some(description), things)) p { (ui.rich(text)) } }
        }
    }
}

/// A picture's description, the picture, and the rule.
type Topic = (Text, &'static [Laid], Text);

fn foundations(rule_set: &RuleSet) -> Topic {
    match rule_set.starter {
        Starter::FirstCard => (
            say::help_foundations_picture(),
            &[("card-QH", 80, 80), ("card-KH", 200, 80), ("card-AH", 320, 80), ("card-2H", 440, 80)],
            say::help_foundations(),
        ),
        Starter::AllOfRank(rank) => (
            say::help_starters_picture(),
            &[("card-2S", 80, 80), ("card-2H", 200, 80), ("card-2C", 320, 80), ("card-2D", 440, 80)],
            say::help_starters(rank),
        ),
    }
}

fn columns(rule_set: &RuleSet) -> Topic {
    const ARROW: Laid = ("arrow", 320, 220);
    let (building, things): (_, &[Laid]) = match rule_set.building {
        Building::OtherColour => {
            ("colours", &[("card-KD", 70, 80), ARROW, ("card-2H", 450, 40), ("card-AS", 450, 120)])
        }
        Building::SameSuit => {
            ("same", &[("card-7S", 70, 80), ARROW, ("card-9S", 450, 40), ("card-8S", 450, 120)])
        }
        Building::AnySuit => {
            ("any", &[("card-KD", 70, 80), ARROW, ("card-2H", 450, 40), ("card-AH", 450, 120)])
        }
    };
    let runs = match rule_set.runs {
        Runs::WholeColumn => "whole-column",
        Runs::Any => "any-run",
    };
    (
        say::help_columns_picture(building),
        things,
        say::sentence_pair(say::help_runs(runs), say::help_columns(building)),
    )
}

fn reserve(rule_set: &RuleSet) -> Topic {
    let spaces = match rule_set.spaces {
        _ if !rule_set.refills => "no-refill",
        Spaces::WasteCard => "waste-card",
        Spaces::AnyCard => "any-card",
    };
    let things: &[Laid] = if rule_set.open_reserve {
        &[
            ("card-JD", 70, 20),
            ("card-4S", 70, 80),
            ("card-9C", 70, 140),
            ("arrow", 320, 220),
            ("space", 450, 80),
        ]
    } else {
        &[
            ("back-claret", 70, 50),
            ("back-claret", 70, 80),
            ("card-9C", 70, 110),
            ("arrow", 320, 220),
            ("space", 450, 80),
        ]
    };
    (say::help_reserve_picture(), things, say::help_reserve(rule_set.reserve_size.into(), spaces))
}

fn stock(rule_set: &RuleSet, draw: Draw) -> Topic {
    let things: &[Laid] = match draw {
        Draw::Three => {
            &[("card-4C", 50, 80), ("card-JD", 125, 80), ("card-7S", 200, 80), ("back-claret", 470, 80)]
        }
        Draw::One => &[("card-7S", 130, 80), ("back-claret", 390, 80)],
    };
    let passes = match rule_set.passes {
        Some(passes) => say::help_passes(passes.into()),
        None => {
            say::help_unlimited_passes(if rule_set.fixed_draw.is_some() { "fixed" } else { "either-draw" })
        }
    };
    (say::help_stock_picture(draw.cards()), things, say::sentence_pair(passes, say::help_stock(draw.cards())))
}

fn autoplay(ui: &Ui, mode: Mode) -> Markup {
    let waste = if mode.autoplays_waste() { "waste-plays" } else { "waste-waits" };
    html! {
        @if mode.autoplay.is_on() {
            p {
                (ui.rich(say::help_autoplay(waste))) " "
                (ui.t(deals_for_each_one_lost(mode).map_or(say::help_autoplay_can_cost(), say::help_autoplay_cost)))
            }
        } @else {
            p { (ui.rich(say::help_autoplay_off())) }
        }
    }
}

/// Of the deals that can be won without auto-play, it loses about one in this many. The shares of winnable deals
/// are in `docs/solver.md`, which has none for the relatives without auto-play.
fn deals_for_each_one_lost(Mode { rules, draw, autoplay }: Mode) -> Option<usize> {
    match (rules, draw, autoplay) {
        (_, _, Autoplay::Off) => None,
        (Rules::Classic, Draw::Three, Autoplay::Safe) => Some(100),
        (Rules::Classic, Draw::Three, Autoplay::Eager) => Some(15),
        (Rules::Classic, Draw::One, _) => Some(60),
        (Rules::Relaxed, Draw::Three, Autoplay::Safe) => Some(5),
        (Rules::Relaxed, Draw::Three, Autoplay::Eager) => Some(4),
        (Rules::Relaxed, Draw::One, _) => Some(12),
        _ => None,
    }
}

fn keys(ui: &Ui) -> Markup {
    let [shift, enter, escape, control] =
        ["shift", "enter", "escape", "control"].map(|key| ui.t(say::key_name(key)));
    let (undo, redo) = (format!("{control}/⌘ Z"), [format!("{control} Y"), format!("{control}/⌘ {shift} Z")]);
    let rows: [(&[&str], Text); 10] = [
        (&["D"], say::help_key_stock()),
        (&["W", "R"], say::help_key_waste_reserve()),
        (&["1", "2", "3", "4"], say::help_key_columns()),
        (&["F"], say::help_key_foundations()),
        (&["←", "→", &enter], say::help_key_arrows()),
        (&[&escape], say::help_key_escape()),
        (&[&undo], say::button_undo()),
        (&[&redo[0], &redo[1]], say::button_redo()),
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

fn terms(ui: &Ui, mode: Mode) -> Markup {
    let peeking =
        if hints_win_every_deal(mode) { say::help_deals_no_peeking() } else { say::help_deals_luck() };
    let terms = [
        ("deals", say::button_deals(), say::sentence_pair(peeking, say::help_deals())),
        ("calendar", say::button_today_short(), say::help_daily()),
        ("hint", say::button_hint(), say::help_hint()),
        ("outlook", say::button_outlook(), say::help_outlook()),
        ("review", say::button_review(), say::help_review()),
        ("learn", say::button_learn_short(), say::help_learn()),
        ("challenge", say::button_challenge(), say::help_challenge()),
        ("link", say::deals_own_deck(), say::help_own_deck()),
        ("eye", say::setting_stock_tracker(), say::help_tracker()),
    ];
    html! { dl.terms { @for (name, term, meaning) in terms { dt { (icon(name)) (ui.t(term)) } dd { (ui.rich(meaning)) } } } }
}
