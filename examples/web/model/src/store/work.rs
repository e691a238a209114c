//! Pupils' work, on a device that several may share.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use hangman_core::history::{Course, Round, Work};
use serde::{Deserialize, Serialize};

use super::formats::Json;
use super::{Store, keys, released};
use crate::data::homework::{Homework, key_of};

/// A homework that was opened in this browser.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Opened {
    pub code: String,
    /// Who signed in last.
    pub pupil: String,
    /// When it was first opened, in seconds since 1970.
    pub time: i64,
}

impl Json for Opened {}

impl Store {
    /// The names of those who have work on a homework here.
    pub fn pupils_of(&self, homework: &Homework) -> BTreeSet<String> {
        let mut names: BTreeSet<String> =
            released::pupils(self, &homework.title).into_iter().collect();
        for key in [homework.key(), key_of("", &homework.title)] {
            names.extend(self.keys_after(&work_key(&key, "")));
        }
        names.remove("");
        names
    }

    /// A pupil's work, together with what she did on the same list before that had an id.
    pub fn stored_work(&self, homework: &Homework, course: &Course, name: &str) -> Work {
        let mut work = Work::new(name, &homework.id, &homework.title);
        if let Some(own) = self.get::<Work>(&work_key(&homework.key(), name)) {
            work.merge(&own);
        }
        let by_title = self.get::<Work>(&work_key(&key_of("", &homework.title), name));
        let released =
            released::work(self, &homework.title, name).into_iter().map(|(_, work)| work.into());
        for earlier in by_title.into_iter().chain(released) {
            if is_on_list(&earlier.rounds, course) {
                work.merge(&earlier);
            }
        }
        work
    }

    /// Merges work into what is stored, and then adds these records.
    pub fn merge_into_stored(&mut self, work: Work, records: Vec<Round>) {
        let key = work_key(&key_of(&work.homework, &work.title), &work.pupil);
        self.update(&key, move |stored: Option<Work>| {
            let mut merged = work.clone();
            merged.rounds = stored.map(|stored| stored.rounds).unwrap_or_default();
            merged.merge(&work);
            merged.rounds.iter_mut().for_each(|round| round.list = work.title.clone());
            records.iter().for_each(|record| record.clone().add_to(&mut merged.rounds));
            Some(merged)
        });
    }

    pub fn delete_work(&mut self, homework: &Rc<Homework>, name: &str) {
        let Some(course) = homework.course(None) else { return };
        self.remove::<Work>(&work_key(&homework.key(), name));
        let by_title = work_key(&key_of("", &homework.title), name);
        if self.get::<Work>(&by_title).is_some_and(|work| is_on_list(&work.rounds, &course)) {
            self.remove::<Work>(&by_title);
        }
        for (key, work) in released::work(self, &homework.title, name) {
            if is_on_list(&work.rounds, &course) {
                released::remove_work(self, &homework.title, &key);
            }
        }
    }

    /// The ids of the lists that their maker has practised. Her work has no name.
    pub fn practised_lists(&self) -> Vec<String> {
        let keys = self.keys_after(keys::WORK);
        keys.iter().filter_map(|key| key.strip_suffix('/')).map(String::from).collect()
    }
}

pub fn opened_key(homework: &str) -> String {
    format!("{}{homework}", keys::HOMEWORK)
}

pub fn work_key(homework: &str, name: &str) -> String {
    format!("{}{homework}/{name}", keys::WORK)
}

/// Whether the rounds and the list share half of the words of the smaller. Without an id, only this
/// tells apart two lists of one title.
fn is_on_list(rounds: &[Round], course: &Course) -> bool {
    let played: HashSet<String> = rounds.iter().map(|round| round.word.to_lowercase()).collect();
    let shared =
        course.entries().filter(|entry| played.contains(&entry.word.to_lowercase())).count();
    2 * shared >= played.len().min(course.total())
}
