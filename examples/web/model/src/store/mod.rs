//! Stored values. Every change is applied to what is stored now, and what the browser refuses is
//! kept in memory and tried again.

mod formats;
pub mod keys;
mod lists;
mod marks;
pub mod migration;
mod platform;
mod platform_state;
mod player;
mod undo;
mod work;

use std::any::Any;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

pub use self::formats::{History, Json, Text, Value};
pub use self::lists::{list_key, set_homework_key};
pub use self::marks::{accepted_key, class_key, results_key};
pub use self::platform::{Platform, Scorm};
pub use self::platform_state::MAX_PACKAGE_WORDS;
pub use self::player::{FreePlay, free_play_key, is_same_game};
pub use self::undo::{Recording, Texts, checksum, is_teachers};
pub use self::work::{Opened, opened_key, practice_key, work_key};

/// A value that cannot be read is never overwritten. Its successor gets the same key with this added.
const SUCCESSOR: char = '~';

/// Browsers store about 5.2 million characters for a site.
const NEARLY_FULL: usize = 4_000_000;

/// Texts by key, as a browser keeps them.
pub trait Storage {
    /// The text, if there is one.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a text. Returns `false` if the storage is full or turned off.
    fn set(&self, key: &str, text: &str) -> bool;
    /// Removes a text.
    fn remove(&self, key: &str);
    /// All keys, in any order.
    fn keys(&self) -> Vec<String>;
    /// How many characters all values have.
    fn size(&self) -> usize {
        self.keys().iter().filter_map(|key| self.get(key)).map(|text| text.len()).sum()
    }
}

/// A storage in memory.
impl Storage for RefCell<BTreeMap<String, String>> {
    fn get(&self, key: &str) -> Option<String> {
        self.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.borrow_mut().insert(key.into(), text.into());
        true
    }

    fn remove(&self, key: &str) {
        self.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.borrow().keys().cloned().collect()
    }
}

/// Typed values in a [`Storage`].
pub struct Store {
    storage: Rc<dyn Storage>,
    refused: BTreeMap<String, Refused>,
    parsed: RefCell<HashMap<String, LastRead>>,
    /// A key and a text that wait until nothing is refused.
    waiting: Option<(String, String)>,
    /// What the current action has changed.
    pub recording: Option<Recording>,
}

/// The last text that was read for a key, and its value.
struct LastRead {
    text: String,
    value: Rc<dyn Any>,
}

/// Changes to one value that are not stored yet.
struct Refused {
    changes: Vec<Box<dyn Fn(String) -> String>>,
    /// The stored text that they were applied to, and what they made of it. Empty stands for none.
    before: String,
    after: String,
}

impl Store {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            storage,
            refused: BTreeMap::new(),
            parsed: RefCell::default(),
            waiting: None,
            recording: None,
        }
    }

    pub fn get<T: Value>(&self, key: &str) -> Option<Rc<T>> {
        self.find(key).1
    }

    pub fn get_or_default<T: Value + Default>(&self, key: &str) -> Rc<T> {
        self.get(key).unwrap_or_default()
    }

    pub fn set<T: Value>(&mut self, key: &str, value: T) {
        self.update(key, move |_| Some(value.clone()));
    }

    pub fn set_if_missing<T: Value>(&mut self, key: &str, value: T) {
        self.update(key, move |stored: Option<T>| stored.is_none().then(|| value.clone()));
    }

    /// Sets a value once every change before it has been stored.
    pub fn set_when_all_is_stored<T: Value>(&mut self, key: &str, value: T) {
        self.waiting = Some((key.into(), value.write()));
        self.retry();
    }

    /// Changes a value, starting from the default if there is none.
    pub fn change<T: Value + Default>(&mut self, key: &str, change: impl Fn(&mut T) + 'static) {
        self.update(key, move |stored| {
            let mut value = stored.unwrap_or_default();
            change(&mut value);
            Some(value)
        });
    }

    /// Changes a value if there is one. A value that another tab has deleted stays deleted.
    pub fn change_existing<T: Value>(&mut self, key: &str, change: impl Fn(&mut T) + 'static) {
        self.update(key, move |stored| {
            let mut value = stored?;
            change(&mut value);
            Some(value)
        });
    }

    /// Replaces a value with what `change` makes of it, unless that is `None`. If the browser
    /// refuses it, `change` may run again later, on what another tab has stored by then.
    pub fn update<T: Value>(
        &mut self,
        key: &str,
        change: impl Fn(Option<T>) -> Option<T> + 'static,
    ) {
        let (key, stored) = self.find::<T>(key);
        let Some(value) = change(stored.as_deref().cloned()) else { return };
        let text = value.write();
        if self.text(&key).as_ref() == Some(&text) {
            return;
        }
        self.record(&key);
        self.parsed
            .get_mut()
            .insert(key.clone(), LastRead { text: text.clone(), value: Rc::new(value) });
        if self.storage.set(&key, &text) {
            self.refused.remove(&key);
            return;
        }
        let before = self.storage.get(&key).unwrap_or_default();
        let nothing_yet = Refused { changes: Vec::new(), before, after: String::new() };
        let refused = self.refused.entry(key).or_insert(nothing_yet);
        refused.after = text;
        refused.changes.push(Box::new(move |text| {
            let stored = T::read(&text);
            let is_unreadable = stored.is_none() && !text.is_empty();
            match change(stored) {
                Some(value) if !is_unreadable => value.write(),
                _ => text,
            }
        }));
    }

    pub fn remove<T: Value>(&mut self, key: &str) {
        let (key, _) = self.find::<T>(key);
        self.record(&key);
        self.parsed.get_mut().remove(&key);
        self.refused.remove(&key);
        self.storage.remove(&key);
    }

    /// Tries again to store what was refused.
    pub fn retry(&mut self) {
        self.refused.retain(|key, refused| {
            let stored = self.storage.get(key).unwrap_or_default();
            if stored != refused.before {
                refused.after =
                    refused.changes.iter().fold(stored.clone(), |text, change| change(text));
                refused.before = stored;
            }
            // It is empty if the changes were to a value that another tab has deleted.
            let is_done = refused.after.is_empty() || self.storage.set(key, &refused.after);
            !is_done
        });
        self.waiting.take_if(|(key, text)| self.refused.is_empty() && self.storage.set(key, text));
    }

    /// Whether something exists only in this tab's memory.
    pub fn has_unstored_changes(&self) -> bool {
        !self.refused.is_empty()
    }

    /// Whether the storage is full, or soon will be.
    pub fn is_short_of_room(&self) -> bool {
        self.has_unstored_changes() || self.storage.size() > NEARLY_FULL
    }

    /// The rest of each key that starts with `prefix`.
    pub fn keys_after(&self, prefix: &str) -> BTreeSet<String> {
        let keys = self.storage.keys().into_iter().chain(self.refused.keys().cloned());
        keys.filter_map(|key| Some(key.strip_prefix(prefix)?.trim_end_matches(SUCCESSOR).into()))
            .collect()
    }

    /// Each value whose key starts with `prefix`, if it can be read.
    pub fn values_under<T: Value>(&self, prefix: &str) -> Vec<Rc<T>> {
        let keys = self.storage.keys().into_iter().chain(self.refused.keys().cloned());
        let keys: BTreeSet<String> = keys.filter(|key| key.starts_with(prefix)).collect();
        keys.iter().filter_map(|key| self.parse(key, self.text(key)?)).collect()
    }

    /// Every key with its text, whether that can be read or not.
    pub fn texts(&self) -> BTreeMap<String, String> {
        let keys = self.storage.keys().into_iter().chain(self.refused.keys().cloned());
        keys.filter_map(|key| Some((key.clone(), self.text(&key)?))).collect()
    }

    fn text(&self, key: &str) -> Option<String> {
        let refused = self.refused.get(key).map(|refused| refused.after.clone());
        refused.or_else(|| self.storage.get(key)).filter(|text| !text.is_empty())
    }

    /// The key that is in use for a value, and the value if there is one.
    fn find<T: Value>(&self, key: &str) -> (String, Option<Rc<T>>) {
        let mut key = key.to_owned();
        while let Some(text) = self.text(&key) {
            if let Some(value) = self.parse(&key, text) {
                return (key, Some(value));
            }
            key.push(SUCCESSOR);
        }
        (key, None)
    }

    fn parse<T: Value>(&self, key: &str, text: String) -> Option<Rc<T>> {
        let mut parsed = self.parsed.borrow_mut();
        if let Some(known) = parsed.get(key).filter(|known| known.text == text)
            && let Ok(value) = known.value.clone().downcast()
        {
            return Some(value);
        }
        let value = Rc::new(T::read(&text)?);
        parsed.insert(key.into(), LastRead { text, value: value.clone() });
        Some(value)
    }
}
