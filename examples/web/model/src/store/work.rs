//! Pupils' work, on a device that several may share.

use std::rc::Rc;

use hangman_core::history::{Round, Work};
use serde::{Deserialize, Serialize};

use super::{Json, Store, keys};
use crate::data::{Homework, Learner};

/// A homework that was opened in this browser.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Opened {
    /// The code of the highest revision that was seen.
    pub code: String,
    #[serde(default)]
    pub revision: u32,
    /// The name and the id of whoever signed in last.
    pub pupil: String,
    #[serde(default)]
    pub learner: String,
    /// When it was first opened, in seconds since 1970.
    pub time: i64,
}

impl Json for Opened {}

impl Store {
    /// The learners who have work on a homework here.
    pub fn learners_of(&self, homework: &str) -> Vec<Learner> {
        let all_work = self.values_under::<Work>(&format!("{}{homework}/", keys::WORK));
        all_work.iter().map(|work| Learner::of(work)).collect()
    }

    pub fn stored_work(&self, homework: &Rc<Homework>, learner: &Learner) -> Work {
        let new_work = learner.new_work(homework);
        let mut work = new_work.clone();
        if let Some(stored) = self.get::<Work>(&work_key(&homework.key(), &work)) {
            work.merge(&stored);
        }
        // The stored words count only if they are of a later revision than the open link.
        if work.revision == new_work.revision {
            work.words = new_work.words;
        }
        work
    }

    /// Merges work into what is stored under a key, and then adds these records.
    pub fn merge_into_stored(&mut self, key: &str, work: Work, records: Vec<Round>) {
        self.update(key, move |stored: Option<Work>| {
            let mut merged = stored.unwrap_or_else(|| work.clone());
            merged.merge(&work);
            merged.title = work.title.clone();
            merged.rounds.iter_mut().for_each(|round| round.list = work.title.clone());
            records.iter().for_each(|record| record.clone().add_to(&mut merged.rounds));
            Some(merged)
        });
    }
}

pub fn opened_key(homework: &str) -> String {
    format!("{}{homework}", keys::HOMEWORK)
}

pub fn practice_key(list: &str) -> String {
    format!("{}{list}", keys::PRACTICE)
}

/// A key must not end in `~`, which marks the successor of a value that cannot be read.
pub fn work_key(homework: &str, work: &Work) -> String {
    format!("{}{homework}/{}", keys::WORK, work.learner_key().replace('~', "%7E"))
}
