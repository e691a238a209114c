//! Keys: those of the real keyboard, and what those on the screen do to the field for the whole word.

use gloo_events::{EventListener, EventListenerOptions};
use hangman_web_model::Action;
use hangman_web_model::board::{Board, Move};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::{document, find};

/// The `keyCode` of a key that an input method has dealt with. Safari sends one after the letter.
const COMPOSED: u32 = 229;

/// What was typed or tapped during a round.
pub enum Key {
    /// A character, or all that an input method has made.
    Text(String),
    Enter,
    Escape,
    Backspace,
}

impl Key {
    pub fn action_on(self, board: &Board) -> Option<Action> {
        match board.typed.as_deref() {
            _ if !board.is_playing() => None,
            Some(word) => self.action_in_field(word),
            None => match self {
                Self::Text(text) if text == "?" => Some(Action::Play(Move::Hint)),
                Self::Text(text) => Some(Action::TypeLetters(text)),
                Self::Enter => Some(Action::ShowWordField(true)),
                Self::Escape | Self::Backspace => None,
            },
        }
    }

    /// While the field for the whole word is open, and holds `word`.
    pub fn action_in_field(&self, word: &str) -> Option<Action> {
        match self {
            Self::Enter if !word.trim().is_empty() => Some(Action::Play(Move::Guess(word.into()))),
            Self::Enter | Self::Escape => Some(Action::ShowWordField(false)),
            Self::Text(text) => replace_selection(".whole-word", text).map(Action::TypeGuess),
            Self::Backspace => replace_selection(".whole-word", "").map(Action::TypeGuess),
        }
    }
}

/// Puts text in place of what is selected in a field, and returns the field's new text. With no text
/// and no selection, it deletes the character before the caret.
pub fn replace_selection(selector: &str, text: &str) -> Option<String> {
    let field: HtmlInputElement = find(selector)?.unchecked_into();
    let (mut start, end) = (field.selection_start().ok()??, field.selection_end().ok()??);
    if text.is_empty() && start == end {
        let before: Vec<u16> = field.value().encode_utf16().take(start as usize).collect();
        start -= char::decode_utf16(before).last()?.map_or(1, char::len_utf16) as u32;
    }
    field.set_range_text_with_start_and_end(text, start, end).ok()?;
    let caret = start + text.encode_utf16().count() as u32;
    field.set_selection_range(caret, caret).ok()?;
    Some(field.value())
}

/// Listens to the unseen field for letters, and to keys that are pressed while no field has the focus.
pub fn listen(on_key: Callback<Key>) -> [EventListener; 3] {
    let listener = |name, key_of: fn(&Event) -> Option<Key>| {
        let (on_key, options) = (on_key.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&document(), name, options, move |event| {
            if let Some(key) = key_of(event) {
                event.prevent_default();
                on_key.emit(key);
            }
        })
    };
    [listener("keydown", pressed), listener("input", typed), listener("compositionend", typed)]
}

/// Whether an input method is using this key press.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == COMPOSED
}

fn is_in(event: &Event, selector: &str) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|target| target.matches(selector) == Ok(true))
}

/// The key, unless it is meant for the browser or for the control that has the focus.
fn pressed(event: &Event) -> Option<Key> {
    let event = event.dyn_ref::<KeyboardEvent>().filter(|event| !is_composing(event))?;
    find(".board")?;
    let key = match &*event.key() {
        // A held key must not press the button that takes the focus next.
        "Enter" | " " if event.repeat() && !is_in(event, ".whole-word") => Key::Enter,
        "Escape" if is_in(event, ".board, .board *") => Key::Escape,
        "Enter" if is_in(event, "body, .board, .letters, .whole-word") => Key::Enter,
        _ if is_in(event, "input:not(.letters), select, textarea") => return None,
        "Backspace" => Key::Backspace,
        name => Key::Text(only_char(name).filter(|&c| !is_shortcut(event, c))?.into()),
    };
    // A key that is held down counts once.
    if event.repeat() {
        event.prevent_default();
        return None;
    }
    Some(key)
}

/// Windows reports AltGr as Ctrl and Alt together, and a Mac types accents with Alt alone.
fn is_shortcut(event: &KeyboardEvent, c: char) -> bool {
    let is_ctrl_alone = event.ctrl_key() && !event.alt_key();
    let is_alt_alone = event.alt_key() && !event.ctrl_key();
    event.meta_key() || is_ctrl_alone || is_alt_alone && c.is_ascii()
}

/// Empties the field once a letter is complete. Several characters count if an input method has made
/// them, and are dropped if they were pasted.
fn typed(event: &Event) -> Option<Key> {
    let is_composing = event.dyn_ref::<InputEvent>().is_some_and(InputEvent::is_composing);
    let field: HtmlInputElement = event.target_dyn_into().filter(|_| is_in(event, ".letters"))?;
    let text = field.value().trim().to_owned();
    // A Korean input method waits for the rest of a syllable, but its first key is a letter already.
    let is_korean_key = only_char(&text).is_some_and(|c| ('ㄱ'..='ㅣ').contains(&c));
    if is_composing && !is_korean_key {
        return None;
    }
    field.set_value("");
    let counts =
        only_char(&text).is_some() || event.type_() == "compositionend" && !text.is_empty();
    counts.then_some(Key::Text(text))
}

fn only_char(text: &str) -> Option<char> {
    text.trim().parse().ok()
}
