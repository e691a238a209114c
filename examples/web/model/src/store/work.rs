//! Pupils' work, on a device that several may share.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;

use hangman_core::history::{Course, Round, Work};
use serde::{Deserialize, Serialize};

use super::{Json, Store, keys};
use crate::data::{Homework, key_of};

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
    /// All work on a homework, with its key. That includes work from before the homework had an id.
    fn work_on(&self, homework: &Rc<Homework>) -> Vec<(String, Rc<Work>)> {
        let Some(course) = homework.course(None) else { return Vec::new() };
        let stored = |start: String| {
            let keys =
                self.keys_after(&start).into_iter().map(move |rest| format!("{start}{rest}"));
            keys.filter_map(|key| Some((key.clone(), self.get::<Work>(&key)?)))
        };
        let by_title = stored(format!("{}{}", keys::WORK, key_of("", &homework.title)));
        let by_title = by_title.filter(|(_, work)| is_on_list(&work.rounds, &course));
        stored(work_key(&homework.key(), "")).chain(by_title).collect()
    }

    /// The names of those who have work on a homework here.
    pub fn pupils_of(&self, homework: &Rc<Homework>) -> BTreeSet<String> {
        let names = self.work_on(homework).into_iter().map(|(_, work)| work.pupil.clone());
        names.filter(|name| !name.is_empty()).collect()
    }

    pub fn stored_work(&self, homework: &Rc<Homework>, name: &str) -> Work {
        let mut work = Work::new(name, &homework.id, &homework.title);
        let stored = self.work_on(homework);
        stored.iter().filter(|(_, own)| own.pupil == name).for_each(|(_, own)| work.merge(own));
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
        for (key, _) in self.work_on(homework).iter().filter(|(_, work)| work.pupil == name) {
            self.remove::<Work>(key);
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

/// A key must not end in `~`, which marks the successor of a value that cannot be read.
pub fn work_key(homework: &str, name: &str) -> String {
    let name = name.replace('~', "%7E");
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
