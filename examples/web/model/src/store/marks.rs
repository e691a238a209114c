//! The markbook's results and classes.

use std::rc::Rc;

use super::{Store, keys};
use crate::data::{Added, Column, SchoolClass};

impl Store {
    /// The oldest first.
    pub fn classes(&self) -> Vec<Rc<SchoolClass>> {
        let mut classes: Vec<Rc<SchoolClass>> = self.values_under(keys::CLASS);
        classes.sort_by_key(|class| class.created);
        classes
    }

    /// Adds results to a homework's column, and tells what came of that.
    pub fn add_results(&mut self, key: &str, more: Column) -> Added {
        let added = Column::clone(&self.get_or_default(key)).add(&more);
        self.change(key, move |column: &mut Column| _ = column.add(&more));
        added
    }
}

pub fn results_key(homework: &str) -> String {
    format!("{}{homework}", keys::RESULTS)
}

pub fn class_key(id: &str) -> String {
    format!("{}{id}", keys::CLASS)
}
