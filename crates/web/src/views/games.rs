//! Choosing among Canfield and its relatives.

use app::{Action, Setting, SheetKind};
use engine::Rules;
use maud::{Markup, html};
use words::{Text, say};

use super::Ui;
use super::picture::{Laid, picture};
use super::widgets::{icon, radio};

pub fn games(ui: &Ui, chosen: Rules) -> Markup {
    html! {
        ul.games {
            @for &rules in Rules::ALL {
                li {
                    button type="button" data-action=(ui.press(Action::Change(Setting::Rules(rules)))) aria-current=[(rules == chosen).then_some("true")] {
                        (picture(ui, None, scene(rules)))
                        span {
                            b { (ui.t(say::game_name(rules.id()))) } " "
                            span { (ui.t(say::game_summary(rules.id()))) } " "
                            small { (ui.t(odds(rules))) }
                        }
                    }
                }
            }
        }
        p.aside.centred { (ui.t(say::games_note())) }
    }
}

/// A picture for each game, and what the chosen one is like.
pub fn shelf(ui: &Ui, chosen: Rules) -> Markup {
    html! {
        .game-shelf role="radiogroup" aria-label=(ui.t(say::games_title())) aria-describedby="chosen-game" {
            @for &rules in Rules::ALL {
                label {
                    (radio(ui, "game", Action::Change(Setting::Rules(rules)), rules == chosen))
                    (picture(ui, None, scene(rules)))
                    span { (ui.t(say::game_name(rules.id()))) }
                }
            }
        }
        p #chosen-game .centred { (ui.t(say::game_summary(chosen.id()))) }
    }
}

/// The way in, from another sheet.
pub fn invitation(ui: &Ui, chosen: Rules) -> Markup {
    html! {
        button.wide.change-game type="button" data-action=(ui.press(Action::Open(SheetKind::Games))) {
            b { (ui.t(say::game_name(chosen.id()))) } " " span { (ui.t(say::button_other_games())) (icon("next")) }
        }
    }
}

/// With careful auto-play, from `docs/solver.md`.
fn odds(rules: Rules) -> Text {
    let (kind, tenths_of_percent) = match rules {
        Rules::Classic => ("about", 670),
        Rules::Relaxed => ("about", 710),
        Rules::Superior => ("about", 880),
        Rules::Storehouse => ("about", 430),
        Rules::Rainbow => ("at-least", 420),
        Rules::Chameleon => ("at-least", 90),
        Rules::Casino => ("about", 4),
    };
    say::game_odds(kind, tenths_of_percent)
}

/// Each shows what is particular to its game.
fn scene(rules: Rules) -> &'static [Laid] {
    match rules {
        Rules::Classic => &[
            ("back-claret", 90, 45),
            ("back-claret", 90, 80),
            ("card-QH", 90, 115),
            ("card-KD", 420, 40),
            ("card-QS", 420, 120),
        ],
        Rules::Relaxed => {
            &[("card-9S", 60, 30), ("card-8H", 60, 130), ("arrow", 320, 220), ("card-9C", 460, 80)]
        }
        Rules::Superior => &[
            ("card-5C", 40, 80),
            ("card-JD", 150, 80),
            ("card-2S", 260, 80),
            ("card-9H", 370, 80),
            ("card-KC", 480, 80),
        ],
        Rules::Storehouse => {
            &[("card-2S", 50, 80), ("card-2H", 190, 80), ("card-2C", 330, 80), ("card-2D", 470, 80)]
        }
        Rules::Rainbow => {
            &[("card-9H", 80, 125), ("card-8D", 200, 45), ("card-7C", 320, 45), ("card-6S", 440, 125)]
        }
        Rules::Chameleon => {
            &[("card-JC", 30, 80), ("card-8H", 260, 40), ("card-7D", 260, 120), ("card-QD", 490, 80)]
        }
        Rules::Casino => &[
            ("back-onyx", 70, 80),
            ("card-AS", 190, 80),
            ("chip", 490, 70),
            ("chip", 450, 140),
            ("chip", 510, 210),
        ],
    }
}
