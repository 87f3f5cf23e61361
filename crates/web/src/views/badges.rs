//! The badges that months earn.

use app::view::CalendarView;
use game::{Badge, Month};
use maud::{Markup, html};
use words::say;

use super::Ui;

/// The three of the month on show, and those of earlier months.
pub fn badges(ui: &Ui, view: &CalendarView) -> Markup {
    html! {
        section.badges {
            h3 { (ui.t(say::calendar_month_count(view.days_won, view.days.len()))) }
            ol.tiers {
                @for tier in Badge::ALL {
                    @let is_earned = view.badge >= Some(tier);
                    li.earned[is_earned] {
                        (badge(ui, tier, view.month, is_earned))
                        (ui.t(say::badge_days(tier.days_needed(view.month))))
                    }
                }
            }
            p.aside.centred { (ui.t(say::badge_note())) }
            @if !view.earlier_badges.is_empty() {
                h3 { (ui.t(say::badges_earlier())) }
                ul.earlier-badges {
                    @for &(month, tier) in &view.earlier_badges {
                        li { (badge(ui, tier, month, true)) (ui.t(say::calendar_month(month.first_day().date()))) }
                    }
                }
            }
        }
    }
}

/// A shield with the month's suit. Silver adds laurels and gold a crown, so that colour is not all that tells them apart.
fn badge(ui: &Ui, tier: Badge, month: Month, is_earned: bool) -> Markup {
    const SHIELD: &str = "M0-17Q7-12.5 15-14V3Q15 16 0 23-15 16-15 3V-14Q-7-12.5 0-17z";
    const CROWN: &str = "M-9-19.5-12-29-5.5-24.5 0-31.5l5.5 7L12-29 9-19.5Q0-22.5-9-19.5z";
    let suit = ["S", "H", "C", "D"][usize::from(u8::from(month.first_day().date().month()) - 1) % 4];
    let name = say::badge_name(tier.id());
    let label = ui.t(if is_earned { name } else { say::badge_not_earned(name) });
    html! {
        svg class={ "badge " (tier.id()) @if !is_earned { " unearned" } } viewBox="-32 -33 64 64" role="img" aria-label=(label) {
            @if tier >= Badge::Silver { (laurel()) g transform="scale(-1 1)" { (laurel()) } }
            @if tier == Badge::Gold { path.metal d=(CROWN) {} }
            path.metal d=(SHIELD) {}
            path.enamel d=(SHIELD) transform="translate(0 .4)scale(.8)" {}
            use.pip href={ "#pip-" (suit) } transform="translate(0 1.5)scale(.165)" {}
        }
    }
}

/// Pairs of leaves along an arc, on the shield's right.
fn laurel() -> Markup {
    const LEAVES: &str = "M24 0q-6-3-4.5-9.5Q24.5-6 24 0q-1-7 4-10.5Q30-3.5 24 0z";
    html! {
        g transform="translate(0 3)" {
            @for degrees in [-18, 3, 24, 45, 66] { path.metal d=(LEAVES) transform={ "rotate(" (degrees + 10) ")" } {} }
        }
    }
}
