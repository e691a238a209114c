//! The teacher's classes, and the other names under which pupils hand in.

use std::collections::BTreeMap;

use hangman_core::history::Work;
use serde::{Deserialize, Serialize};

use super::tidy_name;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Classes {
    pub classes: Vec<SchoolClass>,
    /// For the key of a name in handed-in work, the key of the pupil that it was given to.
    pub assigned: BTreeMap<String, String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SchoolClass {
    pub id: u32,
    pub name: String,
    /// A name on each line, as it was typed.
    pub pupils: String,
}

impl Classes {
    /// The key of the pupil who hands in under a name with this key.
    pub fn pupil_for<'a>(&'a self, key: &'a String) -> &'a String {
        self.assigned.get(key).unwrap_or(key)
    }

    /// Adds what only `other` has.
    pub fn merge(&mut self, other: &Self) {
        for class in &other.classes {
            if !self.classes.iter().any(|own| own.id == class.id) {
                self.classes.push(class.clone());
            }
        }
        for (key, pupil) in &other.assigned {
            self.assigned.entry(key.clone()).or_insert_with(|| pupil.clone());
        }
    }
}

impl SchoolClass {
    /// The key and the name of each pupil. Cells that were copied from a spreadsheet are joined.
    pub fn pupils(&self) -> Vec<(String, String)> {
        let with_key = |name: String| (Work::name_key(&name), name);
        self.pupils
            .lines()
            .map(tidy_name)
            .map(with_key)
            .filter(|(key, _)| !key.is_empty())
            .collect()
    }
}
