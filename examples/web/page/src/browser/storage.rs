//! `localStorage` and `sessionStorage`.

use hangman_web_model::Storage;
use js_sys::{JsString, Object};

/// Starts every key, since pages from one disk or host share their storage.
const PREFIX: &str = "hangman/";

/// `None` if the browser has it turned off.
pub struct WebStorage(pub Option<web_sys::Storage>);

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.0
            .as_ref()
            .is_some_and(|storage| storage.set_item(&format!("{PREFIX}{key}"), text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(&format!("{PREFIX}{key}"));
        }
    }

    /// It counts other pages' values too, since those take the same room. No text is copied.
    fn size(&self) -> usize {
        let values = self.0.iter().flat_map(|storage| Object::values(storage).to_vec());
        values.map(|text| JsString::from(text).length() as usize).sum()
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.0.iter().flat_map(|storage| Object::keys(storage).to_vec());
        keys.filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.into())).collect()
    }
}
