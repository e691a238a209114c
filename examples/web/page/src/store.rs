//! The browser's storage. What it refuses is kept in memory, so that the game can go on.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use hangman_core::history::Round;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_sys::Storage;
use yew::Callback;

use crate::browser;

/// The format version of everything that the page stores as JSON.
const VERSION: u32 = 1;
/// Starts every key, since pages from one disk or host share their storage.
const PREFIX: &str = "hangman/";

thread_local! {
    static REFUSED: RefCell<BTreeMap<String, String>> = RefCell::default();
    static ON_FAILURE: RefCell<Option<Callback<()>>> = RefCell::default();
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    value: T,
}

pub fn on_first_failure(callback: Callback<()>) {
    ON_FAILURE.set(Some(callback));
}

fn storage() -> Option<Storage> {
    browser::window().local_storage().ok()?
}

pub fn get(key: &str) -> Option<String> {
    let refused = REFUSED.with_borrow(|refused| refused.get(key).cloned());
    refused.or_else(|| storage()?.get_item(&format!("{PREFIX}{key}")).ok()?)
}

pub fn set(key: &str, text: &str) {
    if storage().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), text).is_ok()) {
        REFUSED.with_borrow_mut(|refused| refused.remove(key));
        return;
    }
    REFUSED.with_borrow_mut(|refused| refused.insert(key.into(), text.into()));
    if let Some(callback) = ON_FAILURE.take() {
        callback.emit(());
    }
}

pub fn remove(key: &str) {
    REFUSED.with_borrow_mut(|refused| refused.remove(key));
    _ = storage().map(|storage| storage.remove_item(&format!("{PREFIX}{key}")));
}

/// The rest of each key that starts so.
pub fn keys_after(start: &str) -> BTreeSet<String> {
    let mut keys = REFUSED.with_borrow(|refused| Vec::from_iter(refused.keys().cloned()));
    if let Some(storage) = storage() {
        let own = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        keys.extend((0..storage.length().unwrap_or(0)).filter_map(own));
    }
    keys.iter().filter_map(|key| key.strip_prefix(start)).map(String::from).collect()
}

/// `None` if there is nothing, or it is damaged or of another version.
pub fn load<T: DeserializeOwned>(key: &str) -> Option<T> {
    from_json(&get(key)?)
}

pub fn save(key: &str, value: &impl Serialize) {
    set(key, &to_json(value));
}

fn tab_storage() -> Option<Storage> {
    browser::window().session_storage().ok()?
}

pub fn load_for_tab<T: DeserializeOwned>(key: &str) -> Option<T> {
    from_json(&tab_storage()?.get_item(&format!("{PREFIX}{key}")).ok()??)
}

/// Keeps a value through a reload, until the tab is closed.
pub fn save_for_tab(key: &str, value: &impl Serialize) {
    _ = tab_storage().map(|storage| storage.set_item(&format!("{PREFIX}{key}"), &to_json(value)));
}

fn from_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    let stored: Versioned<T> = serde_json::from_str(text).ok()?;
    (stored.version == VERSION).then_some(stored.value)
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { version: VERSION, value }).unwrap_or_default()
}

/// The rounds in the text of a history. Other lines are passed over.
pub fn rounds_of(text: &str) -> Vec<Round> {
    text.lines().filter_map(Round::from_line).collect()
}

/// One person's rounds, as the lines of a history file.
#[derive(Clone, PartialEq)]
pub struct History {
    pub key: String,
}

impl History {
    /// Of whoever plays the built-in lists.
    pub fn of_player() -> Self {
        Self { key: "history".into() }
    }

    pub fn text(&self) -> String {
        get(&self.key).unwrap_or_default()
    }

    pub fn rounds(&self) -> Vec<Round> {
        rounds_of(&self.text())
    }

    /// It reads the lines anew, since another tab may have added some.
    pub fn append(&self, round: &Round) {
        let mut text = self.text();
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        set(&self.key, &format!("{text}{}\n", round.to_line()));
    }
}
