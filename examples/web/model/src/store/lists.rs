//! The stored lists.

use std::rc::Rc;

use hangman_core::history::{Time, Work};

use super::released::ListWithSheets;
use super::work::work_key;
use super::{Store, keys, released};
use crate::data::list::List;

impl Store {
    pub fn list_ids(&self) -> Vec<String> {
        let mut ids = self.keys_after(keys::LIST);
        ids.extend(self.keys_after(released::LIST));
        ids.into_iter().collect()
    }

    /// The newest first.
    pub fn lists(&self) -> Vec<Rc<List>> {
        let mut lists: Vec<Rc<List>> =
            self.list_ids().iter().filter_map(|id| self.list(id)).collect();
        lists.sort_by_key(|list| -list.created);
        lists
    }

    /// A list of version 0.3 is converted on the way, and stored anew at its first edit.
    pub fn list(&self, id: &str) -> Option<Rc<List>> {
        self.get(&list_key(id)).or_else(|| self.released_list(id).map(Rc::new))
    }

    fn released_list(&self, id: &str) -> Option<List> {
        Some(self.get::<ListWithSheets>(&format!("{}{id}", released::LIST))?.to_list())
    }

    pub fn set_list(&mut self, list: List) {
        self.set(&list_key(&list.id), list);
    }

    /// Changes a list as it is stored now. One that another tab has deleted stays deleted.
    pub fn change_list(&mut self, id: &str, now: Time, change: impl Fn(&mut List) + 'static) {
        let is_stored = self.get::<List>(&list_key(id)).is_some();
        let released = if is_stored { None } else { self.released_list(id) };
        let now = now.timestamp();
        self.update(&list_key(id), move |stored: Option<List>| {
            let mut list = stored.or_else(|| released.clone())?;
            change(&mut list);
            list.edited = now;
            Some(list)
        });
    }

    /// Its maker's practice goes with it.
    pub fn delete_list(&mut self, id: &str) {
        self.remove::<List>(&list_key(id));
        self.remove::<ListWithSheets>(&format!("{}{id}", released::LIST));
        self.remove::<Work>(&work_key(id, ""));
    }
}

fn list_key(id: &str) -> String {
    format!("{}{id}", keys::LIST)
}
