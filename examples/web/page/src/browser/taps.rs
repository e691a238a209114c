//! The second half of a double tap must not land on whatever has replaced the button.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};
use yew::TargetCast;

use super::window;

/// Two taps are one double tap if they are this close in time and in place.
const MILLISECONDS: f64 = 450.0;
const PIXELS: i32 = 20;

/// A click or a tap.
struct Tap {
    time: f64,
    x: i32,
    y: i32,
    control: Option<TapTarget>,
}

/// The button or the link that a tap has hit, as it was then.
#[derive(PartialEq)]
struct TapTarget {
    element: Element,
    text: Option<String>,
    /// An element that has left the page is at 0, 0.
    corner: (f64, f64),
}

impl TapTarget {
    fn of(element: Element) -> Self {
        let area = element.get_bounding_client_rect();
        Self { text: element.text_content(), corner: (area.x(), area.y()), element }
    }
}

impl Tap {
    /// `None` if a key has made the click.
    fn of(event: &MouseEvent) -> Option<Self> {
        if event.detail() == 0 {
            return None;
        }
        let control = event.target_dyn_into::<Element>()?.closest("button, a").ok()?;
        Some(Self {
            time: event.time_stamp(),
            x: event.client_x(),
            y: event.client_y(),
            control: control.map(TapTarget::of),
        })
    }

    /// While the first button stays as it was, the second tap is meant: for a neighbouring key, or
    /// for the same one as in `ll`. Only a button that is marked `data-once` takes no second tap.
    fn is_second_half_of(&self, first: &Self) -> bool {
        let Some(control) = &first.control else { return false };
        let is_near = (self.x - first.x).abs() <= PIXELS && (self.y - first.y).abs() <= PIXELS;
        let is_soon = self.time - first.time <= MILLISECONDS;
        let has_changed = TapTarget::of(control.element.clone()) != *control;
        let is_repeated =
            self.control == first.control && control.element.has_attribute("data-once");
        is_near && is_soon && (has_changed || is_repeated)
    }
}

/// Drops the second half of each double tap. Taps with typing between them are no double tap.
pub fn ignore_double_taps() -> [EventListener; 3] {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let last: Rc<RefCell<Option<Tap>>> = Rc::default();
    ["click", "keydown", "input"].map(|name| {
        let last = last.clone();
        EventListener::new_with_options(&window(), name, options, move |event| {
            let tap = event.dyn_ref().and_then(Tap::of);
            let mut last = last.borrow_mut();
            if let (Some(tap), Some(first)) = (&tap, &*last)
                && tap.is_second_half_of(first)
            {
                event.prevent_default();
                event.stop_propagation();
            } else {
                *last = tap;
            }
        })
    })
}
