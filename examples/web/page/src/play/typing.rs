//! Letters from the real keyboard.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::browser;
use crate::messages::say;

/// What was typed or clicked.
#[derive(Clone, Copy)]
pub enum Key {
    Char(char),
    Enter,
    Escape,
}

/// An unseen field that holds the focus during a round. Only in a field do dead keys make letters
/// on every system, and does a screen reader pass letters on.
pub fn letter_field() -> Html {
    html! {
        <input
            class="unseen letters"
            aria-label={say!("type-a-letter")}
            data-focus=""
            inputmode="none"
            autocomplete="off"
            autocapitalize="off"
        />
    }
}

/// Listens to that field, and to keys that are pressed while no field has the focus.
pub fn listen(on_key: Callback<Key>) -> [EventListener; 3] {
    let listener = |name, key_of: fn(&Event) -> Option<Key>| {
        let (on_key, options) = (on_key.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&browser::document(), name, options, move |event| {
            if let Some(key) = key_of(event) {
                event.prevent_default();
                on_key.emit(key);
            }
        })
    };
    [listener("keydown", pressed), listener("input", typed), listener("compositionend", typed)]
}

fn is_in(event: &Event, selector: &str) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|target| target.matches(selector) == Ok(true))
}

/// The key, unless it is meant for the browser or for the control that has the focus.
fn pressed(event: &Event) -> Option<Key> {
    let event = event.dyn_ref::<KeyboardEvent>().filter(|event| !event.is_composing())?;
    match &*event.key() {
        "Escape" if is_in(event, ".board *") => Some(Key::Escape),
        "Enter" if is_in(event, "body, .letters") && !event.repeat() => Some(Key::Enter),
        _ if is_in(event, "input:not(.letters), select, textarea") => None,
        name => only_char(name).filter(|&c| !is_shortcut(event, c)).map(Key::Char),
    }
}

/// Windows reports AltGr as Ctrl and Alt together, and a Mac types accents with Alt alone.
fn is_shortcut(event: &KeyboardEvent, c: char) -> bool {
    event.meta_key() || event.ctrl_key() != event.alt_key() && (event.ctrl_key() || c.is_ascii())
}

/// Empties the field once a letter is complete. More than one character was pasted, and is dropped.
fn typed(event: &Event) -> Option<Key> {
    let is_composing = event.dyn_ref::<InputEvent>().is_some_and(InputEvent::is_composing);
    if is_composing || !is_in(event, ".letters") {
        return None;
    }
    let field: HtmlInputElement = event.target_dyn_into()?;
    let text = field.value();
    field.set_value("");
    only_char(&text).map(Key::Char)
}

fn only_char(text: &str) -> Option<char> {
    text.trim().parse().ok()
}
