//! Remembering the last result of something slow.

use std::cell::RefCell;

/// Holds one value, and the key that it was made for.
pub struct Cache<K, V>(RefCell<Option<(K, V)>>);

impl<K: PartialEq, V: Clone> Cache<K, V> {
    /// The value for `key`, which `make` makes unless the last call had the same key.
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> V {
        if let Some((last_key, value)) = &*self.0.borrow()
            && *last_key == key
        {
            return value.clone();
        }
        let value = make();
        self.0.replace(Some((key, value.clone())));
        value
    }
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}
