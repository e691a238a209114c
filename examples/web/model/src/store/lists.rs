//! The stored lists, and the homework that was set from them.

use std::rc::Rc;

use hangman_core::history::Time;

use super::{Store, keys};
use crate::data::{Homework, List, SetHomework};

impl Store {
    /// The newest first.
    pub fn lists(&self) -> Vec<Rc<List>> {
        let mut lists: Vec<Rc<List>> = self.values_under(keys::LIST);
        lists.retain(|list| list.corrects.is_none());
        lists.sort_by_key(|list| -list.created);
        lists
    }

    pub fn list(&self, id: &str) -> Option<Rc<List>> {
        self.get(&list_key(id))
    }

    pub fn set_list(&mut self, list: List) {
        self.set(&list_key(&list.id), list);
    }

    /// Changes a list as it is stored now.
    pub fn change_list(&mut self, id: &str, now: Time, change: impl Fn(&mut List) + 'static) {
        self.change_existing(&list_key(id), move |list: &mut List| {
            change(list);
            list.edited = now.timestamp();
        });
    }

    /// Its maker's practice stays, for her statistics.
    pub fn delete_list(&mut self, id: &str) {
        self.remove::<List>(&list_key(id));
    }

    /// The newest first.
    pub fn set_homeworks(&self) -> Vec<Rc<SetHomework>> {
        let mut all: Vec<Rc<SetHomework>> = self.values_under(keys::SET_HOMEWORK);
        all.sort_by_key(|set| -set.time);
        all
    }

    pub fn set_homework(&self, id: &str) -> Option<Rc<SetHomework>> {
        self.get(&set_homework_key(id))
    }

    /// A homework that is here already stays as it is.
    pub fn add_homework(&mut self, homework: Homework, list: &str, now: Time) {
        let (date, time) = (now.date(), now.timestamp());
        let was_list = homework.revision == 0;
        let set = SetHomework {
            homework: homework.into(),
            list: list.into(),
            date,
            time,
            edited: time,
            was_list,
        };
        self.set_if_missing(&set_homework_key(&set.homework.key()), set);
    }
}

pub fn list_key(id: &str) -> String {
    format!("{}{id}", keys::LIST)
}

pub fn set_homework_key(id: &str) -> String {
    format!("{}{id}", keys::SET_HOMEWORK)
}
