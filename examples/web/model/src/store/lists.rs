//! The stored lists.

use std::rc::Rc;

use hangman_core::history::{Time, Work};

use super::{Store, keys, work_key};
use crate::data::List;

impl Store {
    /// The newest first.
    pub fn lists(&self) -> Vec<Rc<List>> {
        let mut lists: Vec<Rc<List>> = self.values_under(keys::LIST);
        lists.sort_by_key(|list| -list.created);
        lists
    }

    pub fn list(&self, id: &str) -> Option<Rc<List>> {
        self.get(&list_key(id))
    }

    pub fn set_list(&mut self, list: List) {
        self.set(&list_key(&list.id), list);
    }

    /// Changes a list as it is stored now. One that another tab has deleted stays deleted.
    pub fn change_list(&mut self, id: &str, now: Time, change: impl Fn(&mut List) + 'static) {
        let now = now.timestamp();
        self.update(&list_key(id), move |stored: Option<List>| {
            let mut list = stored?;
            change(&mut list);
            list.edited = now;
            Some(list)
        });
    }

    /// Its maker's practice goes with it.
    pub fn delete_list(&mut self, id: &str) {
        self.remove::<List>(&list_key(id));
        self.remove::<Work>(&work_key(id, ""));
    }
}

pub fn list_key(id: &str) -> String {
    format!("{}{id}", keys::LIST)
}
