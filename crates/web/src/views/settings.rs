//! Settings.

use app::view::SettingsView;
use app::{Action, Setting, Switch};
use engine::{Autoplay, Draw, Mode, Rules};
use game::{CardBack, Felt, LanguageTag, Settings, Speed};
use maud::{Markup, html};
use words::{LANGUAGES, Language, Text, say};

use super::widgets::{Segment, radio, segments};
use super::{Binding, Ui, card_picture, games};

pub fn settings(ui: &Ui, view: &SettingsView) -> Markup {
    let settings = view.settings;
    let switch = |switch, label, note| self::switch(ui, settings, switch, label, note);
    let speeds = Speed::ALL
        .map(|speed| segment(say::speed_name(speed.id()), Setting::Speed(speed), speed == settings.speed));
    html! {
        .halves {
            section {
                h3 { (ui.t(say::settings_game())) }
                (mode(ui, view))
                h3 { (ui.t(say::settings_playing())) }
                (switch(Switch::TapToMove, say::setting_tap_to_move(), Some(say::setting_tap_to_move_note())))
                (switch(Switch::StockTracker, say::setting_stock_tracker(), Some(say::setting_stock_tracker_note())))
                (switch(Switch::KeepOutlook, say::setting_keep_outlook(), Some(say::setting_keep_outlook_note())))
                (switch(Switch::LetterKeys, say::setting_letter_keys(), Some(say::setting_letter_keys_note())))
                (switch(Switch::Sound, say::setting_sound(), None))
            }
            section {
                h3 { (ui.t(say::settings_table())) }
                (swatches(ui, settings))
                (segments(ui, "speed", say::setting_speed(), speeds.into(), None))
                (switch(Switch::LargeIndices, say::setting_large_indices(), None))
                (switch(Switch::FourColour, say::setting_four_colour(), None))
                (switch(Switch::LeftHanded, say::setting_left_handed(), None))
                (switch(Switch::HideTime, say::setting_hide_time(), None))
                (switch(Switch::HideScore, say::setting_hide_score(), None))
                (switch(Switch::HideRating, say::setting_hide_rating(), None))
                (languages(ui, settings.language))
            }
        }
    }
}

fn mode(ui: &Ui, &SettingsView { chosen_mode: chosen, game_mode, .. }: &SettingsView) -> Markup {
    let autoplays = Autoplay::ALL.iter().map(|&autoplay| {
        segment(say::autoplay_name(autoplay.id()), Setting::Autoplay(autoplay), autoplay == chosen.autoplay)
    });
    html! {
        (rules_and_draw(ui, chosen))
        (segments(ui, "autoplay", say::setting_autoplay(), autoplays.collect(), Some(say::autoplay_note(chosen.autoplay.id()))))
        p.two-modes role="status" {
            @if game_mode.canonical() != chosen.canonical() { (ui.t(say::settings_two_modes(game_mode, chosen))) }
        }
    }
}

fn rules_and_draw(ui: &Ui, chosen: Mode) -> Markup {
    let rules = Rules::ALL
        .iter()
        .filter(|rules| !rules.is_relative())
        .map(|&rules| segment(say::rules_name(rules.id()), Setting::Rules(rules), rules == chosen.rules));
    let draws = Draw::ALL
        .iter()
        .map(|&draw| segment(say::draw_name(draw.cards()), Setting::Draw(draw), draw == chosen.draw));
    html! {
        (games::invitation(ui, chosen.rules))
        @if chosen.rules.is_relative() {
            p.aside.choice { (ui.t(say::game_summary(chosen.rules.id()))) }
        } @else {
            (segments(ui, "rules", say::setting_rules(), rules.collect(), Some(say::rules_note(chosen.rules.id()))))
            (segments(ui, "draw", say::setting_draw(), draws.collect(), Some(say::draw_note(chosen.draw.cards()))))
        }
    }
}

fn swatches(ui: &Ui, settings: Settings) -> Markup {
    html! {
        fieldset.choice {
            legend { (ui.t(say::setting_back())) }
            .swatches {
                @for back in CardBack::ALL {
                    label {
                        input type="radio" name="back" checked[back == settings.back] aria-label=(ui.t(say::back_name(back.id())))
                            data-action=(ui.bind(Binding::Input(Action::Change(Setting::Back(back)))));
                        (card_picture(&format!("back-{}", back.id())))
                    }
                }
            }
        }
        fieldset.choice {
            legend { (ui.t(say::setting_felt())) }
            .swatches {
                @for felt in Felt::ALL {
                    label {
                        (radio(ui, "felt", Action::Change(Setting::Felt(felt)), felt == settings.felt))
                        span.felt data-felt=(felt.id()) { (ui.t(say::felt_name(felt.id()))) }
                    }
                }
            }
        }
    }
}

/// Each has its own name, for a player who cannot read the page.
fn languages(ui: &Ui, chosen: Option<LanguageTag>) -> Markup {
    let option = |tag| radio(ui, "language", Action::Change(Setting::Language(tag)), tag == chosen);
    html! {
        fieldset.choice.languages {
            legend { (ui.t(say::setting_language())) }
            .segments {
                label { (option(None)) span { (ui.t(say::language_automatic())) } }
                @for Language { tag, name } in LANGUAGES {
                    label lang=(tag) { (option(tag.parse().ok())) span { (name) } }
                }
            }
        }
    }
}

fn segment(label: Text, setting: Setting, is_chosen: bool) -> Segment {
    Segment { label, action: Action::Change(setting), is_chosen }
}

fn switch(ui: &Ui, settings: Settings, switch: Switch, label: Text, note: Option<Text>) -> Markup {
    html! {
        label.switch {
            span { (ui.t(label)) @if let Some(note) = note { " " small { (ui.t(note)) } } }
            input type="checkbox" checked[switch.is_on(settings)]
                data-action=(ui.bind(Binding::Input(Action::Change(Setting::Toggle(switch)))));
        }
    }
}
