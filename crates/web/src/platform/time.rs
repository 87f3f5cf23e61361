//! Timers and dates.

use game::Day;
use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::dom::window;

/// A timer that the system clock does not affect.
pub fn monotonic_ms() -> u64 {
    window().performance().unwrap_throw().now() as u64
}

pub fn after(ms: u32, task: Box<dyn FnOnce()>) {
    let task = Closure::once_into_js(task);
    window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(task.unchecked_ref(), ms as i32)
        .unwrap_throw();
}

/// Runs once the next frame is on its way to the screen. A hidden page has no frames.
pub fn after_next_frame(task: fn()) {
    let in_frame: Box<dyn FnOnce()> = Box::new(move || after(0, Box::new(task)));
    window().request_animation_frame(Closure::once_into_js(in_frame).unchecked_ref()).unwrap_throw();
}

pub fn every(ms: u32, task: fn()) {
    let task = Closure::<dyn Fn()>::new(task).into_js_value();
    window()
        .set_interval_with_callback_and_timeout_and_arguments_0(task.unchecked_ref(), ms as i32)
        .unwrap_throw();
}

/// The local calendar date of a moment, in milliseconds since 1970. None before the first daily deal.
pub fn local_day(moment: f64) -> Option<Day> {
    let date = Date::new(&moment.into());
    Day::from_calendar(date.get_full_year() as i32, date.get_month() as u8 + 1, date.get_date() as u8)
}

pub fn today() -> Day {
    local_day(Date::now()).unwrap_or(Day::FIRST)
}
