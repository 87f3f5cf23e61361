//! Buttons, inputs and dialogs.

use app::{Action, Message};
use web_sys::{Event, HtmlInputElement, MouseEvent};

use super::handle;
use crate::page::Target;
use crate::platform::dom::El;
use crate::runtime::Runtime;
use crate::views::Binding;

pub fn listen() {
    handle("click", click);
    handle("change", change);
    handle("input", input);
    handle("submit", |runtime, event: &Event| {
        event.prevent_default();
        if let Some((form, Binding::Form(action))) = bound_target(runtime, event) {
            runtime
                .send(Message::Act(action(form.find("input, textarea").cast::<HtmlInputElement>().value())));
        }
    });
    // The browser closes a dialog by itself at a phone's back gesture.
    handle("close", |runtime, _: &Event| {
        if runtime.page.has_lost_a_dialog() {
            runtime.send(Message::Act(Action::Close));
        }
    });
}

fn bound_target(runtime: &Runtime, event: &Event) -> Option<(El, Binding)> {
    let element = El::target_of(event)?;
    runtime.page.binding_of(&element).map(|binding| (element, binding))
}

fn click(runtime: &mut Runtime, event: &MouseEvent) {
    let Some(element) = El::target_of(event) else { return };
    let target = runtime.page.target_of(&element);
    if !runtime.page.presses.completes(&target) {
        return event.prevent_default();
    }
    let action = match (target, runtime.page.binding_of(&element)) {
        // A tap on the table is a gesture. This is the keyboard's or a screen reader's click on a pile.
        (Target::Table, Some(Binding::Button(action))) if element.attribute("data-slot").is_some() => action,
        (Target::Control(_), Some(Binding::Button(action))) => action,
        // A link may have chosen it. Pressing it changes no input, and yet makes it the player's own.
        (Target::Control(_), Some(Binding::Input(action))) if is_chosen_radio(&element) => action,
        (Target::Backdrop, _) => Action::Close,
        _ => return,
    };
    runtime.send(Message::Act(action));
}

fn is_chosen_radio(element: &El) -> bool {
    element.0.matches("[type=radio][checked]") == Ok(true)
}

fn input(runtime: &mut Runtime, event: &Event) {
    let Some((element, binding)) = bound_target(runtime, event) else { return };
    let input = element.cast::<HtmlInputElement>();
    match binding {
        Binding::Slider(action) => runtime.send(Message::Act(action(input.value_as_number() as usize))),
        Binding::Field(field) => runtime.send(Message::Act(Action::Type(field, input.value()))),
        _ => {}
    }
}

fn change(runtime: &mut Runtime, event: &Event) {
    match bound_target(runtime, event) {
        Some((_, Binding::Input(action))) => runtime.send(Message::Act(action)),
        Some((input, Binding::File(action))) => {
            let input = input.cast::<HtmlInputElement>();
            let Some(file) = input.files().and_then(|files| files.item(0)) else { return };
            // Otherwise choosing the same file again would be no change.
            input.set_value("");
            let bytes = file.size() as u64;
            runtime.services.chosen_file = Some(file);
            runtime.send(Message::Act(action(bytes)));
        }
        _ => {}
    }
}
