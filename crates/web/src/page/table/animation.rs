//! Hands a card's flight to the browser, which plays it off the main thread.

use js_sys::{Array, Function, Object, Reflect};
use table::{Flight, Leg, Point, Pose};
use wasm_bindgen::prelude::*;

use crate::platform::dom::{El, whole};

#[wasm_bindgen]
extern "C" {
    /// `web-sys` keeps these behind a flag.
    type Animated;
    pub type Animation;

    #[wasm_bindgen(method)]
    fn animate(this: &Animated, keyframes: &Array, options: &Object) -> Animation;

    #[wasm_bindgen(method)]
    pub fn cancel(this: &Animation);

    #[wasm_bindgen(method, setter = onfinish)]
    pub fn on_finish(this: &Animation, listener: &Function);

    #[wasm_bindgen(method, getter = currentTime)]
    pub fn played_ms(this: &Animation) -> Option<f64>;
}

/// An animation goes on this long after its flight, so that a timer can end it. As one nears its own end, Chromium
/// wakes the page for every frame.
const LINGERS_MS: u32 = 150;

pub fn translation(by: Point) -> String {
    format!("translate({}px,{}px)", whole(by.x), whole(by.y))
}

/// A card that is edge on is a little taller, as it would be nearer the eye.
pub fn transform(Pose { at, degrees, scale }: Pose, is_edge_on: bool) -> String {
    let (across, down) = if is_edge_on { (0.0, scale * 1.06) } else { (scale, scale) };
    format!("{}rotate({degrees}deg)scale({across},{down})", translation(at))
}

pub fn fly(element: &El, flight: &Flight, leg: Leg) -> Animation {
    let duration_ms = flight.total_ms + LINGERS_MS;
    let keyframes = flight.keyframes(leg, duration_ms).into_iter().map(|frame| {
        let [first, second] = frame.easing;
        object([
            ("offset", frame.offset.into()),
            ("transform", transform(frame.pose, frame.is_edge_on).into()),
            ("easing", format!("cubic-bezier(.333,{first},.667,{second})").into()),
        ])
    });
    element.cast::<Animated>().animate(&keyframes.collect(), &object([("duration", duration_ms.into())]))
}

/// All of this animation is its delay, since a browser would otherwise work on it in every frame.
pub fn hold_height(element: &El, z: u32, for_ms: u32) -> Animation {
    let height = object([("zIndex", z.into())]);
    let options = object([("delay", for_ms.into()), ("fill", "backwards".into())]);
    element.cast::<Animated>().animate(&Array::of2(&height, &height), &options)
}

fn object<const N: usize>(properties: [(&str, JsValue); N]) -> Object {
    let object = Object::new();
    for (name, value) in properties {
        Reflect::set(&object, &name.into(), &value).unwrap_throw();
    }
    object
}
